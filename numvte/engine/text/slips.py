"""The known words that lie one slip of the finger from a word."""

from collections.abc import Collection, Iterator
from string import ascii_lowercase

MAX_LENGTH = 40


def one_slip_away(word: str, vocabulary: Collection[str], *, confusable: str = "", reach: int = 1) -> list[str]:
    """The words that give this one by a letter dropped, moved, added or mistyped; likeliest first.

    A letter moves by at most `reach` places. With `confusable`, only those letters are mistyped for each other.
    """
    edits = _edits(word, confusable, reach) if vocabulary and len(word) <= MAX_LENGTH else ()
    return list(dict.fromkeys(edit for edit in edits if edit in vocabulary and edit != word))


def _edits(word: str, confusable: str, reach: int) -> Iterator[str]:
    cuts = [(word[:place], word[place], word[place + 1 :]) for place in range(len(word))]
    yield from (word[:place] + new + word[place:] for place in range(len(word) + 1) for new in ascii_lowercase)
    for start, letter, end in cuts:
        rest = start + end
        places = range(max(len(start) - reach, 0), min(len(start) + reach, len(rest)) + 1)
        yield from (rest[:place] + letter + rest[place:] for place in places)
    yield from (start + end for start, _, end in cuts)
    for start, letter, end in cuts if len(word) > 1 else ():
        if not confusable or letter in confusable:
            yield from (start + new + end for new in confusable or ascii_lowercase)
