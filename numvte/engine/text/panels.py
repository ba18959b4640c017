"""Finds panel labels as PDFs leave them: "(a)", "A)", "b, c", "(A-C, arrows)", "in panel B", "b Axial CT"."""

import re
from itertools import pairwise
from string import ascii_lowercase

from numvte.engine.grammar import Grammar
from numvte.engine.text.plain_labels import plain_labels
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit, at

_IS_LETTER = frozenset(ascii_lowercase)
# A later letter is more often a side or a key, "(L)" or "(T)", unless the labels have run that far.
_USUAL = frozenset("abcdefghijk")
# In tokens.
_MAX_PANEL = 200
# Before a word, a longer range is a name: "A-P view", "A-V fistula".
_LAST_OF_RANGE = "o"
# A letter after one of these is part of a name: "hepatitis B", "vitamin D".
_NAMED_BY_LETTER = ("word", "finding")
# A number and a letter after one of these are its value: "segment (4a)", "stage (2B)".
_NAMED_BY_CODE = (*_NAMED_BY_LETTER, "position", "label")
_CODE = re.compile(r"(?P<first>[a-k])[1-9]|\d\d?[a-k]")


def mark_panels(units: list[Unit], tokens: Tokens, grammar: Grammar) -> list[Unit]:
    """A sentence's units, with a `panel` unit for each label. Its name holds the letters."""
    if not units or (units[0].role != "aside" and _IS_LETTER.isdisjoint(tokens.keys[units[0].first : units[-1].stop])):
        return units
    marked: list[Unit] = []
    index = 0
    while index < len(units):
        unit = units[index]
        if unit.role == "aside":
            letters = _numbered(units, index, tokens) or _in_aside(list(unit.inner), tokens, grammar)
            marked += [Unit("panel", letters, unit.first, unit.stop), unit] if letters else [unit]
        elif tokens.keys[unit.first] in _IS_LETTER and (label := _bare(units, index, tokens, grammar)):
            letters, index = label
            marked.append(Unit("panel", letters, unit.first, units[index].stop))
        elif unit.stop > unit.first + 1 and tokens.keys[unit.first] == "a" and unit.first in plain_labels(tokens):
            marked += [Unit("panel", "a", unit.first, unit.first + 1), unit]  # "a Single cyst" was read as one phrase
        elif unit.is_a("label", "figure") and _labels_own_panel(unit, tokens):
            marked.append(Unit("panel", tokens.keys[unit.stop - 1], unit.first, unit.stop))
            index += tokens.key(unit.stop) == ":"
        else:
            marked.append(unit)
        index += 1
    return marked


def _letter(unit: Unit, tokens: Tokens) -> str:
    key = tokens.keys[unit.first] if unit.stop == unit.first + 1 else ""
    return key if key in _IS_LETTER else ""


def _run(units: list[Unit], index: int, tokens: Tokens) -> tuple[str, int]:
    """The letters of a list or range that starts here, and the index of its last unit."""
    letters = _letter(units[index], tokens)
    if letters and letters not in _USUAL and units[index].first not in plain_labels(tokens):
        return "", index
    while letters:
        link = at(units, index + 1)
        is_range = link.role != "end" and tokens.key(link.first) in ("to", "through")
        step = 2 if is_range or link.is_a("link", "and", "comma", "slash") else 1
        step += link.is_a("link", "comma") and at(units, index + 2).is_a("link", "and")
        following = at(units, index + step)
        letter = _letter(following, tokens)
        if letters + letter == "he" and link.is_a("link", "and", "slash"):  # the stain
            return "", index + step
        is_range = is_range or (step == 1 and following.first in tokens.dashed)
        if letter <= letters[-1] or (step == 1 and not is_range) or _is_compound(at(units, index + step + 1), tokens):
            break
        if letter not in _USUAL and not is_range and ord(letter) > ord(letters[-1]) + 1:
            break
        if is_range and letter > _LAST_OF_RANGE and at(units, index + step + 1).role not in ("end", "link", "mark"):
            return "", index + step
        letters += "".join(map(chr, range(ord(letters[-1]) + 1, ord(letter) + 1))) if is_range else letter
        index += step
    return letters, index


def _labels_own_panel(unit: Unit, tokens: Tokens) -> bool:
    """ "Figure 1B" does so before a colon, or near "Figure 1A". Alone, it only refers to a figure."""
    number, letter = tokens.key(unit.stop - 2), tokens.keys[unit.stop - 1]
    if letter not in _IS_LETTER:
        return False
    near = pairwise(tokens.keys[max(unit.first - _MAX_PANEL, 0) : unit.stop + _MAX_PANEL])
    return tokens.key(unit.stop) == ":" or any(one == number and letter != other in _USUAL for one, other in near)


def _numbered(units: list[Unit], index: int, tokens: Tokens) -> str:
    """The letters of "(1A)" near "(1B)", or of "(A1, A2)" at a sentence's start. Elsewhere that is an artery."""
    letters = ""
    for unit in units[index].inner:
        if unit.role in ("link", "pointer"):
            continue
        code = _CODE.fullmatch("".join(tokens.keys[unit.first : unit.stop]))
        if code and code["first"] and index == 0:
            letter = code["first"]
        elif code and at(units, index - 1).role not in _NAMED_BY_CODE and _labels_own_panel(unit, tokens):
            letter = tokens.keys[unit.stop - 1]
        else:
            return ""
        start = letters[-1] if letters and unit.first in tokens.dashed else letter
        letters += "".join(map(chr, range(ord(start), ord(letter) + 1)))
    return "".join(sorted(set(letters)))


def _is_compound(after: Unit, tokens: Tokens) -> bool:
    """Whether the letter before this unit only starts a word: "B-mode"."""
    return after.role != "link" and tokens.hyphenated(after.first) and not _letter(after, tokens)


def _is_named(unit: Unit, tokens: Tokens, grammar: Grammar) -> bool:
    before = unit.first - 1
    before -= tokens.key(before) == "." and tokens.key(before - 1) in grammar.layers["shortening"].first_words
    return before >= 0 and grammar.layers["panel"].lookup(tokens.keys[before]) is not None


def _in_aside(inner: list[Unit], tokens: Tokens, grammar: Grammar) -> str:
    found = ""
    index = 0
    while index < len(inner):
        first = index
        letters, index = _run(inner, index, tokens)
        index += 1
        if not letters or (
            len(letters) == 1
            and at(inner, first - 1).role in _NAMED_BY_LETTER
            and not _is_named(inner[first], tokens, grammar)
        ):
            continue
        following = at(inner, index)
        if following.role in ("end", "pointer") or (following.role == "link" and tokens.key(following.first) != "="):
            found += letters
    return found


def _bare(units: list[Unit], index: int, tokens: Tokens, grammar: Grammar) -> tuple[str, int] | None:
    """A label outside brackets. A lone "a" is the article and "I" the pronoun, unless the text says otherwise."""
    letters, last = _run(units, index, tokens)
    if not letters:
        return None
    unit, before, after = units[index], at(units, index - 1), at(units, last + 1)
    if after.is_a("mark", ")") or (after.is_a("link", "colon") and before.role in ("end", "link")):
        return letters, last + 1
    joined_to = tokens.key(unit.first - 1) if tokens.glued(unit.first) else ""
    if _is_compound(after, tokens) or joined_to == "&" or joined_to in _IS_LETTER:
        return None
    if len(letters) > 1 or unit.first in plain_labels(tokens):
        return letters, last
    named = _is_named(unit, tokens, grammar)
    if named and tokens.written(unit.first).isupper() and not tokens.written(unit.first - 1).isupper():
        return letters, last
    opens = before.role == "end" or before.is_a("link", "break") or before.is_a("preposition", "in")
    is_article = letters == "a" and after.role not in ("end", "link", "verb", "preposition", "aside")
    return (letters, last) if (named or (opens and letters != "i")) and not is_article else None
