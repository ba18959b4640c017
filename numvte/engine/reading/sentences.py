"""A text, split into sentences that are parsed when they are first needed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from numvte.engine.graph.ontology import Ontology
from numvte.engine.syntax.nouns import NounSorter
from numvte.engine.syntax.parser import Parse, Parser, stretches
from numvte.engine.syntax.words import Word
from numvte.engine.text.lexer import SLIP, Lexer
from numvte.engine.text.panels import mark_panels
from numvte.engine.text.sections import closing_list, mark_sections
from numvte.engine.text.sentences import split_sentences
from numvte.engine.text.spans import Span
from numvte.engine.text.tokens import Tokens, tokenize
from numvte.engine.text.units import Unit

# A report without headings is long, and rules many things out.
_MIN_REPORT, _MIN_DENIALS = 8, 3
_CHARTS = "thing.charts"


class Stretch(NamedTuple):
    """Words that were parsed together."""

    words: list[Word]
    parse: Parse
    is_cut: bool


@dataclass(slots=True, eq=False)
class Sentence:
    section: str
    units: list[Unit]
    roles: set[str]
    """Those of its units, and of the units in its brackets."""
    parsed: tuple[str, list[Stretch]] | None = None

    @property
    def has_chart(self) -> bool:
        return "thing" in self.roles and any(unit.term and unit.term.rule == _CHARTS for unit in self.units)

    @property
    def has_image(self) -> bool:
        return "modality" in self.roles


@dataclass(slots=True, eq=False)
class Text:
    tokens: Tokens
    units: list[Unit]
    sentences: list[Sentence] = field(default_factory=list)
    """Empty when nothing in the text can name a lesion."""
    is_report: bool = False
    """A caption returns to the same lesions in ever new words. A report goes from one finding to the next."""

    def span(self, first: int, stop: int) -> Span:
        return self.tokens.span(first, stop)

    def slips(self) -> list[Span]:
        """The words whose spelling was repaired."""
        return [self.span(unit.first, unit.stop) for unit in self.units if unit.rules and SLIP in unit.rules]


def _is_report(text: Text) -> bool:
    if any(sentence.section == "impression" for sentence in text.sentences):
        return True
    if len(text.sentences) < _MIN_REPORT:
        return False
    denials = sum("negation" in sentence.roles for sentence in text.sentences)
    return denials >= _MIN_DENIALS


class Analyzer:
    def __init__(self, ontology: Ontology) -> None:
        self.grammar = grammar = ontology.grammar
        self.parser = Parser(grammar)
        self._lexer = Lexer(grammar)
        self._nouns = NounSorter(grammar, ontology.wholes)
        self._telling = self._nouns.node_words.union(grammar.layers["foreign"].first_words)

    def text(self, text: str, definitions: dict[str, str] | None = None, *, whole: bool = False) -> Text:
        """`whole` asks for the sentences of a text that names no lesion, too."""
        tokens = self._lexer.separate(tokenize(text, self.grammar, definitions))
        return self._text(tokens, self._lexer.units(tokens), whole)

    def text_to_count(self, text: str, definitions: dict[str, str]) -> Text:
        """Most captions have no word that could bear on a count, and are read no further."""
        tokens = tokenize(text, self.grammar, definitions)
        if self._telling.isdisjoint(tokens.keys) and not self._lexer.may_count(tokens.keys):
            return Text(tokens, [])
        tokens = self._lexer.separate(tokens)
        return self._text(tokens, self._lexer.units(tokens), False)

    def unrepaired(self, text: Text, *, whole: bool = False) -> Text:
        """The text with each word whose spelling was repaired left unknown."""
        units = self._lexer.units(text.tokens)
        words = [Unit("word", text.tokens.keys[u.first], u.first, u.stop) if SLIP in u.rules else u for u in units]
        return replace(self._text(text.tokens, words, whole), is_report=text.is_report)

    def _text(self, tokens: Tokens, units: list[Unit], whole: bool) -> Text:
        if not whole and self._nouns.node_words.isdisjoint(tokens.keys) and "lesion" not in [u.role for u in units]:
            return Text(tokens, units)
        result = Text(tokens, self._nouns.sorted(units, tokens))
        for section, units in mark_sections(split_sentences(result.units, tokens, self.grammar), tokens, self.grammar):
            roles = {unit.role for unit in units}
            if "aside" in roles:
                roles.update([inner.role for unit in units for inner in unit.inner])
            result.sentences.append(Sentence(section, units, roles))
        result.is_report = _is_report(result)
        if result.is_report and not any(sentence.section == "impression" for sentence in result.sentences):
            start = closing_list([sentence.units for sentence in result.sentences], tokens)
            for sentence in result.sentences[start:] if start else ():
                sentence.section = sentence.section or "impression"
        return result

    def parsed(self, sentence: Sentence, tokens: Tokens) -> tuple[str, list[Stretch]]:
        """The letters of a label that opens the sentence, and its parses."""
        if sentence.parsed is None:
            sentence.parsed = self.parse(mark_panels(sentence.units, tokens, self.grammar), tokens)
        return sentence.parsed

    def words(self, sentence: Sentence, tokens: Tokens) -> tuple[str, list[Word]]:
        return self.parser.lexicon.words(mark_panels(sentence.units, tokens, self.grammar), tokens)

    def parse(self, units: Sequence[Unit], tokens: Tokens) -> tuple[str, list[Stretch]]:
        panels, words = self.parser.lexicon.words(units, tokens)
        return panels, [Stretch(some, self.parser.parse(some), is_cut) for some, is_cut in stretches(words)]
