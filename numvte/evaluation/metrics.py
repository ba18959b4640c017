"""Classification scores with intervals, defined as scikit-learn defines them (a score of 0/0 is 0)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from numvte.evaluation.bootstrap import Bootstrap, Floats, interval
from numvte.evaluation.tables import Estimate


@dataclass(frozen=True, slots=True)
class ClassScores:
    precision: Estimate
    recall: Estimate
    f1: Estimate
    support: int


class Scores:
    """One system's labels against the gold ones. `labels` gives their order; those that never occur are left out."""

    def __init__(
        self, gold: Sequence[str], predicted: Sequence[str], labels: Sequence[str], bootstrap: Bootstrap
    ) -> None:
        used = {*gold, *predicted}
        self.labels = [label for label in labels if label in used]
        size = len(self.labels)
        cells = [self.labels.index(g) * size + self.labels.index(p) for g, p in zip(gold, predicted, strict=True)]
        matrices = bootstrap.totals(np.eye(size * size)[cells]).reshape(-1, size, size)
        self.confusion: list[list[int]] = matrices[0].astype(int).tolist()
        """Gold labels down, predicted labels across."""
        self._right = np.diagonal(matrices, axis1=1, axis2=2)
        self._gold = matrices.sum(axis=2)
        self._predicted = matrices.sum(axis=1)

    @property
    def accuracy(self) -> Estimate:
        return interval(self._right.sum(axis=1) / self._gold.sum(axis=1))

    @property
    def micro(self) -> ClassScores:
        # With one label a row, micro precision, recall and F1 all equal the accuracy.
        accuracy = self.accuracy
        return ClassScores(accuracy, accuracy, accuracy, int(self._gold[0].sum()))

    @property
    def macro(self) -> ClassScores:
        return self.mean_of(*self.labels)

    def mean_of(self, *labels: str) -> ClassScores:
        """The unweighted mean of these labels' scores; for one label, its own scores."""
        columns = [self.labels.index(label) for label in labels if label in self.labels]
        right, gold, predicted = (counts[:, columns] for counts in (self._right, self._gold, self._predicted))

        def mean(numerators: Floats, denominators: Floats) -> Estimate:
            return interval((numerators / np.maximum(denominators, 1)).sum(axis=1) / len(labels))

        return ClassScores(
            mean(right, predicted), mean(right, gold), mean(2 * right, gold + predicted), int(gold[0].sum())
        )


def f1_tallies(gold: Sequence[object], predicted: Sequence[object], labels: Sequence[object]) -> Floats:
    """For each row, what it adds to the numerator of each label's F1, and then to each denominator."""
    is_gold, is_given = (np.array([[one == label for label in labels] for one in row]) for row in (gold, predicted))
    return np.hstack([2.0 * (is_gold & is_given), 1.0 * is_gold + is_given])


def mean_f1(totals: Floats) -> Floats:
    """The mean F1 for each row of summed `f1_tallies`."""
    numerators, denominators = np.hsplit(totals, 2)
    return np.asarray((numerators / np.maximum(denominators, 1)).mean(axis=1))
