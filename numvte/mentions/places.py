"""Reads a run of sites, sides and positions as places: "the head and tail of the pancreas", "both lower lobes"."""

from dataclasses import dataclass, field, replace

from numvte.grammar import Grammar
from numvte.grammar.roles import MAIN
from numvte.graph.scope import Place
from numvte.text.tokens import Tokens
from numvte.text.units import Unit, at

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
    paired: bool = False
    has_article: bool = False
    panels: str = ""


def noun_after(units: list[Unit], index: int) -> Unit:
    """The first unit from `index` on that is no modifier."""
    stop = index + _MAX_MODIFIERS
    while index < stop and at(units, index).role in MODIFIER_ROLES:
        index += 1
    return at(units, index)


class PlaceReader:
    def __init__(self, tokens: Tokens, grammar: Grammar) -> None:
        self._tokens = tokens
        self._main = grammar.layers[MAIN]

    def read(self, units: list[Unit], start: int, stop: int) -> PlaceRun:
        """The places from `start`, which is a site, a side or a position, for as long as they go on."""
        quantifier = self._quantifier(units, start)
        conjuncts = [_Conjunct(paired=bool(quantifier))]
        each = quantifier == "each"
        index = end = start
        while index < stop and len(conjuncts) <= _MAX_PLACES:
            unit = units[index]
            if unit.role in PLACE_ROLES:
                conjuncts[-1].units.append(unit)
                each = each or self._tokens.keys[unit.first] == "each"
                end = index + 1
            elif unit.role == "panel":
                conjuncts[-1].panels += unit.name
            elif unit.is_a("link", "and", "or", "comma", "slash") or unit.is_a("preposition", "of", "in"):
                following = self._next_place(units, index + 1, stop)
                if following is None:
                    break
                if unit.role == "link":
                    conjuncts.append(_Conjunct(has_article=units[following - 1].role == "determiner"))
                conjuncts[-1].paired |= bool(self._quantifier(units, following))
                index = following - 1
            elif unit.role not in _SKIPPED and not (unit.role == "word" and at(units, index + 1).role in PLACE_ROLES):
                break
            index += 1
        return PlaceRun(self._places(conjuncts), end, each)

    def of_modifiers(self, modifiers: list[Unit]) -> list[Place]:
        conjuncts = [_Conjunct()]
        for unit in modifiers:
            if unit.role in PLACE_ROLES:
                conjuncts[-1].units.append(unit)
            elif unit.role == "link" and unit.name != "comma" and conjuncts[-1].units:
                conjuncts.append(_Conjunct())
        return self._places([conjunct for conjunct in conjuncts if conjunct.units])

    def _quantifier(self, units: list[Unit], index: int) -> str:
        """ "both" or "each", when one stands before the place and so means both sides."""
        before = at(units, index - 1 - at(units, index - 1).is_a("determiner", "the"))
        if before.is_a("count", "both"):
            return "both"
        return "each" if before.is_a("determiner", "each") else ""

    def _next_place(self, units: list[Unit], index: int, stop: int) -> int | None:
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

    def _places(self, conjuncts: list[_Conjunct]) -> list[Place]:
        places = [_place(conjunct) for conjunct in conjuncts]
        # A conjunct that lacks a site shares a neighbour's: "the left and right kidneys", "the liver's dome and tip".
        for index in range(len(places) - 2, -1, -1):
            if not places[index].sites:
                places[index] = self._completed(places[index], conjuncts[index], places[index + 1], conjuncts[index + 1])
        for index in range(1, len(places)):
            place, previous = places[index], places[index - 1]
            side = place.side or (None if conjuncts[index].has_article else previous.side)
            places[index] = replace(place, sites=place.sites or previous.sites, side=side)
        sided = [
            replace(place, side=side)
            for place in places
            for side in (("left", "right") if place.side == "bilateral" else (place.side,))
        ]
        return [place for place in dict.fromkeys(sided) if place]

    def _completed(self, place: Place, conjunct: _Conjunct, following: Place, its_conjunct: _Conjunct) -> Place:
        sites = [unit for unit in its_conjunct.units if unit.role == "site"]
        if sites and conjunct.units:
            # In "upper and lower lobes" the first word takes the second's noun.
            keys = self._tokens.keys
            shared = self._main.lookup(keys[conjunct.units[-1].first], keys[sites[0].stop - 1])
            if shared and shared.term.role == "site":
                return Place((shared.term.name, *following.sites[1:]), place.side, (), place.panels)
        only_side = not place.positions and len(conjunct.units) == 1
        return replace(place, sites=following.sites, positions=following.positions if only_side else place.positions)


def _place(conjunct: _Conjunct) -> Place:
    sites = tuple(dict.fromkeys(unit.name for unit in conjunct.units if unit.role == "site"))
    side = next((unit.name for unit in conjunct.units if unit.role == "side"), None)
    positions = tuple(unit.name for unit in conjunct.units if unit.role == "position" and not unit.attribute("broad"))
    return Place(sites, side or ("bilateral" if conjunct.paired else None), positions, conjunct.panels)
