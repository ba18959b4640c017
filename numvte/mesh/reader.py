"""Reads a text's descriptors with the engine's tokenizer, lexer and cues. Tagging, masking and matching share it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from numvte.engine.syntax.polarity import Status, is_head, read_statuses, with_scope_words
from numvte.engine.text.lexer import Lexer
from numvte.engine.text.lines import END_OF_LINE
from numvte.engine.text.sentences import split_sentences
from numvte.engine.text.tokens import Tokens, check_text, tokenize
from numvte.engine.text.units import Unit, at
from numvte.mesh.phrases import Phrase, PhraseFinder, fits, longest
from numvte.mesh.statements import StatementFinder
from numvte.mesh.synonyms import grammar_vocabulary
from numvte.mesh.vocabulary import Descriptor, Vocabulary, is_setting

if TYPE_CHECKING:
    from numvte.checker import Checker

# A descriptor spelled like one of these ("Will", "Back") is not meant by it.
_FUNCTION_WORDS = ("determiner", "pronoun", "link", "preposition", "verb", "negation", "doubt", "count", "pointer")


@dataclass(frozen=True, slots=True)
class Found:
    descriptor: Descriptor
    start: int
    end: int
    status: Status | None
    """None where the text states nothing: "if a fracture is suspected"."""
    phrase: Phrase
    inner: bool
    """Whether it lies inside a longer match."""


class Reader:
    def __init__(self, vocabulary: Vocabulary | None = None, checker: Checker | None = None) -> None:
        if not isinstance(vocabulary, Vocabulary | None):
            raise TypeError(f"the vocabulary must come from load_vocabulary(), not be a {type(vocabulary).__name__}")
        if checker is None:
            from numvte.checker import default_checker

            checker = default_checker()
        self.checker = checker
        grammar = checker.grammar
        self.vocabulary = grammar_vocabulary(grammar) if vocabulary is None else vocabulary
        self.lexer = Lexer(grammar)
        self._phrases = PhraseFinder(self.vocabulary, grammar)
        self._statements = StatementFinder(self.vocabulary, grammar.spelling)

    def __reduce__(self) -> tuple[type[Reader], tuple[Vocabulary, Checker]]:
        return Reader, (self.vocabulary, self.checker)

    def read(self, text: str) -> list[Found]:
        tokens = tokenize(check_text(text), self.checker.grammar)
        words = set(tokens.keys)
        found = [one for units in self._sentences(tokens) for one in self._read_sentence(tokens, units, words)]
        return sorted(found, key=lambda one: (one.start, -one.end, one.inner))

    def status_of(self, text: str, start: int, end: int) -> Status | None:
        """The status of any span, as if it named a finding."""
        tokens = tokenize(check_text(text), self.checker.grammar)
        span = range(bisect_right(tokens.ends, start), bisect_left(tokens.starts, end))
        for units in self._sentences(tokens):
            if span and span.stop <= units[-1].stop:
                units = self._for_scoping(tokens, units, [span])
                return read_statuses(units)[_place_of(units, span.stop - 1)]
        return None

    def _sentences(self, tokens: Tokens) -> Iterator[list[Unit]]:
        """The engine's sentences, with their brackets left open."""
        units = self.lexer.units(tokens)
        starts = {sentence[0].first for sentence in split_sentences(units, tokens, self.checker.grammar)}
        first = 0
        for place in range(1, len(units) + 1):
            if place == len(units) or units[place].first in starts:
                if sentence := [unit for unit in units[first:place] if tokens.keys[unit.first] != END_OF_LINE]:
                    yield sentence
                first = place

    def _matches(self, tokens: Tokens, units: list[Unit], text_words: set[str]) -> dict[Phrase, list[Phrase]]:
        """The longest matches of a sentence, each with the shorter ones inside it."""
        sentence = range(units[0].first, units[-1].stop)
        words = set(tokens.keys[sentence.start : sentence.stop])
        by_span: dict[tuple[int, int], Phrase] = {}
        for phrase in self._phrases.find(tokens, sentence):
            if fits(phrase.term, text_words, words) and not _is_misread(phrase, units):
                by_span.setdefault((phrase.first, phrase.stop), phrase)
        by_span |= {(one.first, one.stop): one for one in self._phrases.sharing_a_noun(tokens, units, by_span.values())}
        owners = {token: phrase for phrase in longest(by_span.values()) for token in phrase.tokens}
        for statement in self._statements.find(tokens.keys, units):
            if fits(statement.term, text_words, words) and statement.can_replace(map(owners.get, statement.tokens)):
                owners |= dict.fromkeys(statement.tokens, statement)
        matches: dict[Phrase, list[Phrase]] = {phrase: [] for phrase in owners.values()}
        for phrase in by_span.values():
            owner = owners.get(phrase.first)
            if owner and owner.holds(phrase) and phrase.descriptor_id not in ("", owner.descriptor_id):
                matches[owner].append(phrase)
        return matches

    def _read_sentence(self, tokens: Tokens, units: list[Unit], text_words: set[str]) -> Iterator[Found]:
        matches = {one: inside for one, inside in self._matches(tokens, units, text_words).items() if one.descriptor_id}
        if not matches:
            return
        units = self._for_scoping(tokens, units, [one.anchor.tokens for one in matches if self._is_finding(one)])
        statuses = read_statuses(units)
        for match, inside in matches.items():
            place = _place_of(units, match.anchor.stop - 1)
            prefix = self.checker.grammar.layers["prefix"].lookup(tokens.key(match.anchor.first - 1))
            status = _with_own_status("absent" if prefix and prefix.term.name == "not" else statuses[place], match)
            for phrase in (match, *inside):
                in_reach = self._is_finding(phrase) or (phrase is match and is_head(units, place))
                yield Found(
                    self.vocabulary[phrase.descriptor_id],
                    tokens.starts[phrase.first],
                    tokens.ends[phrase.stop - 1],
                    status if in_reach else "present",
                    phrase,
                    inner=phrase is not match,
                )

    def _is_finding(self, phrase: Phrase) -> bool:
        return not is_setting(self.vocabulary[phrase.descriptor_id])

    def _for_scoping(self, tokens: Tokens, units: list[Unit], findings: Sequence[range]) -> list[Unit]:
        """The units, with the words that bound a scope marked, and no cue left inside the name of a finding."""
        in_finding = {token for span in findings for token in span}
        named = [
            Unit("finding", "", unit.first, unit.stop) if {unit.first, unit.stop - 1} <= in_finding else unit
            for unit in units
        ]
        return with_scope_words(named, tokens.keys, self.checker.grammar)


def _place_of(units: list[Unit], token: int) -> int:
    return bisect_right(units, token, key=lambda unit: unit.first) - 1


def _is_misread(phrase: Phrase, units: list[Unit]) -> bool:
    """Whether the engine reads the words as something else: "the head of the pancreas", "arrow head"."""
    place = _place_of(units, phrase.first)
    unit = units[place]
    if phrase.stop > unit.stop or not phrase.descriptor_id:
        return False
    of_an_organ = at(units, place - 1).role == "site" or at(units, place + 1).is_a("preposition", "of")
    return unit.role in _FUNCTION_WORDS or (unit.role == "position" and of_an_organ)


def _with_own_status(status: Status | None, phrase: Phrase) -> Status | None:
    """ "Heart size is normal" denies cardiomegaly, and "heart size is not normal" leaves it open."""
    own: Status = phrase.term.attributes.get("status", "present")
    if own == "present" or status is None:
        return status
    return own if status == "present" else "absent" if (own, status) == ("uncertain", "absent") else "uncertain"
