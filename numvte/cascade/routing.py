"""Puts the rules in front of a slower model, which sees only the pairs that they leave undecided."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from numvte.batch import check_many
from numvte.cascade.asking import Model, Ranking, rankings, usable
from numvte.engine.logic import Label, Policy

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.figure import Figure
    from numvte.results import Verdict


@dataclass(frozen=True, slots=True)
class Answer:
    """A pair's loose label, and the side that gave it."""

    label: Label
    answered_by: Literal["rules", "model"]
    verdict: Verdict
    """What the rules found. When the model answered, its `doubts` say why."""
    model_label: Label | None = None
    """The model's own first choice, if it was asked."""

    @property
    def disputed(self) -> bool:
        """Whether an audit found the model against a label that the rules vouch for."""
        return self.verdict.decided and self.model_label not in (None, self.label)

    def to_dict(self) -> dict[str, Any]:
        return {
            "label": self.label.value,
            "answered_by": self.answered_by,
            "model_label": self.model_label and self.model_label.value,
            "verdict": self.verdict.to_dict(),
        }


def cascade(
    pairs: Iterable[tuple[str | Figure, str]],
    model: Model,
    *,
    checker: Checker | None = None,
    policy: Policy | str = "medvte",
    batch_size: int = 32,
    jobs: int = 1,
    hold: bool = False,
    audit: bool = False,
) -> Iterator[Answer]:
    """Answer each (premise, hypothesis), lazily and in order. `model` gets at most `batch_size` pairs a call.

    With `hold`, the model chooses among the labels that the verdict leaves possible. With `audit`, it also sees the
    decided pairs: these keep the rules' label, and are `disputed` where it disagrees.
    """
    verdicts = check_many(pairs, policy, checker=checker, jobs=jobs)
    ranked = rankings(verdicts, usable(model, policy, hold), lambda verdict: question(verdict, hold, audit), batch_size)
    return (answer(verdict, ranking, hold) for verdict, ranking in ranked)


def question(verdict: Verdict, hold: bool, audit: bool) -> tuple[str, str] | None:
    """What to ask a model, or None when it has no say. A `Figure` goes as its findings in words."""
    settled = verdict.decided or (hold and len(verdict.possible) == 1)
    return None if settled and not audit else (verdict.premise or "", verdict.hypothesis)


def answer(verdict: Verdict, ranking: Ranking, hold: bool) -> Answer:
    """The model's best label that it may give. Where there is none, the rules' label stands."""
    allowed = () if verdict.decided else verdict.possible if hold else tuple(Label)
    chosen = next((label for label in ranking if label in allowed), None)
    return Answer(chosen or verdict.loose, "model" if chosen else "rules", verdict, ranking[0] if ranking else None)
