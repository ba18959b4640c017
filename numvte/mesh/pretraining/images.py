"""Opens an image file as the 8-bit RGB picture that image encoders take."""

import os

import numpy as np
from PIL import Image, ImageOps

from numvte.errors import InputError


def open_image(path: str | os.PathLike[str]) -> Image.Image:
    try:
        with Image.open(path) as file:
            image = ImageOps.exif_transpose(file)
            if image.mode.startswith(("I", "F")):
                # Pillow would clip a 12- or 16-bit radiograph at 255, to a white picture.
                values = np.nan_to_num(np.asarray(image, dtype=float))
                scaled = (values - values.min()) * 255 / (np.ptp(values) or 1)
                image = Image.fromarray(scaled.round().astype(np.uint8))
            return image.convert("RGB")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read the image {os.fspath(path)!r}: {reason}") from error
