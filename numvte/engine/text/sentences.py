"""Splits units into sentences, and folds each bracket into one `aside` unit."""

from numvte.engine.grammar import Grammar
from numvte.engine.text.lines import END_OF_LINE
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit, at

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
# A bracket that stays open for longer was never closed.
_MAX_ASIDE = 60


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
        elif sentences[-1] and not _is_shortened(tokens, unit.first, shortenings, at(units, index)):
            sentences.append([])
    sentences[-1] += units[index:]
    return [sentence for sentence in sentences if sentence]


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


def _is_shortened(tokens: Tokens, period: int, shortenings: dict[str, object], following: Unit) -> bool:
    if tokens.key(period - 1) == "no":
        return following.role in ("count", "label")
    initial = tokens.written(period - 1)
    if len(initial) == 1 and initial.isupper() and following.role == "word" and tokens.written(period + 1).islower():
        return True  # "S. aureus"
    return tokens.key(period - 1) in shortenings
