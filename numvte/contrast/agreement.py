"""What else must change when a count passes between one and several. There is no parser, so any doubt is a refusal."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from numvte.contrast.words import Words
from numvte.engine.grammar.roles import MAIN
from numvte.engine.text.tokens import Tokens
from numvte.engine.text.units import Unit, at

_BEFORE_A_NOUN = ("determiner", "preposition", "descriptor", "side", "adjective")
_BEFORE_A_DETERMINER = ("preposition", "link", "verb", "relation", "reading", "filler", "aside", "negation")
_NOT_FINITE = ("ed", "ing", "ly")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class _Unsure(Exception):
    """A word may agree with the noun, and it is not known how."""


@dataclass(frozen=True, slots=True)
class NounPhrase:
    tokens: Tokens
    units: list[Unit]
    """Those of its sentence."""
    first: int
    head: int
    position: str
    """`subject`, `object`, or `existential` after "there is"."""


def renumbered(phrase: NounPhrase, words: Words) -> list[Edit] | None:
    """The edits that turn the phrase's noun, verbs and arrows to the other number, or None if that is not safe."""
    try:
        return list(_Agreement(phrase, words).edits())
    except _Unsure:
        return None


class _Agreement:
    def __init__(self, phrase: NounPhrase, words: Words) -> None:
        self.phrase, self.words = phrase, words
        self.tokens, self.units = phrase.tokens, phrase.units
        self.plural = self.units[phrase.head].plural
        self.flipped = words.singular_verbs if self.plural else words.plural_verbs

    def edits(self) -> Iterator[Edit]:
        head = self.units[self.phrase.head]
        for token in range(self.units[self.phrase.first].stop, self.units[-1].stop):
            if self.words.books["reference"].match(self.tokens.keys, token):
                raise _Unsure
        yield self._noun(head)
        if self.phrase.position == "existential":
            yield self._verb(next(unit for unit in reversed(self.units[: self.phrase.first]) if unit.role == "verb"))
        yield from self._arrows()
        yield from self._verbs()

    def _verbs(self) -> Iterator[Edit]:
        awaited = int(self.phrase.position == "subject")
        is_adjacent, has_verb = True, False
        for index in range(self.phrase.head + 1, len(self.units)):
            unit, before = self.units[index], self.units[index - 1]
            key = self.tokens.keys[unit.first]
            if self._is_verb(key) and before.role not in _BEFORE_A_NOUN:
                if not awaited and not (has_verb and before.is_a("link", "and")):
                    raise _Unsure
                yield self._verb(unit)
                awaited, has_verb = max(awaited - 1, 0), True
            elif unit.is_a("link", "which") or key == "that":
                if not is_adjacent or unit.stop > unit.first + 1:
                    raise _Unsure
                awaited += 1
            elif unit.is_a("verb", "be"):
                awaited = max(awaited - 1, 0)
            elif unit.role == "link" and not self._joins_sites(index):
                # What follows a link may have a subject of its own, unless the link only opens ", which".
                awaited *= at(self.units, index + 1).is_a("link", "which")
            elif is_finite(unit, self.tokens) or self._may_be_verb(index, awaited, has_verb):
                raise _Unsure
            is_adjacent = is_adjacent and (unit.role == "aside" or unit.is_a("link", "comma"))

    def _joins_sites(self, link: int) -> bool:
        """Whether the link is still inside the subject, as in "two cysts in the liver and spleen are seen"."""
        has_predicate = any(unit.role in ("verb", "relation") for unit in self.units[self.phrase.head : link])
        roles = self.units[link - 1].role, at(self.units, link + 1).role
        return self.units[link].name == "and" and roles == ("site", "site") and not has_predicate

    def _is_verb(self, key: str) -> bool:
        return key in self.words.singular_verbs or key in self.words.plural_verbs

    def _may_be_verb(self, index: int, awaited: int, has_verb: bool) -> bool:
        """An unknown word where a verb is due, or a word of any other kind that takes an object."""
        unit, before = self.units[index], self.units[index - 1]
        is_due = awaited or (has_verb and before.is_a("link", "and")) or self._is_open_subject(has_verb)
        if not is_due or before.role in _BEFORE_A_NOUN or self.tokens.keys[unit.first].endswith(_NOT_FINITE):
            return False
        takes_object = at(self.units, index + 1).role == "determiner" and unit.role not in _BEFORE_A_DETERMINER
        return takes_object or unit.role in ("word", "relation", "reading", "negation") or unit.is_a("verb", "show")

    def _is_open_subject(self, has_verb: bool) -> bool:
        return self.phrase.position == "subject" and not has_verb

    def _arrows(self) -> Iterator[Edit]:
        """An "(arrow)" follows the noun's number when it stands next to the noun, or is the sentence's only one."""
        asides = [index for index, unit in enumerate(self.units) if unit.role == "aside"]
        marks = [(index, unit) for index in asides for unit in self.units[index].inner if unit.role == "pointer"]
        for index, unit in marks:
            is_ours = index == self.phrase.head + 1 or (len(marks) == 1 and index > self.phrase.head)
            is_word = self.tokens.keys[unit.stop - 1].isalpha() and not self.tokens.key(unit.stop).isalnum()
            lead = self.words.grammar.layers[MAIN].lookup(self.tokens.keys[unit.first])
            is_named = lead is not None and lead.term.role == "quantifier"  # "single arrow"
            if is_ours and is_word and not is_named and unit.plural == self.plural:
                yield self._noun(unit)

    def _noun(self, unit: Unit) -> Edit:
        start, end = self.tokens.starts[unit.first], self.tokens.ends[unit.stop - 1]
        other = self.words.other_number(self.tokens.text[start:end], unit)
        if other is None:
            raise _Unsure
        return Edit(start, end, other)

    def _verb(self, unit: Unit) -> Edit:
        other = self.flipped.get(self.tokens.keys[unit.first])
        if other is None:
            raise _Unsure
        return Edit(self.tokens.starts[unit.first], self.tokens.ends[unit.first], other)


def is_finite(unit: Unit, tokens: Tokens) -> bool:
    """Whether the unit can be a clause's main verb."""
    if unit.role not in ("verb", "relation"):
        return False
    word = tokens.keys[unit.first]
    if unit.name in ("show", "be", "contain"):
        return not word.endswith("ing")
    # Of the other verbs only the form in -s is surely no participle or adjective.
    return word.endswith("s")
