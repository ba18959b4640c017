"""Finds the cheapest reading of every run of words: a bottom-up chart parser with costs.

Lark's Earley parser predicts much of a grammar at every word, and was about fifty times slower on NLVR's.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from typing import Any, NamedTuple

from numvte.engine.syntax.productions import Production, Slot

Symbols = tuple[str, ...]
"""All that one word can be."""
SKIP, EDGE = "SKIP", "EDGE"
"""A word with the first symbol may be passed over. To a guard, the second stands before and after the words."""

# A tree's weight orders it by cost, then by size. Its lowest bits count its open productions.
COST, _NODE = 1 << 20, 1 << 8

Entry = tuple[Any, ...]
"""A tree in the chart: (weight, order, arrival, symbol, start, stop, ending, parts). Plain tuples are much faster."""


class Ending(NamedTuple):
    """A production, complete with these slots."""

    production: Production
    slots: tuple[Slot, ...]
    names: tuple[str, ...]


class Tree(NamedTuple):
    """A phrase or, with no production, the word at `start`."""

    symbol: str
    start: int
    stop: int
    production: Production | None
    parts: tuple[tuple[Slot, Tree], ...]
    cost: int
    entry: Entry = ()

    @classmethod
    def of(cls, entry: Entry) -> Tree:
        weight, _, _, symbol, start, stop, ending, parts = entry
        named = tuple(zip(ending.slots, map(cls.of, parts), strict=True)) if ending else ()
        return cls(symbol, start, stop, ending and ending.production, named, weight // COST, entry)

    def walk(self) -> Iterator[Tree]:
        yield self
        for _, part in self.parts:
            yield from part.walk()


class _Item(NamedTuple):
    """A production, with some of its slots filled."""

    order: int
    production: Production
    guards: tuple[int, ...]
    """Before each slot and after the last, a bit for each guard that stands there."""
    filled: tuple[int, ...]


_Endings = list[tuple[int, int, str, Ending]]


class _State(dict[int, tuple[_Endings, "dict[str, _State]"]]):
    """Where the productions stand after some symbols. It is filled in as sentences reach it.

    Given the guards that fail at the next word, it holds the productions that end there, and the next states.
    """

    __slots__ = ("pending", "tested")

    def __init__(self, pending: list[_Item]) -> None:
        self.pending, self.tested = pending, 0
        for item in pending:
            for _, guards in _ways_on(item):
                self.tested |= guards

    def __missing__(self, failing: int) -> tuple[_Endings, dict[str, _State]]:
        endings: _Endings = []
        following: dict[str, list[_Item]] = {}
        for item in self.pending:
            order, production, all_guards, filled = item
            for place in [place for place, guards in _ways_on(item) if not guards & failing]:
                if place < len(production.slots):
                    advanced = _Item(order, production, all_guards, (*filled, place))
                    for symbol in production.slots[place].symbols:
                        following.setdefault(symbol, []).append(advanced)
                else:
                    slots = tuple(production.slots[number] for number in filled)
                    ending = Ending(production, slots, tuple(slot.name for slot in slots))
                    endings.append((production.cost * COST + _NODE + production.open, order, production.symbol, ending))
        return self.setdefault(failing, (endings, {symbol: _State(items) for symbol, items in following.items()}))


def _ways_on(item: _Item) -> Iterator[tuple[int, int]]:
    """Each slot that can be filled next, or the place after the last, with the guards on the way to it."""
    guards, slots = 0, item.production.slots
    for place in range(item.filled[-1] + 1 if item.filled else 0, len(slots) + 1):
        guards |= item.guards[place]
        yield place, guards
        if place < len(slots) and not slots[place].optional:
            return


class ChartParser:
    """Phrases with the symbol `top` are most of a chart, and few are used. They are found only when asked for."""

    def __init__(self, productions: Sequence[Production], top: str) -> None:
        self.top = top
        self._bits: dict[tuple[bool, bool, frozenset[str]], int] = {}
        self._failing = lru_cache(maxsize=4096)(self._find_failing)
        openings: tuple[dict[str, list[_Item]], ...] = ({}, {})
        for order, production in enumerate(productions):
            guards = [0] * (len(production.slots) + 1)
            for guard in production.guards:
                guards[guard.slot] |= self._bits.setdefault(guard[1:], 1 << len(self._bits))
            item = _Item(order, production, tuple(guards), ())
            places = [place for place, _ in _ways_on(item)]
            for symbol in {symbol for place in places for symbol in production.slots[place].symbols}:
                openings[top in (production.symbol, symbol)].setdefault(symbol, []).append(item)
        self.roots, self.top_roots = ({symbol: _State(items) for symbol, items in some.items()} for some in openings)

    def _find_failing(self, word: Symbols, is_behind: bool) -> int:
        guards = self._bits.items()
        return sum(
            bit for (behind, wanted, some), bit in guards if behind is is_behind and some.isdisjoint(word) is wanted
        )

    def parse(self, words: Sequence[Symbols]) -> Chart:
        around = [*words, (EDGE,)]
        failing = [self._failing(around[at - 1], True) | self._failing(word, False) for at, word in enumerate(around)]
        return Chart(self, around, failing)


class Chart:
    """For each word, the best phrase of each symbol that starts there, by where it stops."""

    def __init__(self, parser: ChartParser, words: list[Symbols], failing: list[int]) -> None:
        self.rivals: dict[int, Entry] = {}
        """Another reading of the same words at the same cost, by the `id` of the best."""
        self._parser, self._failing = parser, failing
        self._columns: list[dict[str, dict[int, Entry]]] = [{} for _ in words]
        for start in reversed(range(len(words) - 1)):
            agenda: list[Entry] = []
            for stop in range(start + 1, len(words)):
                weight = (stop - start - 1) * 4 * _NODE
                for symbol in words[start]:
                    agenda.append((weight, 0, len(agenda), symbol, start, stop, None, ()))
                if SKIP not in words[stop]:
                    break
            self._fill(start, parser.roots, agenda)

    def top(self, start: int) -> dict[int, Entry]:
        column, roots = self._columns[start], self._parser.top_roots
        if self._parser.top not in column:
            agenda = [entry for symbol in column if symbol in roots for entry in column[symbol].values()]
            heapify(agenda)
            column[self._parser.top] = {}
            self._fill(start, roots, agenda)
        return column[self._parser.top]

    def _fill(self, start: int, roots: dict[str, _State], agenda: list[Entry]) -> None:
        """Find the phrases that start at a word, cheapest first. Ties go to the smaller tree, then the earlier rule."""
        columns, failing, top, arrival = self._columns, self._failing, self._parser.top, len(agenda)
        column = columns[start]
        while agenda:
            entry = heappop(agenda)
            weight, _, _, symbol, _, stop, _, _ = entry
            if symbol not in column:
                column[symbol] = {stop: entry}
            elif (best := column[symbol].setdefault(stop, entry)) is not entry:
                if best[0] % _NODE > weight % _NODE and best[0] // COST == weight // COST:
                    self.rivals.setdefault(id(best), entry)
                continue
            root = roots.get(symbol)
            if root is None or (first := root[failing[start] & root.tested][1].get(symbol)) is None:
                continue
            waiting = [(first, stop, weight, (entry,))]
            for state, stop, weight, parts in waiting:
                endings, states = state[failing[stop] & state.tested]
                for extra, order, symbol, ending in endings:
                    arrival += 1
                    heappush(agenda, (weight + extra, order, arrival, symbol, start, stop, ending, parts))
                if states:
                    following = columns[stop]
                    if top in states:
                        self.top(stop)
                    for symbol in states if len(states) < len(following) else following:
                        if symbol in following and symbol in states:
                            for end, part in following[symbol].items():
                                waiting.append((states[symbol], end, weight + part[0], (*parts, part)))  # type: ignore[arg-type]
