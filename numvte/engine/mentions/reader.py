"""Reads a text into clauses and lesion phrases. Captions and hypotheses are read alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter

from numvte.engine.grammar import Grammar
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import Place
from numvte.engine.mentions.attachments import read_lead, read_qualities, read_tail
from numvte.engine.mentions.coordination import share_among
from numvte.engine.mentions.elision import find_elided
from numvte.engine.mentions.field_of_view import take_field_of_view
from numvte.engine.mentions.noun_phrases import NounPhraseFinder
from numvte.engine.mentions.phrase import Phrase
from numvte.engine.mentions.places import PlaceReader
from numvte.engine.mentions.polarity import read_pathology, read_polarity
from numvte.engine.text.clauses import Clause, split_clauses
from numvte.engine.text.lexer import Lexer
from numvte.engine.text.tokens import Tokens, tokenize
from numvte.engine.text.units import Unit, at
from numvte.results import Span

_ROLE = attrgetter("role")
_MAX_CONTEXT = 200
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
        self.ontology = Ontology(grammar)
        nodes = grammar.layers["node"]
        self._nodes = {key for key in nodes.first_words if (m := nodes.lookup(key)) and m.term.name != "diseased"}
        self._lexer = Lexer(grammar)

    def read(self, text: str, definitions: dict[str, str] | None = None) -> Reading:
        tokens = self._lexer.separate(tokenize(text, self.grammar, definitions))
        reading = Reading(tokens, self._lexer.units(tokens))
        if "lesion" not in map(_ROLE, reading.units) and self._nodes.isdisjoint(tokens.keys):
            return reading
        reading.clauses = split_clauses(reading.units, tokens, self.grammar)
        places = PlaceReader(tokens, self.ontology)
        finder = NounPhraseFinder(tokens, self.ontology, places)
        view: list[Place] = []
        last_named = -2
        for clause in reading.clauses:
            reading.views[clause] = view = self._view(take_field_of_view(clause.units, places), view)
            phrases = finder.find(clause)
            last_named = clause.sentence if phrases else last_named
            if clause.sentence <= last_named + 1:
                phrases = _read_clause(find_elided(clause, phrases, finder, tokens), places)
                read_pathology(phrases, tokens, self.grammar)
                share_among(phrases, self.ontology)
                last_named = clause.sentence if phrases else last_named
                reading.phrases += phrases
        reading.phrases.sort(key=lambda phrase: phrase.noun.first)
        self._settle_places(reading)
        return reading

    def as_body_part(self, place: Place, context: Sequence[Unit] = ()) -> Place:
        """A head or a neck is the body's, unless the context names an organ elsewhere that it may belong to."""
        for name in () if place.sites else place.positions:
            if site := self.grammar.terms["position"][name].attributes.get("alone"):
                organs = (unit.name for unit in context[:_MAX_CONTEXT] if unit.term and unit.term.role == "site")
                if not any(self.ontology.disjoint(site, organ) for organ in organs):
                    return replace(place, sites=(site,), positions=tuple(p for p in place.positions if p != name))
        return place

    def _view(self, stated: list[Place], earlier: list[Place]) -> list[Place]:
        """After "thyroid sonography", "a scan of the right lobe" is of the thyroid too."""
        places = [self.as_body_part(place) for place in stated]
        if places and not any(place.sites for place in places):
            return list(self.ontology.within_organ(places, earlier))
        return places or earlier

    def _settle_places(self, reading: Reading) -> None:
        """Name the side that "contralateral" or "ipsilateral" means."""
        side = None
        for phrase in reading.phrases:
            for traits in (phrase.own, phrase.said) if phrase.said.places else (phrase.own,):
                places = []
                for place in traits.places:
                    if place.side in ("opposite", "same"):
                        place = replace(place, side=side if place.side == "same" else _OPPOSITE.get(side or ""))
                    side = place.side or side
                    places.append(self.as_body_part(place, reading.units) if phrase.types else place)
                traits.places = [place for place in places if place]


def _read_clause(phrases: list[Phrase], places: PlaceReader) -> list[Phrase]:
    if not phrases:
        return phrases
    units = phrases[0].clause.units
    first_verb = next((index for index, unit in enumerate(units) if _is_verb(unit)), len(units))
    floor = 0
    for phrase in phrases:
        read_polarity(phrase)
        read_qualities(phrase, floor)
        floor = phrase.head + 1
        is_first = phrase.first <= first_verb and phrase.before.role != "preposition"
        phrase.subject = is_first or phrase.before.is_a("link", "which")
    stops = dict(zip(phrases, [*(phrase.first for phrase in phrases[1:]), len(units)], strict=True))
    wholes = {phrase.whole for phrase in phrases}
    for phrase in phrases:
        if phrase not in wholes:
            # In "one of the two cysts is calcified", what follows the noun is said of the one.
            noun = phrase.whole or phrase
            read_tail(phrase, noun.head, stops[noun], places)
    read_lead(phrases[0], places)
    _assign_panels(phrases)
    return phrases


def _is_verb(unit: Unit) -> bool:
    return unit.role in ("verb", "relation") or unit.is_a("negation", "removed")


def _assign_panels(phrases: list[Phrase]) -> None:
    """A label just before a phrase is its own. Otherwise it takes one after it, or the clause's."""
    clause = phrases[0].clause
    opening = "".join(unit.name for unit in clause.units[: phrases[0].first] if unit.role == "panel") or clause.panels
    for phrase in phrases:
        index = phrase.first - 1 - (at(clause.units, phrase.first - 1).role == "aside")
        label = at(clause.units, index)
        is_own = label.role == "panel" and at(clause.units, index - 1).role in ("link", "verb")
        phrase.panels = label.name if is_own else phrase.panels or opening
