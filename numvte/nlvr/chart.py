"""Parses symbols with Lark's Earley parser, and picks the cheapest of their readings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Any

from lark import Lark, Token
from lark.exceptions import UnexpectedEOF, UnexpectedToken
from lark.lexer import Lexer
from lark.parsers.earley_forest import SymbolNode

from numvte.errors import GrammarError
from numvte.nlvr.composition import fill
from numvte.nlvr.forms import Form
from numvte.nlvr.grammar import START, Production, Slot
from numvte.nlvr.lexer import Word


@dataclass(frozen=True, slots=True)
class Tree:
    production: Production | None
    """None for a choice between symbols, which adds nothing."""
    slots: tuple[str, ...]
    parts: "tuple[Tree | int, ...]"
    """For each slot, a phrase or the index of a word."""
    rank: tuple[int, int]
    """The cost and then the number of productions: the lower, the likelier."""

    def meaning(self, words: Sequence[Word]) -> Form | None:
        if self.production is None or self.production.meaning is None:
            return None
        meanings = (part.meaning(words) if isinstance(part, Tree) else words[part].meaning for part in self.parts)
        return fill(self.production.meaning, {s: form for s, form in zip(self.slots, meanings, strict=True) if form})

    def rules(self) -> Iterator[str]:
        if self.production:
            yield self.production.rule
        for part in self.parts:
            yield from part.rules() if isinstance(part, Tree) else ()


class _GivenSymbols(Lexer):
    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, symbols: Any) -> Iterator[Token]:  # type: ignore[override]
        return (Token(symbol, str(index), index) for index, symbol in enumerate(symbols.split()))


# A partial derivation: its rank and its parts so far.
_Partial = tuple[tuple[int, int], tuple[Tree | int, ...]]


class Chart:
    def __init__(self, productions: Sequence[Production]) -> None:
        self._productions: dict[tuple[str, ...], tuple[Production | None, tuple[str, ...]]] = {}
        for production in productions:
            for slots in product(*((slot, None) if slot.optional else (slot,) for slot in production.slots)):
                self._add(production, [slot for slot in slots if slot])
        self._lark = Lark(self._source(), start=START, lexer=_GivenSymbols, ambiguity="forest")
        # Sentences that differ only in a color or a number have the same symbols.
        self.parse = lru_cache(maxsize=20_000)(self._parse)

    def _add(self, production: Production, slots: list[Slot]) -> None:
        symbols = []
        for slot in slots:
            symbols.append("any__" + "__".join(slot.symbols).lower() if len(slot.symbols) > 1 else slot.symbols[0])
            for symbol in slot.symbols if len(slot.symbols) > 1 else ():
                self._productions[symbols[-1], symbol] = (None, ("",))
        key = (production.symbol, *symbols)
        rival = self._productions.get(key, (None, ()))[0]
        if rival is None or production.cost <= rival.cost:
            self._productions[key] = (production, tuple(slot.name for slot in slots))

    def _source(self) -> str:
        """The productions in Lark's notation, less those that need a phrase which was switched off."""
        keys = list(self._productions)
        while True:
            made = {key[0] for key in keys}
            usable = [key for key in keys if all(symbol.isupper() or symbol in made for symbol in key)]
            if len(usable) == len(keys):
                break
            keys = usable
        if START not in made:
            raise GrammarError("with these rules switched off, no sentence can be read")
        patterns = defaultdict(list)
        for symbol, *pattern in keys:
            patterns[symbol].append(" ".join(pattern))
        words = sorted({symbol for key in keys for symbol in key if symbol.isupper()})
        rules = (f"{symbol}: {' | '.join(choices)}" for symbol, choices in patterns.items())
        return "\n".join([*rules, f"%declare {' '.join(words)}"])

    def _parse(self, symbols: tuple[str, ...]) -> Tree | int:
        """The best tree, or else how many of the symbols could start a sentence."""
        try:
            forest: Any = self._lark.parse(" ".join(symbols))
        except UnexpectedToken as error:
            return int(error.token.start_pos or 0)
        except UnexpectedEOF:
            return len(symbols)
        best = self._best(forest, {})
        return best[1][0] if best else len(symbols)

    def _best(self, node: Any, known: dict[int, _Partial | None]) -> _Partial | None:
        """The cheapest way to derive a node of the forest. Ties go to the earlier production, then to the left."""
        if node is None:
            return (0, 0), ()
        if not isinstance(node, SymbolNode):
            return (0, 0), (node.token.start_pos,)
        if id(node) not in known:
            known[id(node)] = None  # a derivation that needs itself is no derivation
            ways = sorted(node.children, key=lambda way: (way.rule.order, way.left.end if way.left else 0))
            found = filter(None, (self._derived(node, way, known) for way in ways))
            known[id(node)] = min(found, key=lambda partial: partial[0], default=None)
        return known[id(node)]

    def _derived(self, node: Any, way: Any, known: dict[int, _Partial | None]) -> _Partial | None:
        left, right = self._best(way.left, known), self._best(way.right, known)
        if left is None or right is None:
            return None
        rank, parts = (left[0][0] + right[0][0], left[0][1] + right[0][1]), left[1] + right[1]
        if node.is_intermediate:
            return rank, parts
        production, slots = self._productions[(way.rule.origin.name, *(symbol.name for symbol in way.rule.expansion))]
        if production:
            rank = (rank[0] + production.cost, rank[1] + 1)
        return rank, (Tree(production, slots, parts, rank),)
