"""Tells a mask's format from its first bytes."""

from __future__ import annotations

import gzip
import os
from typing import IO, Literal, cast

from numvte.figure.model import FilePath

_HEAD_SIZE = 348
_MASK_SUFFIXES = (
    ".nii",
    ".nii.gz",
    ".png",
    ".nrrd",
    ".mha",
    ".mhd",
    ".hdr",
    ".dcm",
    ".npy",
    ".jpg",
    ".jpeg",
    ".tif",
    ".tiff",
)


def open_mask(path: FilePath) -> IO[bytes]:
    with open(path, "rb") as file:
        zipped = file.read(2) == b"\x1f\x8b"
    return cast("IO[bytes]", gzip.open(path)) if zipped else open(path, "rb")


def mask_format(file: IO[bytes]) -> Literal["png", "nifti1", "nifti2"] | None:
    head = file.read(_HEAD_SIZE)
    file.seek(0)
    if head.startswith(b"\x89PNG"):
        return "png"
    return "nifti1" if head[344:] == b"n+1\0" else "nifti2" if head[4:8] == b"n+2\0" else None


def is_mask(path: str) -> bool:
    """By name too, so that a damaged mask, or one in another format, is not reported as bad JSON."""
    if path.lower().endswith(_MASK_SUFFIXES):
        return True
    if not os.path.isfile(path):  # a pipe can be read only once
        return False
    with open_mask(path) as file:
        return mask_format(file) is not None
