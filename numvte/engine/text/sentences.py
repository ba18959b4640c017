"""Splits units into sentences, and folds each bracket into one `aside` unit."""

import re

from numvte.engine.grammar import Grammar
from numvte.engine.text.lines import END_OF_LINE
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit, at

_STRAY_QUOTE = re.compile(r'["“”] +[A-Z][a-z]')
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
# A bracket that stays open for longer was never closed.
_MAX_ASIDE = 60
_MAX_SHORTENING = 5
_NOT_OPENING = ("verb", "link", "preposition", "word")


def split_sentences(units: list[Unit], tokens: Tokens, grammar: Grammar) -> list[list[Unit]]:
    """Each sentence's units, without the mark or the line break that ends it."""
    sentences: list[list[Unit]] = [[]]
    shortenings = grammar.layers["shortening"].first_words
    index = 0
    for mark in [position for position, unit in enumerate(units) if unit.role == "mark"]:
        if mark < index:
            continue  # inside a bracket
        sentences[-1] += units[index:mark]
        unit, index = units[mark], mark + 1
        if unit.name in _CLOSERS and (close := _closing(units, index, unit.name)):
            sentences[-1].append(Unit("aside", "", unit.first, units[close].stop, inner=units[index:close]))
            index = close + 1
        elif unit.name == END_OF_LINE:
            sentences.append([])
        elif unit.name not in ".!?":
            sentences[-1].append(unit)
        elif unit.name != ".":
            sentences.append([])
        elif _is_panel_letter(sentences[-1], tokens):
            sentences[-1].append(Unit("mark", ")", unit.first, unit.stop))
        elif sentences[-1] and not _is_shortened(tokens, sentences[-1], shortenings, at(units, index)):
            sentences.append([])
    sentences[-1] += units[index:]
    if _STRAY_QUOTE.search(tokens.text):
        sentences = [piece for sentence in sentences for piece in _at_stray_quotes(sentence, tokens)]
    return [sentence for sentence in sentences if sentence]


def _at_stray_quotes(sentence: list[Unit], tokens: Tokens) -> list[list[Unit]]:
    """Some systems export a report's bullets as quote marks, with no period between the items."""
    pieces = [sentence[:1]]
    for unit in sentence[1:]:
        if _STRAY_QUOTE.search(tokens.text, tokens.ends[unit.first - 1], tokens.starts[unit.first] + 2):
            pieces.append([])
        pieces[-1].append(unit)
    return pieces


def _closing(units: list[Unit], start: int, opener: str) -> int | None:
    depth = 1
    for index in range(start, min(start + _MAX_ASIDE, len(units))):
        if units[index].role == "mark":
            depth += (units[index].name == opener) - (units[index].name == _CLOSERS[opener])
            if not depth:
                return index
            if units[index].name == END_OF_LINE:
                break
    return None


def _is_panel_letter(sentence: list[Unit], tokens: Tokens) -> bool:
    """Whether the sentence so far is only a panel's letter, as in "B. Axial CT"."""
    return len(sentence) == 1 and len(key := tokens.keys[sentence[0].first]) == 1 and key.isalpha()


def _is_shortened(tokens: Tokens, sentence: list[Unit], shortenings: dict[str, object], following: Unit) -> bool:
    """Whether the period after the sentence so far only shortens its last word."""
    last = sentence[-1].stop - 1
    word, is_small = tokens.keys[last], following.role != "end" and tokens.written(following.first).islower()
    if word == "no":
        return following.role in ("count", "label")
    if len(word) == 1 and word.isalpha():
        if tokens.key(last - 1) == "." and tokens.glued(last) and len(tokens.key(last - 2)) == 1:
            return is_small or word in shortenings  # the end of "i.v." or "e.g."
        is_dotted = len(tokens.key(last + 2)) == 1 and tokens.key(last + 3) == "." and tokens.glued(last + 2)
        if is_dotted or (word in shortenings and tokens.written(last).islower() and not tokens.glued(last)):
            return True
        return (
            is_small and following.role in ("word", "finding", "thing") and tokens.written(last).isupper()
        )  # S. aureus
    is_unlisted = sentence[-1].role == "word" and len(word) <= _MAX_SHORTENING and following.role in _NOT_OPENING
    return word in shortenings or (is_unlisted and is_small and tokens.written(sentence[0].first)[:1].isupper())
