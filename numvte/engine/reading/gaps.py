"""Finds what the rules could not read in a text, as far as it may bear on a count."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from numvte.engine.grammar import Grammar
from numvte.engine.reading.sentences import Text
from numvte.engine.syntax.words import Word
from numvte.engine.text.spans import Span
from numvte.engine.text.units import at

# Numbers, quantifiers, comparatives, negations and lesion nouns: none of them may be dropped in silence.
WEIGHTY = frozenset(
    [
        "COUNT",
        "SHARE",
        "SIZE",
        "VALUE",
        "NUMBERED",
        "TIMES_X",
        "FACTOR",
        "ALL",
        "EACH",
        "MOST",
        "ONLY",
        "OR",
        "EXCEPT",
        "OUTSIDE",
        "MORE",
        "FEWER",
        "THAN",
        "AS_MANY",
        "EQUALLY_MANY",
        "AT_LEAST",
        "OUTNUMBERS",
        "EXCEEDS",
        "LARGER",
        "SMALLER",
        "RANK",
        "NO",
        "NOT",
        "NONE",
        "NOR",
        "WITHOUT",
        "LACKS",
        "LIKEWISE",
        "ABSENT",
        "NOTHING",
        "FALSE_THAT",
        "RATHER_THAN",
        "ENDED",
        "END_OF",
        "MAYBE",
        "DOUBTED",
        "MARK",
        "LESION",
        "LESIONS",
        "FREE",
    ]
)
_FUNCTION_ROLES = frozenset(("verb", "preposition", "determiner", "link", "pronoun", "negation", "relation"))
_MODIFIERS = frozenset(("site", "side", "position", "descriptor", "adjective", "landmark", "word", "label", "size"))
_MAX_MODIFIERS = 8
_LAST_LATIN = "\u024f"


class Gap(NamedTuple):
    """Words that no meaning took in."""

    kind: str
    """`residue` for words in no island, `passed` for those of a phrase about something else, `cut` for a long run."""
    words: Sequence[Word]
    sentence: int


def unknown_nouns(text: Text) -> Iterator[Span]:
    """The nouns after a count that the grammar lacks. They may be lesions."""
    units = text.units
    for index in [index for index, unit in enumerate(units) if unit.role == "count"]:
        stop = index + 1
        while stop < index + _MAX_MODIFIERS and at(units, stop).role in _MODIFIERS:
            stop += 1
            if units[stop - 1].role == "word" and units[stop - 1].name.endswith("s"):
                break
        noun = units[stop - 1]
        if text.tokens.keys[noun.first : noun.first + 2] == ["out", "of"]:
            continue
        is_last = noun.name.endswith("s") or at(units, stop).role not in ("lesion", "finding", "thing", "link")
        if noun.role == "word" and is_last and len(noun.name) > 2 and not noun.name.endswith(("ed", "ly")):
            yield text.span(noun.first, noun.stop)


def is_foreign(text: Text, grammar: Grammar) -> bool:
    """Whether the text has more function words of other languages than of English, or is in another script."""
    written = text.tokens.text
    if not written.isascii():
        letters = list(filter(str.isalpha, written))
        if 2 * sum(map(_LAST_LATIN.__lt__, letters)) > len(letters):
            return True
    words, units = grammar.layers["foreign"].first_words, text.units
    if words.keys().isdisjoint(text.tokens.keys):
        return False
    foreign = [index for index, unit in enumerate(units) if unit.role == "word" and unit.name in words]
    english = sum(unit.role in _FUNCTION_ROLES and text.tokens.keys[unit.first].isalpha() for unit in units)
    return len(foreign) > english and (len(foreign) > 1 or at(units, foreign[0] + 1).role == "lesion")
