"""Turns a sentence's words into the grammar's symbols."""

from collections.abc import Sequence
from dataclasses import dataclass

from numvte.engine.grammar.roles import MAIN
from numvte.engine.logic import Interval
from numvte.engine.syntax.forms import Form
from numvte.engine.syntax.productions import symbol_of
from numvte.engine.text.quantities import read_quantity
from numvte.engine.text.tokens import Tokens
from numvte.nlvr.grammar import BOUND, BOUND_OF_ONE, NUMBER, ONE, SceneGrammar

UNKNOWN = "?"


@dataclass(frozen=True, slots=True)
class Word:
    """One or more tokens that the parser takes as one symbol."""

    symbol: str
    first: int
    stop: int
    meaning: Form | None = None
    rules: tuple[str, ...] = ()
    stray: bool = False
    """Whether it says so little that a sentence may be read without it."""


def lex(keys: Sequence[str], grammar: SceneGrammar) -> tuple[list[Word], list[str]]:
    """The words, placed among `keys`, and the rules by which other keys were ignored."""
    tokens, ignoring = Tokens(""), []
    index = 0
    while index < len(keys):
        ignored, phrase = grammar.ignored.match(keys, index), grammar.words.match(keys, index)
        if ignored and (phrase is None or phrase.stop < ignored.stop):
            ignoring.append(ignored.term.rule)
            index = ignored.stop
        else:
            tokens.append(keys[index], index, index + 1)
            index += 1
    words: list[Word] = []
    index = 0
    while index < len(tokens.keys):
        word, index = _word(tokens, index, grammar)
        words.append(word)
    return words, ignoring


def _word(tokens: Tokens, index: int, grammar: SceneGrammar) -> tuple[Word, int]:
    """The longest reading at a token, and the token after it. A tie goes to NLVR's own words."""
    readings: list[tuple[int, str, Form | None, tuple[str, ...], bool]] = []
    if found := grammar.words.match(tokens.keys, index):
        term = found.term
        meaning = grammar.meanings[term.name] if term.role == "name" else None
        readings.append((found.stop, symbol_of(term), meaning, (term.rule,), term.attributes.get("stray", False)))
    if (quantity := read_quantity(tokens, index, grammar.numbers)) and quantity.count:
        is_bare = not quantity.name and quantity.count.is_exact
        readings.append(
            (quantity.stop, _count_symbol(quantity.count, is_bare), Form.of(quantity.count), quantity.rules, False)
        )
    if found := grammar.numbers.layers[MAIN].match(tokens.keys, index):
        count = Interval(found.term.attributes.get("min", 0), found.term.attributes.get("max"))
        readings.append((found.stop, _count_symbol(count, False), Form.of(count), (found.term.rule,), False))
    nothing = (index + 1, UNKNOWN, None, (), False)
    stop, symbol, meaning, rules, stray = max(readings, key=lambda reading: reading[0], default=nothing)
    return Word(symbol, tokens.starts[index], tokens.ends[stop - 1], meaning, rules, stray), stop


def _count_symbol(count: Interval, is_bare: bool) -> str:
    of_one, other = (ONE, NUMBER) if is_bare else (BOUND_OF_ONE, BOUND)
    return of_one if 1 in (count.min, count.max) else other
