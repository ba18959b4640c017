"""Finds where each rule of each layer matches a text, for the rules' examples and for coverage."""

import re
from collections.abc import Iterator

from numvte.engine.grammar import Grammar, Term
from numvte.engine.grammar.examples import Hit
from numvte.engine.grammar.phrasebook import Phrasebook
from numvte.engine.grammar.roles import MAIN
from numvte.engine.grammar.spelling import TOKEN, plain_text
from numvte.engine.text.lexer import Lexer
from numvte.engine.text.quantities import is_number
from numvte.engine.text.tokens import Tokens, check_text, tokenize
from numvte.engine.text.units import Unit

# The lexer and the tokenizer apply these layers. The phrases of any other are looked for at every token.
_APPLIED = (MAIN, "prefix", "suffix", "spelling", "numeral", "abbreviation", "ending")
_AFTER_A_NUMBER = ("unit", "joiner")


class HitFinder:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._lexer = Lexer(grammar)
        self._numerals, self._spellings = self._by_word("numeral"), self._by_word("spelling")
        self._respelled = re.compile("|".join(map(re.escape, sorted(self._spellings, key=len, reverse=True))) or "(?!)")

    def __call__(self, text: str) -> list[Hit]:
        tokens = tokenize(check_text(text), self._grammar)
        hits = [*self._in_words(plain_text(text))]
        for unit in self._lexer.units(tokens):
            hits += self._in_unit(unit, tokens)
        for layer, phrasebook in self._grammar.layers.items():
            if layer not in _APPLIED:
                hits += scan(phrasebook, tokens, after_number=layer in _AFTER_A_NUMBER)
        return list(dict.fromkeys(hits))

    def _by_word(self, role: str) -> dict[str, Term]:
        rules = (rule for rule in self._grammar.rules.values() if rule.role == role)
        return {word: term for rule in rules for term in rule.terms for word in term.words}

    def _in_words(self, plain: str) -> Iterator[Hit]:
        for found in TOKEN.finditer(plain):
            abbreviation = self._grammar.layers["abbreviation"].lookup(found[0])
            if term := self._numerals.get(found[0]) or (abbreviation and abbreviation.term):
                yield _hit(term, *found.span())
            for letters in self._respelled.finditer(plain, *found.span()):
                yield from (_hit(self._spellings[letters[0]], *match.span()) for match in (letters, found))

    def _in_unit(self, unit: Unit, tokens: Tokens) -> Iterator[Hit]:
        """An affix matches both as itself and as the whole word, so an example may bracket either."""
        start, end = tokens.starts[unit.first], tokens.ends[min(unit.stop, len(tokens.ends)) - 1]
        word = tokens.keys[unit.first]
        if unit.term and unit.term.role != "label":
            yield _hit(unit.term, start, end)
        for cut in range(1, len(word)) if unit.role in ("word", "verb") else ():
            if found := self._grammar.layers["ending"].lookup(word[cut:]):
                yield _hit(found.term, end - len(word) + cut, end)
        if unit.term and unit.term.role == "suffix":
            for cut in range(1, len(word)):
                if (found := self._grammar.layers["suffix"].lookup(word[cut:])) and found.term == unit.term:
                    yield _hit(unit.term, end - len(word) + cut, end)
        for cut in range(1, len(word) + 1) if unit.rules else ():
            if (found := self._grammar.layers["prefix"].lookup(word[:cut])) and found.term.rule in unit.rules:
                yield from (_hit(found.term, start, start + cut), _hit(found.term, start, end))


def scan(phrasebook: Phrasebook, tokens: Tokens, *, after_number: bool = False) -> Iterator[Hit]:
    index = 0
    while index < len(tokens.keys):
        applies = not after_number or is_number(tokens.key(index - 1))
        found = phrasebook.match(tokens.keys, index) if applies else None
        if found:
            yield _hit(found.term, tokens.starts[index], tokens.ends[found.stop - 1])
        index = found.stop if found else index + 1


def _hit(term: Term, start: int, end: int) -> Hit:
    return Hit(term.rule, term.name, start, end)
