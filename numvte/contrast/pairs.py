"""Minimal pairs: a counted sentence against itself with another count.

A label follows from the two counts alone. The engine only finds the sentences, and never judges a pair.
"""

from __future__ import annotations

import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from numvte.checker import Checker, default_checker
from numvte.contrast.counted import Counted, CountFinder
from numvte.contrast.reasoning import CLOSED_KINDS, REASONING_KINDS, Variant, reasoning_variants
from numvte.engine.logic import Interval, Label, Policy, Relation, compare, label_for
from numvte.engine.logic.interval import ZERO
from numvte.engine.logic.statements import negation
from numvte.errors import InputError

FORMAT_VERSION = 1
KINDS = ("equal", "smaller", "larger", "bounded", "out_of_figure")
"""The kinds that are made by default."""


@dataclass(frozen=True, slots=True)
class ContrastPair:
    premise: str
    hypothesis: str
    kind: str
    premise_count: Interval
    hypothesis_count: Interval
    policy: Policy
    negated: bool = False
    """Whether the hypothesis denies `hypothesis_count`, which swaps entailment and contradiction."""

    @property
    def relation(self) -> Relation:
        return compare(self.premise_count, self.hypothesis_count)

    @property
    def loose(self) -> Label:
        label = label_for(self.relation, Policy.CLOSED if self.kind in CLOSED_KINDS else self.policy)
        return negation(label) if self.negated else label

    @property
    def strict(self) -> Label:
        return Label.NEUTRAL if self.kind == "out_of_figure" and self.loose is Label.ENTAILMENT else self.loose

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT_VERSION,
            "premise": self.premise,
            "hypothesis": self.hypothesis,
            "loose": self.loose.value,
            "strict": self.strict.value,
            "relation": self.relation.value,
            "kind": self.kind,
            "premise_count": self.premise_count.to_dict(),
            "hypothesis_count": self.hypothesis_count.to_dict(),
            "policy": self.policy.value,
            "labelled_by": "construction",
        } | ({"negated": self.negated} if self.kind == "connective" else {})


def contrast_pairs(
    text: str, *, policy: Policy | str = "medvte", kinds: Collection[str] = KINDS, checker: Checker | None = None
) -> list[ContrastPair]:
    """The pairs of each sentence whose count can be changed safely, in text order."""
    wanted = {kinds} if isinstance(kinds, str) else set(kinds)
    for kind in sorted(wanted - {*KINDS, *REASONING_KINDS}):
        raise InputError(f"unknown kind {kind!r}; choose from {', '.join(KINDS + REASONING_KINDS)}")
    finder, policy = _finder(default_checker() if checker is None else checker), Policy(policy)
    pairs = (
        ContrastPair(one.premise, one.hypothesis, one.kind, one.shown, one.claimed, policy, one.negated)
        for counted in finder.find(text)
        for one in _variants(counted, finder)
        if one.kind in wanted
    )
    return list(dict.fromkeys(pairs))


_finder = lru_cache(maxsize=4)(CountFinder)


def _variants(counted: Counted, finder: CountFinder) -> Iterator[Variant]:
    for kind, count, hypothesis in _Recounts(counted, finder):
        if hypothesis:
            yield Variant(kind, counted.sentence, hypothesis, counted.count, count)
    yield from reasoning_variants(counted, finder.words)


class _Recounts:
    """Each kind's count and hypothesis. A hypothesis is None where it could not be kept in agreement."""

    def __init__(self, counted: Counted, finder: CountFinder) -> None:
        self._counted, self._words = counted, finder.words

    def __iter__(self) -> Iterator[tuple[str, Interval, str | None]]:
        count = self._counted.count
        low, high = count.min, count.max
        restated = self._restated()
        yield "equal", count, restated
        if low > 1:
            yield "smaller", Interval.exactly(low - 1), self._with(low - 1)
        elif self._counted.denial is not None:
            yield "smaller", ZERO, self._counted.reworded("no", self._counted.denial)
        if high is not None:
            yield "larger", Interval.exactly(high + 1), self._with(high + 1)
        # Each bound comes on both sides of the line, so that its words alone do not give the label away.
        top = low if high is None else high
        bounds = [("at least", n, Interval(n, None)) for n in (low, top + 1)]
        bounds += [("more than", n, Interval(n + 1, None)) for n in (low - 1, top) if n > 0]
        bounds += [("at most", n, Interval(0, n)) for n in (top, low - 1) if n > 0]
        bounds += [("fewer than", n, Interval(0, n - 1)) for n in (top + 1, low) if n > 1]
        for bound, number, claimed in bounds:
            yield "bounded", claimed, self._with(number, bound)
        adjunct = self._words.adjuncts[zlib.crc32(restated.encode(errors="replace")) % len(self._words.adjuncts)]
        yield "out_of_figure", count, f"{restated.rstrip('.,;: ')} {adjunct}{'.' * restated.endswith('.')}"

    def _restated(self) -> str:
        """The same count in other words, where it is one number: digits for words, and words for digits."""
        counted = self._counted
        if not counted.count.is_exact:
            return counted.sentence
        number = counted.count.min
        in_words = counted.in_digits or counted.before_digits or number == 1
        restated = counted.reworded(self._words.spelled(number) if in_words else str(number), [])
        return restated if restated != counted.sentence else self._with(number, "exactly") or restated

    def _with(self, number: int, bound: str = "") -> str | None:
        counted = self._counted
        edits = [] if counted.plural == (number != 1) else counted.renumbering
        numeral = str(number) if counted.in_digits and not counted.before_digits else self._words.spelled(number)
        return None if edits is None else counted.reworded(f"{bound} {numeral}".strip(), edits)
