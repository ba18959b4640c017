"""Builds a sentence's form from the meanings of its parts, and gives its pronouns their antecedents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from numvte.engine.logic.interval import SOME
from numvte.engine.syntax.chart import Tree
from numvte.engine.syntax.forms import Form
from numvte.nlvr.forms import type_of
from numvte.nlvr.lexer import Word

_ITEM, _BOX = Form("item"), Form("box")
_EVERYTHING = (_ITEM, _BOX)
_PRONOUNS = ("it", "them", "those")


def meaning_of(tree: Tree, words: Sequence[Word]) -> Form | None:
    if tree.production is None:
        return words[tree.start].meaning
    filled = ((slot, part) for slot, part in tree.parts if len(slot.symbols) == 1)
    slots = {slot.name: form for slot, part in filled if (form := meaning_of(part, words))}
    return tree.production.meaning and fill(tree.production.meaning, slots)


def fill(meaning: Form, slots: Mapping[str, Form]) -> Form:
    """The meaning with each name in `slots` replaced."""
    if not meaning.arguments:
        return slots.get(meaning.name, meaning)
    return build(meaning.name, *(fill(argument, slots) for argument in meaning.arguments))


def build(name: str, *arguments: Form) -> Form:
    """An operator applied, in its plainest form."""
    first = arguments[0]
    if name in ("and", "or"):
        return _joined(name, arguments)
    if name in ("or_more", "or_fewer") and first.interval:
        return Form.of(first.interval.or_more() if name == "or_more" else first.interval.or_fewer())
    if name == "about":
        return fill(arguments[1], {"them": first})
    if name == "each":
        kinds = first.arguments if first.name == "or" else (first,)
        return build("and", *(build("count", Form.of(SOME), build("and", arguments[1], kind)) for kind in kinds))
    if name == "inside" and first == _BOX:
        return _ITEM
    if name == "not" and first.name == "not":
        return first.arguments[0]
    return Form(name, arguments)


def _joined(name: str, arguments: tuple[Form, ...]) -> Form:
    parts = list(dict.fromkeys(part for one in arguments for part in (one.arguments if one.name == name else (one,))))
    conditions = [part for part in parts if part.name == "where"]
    if len(conditions) > 1:
        merged = Form("where", (build(name, *(part.arguments[0] for part in conditions)),))
        parts = [*(part for part in parts if part not in conditions), merged]
    everything = [part for part in parts if part in _EVERYTHING]
    if everything:
        parts = everything if name == "or" else [part for part in parts if part not in everything] or everything
    return parts[0] if len(parts) == 1 else Form(name, tuple(parts))


@dataclass(slots=True)
class _Mentioned:
    shapes: list[Form] = field(default_factory=list)
    boxes: Form = _BOX


def resolve(form: Form) -> Form:
    """Replace `it` by the shapes counted last, `them` by all counted so far, and `those` by the boxes counted last."""
    return _resolved(form, _Mentioned())


def _resolved(form: Form, mentioned: _Mentioned) -> Form:
    if form.name == "those":
        return mentioned.boxes
    if form.name in _PRONOUNS:
        shapes = mentioned.shapes or [_ITEM]
        return shapes[-1] if form.name == "it" else build("or", *shapes)
    if not form.arguments:
        return form
    # What is said of a box starts afresh.
    context = _Mentioned() if form.name == "where" else mentioned
    resolved = build(form.name, *(_resolved(argument, context) for argument in form.arguments))
    if form.name in ("count", "group") and not any(part.name in _PRONOUNS for part in form.walk()):
        counted = resolved.arguments[-1]
        if type_of(counted) == "Boxes":
            mentioned.boxes = counted
        else:
            mentioned.shapes.append(counted)
    return resolved
