"""Reads a `phrase` rule's lines, such as `ALL BUT count OF np => minus($np, $count)`."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from numvte.engine.grammar import Rule, Term
from numvte.engine.grammar.files import suggestion
from numvte.engine.syntax.forms import Form, read_form
from numvte.errors import GrammarError

_WORD_SYMBOL, _PHRASE_SYMBOL = re.compile(r"[A-Z]+(_[A-Z]+)*"), re.compile(r"[a-z]+(_[a-z]+)*")
_GUARD = re.compile(r"\(\?(<?)([=!])(.+)\)")


class Slot(NamedTuple):
    """One place of a pattern: `things`, `COLOR2`, `AT|ON` or `A?`. A meaning names it by its first symbol."""

    name: str
    symbols: tuple[str, ...]
    optional: bool


class Guard(NamedTuple):
    """A test of the next word, `(?=A|B)` or `(?!A|B)`, or of the one before, `(?<=A|B)` or `(?<!A|B)`."""

    slot: int
    """It stands before this slot."""
    behind: bool
    wanted: bool
    symbols: frozenset[str]


@dataclass(frozen=True, slots=True, eq=False)
class Production:
    symbol: str
    slots: tuple[Slot, ...]
    guards: tuple[Guard, ...]
    meaning: Form | None
    cost: int
    open: bool
    """Whether the same words, read without it at the same cost, are a rival reading."""
    rule: str
    place: str


def productions_of(rules: Iterable[Rule]) -> list[Production]:
    phrases = (rule for rule in rules if rule.role == "phrase")
    return [_production(rule, term, line) for rule in phrases for term in rule.terms for line in term.words]


def _production(rule: Rule, term: Term, line: str) -> Production:
    pattern, arrow, meaning = line.partition("=>")
    slots: list[Slot] = []
    guards: list[Guard] = []
    with blaming(rule, term):
        if not _PHRASE_SYMBOL.fullmatch(term.name):
            raise ValueError(f"a phrase's symbol is written in lower-case letters, unlike {term.name!r}")
        for piece in pattern.split():
            if guard := _GUARD.fullmatch(piece):
                guards.append(Guard(len(slots), bool(guard[1]), guard[2] == "=", frozenset(guard[3].split("|"))))
            else:
                name = piece.removesuffix("?")
                bare = name.rstrip("123456789")
                symbols = tuple(bare.split("|"))
                slots.append(Slot(f"${symbols[0]}{name[len(bare) :]}", symbols, name != piece))
        if all(slot.optional for slot in slots):
            raise ValueError(f"the pattern {line!r} needs a symbol that is not optional")
        form = read_form(meaning) if arrow else None
    cost, is_open = term.attributes.get("cost", 0), term.attributes.get("open", False)
    return Production(term.name, tuple(slots), tuple(guards), form, cost, is_open, rule.id, f"{rule.file}:{term.line}")


def symbol_of(term: Term) -> str:
    """The symbol that a `word` or `name` rule gives its words. Raises ValueError."""
    symbol = str(term.attributes.get("symbol", term.name))
    if not _WORD_SYMBOL.fullmatch(symbol):
        raise ValueError(f"a word's symbol is written in capitals, unlike {symbol!r}")
    return symbol


def check_symbols(productions: Collection[Production], word_symbols: Iterable[str]) -> None:
    known = {*word_symbols, *(production.symbol for production in productions)}
    for production in productions:
        used = [slot.symbols for slot in production.slots] + [tuple(guard.symbols) for guard in production.guards]
        for symbol in (symbol for symbols in used for symbol in symbols if symbol not in known):
            raise GrammarError(f"{production.place}: unknown symbol {symbol!r}; {suggestion(symbol, known)}")


@contextmanager
def blaming(rule: Rule, term: Term) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise GrammarError(f"{rule.file}:{term.line}: {error}") from error
