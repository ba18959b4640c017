"""Finds the letters that only their order shows to be panel labels: "a Axial CT. b Coronal CT"."""

from string import ascii_lowercase

from numvte.engine.text.lines import END_OF_LINE
from numvte.engine.text.tokens import Tokens

_IS_LETTER = frozenset(ascii_lowercase)
_OPENERS = ("", ".", ":", ";", END_OF_LINE)
_AROUND_A_LABEL = (*_OPENERS, ",", "(", ")", "[", "]", "&", "and")


def plain_labels(tokens: Tokens) -> frozenset[int]:
    """The indexes of the letters from "b" on that continue the alphabet, and of the "a" that they follow."""
    if tokens.plain_labels is None:
        has_several = "b" in tokens.keys or any(tokens.key(index - 1) == "a" for index in tokens.dashed)
        tokens.plain_labels = frozenset(_find(tokens) if has_several else ())
    return tokens.plain_labels


def _find(tokens: Tokens) -> list[int]:
    letters = [index for index, key in enumerate(tokens.keys) if key in _IS_LETTER]
    found: list[int] = []
    last = "a"
    for index in letters:
        key = tokens.keys[index]
        ends_range = index in tokens.dashed and (found[-1:] == [index - 1] or tokens.key(index - 1) == "a")
        if key != "a" and (ends_range or (ord(key) - ord(last) in (0, 1) and _can_label(tokens, index))):
            found.append(index)
            last = max(last, key)
    if not found:
        return []
    articles = [index for index in letters if index < found[0] and tokens.keys[index] == "a"]
    if any(tokens.key(index + 1) in _AROUND_A_LABEL or index + 1 == found[0] for index in articles):
        return found + [index for index in articles if _ends_phrase(tokens, index)]
    is_capital = tokens.written(found[0]).isupper()
    alike = (index for index in articles if tokens.written(index).isupper() == is_capital)
    first = max(alike, key=lambda index: _likeness(tokens, index), default=None)
    return [first, *found] if first is not None and _likeness(tokens, first) else []


def _can_label(tokens: Tokens, index: int) -> bool:
    before, after = tokens.key(index - 1), tokens.key(index + 1)
    if after == "=" or (tokens.hyphenated(index + 1) and after not in _IS_LETTER):
        return False
    if tokens.keys[index] == "i" and tokens.written(index) == "I" and tokens.written(index + 1).islower():
        return False
    if tokens.glued(index) and before[0].isalnum():
        return False
    if tokens.key(index + 1) == "." and tokens.glued(index + 2) and tokens.key(index + 2) in _IS_LETTER:
        return False  # "e.g."
    is_small = tokens.written(index).islower()
    return before in _AROUND_A_LABEL or (
        is_small and (after in _AROUND_A_LABEL or not tokens.written(index + 1).islower())
    )


def _ends_phrase(tokens: Tokens, index: int) -> bool:
    """A small "a" that nothing follows is no article: "two cysts a and a mass b"."""
    return tokens.written(index) == "a" and tokens.key(index + 1) in (".", ",", ";", "and") and not tokens.glued(index)


def _likeness(tokens: Tokens, index: int) -> int:
    """How much an "a" looks like a label: it opens a sentence, and what follows could open one too."""
    following, before = tokens.written(index + 1), tokens.key(index - 1)
    opens = before in _OPENERS or (index <= 3 and before.isdecimal())
    is_count = tokens.key(index + 1).isdecimal() and following.isalpha() and not tokens.hyphenated(index + 2)
    return 2 * opens + following[:1].isupper() + following.istitle() + is_count
