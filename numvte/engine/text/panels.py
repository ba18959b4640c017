"""Finds panel labels as PDFs leave them: "(a)", "A)", "b, c", "(A-C, arrows)", "in panel B"."""

from numvte.engine.grammar import Grammar
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit, at

_LETTERS = "abcdefghijk"
_IS_LETTER = frozenset(_LETTERS)


def mark_panels(units: list[Unit], tokens: Tokens, grammar: Grammar) -> list[Unit]:
    """A sentence's units, with a `panel` unit for each label. Its name holds the letters."""
    if not units or _IS_LETTER.isdisjoint(tokens.keys[units[0].first : units[-1].stop]):
        return units
    marked: list[Unit] = []
    index = 0
    while index < len(units):
        unit = units[index]
        if unit.role == "aside":
            letters = _in_aside(list(unit.inner), tokens)
            marked += [Unit("panel", letters, unit.first, unit.stop), unit] if letters else [unit]
        elif tokens.keys[unit.first] in _IS_LETTER and (label := _bare(units, index, tokens, grammar)):
            letters, index = label
            marked.append(Unit("panel", letters, unit.first, units[index].stop))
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
    while letters and len(letters) < len(_LETTERS):
        step = 2 if at(units, index + 1).is_a("link", "and", "comma", "slash") else 1
        following = at(units, index + step)
        letter = _letter(following, tokens)
        if letter <= letters[-1] or (step == 1 and following.first not in tokens.dashed):
            break
        letters += _LETTERS[_LETTERS.index(letters[-1]) + 1 : _LETTERS.index(letter) + 1] if step == 1 else letter
        index += step
    return letters, index


def _in_aside(inner: list[Unit], tokens: Tokens) -> str:
    found = ""
    index = 0
    while index < len(inner):
        letters, index = _run(inner, index, tokens)
        following = at(inner, index + 1)
        if following.role in ("end", "pointer") or (following.role == "link" and tokens.key(following.first) != "="):
            found += letters
        index += 1
    return found


def _bare(units: list[Unit], index: int, tokens: Tokens, grammar: Grammar) -> tuple[str, int] | None:
    """A label outside brackets. A lone "a" is the article, unless the words around it say otherwise."""
    letters, last = _run(units, index, tokens)
    if not letters:
        return None
    before, after = at(units, index - 1), at(units, last + 1)
    if after.is_a("mark", ")") or (after.is_a("link", "colon") and before.role in ("end", "link")):
        return letters, last + 1
    named = grammar.layers["panel"].lookup(tokens.key(units[index].first - 1))
    opens = before.role == "end" or before.is_a("link", "break") or before.is_a("preposition", "in")
    is_article = letters == "a" and after.role not in ("end", "link", "verb", "preposition", "aside")
    is_compound = after.role != "link" and tokens.hyphenated(after.first)
    return (letters, last) if (named or opens or len(letters) > 1) and not is_article and not is_compound else None
