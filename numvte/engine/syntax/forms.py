"""The logical form, and its notation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from numvte.engine.logic import Interval

_PIECE = re.compile(r"\d+\.\.\d+|\d+\+?|\$?\w+|\S")


class Form(NamedTuple):
    """An operator with its arguments, a count, a word (which has no name) or, in a rule's meaning, a `$slot`."""

    name: str
    arguments: tuple[Form, ...] = ()
    interval: Interval | None = None
    start: int = 0
    stop: int = 0
    """It was made from the words from `start` up to `stop`."""

    @classmethod
    def of(cls, interval: Interval) -> Form:
        return cls(count_text(interval), interval=interval)

    def walk(self) -> Iterator[Form]:
        yield self
        for argument in self.arguments:
            yield from argument.walk()

    def __str__(self) -> str:
        return f"{self.name}({', '.join(map(str, self.arguments))})" if self.arguments else self.name


def count_text(count: Interval) -> str:
    if count.max is None:
        return f"{count.min}+"
    return str(count.min) if count.is_exact else f"{count.min}..{count.max}"


def read_form(text: str) -> Form:
    """The form that `str` would write as this text. Raises ValueError."""
    pieces = _PIECE.findall(text)[::-1]
    form = _read(pieces)
    if pieces:
        raise ValueError(f"unexpected {pieces[-1]!r} after {form}")
    return form


def _read(pieces: list[str]) -> Form:
    name = pieces.pop() if pieces else ""
    if name[:1].isdecimal():
        low, _, high = name.rstrip("+").partition("..")
        return Form.of(Interval(int(low), None if name.endswith("+") else int(high or low)))
    if not name.lstrip("$").isidentifier():
        raise ValueError(f"expected a name or a count, not {name or 'the end'!r}")
    arguments: list[Form] = []
    while pieces[-1:] == ["," if arguments else "("]:
        pieces.pop()
        arguments.append(_read(pieces))
    if arguments and (not pieces or pieces.pop() != ")"):
        raise ValueError(f"the bracket after {name!r} is not closed")
    return Form(name, tuple(arguments))
