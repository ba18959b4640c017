"""The operators on numbers, shares, sizes and their comparison."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from numvte.engine.graph.scope import Place, Value, refined
from numvte.engine.logic.interval import Interval
from numvte.engine.logic.statements import Range
from numvte.engine.reading.operators.registry import operator
from numvte.engine.reading.operators.words import SHARES
from numvte.engine.reading.phrases import LESIONS, Degree, Phrase, Traits
from numvte.engine.syntax.forms import Form
from numvte.engine.text.units import JUST_OVER, Size

if TYPE_CHECKING:
    from numvte.engine.reading.meaning import Interpreter

_FACTORS = {"twice": 2.0, "double": 2.0, "thrice": 3.0, "triple": 3.0}


@operator("number")
def _number(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    argument = form.arguments[0]
    if argument.name:
        reader.apply(argument, phrase, traits)
    elif (count := reader.count(argument)) and phrase.kind in LESIONS:
        phrase.number, phrase.numeral, phrase.plural = count, reader.words[argument.start], count.max != 1
        phrase.marks.add("total")
    else:
        reader.pass_over(argument)


@operator("likewise")
def _likewise(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """ "An equal number" or "twice that number", of the lesions just counted."""
    counted = (other.number for other in reversed(reader.phrases) if other is not phrase and other.number)
    count, factor = next(counted, None), _factor(reader, form.arguments[1:])
    if count and count.is_exact and (count.min * factor).is_integer():
        phrase.number = Interval.exactly(int(count.min * factor))
        phrase.plural = phrase.number.max != 1
        phrase.marks.add("other")
    else:
        reader.leave_unread(reader.words[form.arguments[0].start])


@operator("all_but", arguments=0)
def _all_but(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    phrase.marks.add("all_but")
    reader.unread += [phrase.numeral] if phrase.numeral and form.arguments else []
    for argument in form.arguments:
        phrase.number, phrase.numeral, phrase.plural = reader.count(argument), reader.words[argument.start], True


@operator("floated")
def _floated(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """A quantifier that stands apart from its noun: "the cysts are all simple"."""
    phrase.marks.add("floated")


@operator("distributed", arguments=0)
def _distributed(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """ "Two cysts each"."""
    phrase.marks.add("per place" if phrase.number else "floated")


@operator("at_most", "at_least", arguments=0)
def _open_end(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    phrase.number = phrase.stated.or_fewer() if form.name == "at_most" else phrase.stated.or_more()


@operator("numbered")
def _numbered(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """ "Nodule 2" is not "nodule 1"."""
    traits.values += (Value("number", f"no. {reader.count(form.arguments[0])}"),)


@operator("most", "minority", arguments=0)
def _share(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    phrase.share, phrase.plural = SHARES[form.name], True


@operator("portion")
def _portion(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    phrase.share = reader.unit(form.arguments[0]).size


@operator("utmost")
def _utmost(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """The maximum diameter of several lesions bounds them all."""
    size = reader.unit(form.arguments[0]).size
    traits.size = Size(0, size.high, is_bound=True) if size and phrase.plural else size


@operator("mostly")
def _mostly(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """Of several lesions it means most of them, and of one, most of it."""
    if phrase.plural:
        phrase.marks.add("mostly")
        phrase.share = SHARES["most"] if reader.subject is phrase else phrase.share
    reader.apply(form.arguments[0], phrase, phrase.said if phrase.plural else traits)


@operator("ratio", arguments=2)
def _ratio(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    part, whole = (reader.count(argument) for argument in form.arguments[:2])
    if part and whole and whole.min:
        phrase.share, phrase.plural = Size(100 * part.min / whole.min, 100 * part.min / whole.min), True


@operator("nodal", arguments=0)
def _nodal(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    phrase.also_called, phrase.own.places = (
        ("enlarged lymph node",),
        refined(phrase.own.places, (Place(("lymph node",)),)),
    )


@operator("value", arguments=2)
def _value(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    traits.values += (Value(form.arguments[0].name, form.arguments[1].name),)


@operator("over", "under", "reaching")
def _bound(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    argument = form.arguments[0]
    size = reader.unit(argument).size
    if size is None and not argument.name and (count := reader.count(argument)):  # "their number exceeds five"
        phrase.number, phrase.numeral = Interval(count.min + 1, None), reader.words[argument.start]
        return
    limit = argument.interval.min if argument.interval else size.high if size else math.inf
    low, high = (limit + JUST_OVER, math.inf) if form.name == "over" else (0, limit - JUST_OVER)
    if form.name == "reaching":
        traits.size = Size(limit, math.inf, is_bound=True) if phrase.negated or reader.is_denying else size
    traits.size = traits.size or Size(low, high, is_bound=True)


@operator("changed", arguments=2)
def _changed(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    unit = reader.unit(form.arguments[1])
    latest = unit.items[-1] if unit.items else unit.size
    if unit.role == "size":
        reader.apply(form.arguments[0], phrase, traits)
        phrase.own.size, traits.size = None, latest
    elif phrase.kind not in LESIONS:
        reader.pass_over(form.arguments[1])
    elif unit.role != "measure":
        phrase.number = Interval.exactly(int(latest.low)) if latest else unit.count
        phrase.numeral = reader.words[form.arguments[1].start]
        phrase.marks.update(("later", "total"))


@operator("compared", arguments=2)
def _compared(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    others = reader.attached(form.arguments[1], phrase, "versus")
    phrase.compared = (_degree(reader, form.arguments[0]), others[0] if others else None)


def _degree(reader: Interpreter, form: Form) -> Degree:
    if not form.arguments:
        return Degree(Range(0, 0))
    if form.name == "times" and (share := reader.unit(form.arguments[-1]).size) and share.is_bound:
        is_lower_bound = bool(share.low)  # "more than half as many", "at most half as many"
        edge = share.low if is_lower_bound else share.high
        margin = edge != round(edge, 3)
        return Degree(Range(margin, math.inf) if is_lower_bound else Range(-math.inf, -margin), round(edge, 3) / 100)
    if form.name == "times":
        return Degree(_degree(reader, form.arguments[0]).excess, _factor(reader, form.arguments[1:]))
    by = reader.count(form.arguments[-1]) or Interval(1, None)
    low, high = by.min, math.inf if by.max is None else by.max
    return Degree(Range(low, high) if form.name == "more" else Range(-high, -low))


def _factor(reader: Interpreter, forms: tuple[Form, ...]) -> float:
    for form in forms:
        unit, count = reader.unit(form), reader.count(form)
        if len(unit.items) == 2 and unit.items[1].high:  # "three to one"
            return unit.items[0].high / unit.items[1].high
        if unit.size:
            return min(unit.size.high, 100) / 100
        return float(count.min) if count else _FACTORS.get(reader.keys[unit.first], 1.0)
    return 1.0


@operator("larger", "smaller", "as_large")
def _size_order(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    sign, factor = {"larger": 1, "smaller": -1, "as_large": 0}[form.name], _factor(reader, form.arguments[1:])
    other = next(iter(reader.attached(form.arguments[0], phrase, "versus")), None)
    if (share := reader.unit(form.arguments[-1]).size) and share.is_bound:  # "less than half the size of"
        sign, factor = (1, share.low / 100) if share.low else (-1, share.high / 100)
    if other and other.whole and other.number and not other.definite:  # than at least one of them
        traits.denied += (Traits(order=(-sign, other, Size(factor, factor))),)
        reader.unread += [other.head] * (other.number.min > 1 or not sign or factor != 1)
    elif "tallied" in phrase.marks:
        phrase.compared = (Degree(Range(*sorted((sign, sign * math.inf if sign else 0))), factor), other)
    else:
        traits.order = (sign, other, Size(factor, factor))


@operator("alike_in_size", arguments=0)
def _alike_in_size(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    traits.order = (0, None, Size(1, 1))
