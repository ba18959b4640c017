"""Masks in PNG files and Pillow's images, and the noise that a picture picks up from JPEG or from resizing."""

from __future__ import annotations

import math
import zlib
from dataclasses import replace
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from numvte.errors import InputError, import_extra
from numvte.figure.voxels import Voxels, by, from_array

MAX_PIXELS = 80_000_000
_DIM = 64
"""A picture with no level as bright as this holds ids, and was not drawn to be looked at."""


def read_png(file: IO[bytes]) -> Voxels:
    png = import_extra("PIL.PngImagePlugin", "masks")
    try:
        image = png.PngImageFile(file)
        if math.prod(image.size) > MAX_PIXELS:
            raise InputError(f"the mask is too large: {by(image.size)} is over {MAX_PIXELS:,} pixels; crop it")
        if image.n_frames > 1:
            raise InputError(f"the PNG has {image.n_frames} frames; save a volume as NIfTI")
        image.verify()  # decoding alone skips the checksums of the pixel data
        file.seek(0)
        image = png.PngImageFile(file)
        image.load()
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, IndexError, zlib.error) as error:
        raise InputError(f"the PNG is damaged or cut short ({error})") from error
    return from_pillow(image)


def from_pillow(image: Any) -> Voxels:
    """A picture's resolution is for print and says nothing about the patient, so there is no voxel size."""
    pixels = np.atleast_3d(np.asarray(image))
    hidden = _transparent(image, pixels)
    if image.mode in ("LA", "PA", "RGBA"):
        pixels = pixels[..., :-1]
    levels = _one_channel(pixels)
    if hidden.any():
        # Where transparency is the background, what shows is marked, even if its index or its colour is 0.
        zeros = (levels == 0) & ~hidden
        coloured = image.mode == "P" and any(image.getpalette()[:3])
        levels = levels * ~hidden
        if coloured or np.count_nonzero(zeros) < np.count_nonzero(hidden):
            used = set(np.unique(levels).tolist())
            levels = np.where(zeros, min(set(range(1, len(used) + 2)) - used), levels)
    return as_picture(from_array(levels.T), pixels.max(axis=2) * ~hidden)


def as_picture(voxels: Voxels, brightness: NDArray[Any]) -> Voxels:
    top = int(brightness.max())
    return replace(voxels, bright=brightness > top // 2) if top >= _DIM else voxels


def stray_levels(voxels: Voxels) -> list[int]:
    """The levels of a picture that are scattered as single pixels, and so were not drawn."""
    if voxels.bright is None or len(voxels.values) < 2:
        return []
    array = voxels.array
    across, down = array[:, 1:] == array[:, :-1], array[1:] == array[:-1]
    joined = np.pad(across, ((0, 0), (1, 0))) | np.pad(across, ((0, 0), (0, 1)))
    joined |= np.pad(down, ((1, 0), (0, 0))) | np.pad(down, ((0, 1), (0, 0)))
    sizes = dict(zip(*np.unique(array[array > 0], return_counts=True), strict=True))
    levels, lone = np.unique(array[~joined & (array > 0)], return_counts=True)
    return [int(level) for level, count in zip(levels, lone, strict=True) if count >= max(3, sizes[level] / 4)]


def _transparent(image: Any, pixels: NDArray[Any]) -> NDArray[np.bool_]:
    key = image.info.get("transparency")
    if image.mode in ("LA", "PA", "RGBA"):
        return np.asarray(pixels[..., -1] == 0)
    if image.mode in ("P", "1"):
        return np.asarray(image.convert("RGBA").getchannel("A")) == 0  # type: ignore[no-any-return]
    return np.zeros(pixels.shape[:2], bool) if key is None else np.asarray((pixels == key).all(axis=2))


def _one_channel(pixels: NDArray[Any]) -> NDArray[Any]:
    """Grey levels and palette indices as they are, and colours as 0xRRGGBB."""
    if (pixels == pixels[..., :1]).all():
        return pixels[..., 0]
    red, green, blue = (pixels[..., channel].astype(np.uint32) for channel in range(3))
    return red << 16 | green << 8 | blue
