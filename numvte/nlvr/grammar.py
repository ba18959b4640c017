"""Loads the NLVR grammar: words, typed productions, and the English number rules that lesions use."""

import hashlib
import os
from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from pathlib import Path

from numvte.engine.grammar import Grammar, Rule, bundled_folder
from numvte.engine.grammar.files import read_folder, suggestion
from numvte.engine.grammar.phrasebook import Phrasebook, wordings
from numvte.engine.grammar.roles import ROLES, Role
from numvte.engine.grammar.rules import RuleFile
from numvte.engine.syntax.forms import Form, read_form
from numvte.engine.syntax.productions import Slot, blaming, check_symbols, productions_of, symbol_of
from numvte.errors import GrammarError
from numvte.nlvr.forms import type_of

START = "sentence"
# The symbols that the number grammar gives: a bare numeral, and a bound or range. Those of 1 have their own, as
# "one" is also a pronoun, and "at least one" cannot be the size of a group.
NUMBER, ONE, BOUND, BOUND_OF_ONE = "NUMBER", "ONE", "BOUND", "BOUND_OF_ONE"

_NUMBER_ROLES = ("numeral", "quantifier", "bound", "open_end", "joiner", "spelling")
_ROLES = {role: ROLES[role] for role in _NUMBER_ROLES} | {
    "ignored": Role(),
    "word": Role(attributes={"stray": bool}),
    "name": Role(attributes={"symbol": str}),
    "phrase": Role(attributes={"cost": int}),
}


class SceneGrammar:
    """The bundled NLVR rules, then each of `folders` over them, without the rules or families in `disable`."""

    def __init__(self, folders: Iterable[str | os.PathLike[str]] = (), disable: Iterable[str] = ()) -> None:
        paths = [bundled_folder("nlvr"), *(Path(folder).expanduser() for folder in folders)]
        layers = [read_folder(bundled_folder("english")), *(read_folder(path, _ROLES) for path in paths)]
        layers[0] = [replace(_numbers_of(file), remove={}) for file in layers[0]]
        defined = _merged(layers)
        off = _switched_off(defined, layers, disable)
        self.rules = {rule.id: rule for rule in defined if rule.id not in off}
        self.numbers = Grammar(
            [[_numbers_of(file) for file in layer] for layer in layers],
            tuple(rule.id for rule in defined if rule.id in off and rule.role in _NUMBER_ROLES),
        )
        self.ignored, self.words = Phrasebook(), Phrasebook()
        self.meanings: dict[str, Form] = {}
        """The meaning of each term of a `name` rule."""
        self.vocabulary = self._compile_words()
        self.productions = productions_of(self.rules.values())
        # Rules that are switched off still declare their symbols, so that the others stay valid.
        _check_types(defined)

    @property
    def digest(self) -> str:
        """A SHA-256 of everything that decides how a sentence is read."""
        terms = [(t.rule, t.role, t.name, t.words, t.attributes) for rule in self.rules.values() for t in rule.terms]
        return hashlib.sha256(repr((terms, self.numbers.digest)).encode()).hexdigest()

    def _compile_words(self) -> frozenset[str]:
        """Fill the phrasebooks, and give every word that a sentence may hold."""
        spelling = self.numbers.spelling
        vocabulary = set(spelling.numerals)
        for rule in self.rules.values():
            for term in rule.terms if rule.role not in ("phrase", "spelling") else ():
                with blaming(rule, term):
                    phrases = [keys for pattern in term.words for keys in wordings(pattern, spelling)]
                    if rule.role == "name":
                        self.meanings[term.name] = read_form(term.name)
                vocabulary.update(key for keys in phrases for key in keys)
                for keys in phrases if rule.role not in _NUMBER_ROLES else ():
                    (self.ignored if rule.role == "ignored" else self.words).add(keys, term)
        # A slip in "grey" or "colour" is two slips from the American spelling.
        spellings = [term for rule in self.rules.values() if rule.role == "spelling" for term in rule.terms]
        for term, word in product(spellings, tuple(vocabulary)):
            if word.startswith(term.name):
                vocabulary.update(british + word.removeprefix(term.name) for british in term.words)
        return frozenset(vocabulary)


def _numbers_of(file: RuleFile) -> RuleFile:
    return replace(file, rules=tuple(rule for rule in file.rules if rule.role in _NUMBER_ROLES), disable={})


def _merged(layers: list[list[RuleFile]]) -> list[Rule]:
    """A later folder replaces a rule by using its id."""
    merged: dict[str, Rule] = {}
    for layer in layers:
        own: dict[str, Rule] = {}
        for rule in (rule for file in layer for rule in file.rules):
            if (twin := own.setdefault(rule.id, rule)) is not rule:
                raise GrammarError(
                    f"{rule.file}:{rule.line}: the id {rule.id} is also used at {twin.file}:{twin.line}; rename one"
                )
        merged.update(own)
    return list(merged.values())


def _switched_off(rules: list[Rule], layers: list[list[RuleFile]], disable: Iterable[str]) -> set[str]:
    names = dict.fromkeys(disable, "")
    for file in (file for layer in layers for file in layer):
        names.update({name: f"{file.path}:{line}: " for name, line in file.disable.items()})
    known = {rule.id for rule in rules} | {rule.family for rule in rules}
    for name, place in names.items():
        if name not in known:
            raise GrammarError(f"{place}there is no rule or family {name!r} to switch off; {suggestion(name, known)}")
    return {rule.id for rule in rules if rule.id in names or rule.family in names}


def _check_types(rules: list[Rule]) -> None:
    """Give each symbol the type of its meanings, and refuse a production that does not fit."""
    types: dict[str, str | None] = dict.fromkeys((NUMBER, ONE, BOUND, BOUND_OF_ONE), "Count")
    for rule in rules:
        for term in rule.terms if rule.role in ("word", "name") else ():
            with blaming(rule, term):
                _declare(types, symbol_of(term), type_of(read_form(term.name)) if rule.role == "name" else None)
    waiting = productions_of(rules)
    check_symbols(waiting, types)
    while waiting:
        ready = [p for p in waiting if all(slot.symbols[0] in types for slot in p.slots if _is_plain(slot))]
        if not ready:
            raise GrammarError(f"{waiting[0].place}: this pattern needs a phrase that can only be made from itself")
        for production in ready:
            slots = {
                slot.name: kind for slot in production.slots if _is_plain(slot) and (kind := types[slot.symbols[0]])
            }
            try:
                _declare(types, production.symbol, type_of(production.meaning, slots) if production.meaning else None)
            except ValueError as error:
                raise GrammarError(f"{production.place}: in {production.meaning or 'a pattern'}: {error}") from error
        done = set(map(id, ready))
        waiting = [production for production in waiting if id(production) not in done]


def _is_plain(slot: Slot) -> bool:
    """Whether one symbol always fills it, so that a meaning can use it."""
    return len(slot.symbols) == 1 and not slot.optional


def _declare(types: dict[str, str | None], symbol: str, kind: str | None) -> None:
    if types.setdefault(symbol, kind) != kind:
        raise ValueError(f"{symbol} means {types[symbol] or 'nothing'} elsewhere, but {kind or 'nothing'} here")
