"""Opens annotation files, so that every error names its file."""

from __future__ import annotations

import json
import math
import os
import warnings
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from numvte.errors import InputError, InputWarning
from numvte.figure.model import FilePath, JsonSource
from numvte.files.decoding import naming as naming
from numvte.files.decoding import text_pieces
from numvte.files.strict_json import parse_json as parse_json

MAX_JSON_LENGTH = 1_000_000_000


def name_of(source: object) -> str | None:
    """A path as text. None for data that is in memory."""
    return os.fspath(source) if isinstance(source, str | os.PathLike) else None


def warn(name: str | None, message: str) -> None:
    warnings.warn(message if name is None else f"{name}: {message}", InputWarning, stacklevel=2)


def stamp(path: FilePath) -> tuple[object, ...]:
    """What changes when a file does, as the key of a cache."""
    if "\0" in os.fspath(path):
        raise InputError("a path cannot hold a NUL character")
    status = os.stat(path)
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def json_from(source: JsonSource) -> Any:
    name = name_of(source)
    return plain(source) if name is None else read_json(name)


def read_json(path: FilePath) -> Any:
    pieces, length = [], 0
    with open(path, "rb") as file:
        for piece in text_pieces(file):
            if piece.error:
                raise InputError(f"line {piece.number} is not text; expected JSON, or a mask")
            length += len(piece.text)
            if length > MAX_JSON_LENGTH:
                raise InputError(f"the file is longer than {MAX_JSON_LENGTH:,} characters; split it")
            pieces.append(piece.text)
    return parse_json("".join(pieces))


def plain(value: Any) -> Any:
    """Python data as JSON would hold it: lists for tuples and arrays, None for NaN."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    elif hasattr(value, "to_dict"):
        value = value.to_dict()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return None if isinstance(value, float) and math.isnan(value) else value


def is_number(value: object) -> bool:
    """Whether a value is a finite number that arithmetic on floats can take."""
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e100


def some(values: Iterable[object]) -> str:
    """The first few, as a message lists them."""
    first = [repr(value) for value in islice(values, 9)]
    return ", ".join(first[:8] + ["..."] * (len(first) > 8))


def shown(value: object) -> str:
    """A value as an error message quotes it."""
    text = json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)
    return text if len(text) <= 60 else f"{text[:57]}..."
