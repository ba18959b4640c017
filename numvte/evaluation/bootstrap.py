"""Intervals and a paired test that treat the rows of one figure as one observation."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from numvte.errors import InputError
from numvte.evaluation.tables import Estimate

Floats = NDArray[np.float64]
_BOUNDS = (2.5, 97.5)
_WEIGHTS_AT_ONCE = 4_000_000
_ROUNDING = 1e-12


class Bootstrap:
    """95% percentile intervals over rows, where `groups` names each row's figure.

    Every score sees the same resamples, and these depend on the seed and the groups' names but not on the rows' order.
    """

    def __init__(self, groups: Sequence[str], *, resamples: int, seed: int) -> None:
        if not (isinstance(resamples, int) and resamples >= 1 and isinstance(seed, int) and 0 <= seed < 2**32):
            raise InputError("resamples must be a whole number from 1, and the seed one from 0 to 2**32 - 1")
        places = {name: place for place, name in enumerate(sorted(set(groups)))}
        self._group_of_row = np.array([places[name] for name in groups], dtype=np.intp)
        self.group_count = len(places)
        self.resamples = resamples
        self.seed = seed

    def mean(self, values: ArrayLike, where: ArrayLike | None = None) -> Estimate | None:
        """The mean of one value a row, over the rows that `where` picks. None when it picks none."""
        numbers = np.asarray(values, dtype=float)
        picked = np.ones_like(numbers) if where is None else np.asarray(where, dtype=float)
        return self.ratio(numbers * picked, picked)

    def ratio(self, numerators: ArrayLike, denominators: ArrayLike) -> Estimate | None:
        """The sum of `numerators` over the sum of `denominators`. None when that is zero."""
        if not np.any(denominators):
            return None
        totals = self.totals(np.column_stack([numerators, denominators]))
        defined = totals[totals[:, 1] != 0]
        return interval(defined[:, 0] / defined[:, 1])

    def estimate(self, tallies: ArrayLike, statistic: Callable[[Floats], Floats]) -> Estimate:
        """Any score of column sums. `statistic` maps the rows of `totals(tallies)` to one score each."""
        return interval(statistic(self.totals(tallies)))

    def totals(self, tallies: ArrayLike) -> Floats:
        """The column sums of `tallies` (rows by columns): first for the data itself, then for each resample."""
        by_group = self._by_group(tallies)
        small = self.group_count * self.resamples <= _WEIGHTS_AT_ONCE
        blocks = self._kept_weights if small else self._weights()
        return np.vstack([by_group.sum(axis=0), *(weights @ by_group for weights in blocks)])

    def p_value(self, first_right: ArrayLike, second_right: ArrayLike) -> float:
        """The exact two-sided permutation test of equal accuracy, which swaps two systems' answers by group.

        With one row a group this is McNemar's exact test.
        """
        leads = self._by_group(np.asarray(first_right, dtype=float) - np.asarray(second_right, dtype=float))
        sizes = np.abs(leads[leads != 0]).astype(int)
        # chances[k] is the chance that the groups which favour the first system lead by k rows in all.
        chances = np.ones(1)
        for size in sizes:
            chances = (np.pad(chances, (0, size)) + np.pad(chances, (size, 0))) / 2
        net_leads = 2 * np.arange(len(chances)) - sizes.sum()
        return min(1.0, float(chances[np.abs(net_leads) >= abs(leads.sum())].sum()))

    def swap_test(self, first: ArrayLike, second: ArrayLike, statistic: Callable[[Floats], Floats]) -> float:
        """The two-sided permutation test of any score of column sums, as `estimate` takes it.

        It tries every way to swap two systems' tallies by group if those are no more than `resamples`, and else that
        many random ways.
        """
        ours, theirs = self._by_group(first), self._by_group(second)
        shifts = (theirs - ours)[(theirs != ours).any(axis=1)]
        count = len(shifts)
        is_exact = count < 31 and 2**count <= self.resamples
        random = np.random.RandomState(self.seed)
        # The first way swaps nothing: it is the data itself, which counts among the ways.
        ways = (
            ((way >> np.arange(count)) & 1 if is_exact else random.randint(2, size=count, dtype=np.int64) * (way > 0))
            for way in range(2**count if is_exact else self.resamples + 1)
        )
        moved = np.array([way @ shifts for way in ways])
        leads = np.abs(statistic(ours.sum(axis=0) + moved) - statistic(theirs.sum(axis=0) - moved))
        return float(np.mean(leads >= leads[0] - _ROUNDING))

    def _by_group(self, tallies: ArrayLike) -> Floats:
        rows = np.asarray(tallies, dtype=float)
        sums = np.zeros((self.group_count, *rows.shape[1:]))
        np.add.at(sums, self._group_of_row, rows)
        return sums

    @cached_property
    def _kept_weights(self) -> list[Floats]:
        return list(self._weights())

    def _weights(self) -> Iterator[Floats]:
        """How often each resample draws each group, in blocks of bounded size."""
        # NumPy keeps RandomState's stream fixed across its versions, which it does not promise for Generator.
        random = np.random.RandomState(self.seed)
        count = self.group_count
        block = max(1, _WEIGHTS_AT_ONCE // count)
        for done in range(0, self.resamples, block):
            draws = random.randint(count, size=(min(block, self.resamples - done), count), dtype=np.int64)
            yield np.array([np.bincount(draw, minlength=count) for draw in draws], dtype=float)


def interval(scores: Floats) -> Estimate:
    """The estimate from a score on the data itself, followed by that score on each resample."""
    low, high = np.percentile(scores[1:] if len(scores) > 1 else scores, _BOUNDS)
    return Estimate(float(scores[0]), float(low), float(high))
