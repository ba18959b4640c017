"""What the form of a place means: "the head and tail of the pancreas", "both lower lobes"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from numvte.engine.grammar.roles import MAIN
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import Place
from numvte.engine.logic import Interval
from numvte.engine.syntax.forms import Form
from numvte.engine.syntax.words import Word
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit

AS_BEFORE = "as before"
"""Stands for the side of "the same lobe", until the place before it is known."""
_MAX_PLACES = 12
_MAX_CONTEXT = 200
_PAIR = Interval(2, 2)


@dataclass(slots=True)
class _Conjunct:
    units: list[Unit] = field(default_factory=list)
    cut: int = 0
    """How many of the units stand before its last "of"."""
    quantifier: Unit | None = None
    has_article: bool = False
    is_counted: bool = False
    is_same: bool = False
    panels: str = ""
    count: Interval | None = None


@dataclass(slots=True)
class Whereabouts:
    places: tuple[Place, ...] = ()
    landmarks: tuple[str, ...] = ()
    unknown: tuple[Word, ...] = ()
    counts: tuple[Word, ...] = ()
    """Numbers of places, as in "three ribs"."""
    rules: tuple[str, ...] = ()
    each: bool = False
    """Whether a count holds for each place."""
    is_per_lobe: bool = False
    any: bool = False
    denied: bool = False


def bracketed_count(units: Sequence[Unit], tokens: Tokens) -> Interval | None:
    """The count in "(n = 4)", "(four)" or "(x4)". A bare "(4)" may cite a source, and "(x40)" is a magnification."""
    keys = tokens.keys
    if units[0].is_a("count", "n is") or (len(units) == 1 and tokens.written(units[0].first).isalpha()):
        return units[0].count
    is_times = keys[units[0].first] in ("x", "×") and units[-1].stop == units[0].first + 2
    digits = keys[units[-1].stop - 1]
    return Interval.exactly(int(digits)) if is_times and digits.isdecimal() and len(digits) == 1 else None


def as_body_part(place: Place, ontology: Ontology, context: Sequence[Unit] = ()) -> Place:
    """A head or a neck is the body's, unless the context names an organ elsewhere that it may belong to."""
    for name in () if place.sites else place.positions:
        if site := ontology.attribute("position", name, "alone"):
            organs = (unit.name for unit in context[:_MAX_CONTEXT] if unit.role == "site")
            if not any(ontology.disjoint(site, organ) for organ in organs):
                return replace(place, sites=(site,), positions=tuple(p for p in place.positions if p != name))
    return place


class PlaceReader:
    def __init__(self, ontology: Ontology, tokens: Tokens) -> None:
        self._ontology = ontology
        self._tokens, self._keys = tokens, tokens.keys

    def read(self, form: Form, words: Sequence[Word]) -> Whereabouts:
        found, conjuncts = Whereabouts(), [_Conjunct()]
        self._gather(form, words, conjuncts, found)
        conjuncts = [conjunct for conjunct in conjuncts[:_MAX_PLACES] if conjunct.units]
        found.is_per_lobe = found.each and any(c.units[-1].is_a("position", "lobe") for c in conjuncts)
        places = [self._place(conjunct, len(conjuncts) == 1) for conjunct in conjuncts]
        if len(places) > 1:
            places = self._narrowed(self._shared(places, conjuncts))
        if any(place.side == "bilateral" for place in places):
            sides = ("left", "right")
            places = [replace(p, side=side) if p.side == "bilateral" else p for p in places for side in sides]
        found.places = tuple(filter(None, dict.fromkeys(places) if len(places) > 1 else places))
        return found

    def _gather(self, form: Form, words: Sequence[Word], conjuncts: list[_Conjunct], found: Whereabouts) -> None:
        if not form.name:
            self._take(words[form.start], conjuncts[-1], found)
        for index, argument in enumerate(form.arguments):
            if index and form.name == "within":
                conjuncts[-1].cut = len(conjuncts[-1].units)
            elif index and form.name != "and":
                found.any |= form.name == "either"
                conjuncts.append(_Conjunct())
            self._gather(argument, words, conjuncts, found)

    def _take(self, word: Word, conjunct: _Conjunct, found: Whereabouts) -> None:
        unit = word.units[0]
        if "PLACE" in word.symbols:
            conjunct.units += word.units
            conjunct.panels += word.panels
            conjunct.count = next(filter(None, (bracketed_count(a, self._tokens) for a in word.asides)), conjunct.count)
            found.rules += tuple([rule for unit in word.units for rule in unit.rule_ids])
            found.each |= self._keys[unit.first] in ("each", "either", "per")
        elif unit.role == "landmark":
            found.landmarks += (unit.name,)
        elif unit.role == "word":
            found.unknown += (word,)
        elif unit.role in ("determiner", "count", "negation"):
            conjunct.has_article = True
            if unit.role == "count" and unit.count != _PAIR and not unit.term:
                conjunct.is_counted, found.counts = True, (*found.counts, word)
            conjunct.is_same |= self._keys[unit.stop - 1] == "same"
            conjunct.quantifier = unit if unit.name in ("both", "each") or unit.count == _PAIR else conjunct.quantifier
            found.each |= unit.name == "each" and self._keys[unit.first] != "either"
            found.denied |= unit.role == "negation"

    def _place(self, conjunct: _Conjunct, is_alone: bool) -> Place:
        units = self._named(conjunct) if conjunct.cut else conjunct.units
        sites, positions, side = [], [], None
        for unit in units:
            if unit.role == "site":
                sites.append(unit.name)
            elif unit.role == "side":
                side = side or unit.name
            elif unit.role == "position" and unit.name and not unit.attribute("broad"):
                positions.append(unit.name)
        # "Both the liver and the spleen" pairs nothing.
        if (
            conjunct.quantifier
            and not (side or conjunct.is_counted)
            and (is_alone or units[-1].plural)
            and (sites or units[-1].name == "lobe")
        ):
            side = "bilateral"
        side = AS_BEFORE if conjunct.is_same and not side else side
        return Place(tuple(dict.fromkeys(sites)), side, tuple(positions), conjunct.panels, conjunct.count)

    def _named(self, conjunct: _Conjunct) -> list[Unit]:
        """Read "the neck of the bladder" as "the bladder neck" is read."""
        site = next((unit for unit in conjunct.units[conjunct.cut :] if unit.role == "site"), None)
        part = conjunct.units[conjunct.cut - 1]
        if site and (name := self._ontology.part_of(site.name, self._keys[part.stop - 1])):
            return [Unit("site", name, part.first, part.stop) if unit is part else unit for unit in conjunct.units]
        return conjunct.units

    def _shared(self, places: list[Place], conjuncts: list[_Conjunct]) -> list[Place]:
        """Coordinated places say once what they have in common: "the left and right kidneys"."""
        for index in range(len(places) - 2, -1, -1):
            following = places[index + 1]
            # "The antrum or the duodenum" names no part of the duodenum.
            if not places[index].sites and (
                following.positions or following.side or not conjuncts[index + 1].has_article
            ):
                places[index] = self._completed(
                    places[index], places[index + 1], conjuncts[index], conjuncts[index + 1]
                )
            elif len(conjuncts[index].units) == 1 and not conjuncts[index + 1].has_article:
                places[index] = (
                    self._with_noun(places[index], following, conjuncts[index], conjuncts[index + 1]) or places[index]
                )
        for index in range(1, len(places)):
            place, previous = places[index], places[index - 1]
            side = place.side or (
                None if conjuncts[index].has_article or not (place.sites or previous.positions) else previous.side
            )
            side = place.side if self._ontology.side_of(place.sites) else side
            places[index] = replace(place, sites=place.sites or previous.sites, side=side)
        first, last = conjuncts[0], conjuncts[-1]
        common = first.units[: first.cut] + (last.units[last.cut :] if last.cut else [])
        sites = tuple(unit.name for unit in common if unit.role == "site")
        side = next((unit.name for unit in common if unit.role == "side"), None) if last.cut and not first.cut else None
        places = [replace(place, side=place.side or side) if place.positions else place for place in places]
        return [self._ontology.with_sites(place, sites) for place in places]

    def _narrowed(self, places: list[Place]) -> list[Place]:
        """ "In the right lung, in the upper and the middle lobe" names two places, and not three."""
        organ, *parts = places
        wholes = ({whole for site in part.sites for whole in self._ontology.wholes(site) - {site}} for part in parts)
        is_whole = (
            any(map(self._ontology.is_placed, organ.sites))
            and not organ.positions
            and all(own.issuperset(organ.sites) for own in wholes)
        )
        is_whole = is_whole and all(part.side in (None, organ.side) or not organ.side for part in parts)
        return [part.joined(organ) for part in parts] if is_whole and organ.side != "bilateral" else places

    def _completed(self, place: Place, following: Place, conjunct: _Conjunct, its_conjunct: _Conjunct) -> Place:
        if shared := self._with_noun(place, following, conjunct, its_conjunct):
            return shared
        only_side = not place.positions and len(conjunct.units) == 1
        return replace(place, sites=following.sites, positions=following.positions if only_side else place.positions)

    def _with_noun(self, place: Place, following: Place, conjunct: _Conjunct, its_conjunct: _Conjunct) -> Place | None:
        """In "upper and lower lobes" or "splenic and renal arteries", the first word takes the second's noun."""
        site = next((unit for unit in its_conjunct.units if unit.role == "site"), None)
        if site and not self._keys[site.stop - 1].isdecimal():
            words = self._keys[conjunct.units[-1].first], self._keys[site.stop - 1]
            shared = self._ontology.grammar.layers[MAIN].lookup(*words)
            if shared and shared.term.role == "site":
                return Place((shared.term.name, *following.sites[1:]), place.side, (), place.panels)
        return None
