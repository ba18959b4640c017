"""In a report, a lesion that the parse left without a place, a size or a change takes the one that stands near it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from numvte.engine.graph.scope import Place, Scope, Value
from numvte.engine.reading.meaning import Interpreter
from numvte.engine.reading.phrases import LESIONS, Phrase
from numvte.engine.syntax.forms import Form
from numvte.engine.syntax.words import Word
from numvte.engine.text.units import Size

_BESIDE = frozenset(("NEAR", "ABUTS", "FROM", "BY"))
_CHANGES = {"GREW": "grown", "SHRANK": "shrunk", "NO_CHANGE": "stable"}
# In words: how far after a size "in the previous examination" may stand.
_REACH = 5


def adopt_neighbors(phrases: list[Phrase], words: list[Word], meaning: Interpreter) -> None:
    for phrase, around in _surroundings(phrases, words):
        places, size, change = _places(phrase, around, meaning), _size(phrase, around), _change(phrase, around, meaning)
        is_adopting = places or size or change
        if is_adopting and not meaning.choices.takes_rival(phrase.span, "may not be what the words near it are about"):
            if places:
                phrase.own.places, phrase.said.places = places, ()
            phrase.said.size = size or phrase.said.size
            phrase.said.values += (Value("change", change),) if change else ()


def _surroundings(phrases: list[Phrase], words: list[Word]) -> Iterator[tuple[Phrase, list[Word]]]:
    """Each lesion with the words up to the next. The first has those before it too, and none goes past a break."""
    names = {p for p in phrases if p.anchor and p.anchor.kind in LESIONS and p.link in ("is", "may_be")}
    own = {p.head: p for p in phrases if p not in names and "divided" not in p.marks}
    owner, starts = None, {phrase.first for phrase in own.values()}
    around: list[Word] = []
    for word in words:
        is_break = word.symbols[0] in ("BREAK", "BUT")
        if is_break or (owner and (word.first in starts or word in own)):
            yield from [(owner, around)] if owner and not owner.negated else ()
            owner, around = None, []
        elif not owner and word.symbols[0] == "COMMA" and any("THING" in other.symbols for other in around):
            is_headed = len(around) > 1 and around[1].symbols[0] == "COLON"
            around = around[: 2 * is_headed]  # they were about another finding, all but the organ's heading
        elif not owner and word.symbols[0] == "THERE":
            around = [other for other in around if "SIZE" not in other.symbols]
        around.append(word)
        owner = own.get(word, owner)
    yield from [(owner, around)] if owner and not owner.negated else ()


def _places(phrase: Phrase, words: Sequence[Word], meaning: Interpreter) -> tuple[Place, ...]:
    """Its places, with the site or the side that they lacked; or nothing."""
    known = phrase.said.places if phrase.said.places and not phrase.own.places else phrase.own.places
    is_known = phrase.definite and not (phrase.plural or replace(phrase.own, places=()))  # "the mass" lies where it did
    if (phrase.own.places and phrase.said.places) or len(known) > 1 or is_known or not phrase.types:
        return ()
    ontology, start = meaning.ontology, known[0] if known else Place()
    place, is_beside, sides = start, False, set[str]()
    lacks_site = not any(map(ontology.is_placed, start.sites))
    for index, word in enumerate(words):
        if "PLACE" in word.symbols and not (
            len(word.units) == 1 and word.units[0].role == "side" and _qualifies_thing(words, index)
        ):
            leaves = tuple(Form("", start=at) for at in range(index - _is_pair(words, index), index + 1))
            found = meaning.places.read(Form("and", leaves), words).places
            sides.update(other.side for other in found if other.side)
            for other in found[:1] if lacks_site and not is_beside and "NODE" not in word.symbols else ():
                is_apart = meaning.fitter.apart(Scope(places=(place,)), Scope(places=(Place(other.sites),)))
                if not (is_apart or meaning.fitter.unrelated((place,), (other,))):
                    place = place.joined(Place(other.sites))
        elif "IN" in word.symbols or not _BESIDE.isdisjoint(word.symbols):
            is_beside = not _BESIDE.isdisjoint(word.symbols)
    if len(sides) == 1 and not place.side:
        place = place.joined(Place(side=sides.pop()))
    elif len(sides) == 2 and not place.side and phrase.plural and place != start:
        return tuple(place.joined(Place(side=side)) for side in sorted(sides))
    return () if place == start else (place,)


def _is_pair(words: Sequence[Word], index: int) -> bool:
    return index > 0 and "BOTH" in words[index - 1].symbols


def _size(phrase: Phrase, words: Sequence[Word]) -> Size | None:
    """The longest that is neither a distance nor an earlier size."""
    sizes = []
    for index, word in enumerate(words):
        size, following = word.units[0].size, words[index + 1 : index + 1 + _REACH]
        if size and word.units[0].role == "size" and not (following and not _BESIDE.isdisjoint(following[0].symbols)):
            times = (w.symbols[0] for w in following if w.symbols[0] in ("EARLIER", "LATER", "SIZE"))
            is_earlier = next(times, "") == "EARLIER" or words[max(index - 1, 0)].symbols[0] in ("EARLIER", "BY")
            sizes += [size] * (not is_earlier and size != phrase.earlier_size)
    if not sizes or phrase.own.size or phrase.said.size or phrase.own.sizes or phrase.said.sizes:
        return None
    longest = max(sizes, key=lambda size: size.high)
    return Size(0, longest.high, is_bound=True) if phrase.plural and len(sizes) > 1 else longest


def _qualifies_thing(words: Sequence[Word], index: int) -> bool:
    return any({"THING", "NODE"} & {*word.symbols} for word in words[index + 1 : index + 2])


def _change(phrase: Phrase, words: Sequence[Word], meaning: Interpreter) -> str:
    if phrase.earlier_size or any(value.axis == "change" for value in phrase.own.values + phrase.said.values):
        return ""
    for index, word in enumerate(words):
        near = {symbol for other in words[max(index - 2, 0) : index + 2] for symbol in other.symbols}
        if word.keyword and word.keyword.role == "name":
            named = meaning.meanings[word.keyword.name]
            if named.name == "value" and named.arguments[0].name == "change" and not _qualifies_thing(words, index):
                return named.arguments[1].name
        elif word.symbols[0] == "NO_CHANGE" or (word.symbols[0] in _CHANGES and near & {"HAVE", "IN_SIZE"}):
            return _CHANGES[word.symbols[0]]
    return ""
