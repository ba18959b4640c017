"""Splits a text into tokens whose keys do not depend on case, spacing, dash style, spelling or digits-versus-words."""

import threading
from dataclasses import dataclass, field
from typing import Any

from numvte.engine.grammar import Grammar
from numvte.engine.grammar.spelling import TOKEN, plain_text
from numvte.engine.text.spelled_numbers import join_spelled_numbers
from numvte.errors import InputError

MAX_TEXT_LENGTH = 100_000
# spaCy keeps every string that it has seen, so a long run gets a new tokenizer after this many.
_MAX_STRINGS = 30_000
_OFFSETS = ["IDX", "LENGTH"]
_local = threading.local()


@dataclass(slots=True)
class Tokens:
    """Parallel lists, one entry a token. Dashes are no tokens; `dashed` holds the tokens that follow one."""

    text: str
    keys: list[str] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    dashed: set[int] = field(default_factory=set)

    def key(self, index: int) -> str:
        return self.keys[index] if 0 <= index < len(self.keys) else ""

    def glued(self, index: int) -> bool:
        """Whether the token is joined to the one before, directly or by a dash without spaces."""
        return 0 < index < len(self.keys) and self.starts[index] - self.ends[index - 1] == (index in self.dashed)

    def hyphenated(self, index: int) -> bool:
        """Whether a dash without spaces joins the token to the one before."""
        return index in self.dashed and self.glued(index)

    def append(self, key: str, start: int, end: int) -> None:
        self.keys.append(key)
        self.starts.append(start)
        self.ends.append(end)


def check_text(text: object, name: str = "text") -> str:
    if not isinstance(text, str):
        raise TypeError(f"the {name} must be a str, not {type(text).__name__}")
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError(f"the {name} has {len(text):,} characters, and the limit is {MAX_TEXT_LENGTH:,}; split it")
    return text


def tokenize(text: str, grammar: Grammar, definitions: dict[str, str] | None = None) -> Tokens:
    """`definitions` gives the long forms of abbreviations that the text itself defines."""
    plain = plain_text(text)
    tokens = Tokens(text)
    key_of, numerals = grammar.spelling.key, grammar.spelling.numerals
    abbreviations = grammar.abbreviations
    spelled: dict[int, str] = {}
    keys, starts, ends = tokens.keys, tokens.starts, tokens.ends
    for start, length in _tokenizer()(plain).to_array(_OFFSETS).tolist():
        word = plain[start : (end := start + length)]
        if word == "-":
            tokens.dashed.add(len(keys))
        elif word[0] == " ":
            continue
        elif long_form := (definitions and definitions.get(word)) or abbreviations.get(word):
            for key in grammar.spelling.keys(long_form):
                tokens.append(key, start, end)
        else:
            if word in numerals:
                spelled[len(keys)] = word
            keys.append(key_of(word))
            starts.append(start)
            ends.append(end)
    return _joined(tokens, spelled) if spelled else tokens


def _joined(tokens: Tokens, spelled: dict[int, str]) -> Tokens:
    runs = join_spelled_numbers(tokens.keys, spelled)
    if not runs:
        return tokens
    joined = Tokens(tokens.text)
    index = 0
    while index < len(tokens.keys):
        stop, key = runs.get(index, (index + 1, tokens.keys[index]))
        if index in tokens.dashed:
            joined.dashed.add(len(joined.keys))
        joined.append(key, tokens.starts[index], tokens.ends[stop - 1])
        index = stop
    return joined


def _tokenizer() -> Any:
    """spaCy's tokenizer with no language data. Its English affix rules are quadratic on runs of punctuation."""
    tokenizer = getattr(_local, "tokenizer", None)
    if tokenizer is None or len(tokenizer.vocab.strings) > _MAX_STRINGS:
        from spacy.tokenizer import Tokenizer
        from spacy.vocab import Vocab

        tokenizer = _local.tokenizer = Tokenizer(Vocab(), infix_finditer=TOKEN.finditer)
    return tokenizer
