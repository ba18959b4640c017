"""Finds the runs of tokens that name a descriptor."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from numvte.engine.grammar import Grammar, Term
from numvte.engine.grammar.inflection import plurals
from numvte.engine.grammar.phrasebook import Phrasebook, wordings
from numvte.engine.grammar.spelling import Spelling
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit
from numvte.mesh.synonyms import grounded_terms, mesh_terms
from numvte.mesh.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True, eq=False)
class Phrase:
    term: Term
    first: int
    stop: int

    @property
    def descriptor_id(self) -> str:
        """Empty for a decoy, which only keeps its words from meaning something else."""
        return str(self.term.attributes.get("mesh", ""))

    @property
    def tokens(self) -> range:
        return range(self.first, self.stop)

    @property
    def anchor(self) -> "Phrase":
        """The words that a negation or a doubt bears on."""
        return self

    def holds(self, other: "Phrase") -> bool:
        return self.first <= other.first and other.stop <= self.stop


def compile_terms(terms: Iterable[Term], spelling: Spelling, *, noun: bool = True) -> Phrasebook:
    book = Phrasebook()
    for term in terms:
        for pattern in term.words:
            for keys in wordings(pattern, spelling):
                book.add(keys, term, noun=noun)
    return book


def find_all(book: Phrasebook, keys: list[str], sentence: range) -> Iterator[Phrase]:
    """The longest phrase that starts at each token of the sentence."""
    words = keys[sentence.start : sentence.stop]
    for place, word in enumerate(words):
        if word in book.first_words and (match := book.match(words, place)):
            yield Phrase(match.term, sentence.start + place, sentence.start + match.stop)


def fits(term: Term, text_words: set[str], sentence_words: set[str]) -> bool:
    """Whether the text has a word that the term `needs`, and the sentence none of those under `unless`."""
    needs, unless = (_with_plurals(term.attributes.get(name, ())) for name in ("needs", "unless"))
    return not (needs and needs.isdisjoint(text_words)) and unless.isdisjoint(sentence_words)


@cache
def _with_plurals(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(form for word in words for form in (word, *plurals(word)))


def longest(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Phrases that do not overlap. The longer of two wins, and then the earlier."""
    taken: set[int] = set()
    chosen = []
    for phrase in sorted(phrases, key=lambda phrase: (phrase.first - phrase.stop, phrase.first)):
        if taken.isdisjoint(phrase.tokens):
            taken.update(phrase.tokens)
            chosen.append(phrase)
    return sorted(chosen, key=lambda phrase: phrase.first)


class PhraseFinder:
    def __init__(self, vocabulary: Vocabulary, grammar: Grammar) -> None:
        spelling = grammar.spelling
        headings = [term for term in mesh_terms("heading") if term.attributes["mesh"] in vocabulary]
        grounded = [
            Term(term.name, term.role, term.rule, term.words, {"mesh": descriptor_id})
            for descriptor_id, term in grounded_terms(grammar)
            if descriptor_id in vocabulary
        ]
        self._entry_terms, self._inverted, self._acronyms = Phrasebook(), Phrasebook(), Phrasebook()
        for descriptor in vocabulary.values():
            term = Term(descriptor.name, "heading", "mesh.vocabulary", attributes={"mesh": descriptor.id})
            for wording in descriptor.terms:
                self._add(wording, term, spelling)
        # Strongest first.
        self._books = (
            compile_terms([*headings, *mesh_terms("decoy")], spelling),
            self._entry_terms,
            self._acronyms,
            self._inverted,
            compile_terms(grounded, spelling),
        )

    def _add(self, wording: str, term: Term, spelling: Spelling) -> None:
        if ", " in wording:
            self._inverted.add(spelling.keys(wording), term)
            wording = " ".join(reversed(wording.split(", ")))
        if keys := spelling.keys(wording):
            acronym = len(keys) == 1 and wording[1:].lower() != wording[1:]
            (self._acronyms if acronym else self._entry_terms).add(keys, term, noun=True)

    def find(self, tokens: Tokens, sentence: range) -> Iterator[Phrase]:
        """Every candidate, overlapping or not."""
        for book in self._books:
            for phrase in find_all(book, tokens.keys, sentence):
                written = tokens.text[tokens.starts[phrase.first] : tokens.ends[phrase.stop - 1]]
                if book is self._acronyms and written[1:].islower():
                    continue  # "aids" is not AIDS
                if book is self._inverted and phrase.stop < sentence.stop and tokens.keys[phrase.stop].isalpha():
                    continue  # "effusion, pleural thickening" is a list
                yield phrase

    def sharing_a_noun(self, tokens: Tokens, units: list[Unit], phrases: Iterable[Phrase]) -> Iterator[Phrase]:
        """The "pleural" of "pleural or pericardial effusion", as a pleural effusion."""
        links = {unit.stop: unit.first for unit in units[1:] if unit.is_a("link", "and", "or")}
        for phrase in phrases:
            if phrase.first in links and len(phrase.tokens) > 1:
                word = links[phrase.first] - 1
                keys = (tokens.keys[word], *tokens.keys[phrase.first + 1 : phrase.stop])
                if match := next(filter(None, (book.lookup(*keys) for book in self._books)), None):
                    yield Phrase(match.term, word, word + 1)
