"""Tells the line breaks that end a statement, as in a list, from those of wrapped prose."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from numvte.engine.text.markup import FORCED_BREAK, NEW_ITEM
from numvte.engine.text.wordlist import WordList

END_OF_LINE = "\n"
LINE_BREAK = re.compile(r"\r\n?|[\n\v\f\x85\u2028\u2029]")
# Nobody wraps prose narrower than this.
_MIN_WIDTH = 30
_MAX_LEAD_IN = 4
_FIELD = re.compile(r"[^\W\d_][\w /&'-]{0,40}:")
_PANEL_LABEL = re.compile(r"(?:^|[.;:] ?)\(?[A-Za-z](?:(?:, ?| and |[&\u2013-])[A-Za-z]){0,9}\)?$")
_MODIFIERS = ("count", "quantifier", "descriptor", "adjective", "side", "position", "site")
_HEADS = ("lesion", "site", "verb", "preposition", "link")
_CONTINUING = ("preposition", "relation", "link", "verb", "reading", "doubt")


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    words: list[str]
    """Its tokens, as written."""
    last: int
    """The index of its last token."""
    gap: str
    """What parts it from the line before."""


def statement_breaks(text: str, starts: list[int], ends: list[int], words: WordList) -> Iterator[tuple[int, str]]:
    """Each token that ends a line, with the mark to put after it. With no mark, the token itself is to go."""
    firsts = sorted({0, len(starts), *(bisect_left(starts, found.start()) for found in LINE_BREAK.finditer(text))})
    lines = [
        _Line(
            text[starts[first] : ends[stop - 1]],
            [text[starts[index] : ends[index]] for index in range(first, stop)],
            stop - 1,
            text[ends[first - 1] : starts[first]] if first else "",
        )
        for first, stop in pairwise(firsts)
    ]
    width = max((len(line.text) for line in lines), default=0)
    is_denied, has_period = False, bool(lines) and lines[-1].words[-1] == "."
    for line, following in pairwise(lines):
        *_, before, last = "", *line.words
        is_item = NEW_ITEM in following.gap
        if is_item and _denies_list(line, words):
            is_denied = True
            if last == ":":
                yield line.last, ""
            continue
        is_denied = is_denied and is_item and last != "." and words.role(following.words[0]) != "negation"
        if is_denied:
            if not words.leads_on(last):
                yield line.last, ","
        elif last in (".", "!", "?"):
            # The period has ended the sentence, unless it may be a shortening's.
            is_in_doubt = words.is_in("shortening", before) or len(before) == 1
            if is_in_doubt and (_is_set_apart(following) or line.words[-3:-2] == [":"] or _FIELD.match(following.text)):
                yield line.last, END_OF_LINE
        elif _is_heading_of_value(line, following, words):
            yield line.last, ":"
        elif last == ":":
            if is_item and len(line.words) > _MAX_LEAD_IN and words.role(before) not in _HEADS:
                yield line.last, END_OF_LINE
        elif _ends_statement(line, following, width, has_period, words):
            yield line.last, END_OF_LINE


def _denies_list(line: _Line, words: WordList) -> bool:
    """After "No evidence of:", the items are the objects of one denial."""
    lead_in = line.words[:-1] if line.words[-1] == ":" else line.words
    if not lead_in or ":" in lead_in[-2:] or not words.leads_on(lead_in[-1]):
        return False
    return any(words.role(word) == "negation" for word in lead_in[-_MAX_LEAD_IN:]) and (
        line.words[-1] == ":" or words.role(lead_in[-1]) == "preposition"
    )


def _is_heading_of_value(line: _Line, following: _Line, words: WordList) -> bool:
    """ "Nodules", and then "None" or "2" alone on the next line."""
    value, *rest = following.words
    is_value = rest in ([], ["."]) and words.role(value) in ("negation", "count") and not words.leads_on(value)
    is_heading = len(line.words) <= _MAX_LEAD_IN and words.role(line.words[-1]) in ("lesion", "finding")
    return is_value and is_heading and not any(words.role(word) in ("negation", "count") for word in line.words)


def _is_set_apart(line: _Line) -> bool:
    return NEW_ITEM in line.gap or FORCED_BREAK in line.gap or len(LINE_BREAK.findall(line.gap)) > 1


def _ends_statement(line: _Line, following: _Line, width: int, has_period: bool, words: WordList) -> bool:
    last, first = line.words[-1], following.words[0]
    is_value = line.words[-2:-1] == [":"] or line.text[: -len(last)].endswith(("- ", "\u2013 "))
    is_open = (words.leads_on(last) or last in "([") and not (is_value and words.role(last) == "negation")
    is_field = _FIELD.match(following.text) is not None
    if NEW_ITEM in following.gap:
        return not (is_open and last.isalpha() and words.role(last) != "negation")
    if _PANEL_LABEL.search(line.text[-40:]) and not is_value:
        return False
    if _is_set_apart(following):
        goes_on = is_open or (words.role(last) in _MODIFIERS and ":" not in line.words and not is_field)
        return not (goes_on and first.islower())
    if is_field and first[0].isupper() and not (is_open and last.islower()):
        return True
    if is_open or (line.text.rfind("(") > line.text.rfind(")") and ")" in following.words):
        return False
    # A wrapped line has no room for the next word. The margin is for proportional type.
    is_full = width >= _MIN_WIDTH and len(line.text) + 1 + len(following.text.split()[0]) > 0.8 * width
    if first[0].isupper():
        ends_in_noun = not has_period and words.role(last) in ("lesion", "finding")
        return _capital_opens(line, first, is_full and not ends_in_noun, words)
    if not first[0].isalnum() or words.role(first) in _CONTINUING:
        return False
    if _FIELD.match(line.text) and not is_full and (is_field or is_value):
        return is_field or words.role(last) == "negation"
    counts_anew = first[0].isdecimal() and words.role(line.words[0]) == "negation"
    is_prose = is_full or "." in line.words or ((has_period or "." in following.words) and not counts_anew)
    is_size = len(following.words) > 1 and words.is_in("unit", following.words[1]) and words.role(last) == "lesion"
    return not is_prose and not is_size and words.role(last) in ("lesion", "finding", "negation")


def _capital_opens(line: _Line, first: str, is_full: bool, words: WordList) -> bool:
    """A capital opens a statement, unless the word would have it anyway: a name, an acronym, or a title's word."""
    last = line.words[-1]
    is_modifier = words.role(last) in _MODIFIERS and ":" not in line.words
    if first.isupper() and last.isupper() and first != "A":
        return not is_full
    if (first.istitle() and words.role(first) not in ("", "modality", "technique")) or first == "A":
        return not (is_full and is_modifier and last.istitle())
    return not is_full and not (is_modifier and words.role(last) != "site" and not last.isdecimal())
