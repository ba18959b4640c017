"""No output may replace or grow an input, or another output."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Hashable, Iterable
from typing import IO, Any

from numvte.errors import InputError
from numvte.files.output import is_stream

AnyPath = str | os.PathLike[str]


class Destinations:
    """A command's outputs. The path "-" is standard input or output, and stands for the file it is redirected to."""

    def __init__(self, outputs: Iterable[AnyPath | None]) -> None:
        self._existing: dict[Hashable, str] = {}
        seen: set[Hashable] = set()
        for path in (os.fspath(output) for output in outputs if output):
            name, file = "standard output" if path == "-" else path, _file_at(path, sys.stdout)
            if file:
                self._existing[file] = name
            elif path != "-" and is_stream(path):
                continue
            if (place := file or os.path.realpath(path)) in seen:
                raise InputError(f"{name}: two outputs would go to this file; give each its own")
            seen.add(place)

    def refuse(self, inputs: Iterable[AnyPath | None], role: str = "the input") -> None:
        for path in filter(None, inputs) if self._existing else ():
            if name := self._existing.get(_file_at(os.fspath(path), sys.stdin)):
                raise InputError(f"{name} is {role}; write to another file")


def refuse_clashes(inputs: Iterable[AnyPath | None], outputs: Iterable[AnyPath | None]) -> None:
    Destinations(outputs).refuse(inputs)


def _file_at(path: str, standard: IO[Any]) -> tuple[int, int] | None:
    """What tells a regular file from all others, whatever its name."""
    try:
        status = os.fstat(standard.fileno()) if path == "-" else os.stat(path)
    except (OSError, ValueError, AttributeError):  # not there, no possible path, or a stream without a descriptor
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
