"""What a word, or an operator on traits, says of a phrase."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from numvte.engine.graph.scope import Place, Scope, Value, merged, refined
from numvte.engine.logic.interval import SEVERAL, SOME, Interval
from numvte.engine.logic.statements import Range
from numvte.engine.reading.phrases import LESIONS, Degree, Phrase, Traits, Unread
from numvte.engine.reading.places import Whereabouts
from numvte.engine.syntax.forms import Form
from numvte.engine.syntax.words import Word
from numvte.engine.text.units import JUST_OVER, Size, Unit

if TYPE_CHECKING:
    from numvte.engine.reading.meaning import Interpreter

Operator = Callable[["Interpreter", Form, Phrase, Traits], None]
TRAIT_OPERATORS: dict[str, tuple[int, Operator]] = {}
"""Each operator, with the fewest arguments that it takes."""
MARKS = frozenset(
    {"the", "other", "first", "plural", "asked", "tallied", "total", "history", "not_all", "sole", "evenly", "largest"}
    | {"smallest", "ranked", "member", "nonrestrictive", "seen", "absent", "gone", "removed", "doubted", "unseen"}
)
"""Operators without arguments, which only mark the phrase."""
_SHARES = {"most": Size(50 + JUST_OVER, 100, is_bound=True), "minority": Size(JUST_OVER, 50 - JUST_OVER, is_bound=True)}
_FACTORS = {"twice": 2.0, "double": 2.0, "thrice": 3.0}


def operator(*names: str, arguments: int = 1) -> Callable[[Operator], Operator]:
    def register(function: Operator) -> Operator:
        TRAIT_OPERATORS.update(dict.fromkeys(names, (arguments, function)))
        return function

    return register


def apply_word(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    word = reader.words[form.start]
    if word.keyword and word.keyword.role == "name":
        phrase.rules += (word.keyword.rule,)
        reader.apply(reader.meanings[word.keyword.name], phrase, traits)
    elif "PLACE" in word.symbols:
        _in(reader, Form("in", (form,)), phrase, traits)
    else:
        for unit in word.units:
            _apply_unit(reader, unit, word, phrase, traits)
            phrase.rules += unit.rule_ids


def _apply_unit(reader: Interpreter, unit: Unit, word: Word, phrase: Phrase, traits: Traits) -> None:
    role = unit.role
    if role == "descriptor":
        if unit.negated:
            traits.lacks = merged(traits.lacks, (unit.name,))
        else:
            traits.descriptors = merged((unit.name,), traits.descriptors)
    elif role == "count":
        _set_number(reader, phrase, word, unit.count)
    elif role in ("determiner", "pronoun", "negation"):
        _determine(reader, unit, phrase)
    elif role == "size":
        _set_size(unit, phrase, traits)
    elif "SHARE" in word.symbols and phrase.kind == "ones" and phrase.head is word:
        phrase.share, phrase.plural = unit.size, True
    elif unit.size:
        traits.values += (Value(unit.name, number=unit.size),)
    elif role in ("lesion", "aspect"):
        phrase.types = (unit.name, *phrase.types) if role == "lesion" else phrase.types
    elif role == "landmark" and unit.negated:
        traits.outside += (Place((unit.name,)),)
    elif role == "landmark":
        traits.landmarks += (unit.name,)
    elif role == "doubt":
        phrase.marks.add("doubted")
    elif role in ("word", "finding", "thing") and reader.is_content(unit):
        traits.words = (reader.keys[unit.stop - 1], *traits.words)


def _set_number(reader: Interpreter, phrase: Phrase, word: Word, count: Interval | None) -> None:
    unit = word.units[0]
    if phrase.number and count and not count.overlap(phrase.number):
        reader.leave_unread(word)
        return
    phrase.number = (count and phrase.number and count.overlap(phrase.number)) or count
    phrase.numeral = phrase.numeral or word
    if unit.term and unit.role == "count":
        phrase.marks.add("both" if unit.attribute("definite") else "single" if unit.name == "single" else "vague")
    if count == SOME and unit.term and phrase.head.units[0].plural:  # "some nodules"
        phrase.number = SEVERAL
    if phrase.number and (phrase.kind == "ones" or phrase.number.min > 1):
        phrase.plural |= phrase.number.max != 1


def _determine(reader: Interpreter, unit: Unit, phrase: Phrase) -> None:
    name = unit.name
    if name == "others":
        phrase.marks.update(("other", "the") if reader.keys[unit.first] == "the" else ("other",))
    elif name in _SHARES:
        phrase.share = _SHARES[name]
    elif not (name == "each" and reader.keys[unit.first] == "either"):
        phrase.marks.update((name, "same") if reader.keys[unit.stop - 1] == "same" else (name,))
    phrase.plural |= name in ("others", "they", "most") or (phrase.kind == "ones" and name in ("all", "each", "none"))
    if name == "another" and (ordinal := reader.grammar.layers["ordinal"].lookup(reader.keys[unit.stop - 1])):
        phrase.rank = int(ordinal.term.name) if ordinal.term.name.isdecimal() else 0


def _set_size(unit: Unit, phrase: Phrase, traits: Traits) -> None:
    if unit.items and unit.name != "range":
        traits.sizes += tuple(unit.items)
    elif traits.size and unit.size and phrase.plural and not (traits.size.is_bound or unit.size.is_bound):
        traits.sizes, traits.size = (traits.size, unit.size), None  # "6 mm on the right and 9 mm on the left"
    elif traits.sizes and unit.size and not unit.size.is_bound:
        traits.sizes += (unit.size,)
    elif traits.size is None or unit.size is None or not (traits.size.is_bound and unit.size.is_bound):
        traits.size = traits.size or unit.size
    else:
        traits.size = Size(max(traits.size.low, unit.size.low), min(traits.size.high, unit.size.high), is_bound=True)


@operator("and")
def _and(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    for argument in form.arguments:
        reader.apply(argument, phrase, traits)


@operator("nothing", arguments=0)
def _nothing(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """The words were understood, and bear on no count."""


@operator("earlier")
def _earlier(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    phrase.earlier_size = reader.unit(form.arguments[0]).size or phrase.earlier_size
    if reader.unit(form.arguments[0]).count and not phrase.number:  # "doubled from three" implies a count
        reader.leave_unread(reader.words[form.arguments[0].start])


@operator("besides")
def _besides(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """What follows a comma or "which" is said of the lesions, and does not pick them out."""
    was_loose, reader.is_loose = reader.is_loose, False
    reader.apply(form.arguments[0], phrase, phrase.said)
    reader.is_loose = was_loose


@operator("which")
def _which(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """After something else has been named, "which" is about that."""
    reader.apply(form.arguments[0], phrase, traits if reader.is_loose else phrase.said)


@operator("loosely")
def _loosely(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """After "with edema", a place or a size may be the edema's."""
    was_loose, reader.is_loose, theirs = reader.is_loose, True, Traits()
    reader.apply(form.arguments[0], phrase, theirs)
    reader.is_loose = was_loose
    is_unplaced = phrase.kind in LESIONS and not phrase.has_site and not traits.places and not was_loose
    follows_with = is_unplaced and bool(phrase.unread) and phrase.unread[-1].words[0].symbols[0] in ("WITH", "OF")
    may_place = follows_with and theirs.places and "IN" in reader.words[form.arguments[0].start].symbols
    if may_place and not reader.choices.takes_rival(reader.span(form.arguments[0]), "may place something else"):
        traits.places, theirs.places = theirs.places, ()
    # An unknown verb before a size: "the ulcers span 5 and 8 mm".
    follows_verb = not was_loose and any(n.operator == "event" and len(n.words) == 1 for n in phrase.unread[-1:])
    may_size = follows_verb and "SIZE" in reader.words[form.arguments[0].start].symbols
    if may_size and not reader.choices.takes_rival(reader.span(form.arguments[0]), "may not be the lesions' size"):
        traits.size, traits.sizes, theirs.size, theirs.sizes = traits.size or theirs.size, theirs.sizes, None, ()
    phrase.nearby += (*(site for place in theirs.places + theirs.reach for site in place.sites), *theirs.landmarks)
    if theirs:
        phrase.unread += (Unread("aside", reader.words[form.arguments[0].start : form.stop], False),)


@operator("aside", "event", "by_means", arguments=0)
def _unread(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    words = reader.words[form.start : form.stop]
    phrase.unread += (Unread(form.name, words, reader.subject is phrase, reader.is_denying),)
    phrase.nearby += tuple([unit.name for word in words for unit in word.units if unit.role in ("site", "landmark")])
    reader.pass_over(form)


def _whereabouts(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> Whereabouts:
    found = reader.places.read(form.arguments[0], reader.words)
    phrase.rules += found.rules
    traits.landmarks += found.landmarks
    if found.unknown:
        phrase.unread += (Unread("aside", list(found.unknown), False),)
    return found


@operator("in", "of")
def _in(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    if phrase.kind == "view" and form.name == "of":
        reader.set_view(reader.places.read(form.arguments[0], reader.words).places)
        return
    if traits.order and (other := traits.order[1]) and not other.own.places:  # "larger than the mass on the left"
        phrase, traits = other, other.own
    found = _whereabouts(reader, form, phrase, traits)
    is_next = phrase.plural and traits.places and reader.fitter.unrelated(traits.places, found.places)
    if is_next and reader.fitter.apart(Scope(places=traits.places), Scope(places=found.places)):
        traits.places += found.places  # "4 cm in the liver, 2 cm in the spleen"
    else:
        traits.places = refined(traits.places, found.places)
    traits.any_place |= found.any
    if form.arguments[0].start < reader.position(phrase) and found.places:
        phrase.marks.add("named site")
        phrase.plural |= len(found.places) == 2 and "bilateral" in reader.names(form.arguments[0])
    if not reader.is_loose:
        phrase.marks.update(("per place",) * found.each + ("no",) * found.denied)


@operator("near")
def _near(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    places = _whereabouts(reader, form, phrase, traits).places
    traits.landmarks += tuple([site for place in places for site in place.sites])
    if len(places) == 1 and places[0].side and not (phrase.own.places or traits.places):
        traits.places = (Place(side=places[0].side),)  # what lies beside the left kidney is on the left


@operator("into")
def _into(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    traits.reach += _whereabouts(reader, form, phrase, traits).places


@operator("outside")
def _outside(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    traits.outside += _whereabouts(reader, form, phrase, traits).places


@operator("only", arguments=0)
def _only(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    phrase.marks.add("exclusive")
    _and(reader, form, phrase, traits)


@operator("list", arguments=2)
def _sizes(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    for unit in (reader.unit(leaf) for leaf in form.walk() if not leaf.name):
        traits.sizes += tuple(unit.items) if unit.items and unit.name != "range" else (unit.size,) if unit.size else ()


@operator("or", "each_or_all", arguments=2)
def _or(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """ "Solid and cystic lesions" are each both, or some the one and some the other."""
    options = tuple(Traits() for _ in form.arguments)
    for argument, option in zip(form.arguments, options, strict=True):
        reader.apply(argument, phrase, option)
    if not all(options):
        return
    if form.name != "or":
        is_one_axis = len({reader.unit(argument).rule_ids[:1] for argument in form.arguments}) == 1
        if is_one_axis == reader.choices.takes_rival(reader.span(form), "may be said of all the lesions, or of some"):
            _and(reader, form, phrase, traits)
            return
    if all(option.places and not (option.descriptors or option.size) for option in options):
        traits.places, traits.any_place = refined(traits.places, sum((o.places for o in options), ())), True
    else:
        traits.options += (options,)


@operator("not")
def _not(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    before, counted, denied = set(phrase.marks), (phrase.number, phrase.compared, phrase.share), Traits()
    with reader.denying(form):
        reader.apply(form.arguments[0], phrase, denied)
    added, phrase.marks = phrase.marks - before, before
    if (phrase.number, phrase.compared, phrase.share) != counted or "exclusive" in added or "floated" in added:
        phrase.marks |= added
        phrase.within += (reader.denial(form),)
        _take_over(traits, denied)
    elif "seen" in added and not (denied.descriptors or denied.size or denied.values):
        is_hard_to_see = "well" in reader.keys[reader.words[form.start].first : reader.words[form.stop - 1].stop]
        phrase.marks.update(() if is_hard_to_see or phrase.kind not in LESIONS else ("absent",))
        _take_over(traits, denied)
    elif denied:
        _deny(traits, denied)


def _take_over(traits: Traits, other: Traits) -> None:
    traits.places, traits.any_place = refined(traits.places, other.places), traits.any_place or other.any_place
    traits.descriptors, traits.size = traits.descriptors + other.descriptors, traits.size or other.size


def _deny(traits: Traits, denied: Traits) -> None:
    scope, is_plain = denied.scope(()), not (denied.options or denied.denied or denied.order or denied.reach)
    stated = [
        name for name in ("places", "descriptors", "lacks", "size", "landmarks", "values") if getattr(scope, name)
    ]
    if len(denied.options) == 1 and not stated:
        for option in denied.options[0]:
            _deny(traits, option)
    elif is_plain and stated == ["places"]:
        traits.outside += denied.places
    elif is_plain and stated == ["descriptors"]:
        traits.lacks += denied.descriptors[:1] if len(denied.descriptors) == 1 else ()
        traits.denied += (denied,) if len(denied.descriptors) > 1 else ()
    elif is_plain and stated == ["size"] and denied.size and (opposite := opposite_bound(denied.size)):
        traits.size = opposite
    else:
        traits.denied += (denied,)


def opposite_bound(size: Size) -> Size | None:
    if size.is_bound and math.isinf(size.high):
        return Size(0, size.low - JUST_OVER, is_bound=True)
    return Size(size.high + JUST_OVER, math.inf, is_bound=True) if size.is_bound and not size.low else None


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


@operator("between", arguments=2)
def _between(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    _and(reader, form, phrase, traits)


@operator("all_but", arguments=0)
def _all_but(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    phrase.marks.add("all_but")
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
    phrase.share, phrase.plural = _SHARES[form.name], True


@operator("mostly")
def _mostly(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """Of several lesions it means most of them, and of one, most of it."""
    if phrase.plural:
        phrase.marks.add("mostly")
        phrase.share = _SHARES["most"] if reader.subject is phrase else phrase.share
    reader.apply(form.arguments[0], phrase, phrase.said if phrase.plural else traits)


@operator("ratio", arguments=2)
def _ratio(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    part, whole = (reader.count(argument) for argument in form.arguments[:2])
    if part and whole and whole.min:
        phrase.share = Size(100 * part.min / whole.min, 100 * part.min / whole.min)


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
    if form.name == "times":
        return Degree(_degree(reader, form.arguments[0]).excess, _factor(reader, form.arguments[1:]))
    by = reader.count(form.arguments[-1]) or Interval(1, None)
    low, high = by.min, math.inf if by.max is None else by.max
    return Degree(Range(low, high) if form.name == "more" else Range(-high, -low))


def _factor(reader: Interpreter, forms: tuple[Form, ...]) -> float:
    for form in forms:
        unit, count = reader.unit(form), reader.count(form)
        return unit.size.high / 100 if unit.size else count.min if count else _FACTORS.get(reader.keys[unit.first], 1)
    return 1


@operator("larger", "smaller", "as_large")
def _size_order(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    sign, factor = {"larger": 1, "smaller": -1, "as_large": 0}[form.name], _factor(reader, form.arguments[1:])
    other = next(iter(reader.attached(form.arguments[0], phrase, "versus")), None)
    if (share := reader.unit(form.arguments[-1]).size) and share.is_bound:  # "less than half the size of"
        sign, factor = (1, share.low / 100) if share.low else (-1, share.high / 100)
    if "tallied" in phrase.marks:
        phrase.compared = (Degree(Range(*sorted((sign, sign * math.inf if sign else 0))), factor), other)
    else:
        traits.order = (sign, other, Size(factor, factor))


@operator("alike_in_size", arguments=0)
def _alike_in_size(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    traits.order = (0, None, Size(1, 1))
