"""Reads a text into clauses and lesion phrases. Captions and hypotheses are read alike."""

from dataclasses import dataclass, field, replace

from numvte.grammar import Grammar
from numvte.graph.scope import Place, refined
from numvte.mentions.attachments import read_lead, read_tail
from numvte.mentions.elision import find_elided
from numvte.mentions.field_of_view import take_field_of_view
from numvte.mentions.noun_phrases import NounPhraseFinder
from numvte.mentions.phrase import Phrase
from numvte.mentions.places import PlaceReader
from numvte.mentions.polarity import read_polarity
from numvte.results import Span
from numvte.text.clauses import Clause, split_clauses
from numvte.text.lexer import Lexer
from numvte.text.tokens import Tokens, tokenize
from numvte.text.units import Unit, at

_OPPOSITE = {"left": "right", "right": "left"}


@dataclass(slots=True)
class Reading:
    tokens: Tokens
    units: list[Unit]
    clauses: list[Clause] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    """In text order."""
    views: dict[Clause, list[Place]] = field(default_factory=dict)
    """What the images cover, as last stated at each clause."""

    def span(self, first: Unit, last: Unit | None = None) -> Span:
        start, end = self.tokens.starts[first.first], self.tokens.ends[(last or first).stop - 1]
        return Span(start, end, self.tokens.text[start:end])

    def phrase_span(self, phrase: Phrase) -> Span:
        return self.span(phrase.clause.units[phrase.first], phrase.noun)


class Reader:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._lexer = Lexer(grammar)

    def read(self, text: str, definitions: dict[str, str] | None = None) -> Reading:
        tokens = tokenize(text, self.grammar, definitions)
        reading = Reading(tokens, self._lexer.units(tokens))
        if not any(unit.role == "lesion" or unit.name == "lymph node" for unit in reading.units):
            return reading
        reading.clauses = split_clauses(reading.units, tokens, self.grammar)
        places = PlaceReader(tokens, self.grammar)
        finder = NounPhraseFinder(tokens, self.grammar, places)
        view: list[Place] = []
        last_named = -2
        for clause in reading.clauses:
            reading.views[clause] = view = take_field_of_view(clause.units, places) or view
            phrases = finder.find(clause)
            last_named = clause.sentence if phrases else last_named
            if clause.sentence <= last_named + 1:
                phrases = _read_clause(find_elided(clause, phrases, finder, tokens), places)
                last_named = clause.sentence if phrases else last_named
                reading.phrases += phrases
        reading.phrases.sort(key=lambda phrase: phrase.noun.first)
        self._settle_places(reading.phrases)
        return reading

    def as_body_part(self, place: Place) -> Place:
        """With no organ to belong to, a head or a neck is the body's."""
        for name in () if place.sites else place.positions:
            if site := self.grammar.terms["position"][name].attributes.get("alone"):
                return replace(place, sites=(site,), positions=tuple(p for p in place.positions if p != name))
        return place

    def _settle_places(self, phrases: list[Phrase]) -> None:
        """Name the side that "contralateral" or "ipsilateral" means."""
        side = None
        for phrase in phrases:
            for traits in (phrase.own, phrase.said):
                places = []
                for place in traits.places:
                    if place.side in ("opposite", "same"):
                        place = replace(place, side=side if place.side == "same" else _OPPOSITE.get(side or ""))
                    side = place.side or side
                    places.append(self.as_body_part(place) if phrase.types and traits is phrase.own else place)
                traits.places = [place for place in places if place]


def _read_clause(phrases: list[Phrase], places: PlaceReader) -> list[Phrase]:
    phrases = _without_stray_numbers(phrases)
    if not phrases:
        return phrases
    units = phrases[0].clause.units
    first_verb = next((index for index, unit in enumerate(units) if unit.role in ("verb", "relation")), len(units))
    for phrase in phrases:
        read_polarity(phrase)
        after_that = phrase.before.is_a("link", "which")
        phrase.subject = after_that or (phrase.first <= first_verb and phrase.before.role != "preposition")
    for part, whole in zip(phrases, phrases[1:], strict=False):
        if not part.types and whole.first == part.head + 2 and units[part.head + 1].is_a("preposition", "of"):
            part.whole = whole
    wholes = {part.whole: part for part in phrases if part.whole}
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=True):
        stop = following.first if following else len(units)
        if phrase in wholes:
            _read_partitive(wholes[phrase], phrase, stop, places)
        elif not phrase.whole:
            read_tail(phrase, stop, places)
    lead = read_lead(phrases[0], places)
    _share(phrases)
    panels = "".join(unit.name for unit in lead if unit.role == "panel") or phrases[0].clause.panels
    for phrase in phrases:
        label = at(units, phrase.first - 1 - (at(units, phrase.first - 1).role == "aside"))
        opens = label.role == "panel" and at(units, units.index(label) - 1).role in ("link", "verb")
        phrase.panels = label.name if opens else phrase.panels or panels
    return phrases


def _without_stray_numbers(phrases: list[Phrase]) -> list[Phrase]:
    """Give "Cysts: 2" its count, and drop a numeral whose "of" leads to no lesions ("one of the arteries")."""
    kept: list[Phrase] = []
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=False):
        units = phrase.clause.units
        partitive = not phrase.types and at(units, phrase.head + 1).is_a("preposition", "of")
        if partitive and not (following and following.first == phrase.head + 2):
            if at(units, phrase.head + 2).role != "size":
                continue
        if phrase.noun.is_a("negation", "none") and kept and kept[-1].head + 2 == phrase.head and not partitive:
            kept[-1].negated = True
            continue
        kept.append(phrase)
        value = at(units, phrase.head + 2)
        is_listed = at(units, phrase.head + 1).is_a("link", "colon") and value.role == "count"
        if is_listed and not phrase.number and at(units, phrase.head + 3).role in ("end", "link", "aside"):
            phrase.number = value
    return kept


def _read_partitive(part: Phrase, whole: Phrase, stop: int, places: PlaceReader) -> None:
    """In "one of the two liver cysts is calcified", what follows the noun is said of the one."""
    head, part.head = part.head, whole.head
    read_tail(part, stop, places)
    part.head = head


def _share(phrases: list[Phrase]) -> None:
    """Coordinated phrases share the lead of the first and the tail of the last."""
    pairs = [(a, b) for a, b in zip(phrases, phrases[1:], strict=False) if b.before.is_a("link", "and", "or", "comma")]
    for left, right in reversed(pairs):
        between = left.clause.units[left.head + 1 : right.first]
        if all(unit.role in ("link", "aside", "panel", "negation") for unit in between) and right.types:
            if not left.own.places and right.clause.units[right.first : right.head] and _has_own_site(right):
                continue
            if not left.own.places:
                left.own.places = list(right.own.places)
            left.negated |= right.negated and right.subject and right.before.name != "comma" and not _is_denied(right)
            left.doubted |= right.doubted and right.before.name == "or"
    for left, right in pairs:
        if right.before.name == "or" or (left.reading and not right.number and not right.determiners):
            right.reading = right.reading or left.reading
            right.doubted |= left.doubted
        if left.background == "history" and not right.definite:
            right.background = left.background
        hosted = left.before.is_a("verb", "contain", "show") and not _has_own_site(left)
        if not right.own.places and right.types and ((left.negated and right.negated) or (hosted and _site_leads(left))):
            right.own.places = refined(left.own.places, right.own.places)


def _has_own_site(phrase: Phrase) -> bool:
    return any(unit.role in ("site", "side") for unit in phrase.clause.units[phrase.first : phrase.head])


def _site_leads(phrase: Phrase) -> bool:
    return any(unit.role == "site" for unit in phrase.clause.units[: phrase.first])


def _is_denied(phrase: Phrase) -> bool:
    return at(phrase.clause.units, phrase.first - 1).role in ("negation", "filler")
