"""Gives each sentence of a report the kind of section that it stands in."""

import re

from numvte.engine.grammar import Grammar
from numvte.engine.text.bullets import BULLETS
from numvte.engine.text.lines import END_OF_LINE, LINE_BREAK
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit

# In tokens.
_MAX_HEADING = 8
_JOINERS = ("and", "/", "&", ",")
# A heading with several kinds, such as "Technique and findings", has the first of these.
_PRECEDENCE = ("findings", "impression", "background", "technique")
_ITEM_MARK = re.compile(rf'[{BULLETS}]|["”] |\b1[.)]')
_NOT_IN_A_HEADING = ("verb", "negation", "pronoun", "mark")


def mark_sections(sentences: list[list[Unit]], tokens: Tokens, grammar: Grammar) -> list[tuple[str, list[Unit]]]:
    """Each sentence without its section's heading, and its kind: "", "impression", "background" or "technique".

    Other headings stay in their sentence. They end a background or technique section, as a blank line does.
    """
    if ":" not in tokens.keys and END_OF_LINE not in tokens.keys:
        return [("", sentence) for sentence in sentences]
    marked: list[tuple[str, list[Unit]]] = []
    kind, is_empty, has_lines = "", False, LINE_BREAK.search(tokens.text) is not None
    for number, sentence in enumerate(sentences):
        headed = False
        while sentence and (heading := _heading(sentence, tokens, grammar)):
            kind, sentence, headed, is_empty = heading[0], sentence[heading[1] :], True, True
        if not sentence:
            continue
        if kind in ("background", "technique"):
            breaks = _breaks_before(sentence[0], tokens)
            is_headed = (breaks > 0 or not (headed or has_lines)) and _has_other_heading(sentence, tokens)
            runs_out = not (has_lines or headed or _has_section_ahead(sentences, number, tokens, grammar))
            if is_headed or runs_out or (breaks > 1 and not is_empty):
                kind = ""
        marked.append(("" if kind == "findings" else kind, sentence))
        is_empty = False
    return marked


def closing_list(sentences: list[list[Unit]], tokens: Tokens) -> int | None:
    """Where a list begins that closes a report's prose. With no heading to say otherwise, it is the impression."""
    for number, sentence in enumerate(sentences):
        before = sentences[number - 1][-1].stop - 1 if number else 0
        if _ITEM_MARK.search(tokens.text, tokens.ends[before] if number else 0, tokens.starts[sentence[0].first]):
            is_announced = ":" in tokens.keys[before : sentence[0].first]
            return number if 2 * number >= len(sentences) and not is_announced else None
    return None


def _heading(sentence: list[Unit], tokens: Tokens, grammar: Grammar) -> tuple[str, int] | None:
    """The kind of the section that the sentence opens, and how many units its heading has."""
    first = sentence[0].first
    colon = next((i for i, unit in enumerate(sentence[: _MAX_HEADING + 1]) if tokens.keys[unit.first] == ":"), None)
    if colon is not None:
        stop, length = sentence[colon].first, colon + 1
    elif tokens.key(sentence[-1].stop) == END_OF_LINE:
        stop, length = sentence[-1].stop, len(sentence)
    else:
        return None
    kinds = []
    while first < stop and (found := grammar.layers["section"].match(tokens.keys, first)):
        kinds.append(found.term.name)
        first = found.stop + (tokens.key(found.stop) in _JOINERS)
    if tokens.keys[first : first + 3] == ["(", "s", ")"]:
        first += 3
    return (min(kinds, key=_PRECEDENCE.index), length) if kinds and first == stop else None


def _has_other_heading(sentence: list[Unit], tokens: Tokens) -> bool:
    for unit in sentence[: _MAX_HEADING + 1]:
        if tokens.keys[unit.first] == ":":
            return not (tokens.key(unit.first - 1).isdecimal() and tokens.glued(unit.stop))  # a time of day
        if unit.role in _NOT_IN_A_HEADING:
            return False
    is_alone = len(sentence) <= _MAX_HEADING and tokens.key(sentence[-1].stop) == END_OF_LINE
    return is_alone and all(unit.role in ("site", "side", "link") for unit in sentence)


def _has_section_ahead(sentences: list[list[Unit]], number: int, tokens: Tokens, grammar: Grammar) -> bool:
    """In running text, only a heading soon after shows that "History:" covers more than its own sentence."""
    return any(_heading(sentence, tokens, grammar) for sentence in sentences[number + 1 : number + 6])


def _breaks_before(unit: Unit, tokens: Tokens) -> int:
    start = tokens.ends[unit.first - 1] if unit.first else 0
    gap = tokens.text[start : tokens.starts[unit.first]]
    # A tag's or a bullet's break is not in the text as given, but its token is.
    return len(LINE_BREAK.findall(gap)) or int(tokens.key(unit.first - 1) == END_OF_LINE or "<" in gap)
