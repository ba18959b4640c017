"""Parses a sentence in islands: the cheapest clauses that cover it, and the residue between them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from numvte.engine.grammar import Grammar
from numvte.engine.syntax.chart import COST, SKIP, Chart, ChartParser, Symbols, Tree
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
    tree: Tree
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
        self._chart_parser = ChartParser(self.productions)
        # Sentences that differ only in their nouns or numbers have the same symbols.
        self._parse = lru_cache(maxsize=1024)(self._cover)

    def parse(self, words: Sequence[Word]) -> Parse:
        return self._parse(tuple([word.symbols for word in words]))

    def _cover(self, words: tuple[Symbols, ...]) -> Parse:
        chart = self._chart_parser.parse(words)
        islands: list[Island] = []
        residue: set[int] = set()
        passed: set[int] = set()
        rules: list[tuple[str, ...]] = [()] * len(words)
        is_set_off = True
        for start, stop in _cheapest(chart, words):
            if stop:
                tree = chart.tree(CLAUSE, start, stop)
                islands.append(Island(tree, _meaning(tree, (), rules, passed), is_set_off))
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


def _cheapest(chart: Chart, words: tuple[Symbols, ...]) -> Iterator[tuple[int, int]]:
    """Where each island starts and stops. A word that is in none has the stop 0."""
    costs, stops = [0] * (len(words) + 1), [0] * len(words)
    for start in reversed(range(len(words))):
        costs[start] = costs[start + 1] + (_GAP if _SEPARATORS.isdisjoint(words[start]) else 0)
        opening = _ISLAND + _BREAK * (start > 0 and _SEPARATORS.isdisjoint(words[start - 1]))
        for stop, weight in chart.weights(CLAUSE, start).items():
            if (cost := weight + opening + costs[stop]) < costs[start]:
                costs[start], stops[start] = cost, stop
    start = 0
    while start < len(words):
        yield start, stops[start]
        start = stops[start] or start + 1


def meaning_of(tree: Tree) -> Form | None:
    return _meaning(tree, (), [()] * tree.stop, set())


def _meaning(tree: Tree, above: tuple[str, ...], rules: list[tuple[str, ...]], passed: set[int]) -> Form | None:
    """The tree's form, in which a word is a form without a name. Notes each word's rules, and those passed over."""
    production = tree.production
    if production is None:
        rules[tree.start] = above
        return Form("", (), None, tree.start, tree.start + 1)
    if production.meaning is None:
        passed.update(range(tree.start, tree.stop))
        return None
    above = above if production.rule in above else (*above, production.rule)
    rival = tree.rival and _meaning(tree.rival, above, rules, set())
    slots = {slot.name: _meaning(part, above, rules, passed) for slot, part in tree.parts}
    form = _filled(production.meaning, slots, tree)
    return Form(RIVALS, (form, rival), None, tree.start, tree.stop) if form and rival else form


def _filled(meaning: Form, slots: dict[str, Form | None], tree: Tree) -> Form | None:
    """A slot that is empty drops out, and `and` or `with` around one argument is that argument."""
    if meaning.name[0] == "$":
        return slots.get(meaning.name)
    arguments = tuple([form for argument in meaning.arguments if (form := _filled(argument, slots, tree))])
    if len(arguments) < 2 and meaning.name in ("and", "with"):
        return arguments[0] if arguments else None
    if meaning.arguments and not arguments:
        return None
    return Form(meaning.name, arguments, meaning.interval, tree.start, tree.stop)
