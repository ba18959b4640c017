"""Finds what the rules could not read in a text."""

from numvte.engine.grammar import Grammar
from numvte.engine.mentions.places import MODIFIER_ROLES
from numvte.engine.mentions.reader import Reading
from numvte.engine.text.units import at
from numvte.results import Span

_FUNCTION_ROLES = frozenset(("verb", "preposition", "determiner", "link", "pronoun", "negation", "relation"))
_MAX_MODIFIERS = 8
_LAST_LATIN = "\u024f"
_MAX_LOOSE = 20


def unknown_nouns(reading: Reading) -> list[Span]:
    """The nouns after a count that the grammar lacks. They may be lesions."""
    units = reading.units
    found = []
    for index, unit in enumerate(units):
        if unit.role != "count":
            continue
        stop = index + 1
        while stop < index + _MAX_MODIFIERS and at(units, stop).role in MODIFIER_ROLES:
            if units[stop].role == "word" and units[stop].name.endswith("s"):
                stop += 1
                break
            stop += 1
        noun = units[stop - 1]
        is_last = noun.name.endswith("s") or at(units, stop).role not in ("lesion", "finding", "thing", "link")
        if noun.role == "word" and is_last and len(noun.name) > 2 and not noun.name.endswith(("ed", "ly")):
            found.append(reading.span(noun))
    return found


def loose_numbers(reading: Reading) -> list[Span]:
    """Small numbers beside lesions that count neither them nor anything else that the rules could find."""
    used = {phrase.number for phrase in reading.phrases}
    found = []
    for clause in dict.fromkeys(phrase.clause for phrase in reading.phrases):
        for index, unit in enumerate(clause.units):
            if unit.count is None or unit.count.min >= _MAX_LOOSE or unit in used:
                continue
            is_value = at(clause.units, index - 1).role in ("preposition", "word", "technique", "mark")
            is_alone = at(clause.units, index + 1).role in ("end", "link", "verb", "preposition", "relation")
            if is_alone and not is_value:
                found.append(reading.span(unit))
    return found


def is_foreign(reading: Reading, grammar: Grammar) -> bool:
    """Whether the text has more function words of other languages than of English, or is in another script."""
    text = reading.tokens.text
    if not text.isascii() and 2 * sum(c.isalpha() and c > _LAST_LATIN for c in text) > sum(map(str.isalpha, text)):
        return True
    words = grammar.layers["foreign"].first_words
    units = reading.units
    foreign = [index for index, unit in enumerate(units) if unit.role == "word" and unit.name in words]
    if not foreign:
        return False
    english = sum(unit.role in _FUNCTION_ROLES and reading.tokens.keys[unit.first].isalpha() for unit in units)
    return len(foreign) > english and (len(foreign) > 1 or at(units, foreign[0] + 1).role == "lesion")
