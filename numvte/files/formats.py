"""What a file's name says about its format."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from numvte.errors import InputError

ROW_FORMATS = ("jsonl", "json", "csv", "tsv", "parquet")
_SYNONYMS = {"ndjson": "jsonl", "tab": "tsv", "pq": "parquet", "htm": "html", "markdown": "md"}
_OTHER_FORMATS = (
    *("html", "md", "tex", "xml", "yaml", "yml", "pdf", "docx", "png", "jpg", "jpeg", "svg"),
    *("xlsx", "xls", "ods", "arrow", "feather", "pkl", "db", "sqlite", "h5", "zip", "bz2", "xz", "zst"),
    *("nii", "nrrd", "nhdr", "mha", "mhd", "raw", "zraw", "npy", "npz"),
)


def _suffix(path: str | os.PathLike[str]) -> str:
    suffix = Path(Path(path).name.lower().removesuffix(".gz")).suffix[1:]
    return _SYNONYMS.get(suffix, suffix)


def format_from_name(path: str | os.PathLike[str]) -> str | None:
    """The format of rows that the name promises, if any."""
    return suffix if (suffix := _suffix(path)) in ROW_FORMATS else None


def output_format(path: str | os.PathLike[str], offered: Sequence[str], what: str) -> str:
    """The offered format that the name promises, or the first if it promises none. Any other promise is refused."""
    suffix = _suffix(path)
    if suffix in offered:
        return suffix
    if suffix in ROW_FORMATS or suffix in _OTHER_FORMATS:
        endings = " or ".join(f".{name}" for name in offered)
        raise InputError(f"cannot write {what} as .{suffix}; end the name {os.fspath(path)} in {endings}")
    return offered[0]
