"""The logical form: its types, its operators and its notation."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from numvte.engine.grammar.files import suggestion
from numvte.engine.logic import Interval
from numvte.nlvr.geometry import PROPERTIES, RELATIONS, TRAITS

_SETS = ("Shapes", "Boxes")
_LOGICAL = (*_SETS, "Truth", "Relation", "BoxRelation")

# For each operator, the type that it gives by the types that it takes. `and` and `or` take two or more.
SIGNATURES: dict[str, dict[tuple[str, ...], str]] = {
    **{name: {(): "Shapes"} for name in (*PROPERTIES, "it", "them")},
    **{name: {(): "Relation"} for name in RELATIONS},
    **{name: {(): "Trait"} for name in TRAITS},
    **{name: {(): "Boxes"} for name in ("box", "those")},
    **{name: {(kind, kind): kind for kind in _LOGICAL} for name in ("and", "or")},
    "not": {(kind,): kind for kind in _LOGICAL},
    "count": {("Count", kind): "Truth" for kind in _SETS},
    "all": {(kind, kind): "Truth" for kind in _SETS},
    "even": {("Shapes",): "Truth"},
    "kinds": {("Count", "Trait", "Shapes"): "Truth"},
    "group": {("Count", "Relation", "Shapes"): "Truth", ("Count", "BoxRelation", "Boxes"): "Truth"},
    "mutual": {("Relation", "Shapes"): "Truth", ("BoxRelation", "Boxes"): "Truth"},
    "more": {("Shapes", "Shapes"): "Truth"},
    "where": {("Truth",): "Boxes"},
    "fewest": {("Shapes",): "Boxes"},
    "most": {("Shapes",): "Boxes"},
    "inside": {("Boxes",): "Shapes"},
    "level": {("Count",): "Shapes"},
    "depth": {("Count",): "Shapes"},
    "related": {("Relation", "Count", "Shapes"): "Shapes"},
    "between": {("Relation", "Shapes", "Shapes"): "Shapes"},
    "inverse": {("Relation",): "Relation"},
    "same": {("Trait",): "Relation", ("BoxTrait",): "BoxRelation"},
    "number": {("Shapes",): "BoxTrait"},
    "values": {("Trait", "Shapes"): "BoxTrait"},
    # These are worked out while the form is built, and never reach a scene.
    "or_more": {("Count",): "Count"},
    "or_fewer": {("Count",): "Count"},
    "about": {("Shapes", "Truth"): "Truth"},
    "each": {("Shapes", "Shapes"): "Truth"},
}

_PIECE = re.compile(r"\d+\.\.\d+|\d+\+?|\$?\w+|\S")


@dataclass(frozen=True, slots=True)
class Form:
    """An operator with its arguments, a count, or, in a rule's meaning, a `$slot` to fill."""

    name: str
    arguments: tuple[Form, ...] = ()
    interval: Interval | None = None

    @classmethod
    def count(cls, interval: Interval) -> Form:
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


def type_of(form: Form, slots: Mapping[str, str] | None = None) -> str:
    """The form's type, given those of its slots. Raises ValueError for a form that has none."""
    if form.interval:
        return "Count"
    if slots and form.name in slots:
        return slots[form.name]
    if form.name not in SIGNATURES:
        raise ValueError(f"unknown name {form.name!r}; {suggestion(form.name, [*SIGNATURES, *(slots or ())])}")
    given = tuple(type_of(argument, slots) for argument in form.arguments)
    signatures = SIGNATURES[form.name]
    key = given[:2] if form.name in ("and", "or") and len(set(given)) == 1 else given
    if key not in signatures:
        wanted = " or ".join(f"({', '.join(types)})" for types in signatures)
        raise ValueError(f"`{form.name}` takes {wanted}, not ({', '.join(given)})")
    return signatures[key]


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
        return Form.count(Interval(int(low), None if name.endswith("+") else int(high or low)))
    if not name.lstrip("$").isidentifier():
        raise ValueError(f"expected a name or a count, not {name or 'the end'!r}")
    arguments: list[Form] = []
    while pieces[-1:] == ["," if arguments else "("]:
        pieces.pop()
        arguments.append(_read(pieces))
    if arguments and (not pieces or pieces.pop() != ")"):
        raise ValueError(f"the bracket after {name!r} is not closed")
    return Form(name, tuple(arguments))
