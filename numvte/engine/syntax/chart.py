"""Finds the cheapest reading of every run of words: a bottom-up chart parser with costs.

Lark's Earley parser predicts much of a grammar at every word, and was about fifty times slower on NLVR's.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import Any, NamedTuple

from numvte.engine.syntax.productions import Production, Slot

Symbols = tuple[str, ...]
"""All that one word can be."""
SKIP, EDGE = "SKIP", "EDGE"
"""A word with the first symbol may be passed over. To a guard, the second stands before and after the words."""

# A tree's weight orders it by cost, then by size. Its lowest bits count its open productions.
COST, _NODE = 1 << 20, 1 << 8


class Tree(NamedTuple):
    """A phrase or, with no production, the word at `start`."""

    symbol: str
    start: int
    stop: int
    production: Production | None
    parts: tuple[tuple[Slot, Tree], ...]
    cost: int
    rival: Tree | None = None

    def walk(self) -> Iterator[Tree]:
        yield self
        for _, part in self.parts:
            yield from part.walk()


class _Ending(NamedTuple):
    """A production, complete with these slots."""

    symbol: str
    weight: int
    order: int
    guards: tuple[tuple[int, bool, bool, frozenset[str]], ...]
    production: Production
    slots: tuple[Slot, ...]


class _State:
    """Where the productions stand after some symbols. States are made as sentences reach them."""

    __slots__ = ("endings", "items", "next")

    def __init__(self, items: Sequence[tuple[int, Production, tuple[int, ...]]]) -> None:
        self.endings: list[_Ending] = []
        self.items: dict[str, list[tuple[int, Production, tuple[int, ...]]]] = {}
        self.next: dict[str, _State] = {}
        for order, production, filled in items:
            for place in range(filled[-1] + 1 if filled else 0, len(production.slots)):
                for symbol in production.slots[place].symbols:
                    self.items.setdefault(symbol, []).append((order, production, (*filled, place)))
                if not production.slots[place].optional:
                    break
            else:
                self.endings.append(_ending(order, production, filled))

    def after(self, symbol: str) -> _State:
        return self.next.setdefault(symbol, _State(self.items[symbol]))


def _ending(order: int, production: Production, filled: tuple[int, ...]) -> _Ending:
    guards = tuple(
        (sum(place < guard.slot for place in filled), guard.behind, guard.wanted, guard.symbols)
        for guard in production.guards
    )
    weight = production.cost * COST + _NODE + production.open
    return _Ending(production.symbol, weight, order, guards, production, tuple(production.slots[n] for n in filled))


# While parsing, a tree is a plain tuple, which is much faster: (weight, order, arrival, symbol, stop, ending, parts).
_Entry = tuple[Any, ...]


class ChartParser:
    def __init__(self, productions: Sequence[Production]) -> None:
        self._root = _State([(order, production, ()) for order, production in enumerate(productions)])

    def parse(self, words: Sequence[Symbols]) -> Chart:
        chart = Chart(len(words))
        around = [*words, (EDGE,)]
        for start in reversed(range(len(words))):
            self._fill(chart, around, start)
        return chart

    def _fill(self, chart: Chart, words: list[Symbols], start: int) -> None:
        """Find the phrases that start at a word, cheapest first. Ties go to the smaller tree, then the earlier rule."""
        columns, root, arrival = chart.columns, self._root, 0
        column = columns[start]
        agenda: list[_Entry] = []
        for stop in range(start + 1, len(words)):
            for symbol in words[start]:
                arrival += 1
                agenda.append(((stop - start - 1) * 4 * _NODE, 0, arrival, symbol, stop, None, ()))
            if SKIP not in words[stop]:
                break
        while agenda:
            entry = heappop(agenda)
            weight, _, _, symbol, stop, _, _ = entry
            if symbol not in column:
                column[symbol] = {stop: entry}
            elif (best := column[symbol].setdefault(stop, entry)) is not entry:
                if best[0] % _NODE > weight % _NODE and best[0] // COST == weight // COST:
                    chart.rivals.setdefault((symbol, start, stop), entry)
                continue
            if symbol not in root.items:
                continue
            waiting = [(root.next.get(symbol) or root.after(symbol), stop, weight, (entry,))]
            for state, stop, weight, parts in waiting:
                for ending in state.endings:
                    for before, behind, wanted, symbols in ending[3]:
                        if symbols.isdisjoint(words[(parts[before - 1][4] if before else start) - behind]) is wanted:
                            break
                    else:
                        arrival += 1
                        heappush(agenda, (weight + ending[1], ending[2], arrival, ending[0], stop, ending, parts))
                if items := state.items:
                    following = columns[stop]
                    for symbol in items if len(items) < len(following) else following:
                        if symbol in following and symbol in items:
                            after = state.next.get(symbol) or state.after(symbol)
                            for end, part in following[symbol].items():
                                waiting.append((after, end, weight + part[0], (*parts, part)))  # type: ignore[arg-type]


class Chart:
    """For each word, the best phrase of each symbol that starts there, by where it stops."""

    def __init__(self, length: int) -> None:
        self.columns: list[dict[str, dict[int, _Entry]]] = [{} for _ in range(length + 1)]
        self.rivals: dict[tuple[str, int, int], _Entry] = {}

    def weights(self, symbol: str, start: int) -> dict[int, int]:
        return {stop: entry[0] for stop, entry in self.columns[start].get(symbol, {}).items()}

    def tree(self, symbol: str, start: int, stop: int) -> Tree:
        return self._tree(self.columns[start][symbol][stop], start, with_rival=True)

    def _tree(self, entry: _Entry, start: int, with_rival: bool) -> Tree:
        weight, _, _, symbol, stop, ending, entries = entry
        if ending is None:
            return Tree(symbol, start, stop, None, (), 0)
        parts, at = [], start
        for slot, part in zip(ending.slots, entries, strict=True):
            parts.append((slot, self._tree(part, at, with_rival)))
            at = part[4]
        other = self.rivals.get((symbol, start, stop)) if self.rivals and with_rival else None
        rival = self._tree(other, start, with_rival=False) if other else None
        return Tree(symbol, start, stop, ending.production, tuple(parts), weight // COST, rival)
