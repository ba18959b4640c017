"""Finds the counts that can be changed with a known effect on what their sentence claims."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from numvte.contrast.agreement import Edit, NounPhrase, is_finite, renumbered
from numvte.contrast.words import Words
from numvte.engine.logic.interval import ONE, Interval
from numvte.engine.text.quantities import is_number
from numvte.engine.text.sentences import split_sentences
from numvte.engine.text.tokens import Tokens, check_text, tokenize
from numvte.engine.text.units import Unit, at
from numvte.results import Mention

if TYPE_CHECKING:
    from numvte.checker import Checker

_MODIFIERS = ("descriptor", "site", "side", "position", "adjective", "size", "word", "landmark", "technique", "label")
_HEDGES = ("negation", "doubt", "background")


@dataclass(frozen=True, slots=True)
class Subject:
    """The only lesions of a sentence, and what a further sentence is free to say of them."""

    singular: str
    plural: str
    is_described: bool
    is_measured: bool
    companions: tuple[str, ...]
    """Nouns for lesions that cannot be these."""


@dataclass(frozen=True, slots=True)
class Counted:
    """A sentence, and one count in it."""

    sentence: str
    count: Interval
    start: int
    end: int
    """The words of the count, with any "the" or "only" before them, which a new count replaces."""
    plural: bool
    renumbering: list[Edit] | None
    """What else changes between one and several. None when that cannot be told."""
    denial: list[Edit] | None
    """What else changes for "no". None when the sentence says too much of the lesions to deny them."""
    subject: Subject | None

    @property
    def in_digits(self) -> bool:
        return any(map(str.isdigit, self.sentence[self.start : self.end]))

    @property
    def before_digits(self) -> bool:
        return is_number(self.sentence[self.end :].lstrip())

    def reworded(self, count: str, edits: list[Edit]) -> str:
        written = self.sentence[self.start : self.end]
        is_capital = written[0].isupper() or not self.sentence[: self.start].strip()
        text = self.sentence
        for edit in sorted([Edit(self.start, self.end, count.capitalize() if is_capital else count), *edits])[::-1]:
            text = text[: edit.start] + edit.text + text[edit.end :]
        return text


class CountFinder:
    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self.words = Words(checker.grammar)

    def find(self, text: str) -> Iterator[Counted]:
        tokens, sentences = self._split(check_text(text))
        for units in sentences:
            if any(unit.role == "lesion" for unit in units):
                last = units[-1].stop - (tokens.key(units[-1].stop) != ".")
                yield from self._in_sentence(text[tokens.starts[units[0].first] : tokens.ends[last]])

    def _split(self, text: str) -> tuple[Tokens, list[list[Unit]]]:
        tokens = tokenize(text, self.words.grammar)
        return tokens, split_sentences(self.words.lexer.units(tokens), tokens, self.words.grammar)

    def _in_sentence(self, sentence: str) -> Iterator[Counted]:
        tokens, (units, *_) = self._split(sentence)
        if not self._is_plain(tokens, units):
            return
        count = self._checker.count(sentence)
        if count.doubts or self._checker.check(sentence, sentence).out_of_figure:
            return
        for mention in count.mentions:
            others = [other for other in count.mentions if other is not mention]
            is_free = mention.status == "counted" and all(self._is_apart(mention, other) for other in others)
            if is_free and (counted := self._counted(tokens, units, mention, others)):
                yield counted

    def _is_plain(self, tokens: Tokens, units: list[Unit]) -> bool:
        """Whether the sentence simply asserts its counts, and lists no sizes that would give one away."""
        flat = [part for unit in units for part in (unit, *unit.inner)]
        if any(unit.role in _HEDGES or unit.is_a("link", "or") for unit in flat):
            return False
        sizes = [unit for unit in flat if unit.role == "size"]
        listed = len(sizes) > 1 or any({"and", ","} & set(tokens.keys[unit.first : unit.stop]) for unit in sizes)
        return not listed and not any(self.words.books["fixed"].match(tokens.keys, i) for i in range(len(tokens.keys)))

    def _is_apart(self, mention: Mention, other: Mention) -> bool:
        """Whether the other mention has no bearing on this one's number."""
        if other.status == "interpretation":
            return other.count.max in (1, None) and other.phrase.start > mention.end
        if other.status not in ("counted", "component"):
            return False
        sides = [{place.side for place in one.scope.places} for one in (mention, other)]
        if sides in ([{"left"}, {"right"}], [{"right"}, {"left"}]):
            return True
        return self._are_unrelated(mention.scope.types, other.scope.types)

    def _are_unrelated(self, first: tuple[str, ...], second: tuple[str, ...]) -> bool:
        return self._kinds(first).isdisjoint(second) and self._kinds(second).isdisjoint(first)

    def _kinds(self, types: tuple[str, ...]) -> set[str]:
        """These types, and all that they are kinds of."""
        terms, kinds, waiting = self.words.grammar.terms["lesion"], {"lesion"}, list(types)
        while waiting:
            if (name := waiting.pop()) not in kinds:
                kinds.add(name)
                waiting += terms[name].attributes.get("is_a", ()) if name in terms else ("tumor",)
        return kinds

    def _counted(self, tokens: Tokens, units: list[Unit], mention: Mention, others: list[Mention]) -> Counted | None:
        head = next((i for i, unit in enumerate(units) if tokens.ends[unit.stop - 1] == mention.end), None)
        if head is None or units[head].role != "lesion" or not _ends_phrase(units, head):
            return None
        number = _number_before(units, head)
        count = ONE if at(units, number).is_a("determiner", "a") else at(units, number).count
        if count != mention.count or not count or not count.min or tokens.key(units[number].stop - 1) == "of":
            return None
        # A singular follows "at least one" too. After "some" it is a mass noun.
        takes_singular = count == ONE or tokens.key(units[number].stop - 1) == "1"
        disagrees = units[head].plural == takes_singular
        if disagrees or any(unit.name == "bilateral" for unit in units[number:head]):
            return None
        first = number
        while at(units, first - 1).is_a("determiner", "the", "all", "only", "total"):
            first -= 1
        position = _position(tokens, units, first)
        if position is None:
            return None
        phrase = NounPhrase(tokens, units, number, head, position)
        is_free = all(_ignores_number(other, position) for other in others)
        return Counted(
            tokens.text,
            count,
            tokens.starts[units[first].first],
            tokens.ends[units[number].stop - 1],
            units[head].plural,
            renumbered(phrase, self.words) if is_free else None,
            None if others else _denial(phrase),
            None if others else self._subject(phrase, mention),
        )

    def _subject(self, phrase: NounPhrase, mention: Mention) -> Subject | None:
        head, scope = phrase.units[phrase.head], mention.scope
        noun = phrase.tokens.text[phrase.tokens.starts[head.first] : mention.end]
        if (other := self.words.other_number(noun, head)) is None:
            return None
        roles = {part.role for unit in phrase.units for part in (unit, *unit.inner)}
        companions = (
            name
            for name in self.words.companions
            if self._are_unrelated(scope.types, (name,)) and name not in phrase.tokens.text.lower()
        )
        return Subject(
            other if head.plural else noun,
            noun if head.plural else other,
            "descriptor" in roles,
            bool(scope.values or roles & {"size", "measure"}),
            tuple(companions),
        )


def _ends_phrase(units: list[Unit], head: int) -> bool:
    """In "a tumor margin" the article belongs to another noun."""
    return at(units, head + 1).role not in ("lesion", "site", "thing", "finding", "feature", "position", "picture")


def _number_before(units: list[Unit], head: int) -> int:
    index = head - 1
    while at(units, index).role in _MODIFIERS or (
        at(units, index).is_a("link", "comma", "and") and at(units, index - 1).role in _MODIFIERS
    ):
        index -= 1
    return index


def _position(tokens: Tokens, units: list[Unit], first: int) -> str | None:
    """The part that a noun phrase plays, if it is one in which the sentence asserts it."""
    earlier = [unit for unit in units[:first] if unit.role != "filler" and not unit.is_a("determiner", "also")]
    before, has_verb = at(earlier, len(earlier) - 1), any(unit.role in ("verb", "relation") for unit in earlier)
    if before.is_a("verb", "be"):
        return "existential" if at(earlier, len(earlier) - 2).is_a("pronoun", "there") else None
    if before.is_a("verb", "show", "showing", "contain") or before.is_a("preposition", "with"):
        return "object"
    if before.is_a("link", "and", "plus") and has_verb:
        return "object"
    opens = before.role in ("end", "aside") or before.is_a("link", "comma", "colon") or before.is_a("mark", ")")
    is_first = not any(unit.role == "lesion" or is_finite(unit, tokens) for unit in earlier)
    return "subject" if opens and is_first and not has_verb else None


def _ignores_number(other: Mention, position: str) -> bool:
    """A reading such as "suggestive of lymphoma" suits any number, but "a cyst" or "metastases" does not."""
    if other.status == "interpretation":
        return other.count.max == 1 and other.phrase.text.split()[0].lower() not in ("a", "an", "the")
    return position != "subject"


def _denial(phrase: NounPhrase) -> list[Edit] | None:
    """Arrows point at nothing once the lesion is denied, so they go."""
    tokens, edits = phrase.tokens, []
    for unit in phrase.units[phrase.first :]:
        if unit.role in ("link", "reading", "pronoun", "pointer") or tokens.keys[unit.first] in ("that", "its"):
            return None
        if any(inner.role == "pointer" for inner in unit.inner):
            edits.append(Edit(tokens.ends[unit.first - 1], tokens.ends[unit.stop - 1], ""))
    return None if any(unit.role == "pointer" for unit in phrase.units) else edits
