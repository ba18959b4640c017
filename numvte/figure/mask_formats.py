"""Tells a mask's format from its first bytes."""

from __future__ import annotations

import gzip
import os
from typing import IO, Any, cast

from numvte.figure.model import FilePath

MASK_SUFFIXES = (".nii.gz", ".nii", ".png", ".seg.nrrd", ".nrrd", ".nhdr", ".mha", ".mhd", ".npy")
_UNREAD_SUFFIXES = (".hdr", ".dcm", ".jpg", ".jpeg", ".tif", ".tiff")
_HEAD_SIZE = 348
_SIGNATURES = (
    ("png", 0, b"\x89PNG"),
    ("nrrd", 0, b"NRRD0"),
    ("meta", 0, b"ObjectType"),
    ("meta", 0, b"NDims"),
    ("npy", 0, b"\x93NUMPY"),
    ("nifti1", 344, b"n+1\0"),
    ("nifti2", 4, b"n+2\0"),
)


def open_mask(path: FilePath) -> IO[bytes]:
    with open(path, "rb") as file:
        zipped = file.read(2) == b"\x1f\x8b"
    return cast("IO[bytes]", gzip.open(path)) if zipped else open(path, "rb")


def mask_format(file: IO[bytes]) -> str | None:
    head = file.read(_HEAD_SIZE)
    file.seek(0)
    return next((format for format, start, signature in _SIGNATURES if head.startswith(signature, start)), None)


def is_mask(path: str) -> bool:
    """By name too, so that a damaged mask, or one in another format, is not reported as bad JSON."""
    if path.lower().endswith(MASK_SUFFIXES + _UNREAD_SUFFIXES) or os.path.isdir(path):
        return True
    if not os.path.isfile(path):  # a pipe can be read only once
        return False
    with open_mask(path) as file:
        return mask_format(file) is not None


def library_of(source: object) -> str | None:
    """The library whose image this is. Asking the library itself would import it."""
    packages = {kind.__module__.partition(".")[0] for kind in type(source).__mro__}
    return next((name for name in ("nibabel", "SimpleITK", "PIL") if name in packages), None)


def is_mask_object(source: Any) -> bool:
    """A table's cell may hold a findings list as an array too, but that has one axis."""
    return library_of(source) is not None or (getattr(source, "ndim", 0) > 1 and not hasattr(source, "columns"))


def class_files(folder: str) -> list[tuple[str, str]]:
    """The name and path of each mask in a folder."""
    return [
        (name[: -len(suffix)], os.path.join(folder, name))
        for name in sorted(os.listdir(folder))
        if not name.startswith(".") and (suffix := next(filter(name.lower().endswith, MASK_SUFFIXES), None))
    ]
