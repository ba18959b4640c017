"""Pairs that take arithmetic. Each adds a sentence of known numbers to a caption's, so its label follows from those."""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from numvte.contrast.counted import Counted, Subject
from numvte.contrast.words import Words
from numvte.engine.grammar.inflection import plural
from numvte.engine.logic.interval import ZERO, Interval

REASONING_KINDS = ("sum", "complement", "universal", "share", "comparison", "connective", "size")
CLOSED_KINDS = ("universal", "share", "comparison", "size")
"""These claims are about the lesions that the premise shows, so they read the same under both policies."""


class Variant(NamedTuple):
    kind: str
    premise: str
    hypothesis: str
    shown: Interval
    """How many lesions the premise has in the claim's scope."""
    claimed: Interval
    """The numbers of them that would make the claim true, before any negation."""
    negated: bool = False


def reasoning_variants(counted: Counted, words: Words) -> Iterator[Variant]:
    if counted.subject and counted.count.is_exact:
        yield from _Reasoning(counted, counted.subject, words)


class _Reasoning:
    def __init__(self, counted: Counted, subject: Subject, words: Words) -> None:
        self._sentence, self._count, self._number = counted.sentence, counted.count, counted.count.min
        self._subject, self._words = subject, words
        self._seed = zlib.crc32(counted.sentence.encode(errors="replace"))

    def __iter__(self) -> Iterator[Variant]:
        if self._subject.companions:
            companion = self._pick(self._subject.companions)
            yield from self._sums(companion)
            yield from self._comparisons(companion)
        if self._number > 1 and not self._subject.is_described:
            trait = self._pick(self._words.traits)
            yield from self._complements(trait)
            yield from self._universals(trait)
            yield from self._shares(trait)
        yield from self._connectives()
        if not self._subject.is_measured:
            yield from self._sizes()

    def _sums(self, companion: str) -> Iterator[Variant]:
        added = 2 + self._seed % 3
        premise, total = self._beside(added, companion), self._number + added
        for claimed in (total - 1, total, total + 1):
            hypothesis = f"There are {self._words.spelled(claimed)} {self._subject.plural} and {plural(companion)}"
            yield Variant("sum", premise, f"{hypothesis} in total.", Interval.exactly(total), Interval.exactly(claimed))

    def _comparisons(self, companion: str) -> Iterator[Variant]:
        for added in filter(None, (self._number - 1, self._number + 1)):
            for word, claimed in (("more", Interval(added + 1, None)), ("fewer", Interval(0, added - 1))):
                hypothesis = f"There are {word} {self._subject.plural} than {plural(companion)}."
                yield Variant("comparison", self._beside(added, companion), hypothesis, self._count, claimed)

    def _complements(self, trait: str) -> Iterator[Variant]:
        part = 1 + self._seed % (self._number - 1)
        premise, rest = self._divided(part, trait), self._number - part
        for claimed in filter(None, (rest - 1, rest, rest + 1)):
            hypothesis = f"Exactly {self._of_them(claimed)} not {trait}."
            yield Variant("complement", premise, hypothesis, Interval.exactly(rest), Interval.exactly(claimed))

    def _universals(self, trait: str) -> Iterator[Variant]:
        whole, lesions = self._number, self._subject.plural
        for part in (0, whole // 2, whole):
            for hypothesis, claimed in (
                (f"Each {self._subject.singular} is {trait}.", self._count),
                (f"Not all of the {lesions} are {trait}.", Interval(0, whole - 1)),
                (f"No {self._subject.singular} is {trait}.", ZERO),
            ):
                yield Variant("universal", self._divided(part, trait), hypothesis, Interval.exactly(part), claimed)

    def _shares(self, trait: str) -> Iterator[Variant]:
        whole = self._number
        under, over = (whole - 1) // 2, whole // 2 + 1
        for part in (under, over):
            for share, claimed in (("Most", Interval(over, whole)), ("Fewer than half", Interval(0, under))):
                hypothesis = f"{share} of the {self._subject.plural} are {trait}."
                yield Variant("share", self._divided(part, trait), hypothesis, Interval.exactly(part), claimed)

    def _connectives(self) -> Iterator[Variant]:
        number = self._number
        for claimed in filter(None, (number - 1, number, number + 1)):
            hypothesis = f"It is not true that {self._there(claimed)}."
            yield Variant("connective", self._sentence, hypothesis, self._count, Interval.exactly(claimed), True)
        for low in (low for low in (number - 2, number, number + 1) if low > 0):
            hypothesis = f"Either {self._there(low)} or {self._there(low + 1)}."
            yield Variant("connective", self._sentence, hypothesis, self._count, Interval(low, low + 1))

    def _sizes(self) -> Iterator[Variant]:
        """The stated size lies between two whole centimeters, and each is a bound."""
        noun, whole, below = self._subject.singular, self._number, 1 + self._seed % 4
        premise = self._extended(f"The {'largest ' * (whole > 1)}{noun} measures {10 * below + 4} mm.")
        for bound, larger, smaller in (
            (below, Interval(1, whole), Interval(0, whole - 1)),
            (below + 1, ZERO, self._count),
        ):
            yield Variant("size", premise, f"No {noun} is larger than {bound} cm.", larger, ZERO)
            yield Variant("size", premise, f"Every {noun} is smaller than {bound} cm.", smaller, self._count)

    def _beside(self, number: int, noun: str) -> str:
        spelled = self._words.spelled(number)
        return self._extended(
            f"There is also one {noun}." if number == 1 else f"There are also {spelled} {plural(noun)}."
        )

    def _divided(self, part: int, trait: str) -> str:
        if part in (0, self._number):
            return self._extended(f"{'All' if part else 'None'} of the {self._subject.plural} are {trait}.")
        return self._extended(f"Only {self._of_them(part)} {trait}.")

    def _of_them(self, number: int) -> str:
        return f"{self._words.spelled(number)} of the {self._subject.plural} {'is' if number == 1 else 'are'}"

    def _there(self, number: int) -> str:
        if number == 1:
            return f"there is exactly one {self._subject.singular}"
        return f"there are exactly {self._words.spelled(number)} {self._subject.plural}"

    def _extended(self, sentence: str) -> str:
        return f"{self._sentence.rstrip('.,;: ')}. {sentence}"

    def _pick(self, options: Sequence[str]) -> str:
        return options[self._seed % len(options)]
