"""Finds the cheapest reading of a run of symbols: a bottom-up chart parser with costs.

Lark's Earley parser predicts much of this grammar at every word, and was about fifty times slower on it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count

from numvte.nlvr.composition import fill
from numvte.nlvr.forms import Form
from numvte.nlvr.grammar import START, Production
from numvte.nlvr.lexer import Word


@dataclass(frozen=True, slots=True)
class Tree:
    """A phrase or, with no production, the word before `stop`."""

    symbol: str
    stop: int
    production: Production | None = None
    parts: "tuple[Tree | None, ...]" = ()
    """What fills each slot of the production."""
    cost: int = 0
    size: int = 0

    def meaning(self, words: Sequence[Word]) -> Form | None:
        if self.production is None:
            return words[self.stop - 1].meaning
        filled = zip(self.production.slots, self.parts, strict=True)
        slots = {slot.name: form for slot, part in filled if part and (form := part.meaning(words))}
        return self.production.meaning and fill(self.production.meaning, slots)

    def rules(self) -> Iterator[str]:
        if self.production:
            yield self.production.rule
        for part in filter(None, self.parts):
            yield from part.rules()


# For one starting place: the best tree of each symbol, by where it stops.
_Column = dict[str, dict[int, Tree]]
_Parts = tuple[Tree | None, ...]


class Chart:
    def __init__(self, productions: Sequence[Production]) -> None:
        # For each symbol, the productions that it can open, with their order and the slot that it fills.
        self._opened_by: dict[str, list[tuple[int, Production, int]]] = defaultdict(list)
        for order, production in enumerate(productions):
            for place, slot in enumerate(production.slots):
                for symbol in slot.symbols:
                    self._opened_by[symbol].append((order, production, place))
                if not slot.optional:
                    break
        # Sentences that differ only in a color or a number have the same symbols.
        self.parse = lru_cache(maxsize=4096)(self._parse)

    def _parse(self, symbols: tuple[str, ...]) -> Tree | None:
        """The best tree for the longest run of first symbols that makes a sentence."""
        columns: list[_Column] = [{} for _ in range(len(symbols) + 1)]
        for start in reversed(range(len(symbols))):
            self._fill(columns, start, Tree(symbols[start], start + 1))
        sentences = columns[0].get(START)
        return sentences[max(sentences)] if sentences else None

    def _fill(self, columns: list[_Column], start: int, word: Tree) -> None:
        """Find the phrases that start at a word, cheapest first. Ties go to the smaller tree, then the earlier rule."""
        arrival = count()
        agenda = [(0, 0, 0, next(arrival), word)]
        while agenda:
            tree = heappop(agenda)[-1]
            if columns[start].setdefault(tree.symbol, {}).setdefault(tree.stop, tree) is not tree:
                continue
            for order, production, place in self._opened_by.get(tree.symbol, ()):
                for found in _completions(production, (None,) * place + (tree,), tree.stop, columns):
                    heappush(agenda, (found.cost, found.size, order, next(arrival), found))


def _completions(production: Production, parts: _Parts, stop: int, columns: list[_Column]) -> Iterator[Tree]:
    """The trees of a production whose first slots hold `parts`, which end at `stop`."""
    if len(parts) == len(production.slots):
        cost = production.cost + sum(part.cost for part in parts if part)
        yield Tree(production.symbol, stop, production, parts, cost, 1 + sum(part.size for part in parts if part))
        return
    slot = production.slots[len(parts)]
    for symbol in slot.symbols:
        for part in columns[stop][symbol].values() if symbol in columns[stop] else ():
            yield from _completions(production, (*parts, part), part.stop, columns)
    if slot.optional:
        yield from _completions(production, (*parts, None), stop, columns)
