"""Parses a sentence in islands: the cheapest clauses that cover it, and the residue between them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from numvte.engine.grammar import Grammar
from numvte.engine.syntax.chart import COST, SKIP, Chart, ChartParser, Entry, Symbols, Tree
from numvte.engine.syntax.forms import Form
from numvte.engine.syntax.productions import Production, check_symbols, productions_of
from numvte.engine.syntax.words import Lexicon, Word

CLAUSE, RIVALS = "clause", "rivals"
# Parsing is cubic, so a longer run of words is cut.
MAX_WORDS = 60
_SEPARATORS = frozenset(("AND", "COMMA", "COLON", "BREAK", "WHICH", "PLUS", "SLASH", SKIP))
# An island costs more than any one reading of a phrase, more still with no separator before it, and a gap most.
_ISLAND, _BREAK, _GAP = 3 * COST, 2 * COST, 9 * COST


class Island(NamedTuple):
    start: int
    stop: int
    form: Form | None
    is_set_off: bool
    """Whether it opens the words, or a separator stands before it."""


class Parse(NamedTuple):
    islands: tuple[Island, ...]
    residue: frozenset[int]
    """The words that are in no island, and separate none."""
    passed: frozenset[int]
    """The words of phrases that have no meaning, such as a noun phrase that names no lesion."""
    rules: tuple[tuple[str, ...], ...]
    """For each word, the rules of the phrases that hold it."""

    @property
    def is_whole(self) -> bool:
        return not self.residue and all(island.is_set_off for island in self.islands)


class Parser:
    def __init__(self, grammar: Grammar) -> None:
        self.lexicon = Lexicon(grammar)
        self.productions: list[Production] = productions_of(grammar.rules.values())
        check_symbols(self.productions, {*self.lexicon.symbols, *grammar.terms["phrase"]})
        self._chart_parser = ChartParser(self.productions, CLAUSE)
        # Sentences that differ only in their nouns or numbers have the same symbols.
        self._parse = lru_cache(maxsize=1024)(self._cover)

    def parse(self, words: Sequence[Word]) -> Parse:
        return self._parse(tuple([word.symbols for word in words]))

    def trees(self, words: Sequence[Word]) -> list[Tree]:
        """That of each island."""
        chart = self._chart_parser.parse([word.symbols for word in words])
        return [Tree.of(chart.top(island.start)[island.stop]) for island in self.parse(words).islands]

    def _cover(self, words: tuple[Symbols, ...]) -> Parse:
        chart = self._chart_parser.parse(words)
        islands: list[Island] = []
        residue: set[int] = set()
        passed: set[int] = set()
        rules: list[tuple[str, ...]] = [()] * len(words)
        is_set_off = True
        for start, stop in _cheapest(chart, words):
            if stop:
                form = _meaning(chart.top(start)[stop], chart.rivals, (), rules, passed)
                islands.append(Island(start, stop, form, is_set_off))
                is_set_off = False
            elif _SEPARATORS.isdisjoint(words[start]) or (start == 0 and "PLUS" in words[0]):
                residue.add(start)
                is_set_off = False
            else:
                is_set_off |= SKIP not in words[start]
        return Parse(tuple(islands), frozenset(residue), frozenset(passed), tuple(rules))


def stretches(words: list[Word]) -> Iterator[tuple[list[Word], bool]]:
    """A sentence's words, parted where no clause can go on; each with whether it had to be cut for its length."""
    start = 0
    for stop in [*(index for index, word in enumerate(words) if word.symbols == ("BREAK",)), len(words)]:
        is_cut = stop - start > MAX_WORDS
        while stop - start > MAX_WORDS:
            end = start + MAX_WORDS
            cut = next((i for i in range(end, start + MAX_WORDS // 2, -1) if words[i].symbols[0] in _SEPARATORS), end)
            yield words[start:cut], True
            start = cut
        if start < stop:
            yield words[start:stop], is_cut
        start = stop


def _cheapest(chart: Chart, words: tuple[Symbols, ...]) -> list[tuple[int, int]]:
    """Where each island starts and stops. A word that is in none has the stop 0."""
    is_separator = [not _SEPARATORS.isdisjoint(word) for word in words]
    last = max((index for index, is_one in enumerate(is_separator) if not is_one), default=-1)
    # Covers wait by the least that they can come to. The cheapest is taken on first, so most words open no island.
    covers: list[tuple[int, int, int, list[tuple[int, int]]]] = [(0, 0, 0, [])]
    reached = set()
    while True:
        _, start, cost, steps = heappop(covers)
        if start == len(words):
            return steps
        if start not in reached:
            reached.add(start)
            opening = _ISLAND + _BREAK * (start > 0 and not is_separator[start - 1])
            ways = [(stop, entry[0] + opening) for stop, entry in chart.top(start).items()]
            for stop, price in (*ways, (0, 0 if is_separator[start] else _GAP)):
                end = stop or start + 1
                heappush(covers, (cost + price + _ISLAND * (end <= last), end, cost + price, [*steps, (start, stop)]))


def meaning_of(tree: Tree) -> Form | None:
    return _meaning(tree.entry, {}, (), [()] * tree.stop, set())


def _meaning(
    entry: Entry, rivals: dict[int, Entry], above: tuple[str, ...], rules: list[tuple[str, ...]], passed: set[int]
) -> Form | None:
    """The tree's form, in which a word is a form without a name. Notes each word's rules, and those passed over."""
    _, _, _, _, start, stop, ending, parts = entry
    if ending is None:
        rules[start] = above
        return Form("", (), None, start, start + 1)
    production = ending.production
    if production.meaning is None:
        passed.update(range(start, stop))
        return None
    above = above if production.rule in above else (*above, production.rule)
    rival = _meaning(rivals[id(entry)], {}, above, rules, set()) if rivals and id(entry) in rivals else None
    slots = {}
    for name, part in zip(ending.names, parts):  # noqa: B905
        slots[name] = _meaning(part, rivals, above, rules, passed)
    form = _filled(production.meaning, slots, start, stop)
    return Form(RIVALS, (form, rival), None, start, stop) if form and rival else form


def _filled(meaning: Form, slots: dict[str, Form | None], start: int, stop: int) -> Form | None:
    """A slot that is empty drops out, and `and` or `with` around one argument is that argument."""
    name, wanted, interval, _, _ = meaning
    if name[0] == "$":
        return slots.get(name)
    arguments = []
    for argument in wanted:
        if form := slots.get(argument.name) or _filled(argument, slots, start, stop):
            arguments.append(form)
    if len(arguments) < 2 and name in ("and", "with"):
        return arguments[0] if arguments else None
    return Form(name, tuple(arguments), interval, start, stop) if arguments or not wanted else None
