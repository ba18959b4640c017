"""Runs the rules on labelled rows, and lines their answers up with the gold ones and with other systems'."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

import numpy as np
from numpy.typing import NDArray

from numvte.errors import InputError
from numvte.evaluation.bootstrap import Bootstrap
from numvte.evaluation.cases import Answer, Answers, GoldCase, Result

if TYPE_CHECKING:
    from numvte.checker import Checker

RULES, MAJORITY = "numvte", "majority"
Predictions = Mapping[str, Answers]
"""One system's answers, by the row's id."""


@dataclass(frozen=True, slots=True)
class ScoredTask:
    """One question, such as the loose label. The lists have an entry for each time that it is asked."""

    name: str
    cases: Sequence[GoldCase[Any]]
    gold: Sequence[Answer]
    systems: Mapping[str, Sequence[Answer]]
    bootstrap: Bootstrap

    def right(self, answers: Sequence[Answer]) -> NDArray[np.float64]:
        return np.array([answer == gold for answer, gold in zip(answers, self.gold, strict=True)], dtype=float)


class Study(Generic[Result]):
    def __init__(
        self,
        cases: Sequence[GoldCase[Result]],
        checker: "Checker",
        models: Mapping[str, Predictions],
        bootstrap: Callable[[Sequence[str]], Bootstrap],
    ) -> None:
        self.cases: Sequence[GoldCase[Result]] = cases
        self.checker = checker
        self.models = models
        self.results: list[Result] = self._judge(checker)
        rules = self._predictions(self.results)
        names = dict.fromkeys(name for case in cases for name, answers in case.gold.items() if answers)
        self.tasks = {name: self._task(name, {RULES: rules, **models}, bootstrap) for name in names}

    def answers_of(self, checker: "Checker") -> dict[str, list[Answer]]:
        """Another checker's answers to each task."""
        predictions = self._predictions(self._judge(checker))
        return {name: self._lined_up(predictions, name) for name in self.tasks}

    def _judge(self, checker: "Checker") -> list[Result]:
        results = []
        for case in self.cases:
            try:
                results.append(case.judge(checker))
            except InputError as error:
                raise InputError(f"row {case.id}: {error}") from error
        return results

    def _predictions(self, results: Sequence[Result]) -> Predictions:
        return {case.id: case.answers(result) for case, result in zip(self.cases, results, strict=True)}

    def _lined_up(self, predictions: Predictions, task: str) -> list[Answer]:
        return [answer for case in self.cases if case.gold.get(task) for answer in predictions[case.id].get(task, ())]

    def _task(
        self, name: str, systems: Mapping[str, Predictions], bootstrap: Callable[[Sequence[str]], Bootstrap]
    ) -> ScoredTask:
        cases = [case for case in self.cases for _ in case.gold.get(name, ())]
        gold = [answer for case in self.cases for answer in case.gold.get(name, ())]
        answers = {system: found for system in systems if (found := self._lined_up(systems[system], name))}
        # Sorted, so that a tie does not depend on the order of the rows.
        answers[MAJORITY] = [Counter(sorted(gold, key=str)).most_common(1)[0][0]] * len(gold)
        return ScoredTask(name, cases, gold, answers, bootstrap([case.figure for case in cases]))
