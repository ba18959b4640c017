"""The operators that place, describe and deny."""

from __future__ import annotations

from typing import TYPE_CHECKING

from numvte.engine.graph.fit import opposite_bound
from numvte.engine.graph.scope import Place, Scope, refined
from numvte.engine.reading.operators.registry import operator
from numvte.engine.reading.phrases import LESIONS, Phrase, Traits, Unread
from numvte.engine.reading.places import Whereabouts
from numvte.engine.syntax.forms import Form

if TYPE_CHECKING:
    from numvte.engine.reading.meaning import Interpreter


@operator("and")
@operator("between", arguments=2)
def apply_all(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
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
    if found.each and len(found.counts) == 1:
        phrase.bearers = found.counts[0].units[0].count
    else:
        reader.passed += found.counts
    if found.unknown:
        phrase.unread += (Unread("aside", list(found.unknown), False),)
    return found


@operator("in", "of")
def place_in(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    if phrase.kind == "view" and form.name == "of":
        reader.set_view(reader.places.read(form.arguments[0], reader.words).places)
        return
    other = traits.order[1] if traits.order else None
    if other is None and phrase.compared and phrase.own.places:
        other = phrase.compared[1]
    if other and not other.own.places:  # "larger than the mass on the left"
        phrase, traits = other, other.own
    found = _whereabouts(reader, form, phrase, traits)
    if found.denied and phrase.number and reader.subject is phrase:  # "two are in neither lobe"
        traits.outside += found.places
        return
    if phrase.plural and _lie_apart(reader, traits.places, found.places):
        traits.places += found.places  # "4 cm in the liver, 2 cm in the spleen"
    else:
        traits.places = refined(traits.places, found.places)
    traits.any_place |= found.any
    if form.arguments[0].start < reader.position(phrase) and found.places:
        phrase.marks.add("named site")
        phrase.plural |= len(found.places) == 2 and "bilateral" in reader.names(form.arguments[0])
    if not reader.is_loose:
        phrase.marks.update(("per place",) * found.each + ("per lobe",) * found.is_per_lobe + ("no",) * found.denied)


def _lie_apart(reader: Interpreter, first: tuple[Place, ...], second: tuple[Place, ...]) -> bool:
    return reader.fitter.unrelated(first, second) and reader.fitter.apart(Scope(places=first), Scope(places=second))


@operator("level")
def _level(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """ "At the level of segment 4" narrows the liver down. "At the level of the aorta" only gives a height."""
    is_landmark = _lie_apart(reader, traits.places, reader.places.read(form.arguments[0], reader.words).places)
    (_near if is_landmark else place_in)(reader, form, phrase, traits)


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
    apply_all(reader, form, phrase, traits)


@operator("list", arguments=2)
def _sizes(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    for unit in (reader.unit(leaf) for leaf in form.walk() if not leaf.name):
        traits.sizes += tuple(unit.items) if unit.items and unit.name != "range" else (unit.size,) if unit.size else ()


@operator("or", arguments=2)
def _or(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    options = tuple(Traits() for _ in form.arguments)
    for argument, option in zip(form.arguments, options, strict=True):
        reader.apply(argument, phrase, option)
    if not all(options):
        return
    if all(option.places and not (option.descriptors or option.size) for option in options):
        traits.places, traits.any_place = refined(traits.places, sum((o.places for o in options), ())), True
    else:
        traits.options += (options,)


@operator("as_well")
def _as_well(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    """ "Lytic and sclerotic lesions" are likely some of each, since the two qualities are of one family."""
    terms, before = reader.grammar.terms["descriptor"], traits.descriptors
    reader.apply(form.arguments[0], phrase, traits)
    added = [name for name in traits.descriptors if name not in before]
    is_of_one_family = phrase.plural and len(added) == 1 and before and terms[added[0]].rule == terms[before[0]].rule
    span = reader.span(form.arguments[0])
    if is_of_one_family and not reader.choices.takes_rival(span, "may be said of all the lesions"):
        traits.descriptors = before[1:]
        traits.options += ((Traits(descriptors=(added[0],)), Traits(descriptors=before[:1])),)


@operator("not")
def _not(reader: Interpreter, form: Form, phrase: Phrase, traits: Traits) -> None:
    before, counted, denied = set(phrase.marks), (phrase.number, phrase.compared, phrase.share), Traits()
    phrase.marks.discard("seen")  # "the cyst seen before is not seen"
    with reader.denying(form):
        reader.apply(form.arguments[0], phrase, denied)
    added, phrase.marks = phrase.marks - (before - {"seen"}), before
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
