"""Splits a text into tokens whose keys do not depend on case, spacing, dash style, spelling or digits-versus-words."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import accumulate

from numvte.engine.grammar import Grammar
from numvte.engine.grammar.spelling import TOKEN, plain_text
from numvte.engine.text.cleaning import clean
from numvte.engine.text.edits import EditedText
from numvte.engine.text.lines import LINE_BREAK, statement_breaks
from numvte.engine.text.spans import Span
from numvte.engine.text.spelled_numbers import join_spelled_numbers
from numvte.engine.text.wordlist import word_list
from numvte.errors import InputError

MAX_TEXT_LENGTH = 100_000
_Changes = dict[int, tuple[int, list[tuple[str, int, int]]]]


@dataclass(slots=True)
class Tokens:
    """Parallel lists, one entry a token. Dashes are no tokens; `dashed` holds the tokens that follow one.

    A line break that ends a statement is a token of no width, with the key `END_OF_LINE`.
    """

    text: str
    keys: list[str] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    dashed: set[int] = field(default_factory=set)
    touching: frozenset[int] | None = None
    """The starts of the glued tokens, where markup was taken out and the offsets cannot tell."""
    plain_labels: frozenset[int] | None = field(default=None, compare=False, repr=False)
    """The panel reader's note of the letters that label panels without brackets."""

    def key(self, index: int) -> str:
        return self.keys[index] if 0 <= index < len(self.keys) else ""

    def glued(self, index: int) -> bool:
        """Whether the token is joined to the one before, directly or by a dash without spaces."""
        if not 0 < index < len(self.keys):
            return False
        if self.touching is not None:
            return self.starts[index] in self.touching
        return self.starts[index] - self.ends[index - 1] == (index in self.dashed)

    def span(self, first: int, stop: int) -> Span:
        start, end = self.starts[first], self.ends[stop - 1]
        return Span(start, end, self.text[start:end])

    def written(self, index: int) -> str:
        return self.text[self.starts[index] : self.ends[index]] if 0 <= index < len(self.keys) else ""

    def hyphenated(self, index: int) -> bool:
        """Whether a dash without spaces joins the token to the one before."""
        return index in self.dashed and self.glued(index)

    def append(self, key: str, start: int, end: int) -> None:
        self.keys.append(key)
        self.starts.append(start)
        self.ends.append(end)

    def splice(self, changes: _Changes) -> None:
        """Replace runs of tokens. Each is given by its first index: the index after it, and the new tokens."""
        keys, starts, ends, dashed = self.keys, self.starts, self.ends, self.dashed
        after_dash = [starts[index] for index in dashed if index < len(keys)]
        for first in sorted(changes, reverse=True):
            stop, new = changes[first]
            keys[first:stop], starts[first:stop], ends[first:stop] = zip(*new, strict=True) if new else ((), (), ())
        places = ((bisect_left(starts, start), start) for start in after_dash)
        self.dashed = {index for index, start in places if index < len(starts) and starts[index] == start}


def check_text(text: object, name: str = "text") -> str:
    if not isinstance(text, str):
        raise TypeError(f"the {name} must be a str, not {type(text).__name__}")
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError(f"the {name} has {len(text):,} characters, and the limit is {MAX_TEXT_LENGTH:,}; split it")
    return text


def tokenize(text: str, grammar: Grammar, definitions: dict[str, str] | None = None) -> Tokens:
    """`definitions` gives the long forms of abbreviations that the text itself defines."""
    edited = clean(text, grammar)
    plain = plain_text(edited.text)
    # Gaps and words alternate. All the work for each token is left to built-ins, which is several times faster.
    pieces = TOKEN.split(plain)
    edges = list(accumulate(map(len, pieces)))
    words = pieces[1::2]
    tokens = Tokens(edited.text, list(map(grammar.spelling.key, words)), edges[:-1:2], edges[1::2])
    dash = plain.find("-")
    while dash >= 0:
        tokens.dashed.add(bisect_left(tokens.starts, dash))
        dash = plain.find("-", dash + 1)
    changes: _Changes = {}
    if not edited.text.isprintable() and LINE_BREAK.search(edited.text):
        changes = _line_ends(tokens, grammar)
    if definitions or not grammar.abbreviations.keys().isdisjoint(words):
        _spell_out(tokens, words, grammar, definitions or {}, changes)
    if not grammar.spelling.numerals.keys().isdisjoint(words):
        _join_numbers(tokens, words, grammar, changes)
    if changes:
        tokens.splice(changes)
    if edited.starts:
        return _in_original(tokens, edited, text)
    tokens.text = text
    return tokens


def _line_ends(tokens: Tokens, grammar: Grammar) -> _Changes:
    changes: _Changes = {}
    for index, mark in statement_breaks(tokens.text, tokens.starts, tokens.ends, word_list(grammar)):
        end = tokens.ends[index]
        changes[index] = (
            index + 1,
            [(tokens.keys[index], tokens.starts[index], end), (mark, end, end)] if mark else [],
        )
        tokens.dashed.discard(index + 1)
    return changes


def _spell_out(
    tokens: Tokens, words: list[str], grammar: Grammar, definitions: dict[str, str], changes: _Changes
) -> None:
    abbreviations = grammar.abbreviations
    for index in [index for index, word in enumerate(words) if word in abbreviations or word in definitions]:
        keys = grammar.spelling.keys(definitions.get(words[index]) or abbreviations[words[index]])
        _change(changes, index, index + 1, [(key, tokens.starts[index], tokens.ends[index]) for key in keys])


def _join_numbers(tokens: Tokens, words: list[str], grammar: Grammar, changes: _Changes) -> None:
    numerals = grammar.spelling.numerals
    spelled = {index: word for index, word in enumerate(words) if word in numerals}
    for first, (stop, key) in join_spelled_numbers(tokens.keys, spelled).items():
        if changes.keys().isdisjoint(range(first, stop - 1)):
            _change(changes, first, stop, [(key, tokens.starts[first], tokens.ends[stop - 1])])


def _change(changes: _Changes, first: int, stop: int, new: list[tuple[str, int, int]]) -> None:
    """The end of a line that follows the run is kept."""
    changes[first] = (stop, new + changes.pop(stop - 1, (0, []))[1][1:])


def _in_original(tokens: Tokens, edited: EditedText, text: str) -> Tokens:
    starts = [
        edited.starts[start] if start < end else edited.ends[end - 1]
        for start, end in zip(tokens.starts, tokens.ends, strict=True)
    ]
    touching = frozenset(start for index, start in enumerate(starts) if tokens.glued(index) and tokens.written(index))
    return Tokens(text, tokens.keys, starts, [edited.ends[end - 1] for end in tokens.ends], tokens.dashed, touching)
