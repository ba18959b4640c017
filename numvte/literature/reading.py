"""The engine's sentences and panel labels, as an article's reader needs them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase

from numvte.engine.grammar import load_grammar
from numvte.engine.text.lexer import Lexer
from numvte.engine.text.panels import mark_panels
from numvte.engine.text.sentences import split_sentences
from numvte.engine.text.tokens import Tokens, tokenize
from numvte.engine.text.units import Unit


@cache
def _lexer() -> Lexer:
    return Lexer(load_grammar())


def _sentences(text: str) -> tuple[Tokens, list[list[Unit]]]:
    lexer = _lexer()
    tokens = tokenize(text, lexer.grammar)
    return tokens, split_sentences(lexer.units(tokens), tokens, lexer.grammar)


def sentence_starts(text: str) -> list[int]:
    tokens, sentences = _sentences(text)
    return [tokens.starts[sentence[0].first] for sentence in sentences]


def panel_letters(text: str) -> set[str]:
    tokens, sentences = _sentences(text)
    units = (unit for sentence in sentences for unit in mark_panels(sentence, tokens, _lexer().grammar))
    return {letter for unit in units if unit.role == "panel" for letter in unit.name}


def run_from_a(letters: Iterable[str]) -> tuple[str, ...]:
    """Panels run a, b, c without a gap, which tells them from "(A)" for the aorta and "(C)" for a cyst."""
    seen = set(letters)
    length = next((index for index, letter in enumerate(ascii_lowercase) if letter not in seen), len(ascii_lowercase))
    return tuple(ascii_lowercase[:length]) if length > 1 else ()


def panels_of(caption: str) -> tuple[str, ...]:
    return run_from_a(panel_letters(caption))
