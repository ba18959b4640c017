"""An image as a detector sees it, and a small copy of it with the counted regions, as a report shows it."""

from __future__ import annotations

import base64
import io
import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from numvte.engine.logic import Interval
from numvte.errors import InputError, import_extra

Image = Any
"""A `PIL.Image.Image`."""
Corners = tuple[float, float, float, float]
"""Left, top, right and bottom, in pixels."""

_FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "GIF", "WEBP")
_COPY_SIDE = 384


@dataclass(frozen=True, slots=True)
class Outline:
    """Where a detector found a lesion."""

    corners: Corners
    type: str
    count: Interval
    score: float | None


@dataclass(frozen=True, slots=True)
class Thumbnail:
    jpeg: bytes
    """A small copy. The size and the outlines are those of the original."""
    width: int
    height: int
    outlines: tuple[Outline, ...]

    @property
    def url(self) -> str:
        return f"data:image/jpeg;base64,{base64.b64encode(self.jpeg).decode()}"


def thumbnail_of(image: Image, outlines: Iterable[Outline]) -> Thumbnail:
    copy, jpeg = image.copy(), io.BytesIO()
    copy.thumbnail((_COPY_SIDE, _COPY_SIDE))
    copy.info.clear()  # a comment may name the patient
    copy.save(jpeg, "JPEG")
    return Thumbnail(jpeg.getvalue(), image.width, image.height, tuple(outlines))


def open_image(source: object) -> Image:
    """A path, a PIL image or an array, upright and in 8-bit RGB."""
    pil, operations = import_extra("PIL.Image", "masks"), import_extra("PIL.ImageOps", "masks")
    if not isinstance(source, str | os.PathLike | np.ndarray | pil.Image):
        raise TypeError(f"the image must be a path, a PIL image or a NumPy array, not {type(source).__name__}")
    try:
        if isinstance(source, np.ndarray):
            return _in_rgb(pil.fromarray(source))
        if isinstance(source, pil.Image):
            return _in_rgb(operations.exif_transpose(source))
        with pil.open(source, formats=_FORMATS) as image:
            # A camera's JPEG, which Pillow calls MPO, holds its own preview as a second frame.
            if getattr(image, "n_frames", 1) > 1 and image.format != "MPO":
                raise InputError(f"the image has {image.n_frames} frames; save the one to check on its own")
            return _in_rgb(operations.exif_transpose(image))
    except pil.UnidentifiedImageError as error:
        raise InputError(f"this is no image in a known format ({', '.join(_FORMATS)})") from error
    except InputError:
        raise
    except (OSError, ValueError, TypeError, SyntaxError, pil.DecompressionBombError) as error:
        raise InputError(getattr(error, "strerror", None) or f"the image cannot be read ({error})") from error


def _in_rgb(image: Image) -> Image:
    pil = import_extra("PIL.Image", "masks")
    if not (image.width and image.height):
        raise InputError("the image has no pixels")
    if image.mode.startswith(("I", "F")):
        # Pillow would clip them at 255, and a 16-bit scan would come out white.
        levels = np.asarray(image, np.float64)
        if not np.isfinite(levels).all():
            raise InputError("some of the image's values are not numbers")
        image = pil.fromarray(np.round((levels - levels.min()) * 255 / (np.ptp(levels) or 1)).astype(np.uint8))
    return pil.alpha_composite(pil.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
