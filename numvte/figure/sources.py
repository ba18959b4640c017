"""Opens annotation files, so that every error names its file."""

from __future__ import annotations

import gzip
import json
import math
import os
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from numvte.errors import InputError
from numvte.figure.model import FilePath, JsonSource
from numvte.files.decoding import Text, unpack

MAX_JSON_LENGTH = 1_000_000_000
_PIECE_LENGTH = 1 << 20


def name_of(source: object) -> str | None:
    """A path as text. None for data that is in memory."""
    return os.fspath(source) if isinstance(source, str | os.PathLike) else None


@contextmanager
def naming(name: str | None) -> Iterator[None]:
    """Turn what goes wrong with a file into an InputError that starts with its name."""
    prefix = "" if name is None else f"{name}: "
    try:
        yield
    except InputError as error:
        raise InputError(f"{prefix}{error}") from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{prefix}the gzip data is damaged or cut short ({error})") from error
    except UnicodeError as error:
        raise InputError(f"{prefix}the text is damaged, or in another encoding ({error})") from error
    except OSError as error:
        raise InputError(f"{prefix}{error.strerror or error}") from error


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
        for piece in Text(*unpack(file), None).pieces(_PIECE_LENGTH):
            if piece.error:
                raise InputError(f"line {piece.number} is not text; expected JSON, or a NIfTI or PNG mask")
            length += len(piece.text)
            if length > MAX_JSON_LENGTH:
                raise InputError(f"the file is longer than {MAX_JSON_LENGTH:,} characters; split it")
            pieces.append(piece.text)
    return parse_json("".join(pieces))


def parse_json(text: str) -> Any:
    if not text.strip():
        raise InputError("the file is empty")
    try:
        # Python and pandas write NaN for a missing value.
        return json.loads(text, parse_constant=lambda _: None, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise InputError(f"not valid JSON: {cause} at line {error.lineno}, column {error.colno}") from error
    except InputError:
        raise
    except ValueError as error:
        raise InputError("a number has too many digits") from error
    except RecursionError as error:
        raise InputError("the JSON is nested too deeply") from error


def _without_repeats(members: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(members)
    if len(values) < len(members):
        for key, value in members:
            if values[key] != value:
                raise InputError(f"the key {key!r} occurs twice in one object, with different values")
    return values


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


def shown(value: object) -> str:
    """A value as an error message quotes it."""
    text = json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)
    return text if len(text) <= 60 else f"{text[:57]}..."
