"""What the rest of a sentence tells of a phrase, beyond its own tree."""

from __future__ import annotations

from itertools import takewhile

from numvte.engine.logic.interval import ZERO
from numvte.engine.reading.phrases import Phrase
from numvte.engine.reading.sentences import Text
from numvte.engine.syntax.words import Word

_CLAUSE_MARKS = frozenset(("TOTAL", "ALSO", "THROUGHOUT", "RESPECTIVELY", "EARLIER", "LATER"))
_MAX_ABBREVIATION = 4
_OTHER_SUBJECT = frozenset(("THING", "SEEN"))


def follows_other_things(phrase: Phrase, lesions: list[Phrase], words: list[Word]) -> bool:
    """In "lymph nodes, the largest 11 mm", the largest is a node."""
    start = lesions[-1].head.first if lesions else -1
    between = (word for word in words if start < word.first < phrase.first and word.units[-1].plural)
    if any("NODE" in word.symbols and "PLACE" in word.symbols for word in between):
        return not lesions or not phrase.number
    if phrase.marks & {"it", "item"} and not lesions:
        return any(not _OTHER_SUBJECT.isdisjoint(word.symbols) and word.first < phrase.first for word in words)
    is_after_region = phrase.link == "series" and phrase.anchor is not None and phrase.anchor.kind == "region"
    return (is_after_region and phrase.definite) or (
        not lesions
        and any(_may_be_antecedent(word, phrase) and word.first < phrase.first for word in words)
        and not phrase.further
    )


def _may_be_antecedent(word: Word, phrase: Phrase) -> bool:
    """ "Hyperdense appearances" have a largest, though "margins: two smooth" counts lesions."""
    return "PLURAL" in word.symbols or (phrase.is_ranked and "FEATURE" in word.symbols and word.units[-1].plural)


def mark_breakdowns(phrases: list[Phrase]) -> None:
    """Numbers after a comma that add up to the number before it are its parts: "ten, six solid and four cystic"."""
    for index, first in enumerate(phrases):
        whole = first.anchor
        if first.link == "series" and whole and whole.types and whole.number and whole.number.is_exact:
            parts = list(takewhile(lambda phrase: phrase.number and not phrase.types, phrases[index:]))
            if len(parts) > 1 and sum((part.stated for part in parts), ZERO) == whole.number:
                for part in parts:
                    part.marks.add("member")


def is_glossary_entry(phrase: Phrase, text: Text) -> bool:
    """Whether the phrase only spells out a letter or an abbreviation: "T: tumor", "GGN = ground-glass nodule"."""
    if not phrase.is_bare or phrase.marks & {"shown", "seen"} or phrase.said.size or phrase.said.sizes:
        return False
    tokens, first, stop = text.tokens, phrase.first, phrase.head.stop
    is_short = first > 1 and tokens.key(first - 1) in ":,=" and len(tokens.written(first - 2)) <= _MAX_ABBREVIATION
    is_short &= (first < 3 or not tokens.key(first - 3).isalnum()) and tokens.key(first - 2) != phrase.panels
    is_abbreviation = (
        len(phrase.span.text) <= _MAX_ABBREVIATION and phrase.span.text.isupper() and tokens.key(stop) in ":,="
    )
    return (is_short and not tokens.key(stop).isalnum()) or (is_abbreviation and not tokens.key(first - 1).isalnum())


def mark_clause(phrases: list[Phrase], words: list[Word]) -> None:
    """Words such as "in total" stand anywhere in their clause."""
    for word in words:
        if word.symbols[0] not in _CLAUSE_MARKS:
            continue
        mark = word.symbols[0].lower()
        before = [phrase for phrase in phrases if phrase.head.first < word.first]
        is_time = mark in ("earlier", "later")
        if is_time and any("SIZE" in other.symbols and 0 <= other.first - word.stop < 2 for other in words):
            continue
        for phrase in before[-1:] if is_time and before else phrases:
            phrase.marks.add(mark)
        places = phrases[-1].own.places or phrases[-1].said.places
        if mark == "respectively" and len(places) == len(phrases) > 1:
            for phrase, place in zip(phrases, places, strict=True):
                phrase.own.places, phrase.said.places = (place,), ()
