"""The operators of NLVR's logical forms, and their types."""

from __future__ import annotations

from collections.abc import Mapping

from numvte.engine.grammar.files import suggestion
from numvte.engine.syntax.forms import Form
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
