"""The known words that a mistyped word may stand for."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from numvte.engine.text.slips import MAX_LENGTH, one_slip_away

__all__ = ["confusions", "corrections", "one_slip_away"]

_SHORT_WORD = 3
# Two slips in a shorter word leave too little of it: "green" is not "grey".
_LONG_WORD = 6


def confusions(word: str, vocabulary: Collection[str]) -> list[str]:
    """What a known word may be a slip for: "a yellow black". A short word is one slip from too many others."""
    slips = one_slip_away(word, vocabulary)
    if len(word) > _SHORT_WORD:
        return slips
    return [slip for slip in slips if word == slip[:-1] or len(word) < len(slip) <= _SHORT_WORD]


def corrections(word: str, vocabulary: Collection[str]) -> list[tuple[str, ...]]:
    """What an unknown word may be: one word with a slip, two that lack their space, or a long word with two slips."""
    if len(word) > MAX_LENGTH:
        return []
    if glued := re.fullmatch(r"(\D+)(\d{1,2})", word):
        return [glued.groups()] if glued[1] in vocabulary else []
    # The space may be missing, or mistyped as a letter.
    halves = [(word[:place], word[place:]) for place in range(1, len(word))]
    halves += [(start, end[1:]) for start, end in halves if len(start) > 1 and len(end) > 2]
    found: list[tuple[str, ...]] = [(edit,) for edit in one_slip_away(word, vocabulary)]
    found += [pair for pair in halves if all(half in vocabulary for half in pair)]
    if not found and len(word) >= _LONG_WORD:
        found = [(close,) for close in get_close_matches(word, sorted(vocabulary), n=3, cutoff=0.8)]
    return found
