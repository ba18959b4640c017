"""Masked MeSH modelling: hides descriptors, and lesion counts if asked, and keeps what a model must restore."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from numvte.engine.text.tokens import tokenize
from numvte.errors import InputError
from numvte.mesh.reader import Reader
from numvte.mesh.statements import Statement
from numvte.mesh.vocabulary import Vocabulary

if TYPE_CHECKING:
    from numvte.checker import Checker

Action = Literal["mask", "replace", "keep"]
_MASKED, _REPLACED = 0.8, 0.1
_STAND_IN_COUNTS = [str(number) for number in range(1, 11)]


@dataclass(frozen=True, slots=True)
class Target:
    """A selected span. `start` and `end` index the original text, the other two offsets the masked one."""

    text: str
    start: int
    end: int
    masked_start: int
    masked_end: int
    action: Action
    descriptor: str | None
    """None for a lesion count."""


@dataclass(frozen=True, slots=True)
class Masked:
    text: str
    masked: str
    targets: tuple[Target, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"text": self.text, "masked": self.masked, "targets": [asdict(target) for target in self.targets]}


class _Span(NamedTuple):
    start: int
    end: int
    descriptor: str | None = None
    number: str = ""


class Masker:
    """Selects each span with the chance `rate`, then masks 80% of those, replaces 10% and keeps 10%.

    Calls draw from one seeded stream, so a text is masked anew each time, and the same calls give the same results.
    """

    def __init__(
        self,
        vocabulary: Vocabulary | None = None,
        *,
        rate: float = 0.15,
        seed: int = 0,
        counts: bool = False,
        mask_token: str = "[MASK]",
        checker: Checker | None = None,
    ) -> None:
        if not 0 <= rate <= 1:
            raise InputError(f"the rate is a share from 0 to 1, such as 0.15, not {rate}")
        self._reader = Reader(vocabulary, checker)
        self._rate, self._counts, self._mask_token = rate, counts, mask_token
        self._random = random.Random(str(seed))  # as a number, -1 would seed like 1
        self._descriptors = sorted(self._reader.vocabulary)
        self._grammar = self._reader.checker.grammar
        if len(self._descriptors) < 2:
            raise InputError("masking replaces a term with another descriptor's, so the vocabulary needs two or more")

    def mask(self, text: str) -> Masked:
        pieces: list[str] = []
        targets: list[Target] = []
        done = shift = 0
        for span in self._spans(text):
            if self._random.random() >= self._rate:
                continue
            original = text[span.start : span.end]
            action, shown = self._draw(span, original)
            start = span.start + shift
            targets.append(Target(original, span.start, span.end, start, start + len(shown), action, span.descriptor))
            pieces += text[done : span.start], shown
            done, shift = span.end, shift + len(shown) - len(original)
        return Masked(text, "".join([*pieces, text[done:]]), tuple(targets))

    def _spans(self, text: str) -> Iterator[_Span]:
        """Of "the heart is not enlarged" only "heart" is a span: masking the whole would hide the negation."""
        found = (one for one in self._reader.read(text) if not isinstance(one.phrase, Statement))
        spans = [_Span(one.start, one.end, one.descriptor.id) for one in found]
        spans += self._lesion_counts(text) if self._counts else ()
        end = 0
        for span in sorted(spans, key=lambda span: (span.start, -span.end)):
            if span.start >= end:
                end = span.end
                yield span

    def _lesion_counts(self, text: str) -> Iterator[_Span]:
        phrases = [mention.phrase for mention in self._reader.checker.count(text).mentions]
        tokens = tokenize(text, self._grammar)
        for unit in self._reader.lexer.units(tokens):
            start, end = tokens.starts[unit.first], tokens.ends[unit.stop - 1]
            if unit.role == "count" and unit.count and any(p.start <= start and end <= p.end for p in phrases):
                yield _Span(start, end, number=str(unit.count.min))

    def _draw(self, span: _Span, original: str) -> tuple[Action, str]:
        draw = self._random.random()
        if draw < _MASKED:
            return "mask", self._mask_token
        if draw >= _MASKED + _REPLACED:
            return "keep", original
        if span.descriptor:
            return "replace", _in_case_of(original, self._other_term(span.descriptor))
        number = self._other(_STAND_IN_COUNTS, span.number)
        words = (word for word, digits in self._grammar.spelling.numerals.items() if digits == number)
        return "replace", number if original[0].isdigit() else _in_case_of(original, next(words, number))

    def _other_term(self, descriptor_id: str) -> str:
        """An inverted name, such as "Hernia, Hiatal", is put in the order of running text."""
        name = self._reader.vocabulary[self._other(self._descriptors, descriptor_id)].name
        return " ".join(reversed(name.split(", "))).lower()

    def _other(self, choices: list[str], own: str) -> str:
        while True:
            # Only random() keeps its stream from one Python version to the next.
            choice = choices[int(self._random.random() * len(choices))]
            if choice != own:
                return choice


def _in_case_of(original: str, words: str) -> str:
    """Otherwise the case would give a replacement away."""
    if original.isupper():
        return words.upper()
    return words.capitalize() if original[0].isupper() else words
