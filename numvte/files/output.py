"""Output files that appear whole or not at all."""

from __future__ import annotations

import gzip
import io
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Any, Literal, overload

from numvte.errors import InputError


@overload
def atomic_output(path: str | os.PathLike[str], *, binary: Literal[False] = ...) -> AbstractContextManager[IO[str]]: ...
@overload
def atomic_output(path: str | os.PathLike[str], *, binary: Literal[True]) -> AbstractContextManager[IO[bytes]]: ...
def atomic_output(path: str | os.PathLike[str], *, binary: bool = False) -> AbstractContextManager[IO[Any]]:
    """Open a file that takes its name only when the block ends without an error. Until then an older one stays.

    Text is UTF-8, with line ends as written. A name that ends in ".gz" is gzipped, and "-" is standard output.
    """
    return _opened(os.fspath(path), binary)


@contextmanager
def _opened(path: str, binary: bool) -> Iterator[IO[Any]]:
    with ExitStack() as stack:
        stream: Any = stack.enter_context(_destination(path))
        if path.lower().endswith(".gz"):
            # Without a name or a time in the header, the same rows give the same bytes.
            stream = stack.enter_context(gzip.GzipFile("", "wb", 6, stream, mtime=0))
        if not binary:
            stream = io.TextIOWrapper(stream, "utf-8", "backslashreplace", newline="", write_through=True)
            stack.callback(stream.detach)
        yield stream


@contextmanager
def _destination(path: str) -> Iterator[IO[bytes]]:
    if path == "-":
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif os.path.isdir(path) or not os.path.basename(path):
        raise InputError(f"cannot write {path!r}: it names a folder, not a file")
    elif is_stream(path):
        with open(path, "ab") as stream:
            yield stream
    else:
        with _replacing(path) as stream:
            yield stream


def is_stream(path: str) -> bool:
    """Whether the path is a device, a pipe or an open descriptor, which must be written to and never replaced."""
    named_descriptor = path in ("-", "/dev/stdout", "/dev/stderr") or path.startswith("/dev/fd/")
    return named_descriptor or (os.path.exists(path) and not os.path.isfile(path))


@contextmanager
def _replacing(path: str) -> Iterator[IO[bytes]]:
    target = Path(os.path.realpath(path))  # write through a symbolic link
    if target.exists() and not os.access(target, os.W_OK):
        raise InputError(f"cannot write {path}: it is read-only")
    partial = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.part")
    try:
        with ExitStack() as stack:
            with _naming(path):
                stream = stack.enter_context(open(partial, "xb"))
            with suppress(OSError):
                shutil.copymode(target, partial)
            yield stream
            with _naming(path):
                stream.flush()
                os.fsync(stream.fileno())
        with _naming(path):
            os.replace(partial, target)
    finally:
        with suppress(OSError):
            partial.unlink()


@contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise InputError(f"cannot write {path}: its folder does not exist") from error
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from error
