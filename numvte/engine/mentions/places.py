"""Reads a run of sites, sides and positions as places: "the head and tail of the pancreas", "both lower lobes"."""

from dataclasses import dataclass, field, replace

from numvte.engine.grammar.roles import MAIN
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import Place
from numvte.engine.logic import Interval
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit, at

PLACE_ROLES = frozenset(("site", "side", "position"))
MODIFIER_ROLES = PLACE_ROLES | {"descriptor", "adjective", "landmark", "word", "label", "size"}
_SKIPPED = frozenset(("adjective", "label", "aside", "determiner", "filler"))
_MAX_PLACES = 12
_MAX_MODIFIERS = 8


@dataclass(slots=True)
class PlaceRun:
    places: list[Place]
    stop: int
    each: bool


@dataclass(slots=True)
class _Conjunct:
    units: list[Unit] = field(default_factory=list)
    cut: int = 0
    """How many of the units stand before its last "of" or "in"."""
    paired: bool = False
    has_article: bool = False
    panels: str = ""
    count: Interval | None = None


def noun_after(units: list[Unit], index: int) -> Unit:
    """The first unit from `index` on that is no modifier."""
    stop = index + _MAX_MODIFIERS
    while index < stop and at(units, index).role in MODIFIER_ROLES:
        index += 1
    return at(units, index)


class PlaceReader:
    def __init__(self, tokens: Tokens, ontology: Ontology) -> None:
        self._keys = tokens.keys
        self._ontology = ontology

    def read(self, units: list[Unit], start: int, stop: int) -> PlaceRun:
        """The places from `start`, which is a site, a side or a position, for as long as they go on."""
        quantifier = _quantifier(units, start)
        conjuncts = [_Conjunct(paired=bool(quantifier))]
        each = quantifier == "each"
        index = end = start
        while index < stop and len(conjuncts) <= _MAX_PLACES:
            unit, conjunct = units[index], conjuncts[-1]
            if unit.role in PLACE_ROLES:
                conjunct.units.append(unit)
                each = each or self._keys[unit.first] in ("each", "either")
                end = index + 1
            elif unit.role == "panel":
                conjunct.panels += unit.name
            elif at(unit.inner, 0).is_a("count", "n is"):
                conjunct.count = unit.inner[0].count
            elif _is_link(unit, self._keys) or unit.is_a("preposition", "of", "in"):
                following = _next_place(units, index + 1, stop)
                if following is None:
                    break
                if unit.role != "preposition":
                    conjuncts.append(_Conjunct(has_article=units[following - 1].role == "determiner"))
                else:
                    conjunct.cut = len(conjunct.units)
                quantifier = _quantifier(units, following)
                conjuncts[-1].paired |= bool(quantifier)
                each = each or quantifier == "each"
                index = following - 1
            elif unit.role not in _SKIPPED and not (unit.role == "word" and at(units, index + 1).role in PLACE_ROLES):
                break
            index += 1
        return PlaceRun(self._places(conjuncts), end, each)

    def of_modifiers(self, modifiers: list[Unit]) -> list[Place]:
        if not any(unit.role in PLACE_ROLES for unit in modifiers):
            return []
        conjuncts = [_Conjunct()]
        for unit in modifiers:
            if unit.role in PLACE_ROLES:
                conjuncts[-1].units.append(unit)
            elif unit.role == "link" and unit.name != "comma" and conjuncts[-1].units:
                conjuncts.append(_Conjunct())
        return self._places([conjunct for conjunct in conjuncts if conjunct.units])

    def _places(self, conjuncts: list[_Conjunct]) -> list[Place]:
        places = [_place(self._named(conjunct)) for conjunct in conjuncts]
        if len(places) > 1:
            places = self._shared(places, conjuncts)
        if len(places) == 1 and places[0].side != "bilateral":
            return places if places[0] else []
        sided = (
            replace(place, side=side) if place.side == "bilateral" else place
            for place in places
            for side in ("left", "right")
        )
        return [place for place in dict.fromkeys(sided) if place]

    def _named(self, conjunct: _Conjunct) -> _Conjunct:
        """Read "the neck of the bladder" as "the bladder neck" is read."""
        site = next((unit for unit in conjunct.units[conjunct.cut :] if unit.role == "site"), None)
        if conjunct.cut and site:
            part = conjunct.units[conjunct.cut - 1]
            if name := self._ontology.part_of(site.name, self._keys[part.stop - 1]):
                named = Unit("site", name, part.first, part.stop)
                return replace(conjunct, units=[named if unit is part else unit for unit in conjunct.units])
        return conjunct

    def _shared(self, places: list[Place], conjuncts: list[_Conjunct]) -> list[Place]:
        """Coordinated places say once what they have in common: "the left and right kidneys"."""
        for index in range(len(places) - 2, -1, -1):
            if not places[index].sites:
                places[index] = self._completed(
                    places[index], conjuncts[index], places[index + 1], conjuncts[index + 1]
                )
        for index in range(1, len(places)):
            place, previous = places[index], places[index - 1]
            side = place.side or (None if conjuncts[index].has_article else previous.side)
            places[index] = replace(place, sites=place.sites or previous.sites, side=side)
        first, last = conjuncts[0], conjuncts[-1]
        common = first.units[: first.cut] + (last.units[last.cut :] if last.cut else [])
        sites = tuple(unit.name for unit in common if unit.role == "site")
        return [self._ontology.with_sites(place, sites) for place in places]

    def _completed(self, place: Place, conjunct: _Conjunct, following: Place, its_conjunct: _Conjunct) -> Place:
        sites = [unit for unit in its_conjunct.units if unit.role == "site"]
        if sites and conjunct.units:
            # In "upper and lower lobes" the first word takes the second's noun.
            words = self._keys[conjunct.units[-1].first], self._keys[sites[0].stop - 1]
            shared = self._ontology.grammar.layers[MAIN].lookup(*words)
            if shared and shared.term.role == "site":
                return Place((shared.term.name, *following.sites[1:]), place.side, (), place.panels)
        only_side = not place.positions and len(conjunct.units) == 1
        return replace(place, sites=following.sites, positions=following.positions if only_side else place.positions)


def _is_link(unit: Unit, keys: list[str]) -> bool:
    return unit.is_a("link", "and", "or", "comma", "slash") or keys[unit.first] == "nor"


def _quantifier(units: list[Unit], index: int) -> str:
    """Whichever of "both" and "each" stands before the place, and so means both sides."""
    before = at(units, index - 1 - at(units, index - 1).is_a("determiner", "the"))
    if before.is_a("count", "both"):
        return "both"
    return "each" if before.is_a("determiner", "each") else ""


def _next_place(units: list[Unit], index: int, stop: int) -> int | None:
    after_link = units[index - 1].role == "link"
    while index < stop and (
        units[index].role in _SKIPPED
        or units[index].role == "panel"
        or units[index].is_a("count", "both")
        or (after_link and (units[index].is_a("link", "and", "or") or units[index].is_a("preposition", "in")))
    ):
        index += 1
    if index >= stop or units[index].role not in PLACE_ROLES:
        return None
    owner = noun_after(units, index)
    return None if after_link and owner.role in ("finding", "thing", "feature", "lesion") else index


def _place(conjunct: _Conjunct) -> Place:
    units = conjunct.units
    sites = tuple(dict.fromkeys(unit.name for unit in units if unit.role == "site"))
    side = next((unit.name for unit in units if unit.role == "side"), None)
    positions = tuple(unit.name for unit in units if unit.role == "position" and not unit.attribute("broad"))
    return Place(
        sites, side or ("bilateral" if conjunct.paired and sites else None), positions, conjunct.panels, conjunct.count
    )
