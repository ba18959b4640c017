"""Puts the rules in front of a slower model, which sees only the pairs that they leave undecided."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from numvte.batch import check_many
from numvte.engine.logic import Label, Policy
from numvte.errors import InputError

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.figure import Figure
    from numvte.results import Verdict


Model = Callable[[list[tuple[str, str]]], Iterable[str]]
"""Takes (premise, hypothesis) pairs, and gives "entailment", "contradiction" or "neutral" for each, in order."""

_Item = TypeVar("_Item")
# Answers keep their order, so decided pairs queue behind an undecided one. This bounds the queue, in batches.
_MAX_WAITING_BATCHES = 64


@dataclass(frozen=True, slots=True)
class Answer:
    """A pair's loose label, and the side that gave it."""

    label: Label
    answered_by: Literal["rules", "model"]
    verdict: Verdict
    """What the rules found. When the model answered, its `doubts` say why."""

    def to_dict(self) -> dict[str, Any]:
        return {"label": self.label.value, "answered_by": self.answered_by, "verdict": self.verdict.to_dict()}


def cascade(
    pairs: Iterable[tuple[str | Figure, str]],
    model: Model,
    *,
    checker: Checker | None = None,
    policy: Policy | str = "medvte",
    batch_size: int = 32,
    jobs: int = 1,
) -> Iterator[Answer]:
    """Answer each (premise, hypothesis), lazily and in order. `model` gets at most `batch_size` pairs a call."""
    verdicts = check_many(pairs, policy, checker=checker, jobs=jobs)
    return (
        Answer(verdict.loose, "rules", verdict) if label is None else Answer(label, "model", verdict)
        for verdict, label in consult(verdicts, model, undecided_pair, batch_size)
    )


def undecided_pair(verdict: Verdict) -> tuple[str, str] | None:
    """What to ask a model, or None when the rules have decided. A `Figure` goes as its findings in words."""
    return None if verdict.decided else (verdict.premise or "", verdict.hypothesis)


def consult(
    items: Iterable[_Item],
    model: Model,
    pair_of: Callable[[_Item], tuple[str, str] | None],
    batch_size: int = 32,
) -> Iterator[tuple[_Item, Label | None]]:
    """Each item in order, with the model's label for `pair_of(item)`, or with None where that gives no pair."""
    if not callable(model):
        raise TypeError(f"the model must be a callable, such as NLIModel(name), not {type(model).__name__}")
    if not isinstance(batch_size, int):
        raise TypeError(f"the batch size must be an int, not {type(batch_size).__name__}")
    if batch_size < 1:
        raise InputError(f"the batch size must be at least 1, not {batch_size}")
    return (answered for group in _groups(items, pair_of, batch_size) for answered in _answer(group, model))


def _groups(
    items: Iterable[_Item], pair_of: Callable[[_Item], tuple[str, str] | None], batch_size: int
) -> Iterator[list[tuple[_Item, tuple[str, str] | None]]]:
    """Runs of items that need one call of the model at most."""
    waiting = []
    questions = 0
    try:
        for item in items:
            pair = pair_of(item)
            waiting.append((item, pair))
            questions += pair is not None
            if questions in (0, batch_size) or len(waiting) == batch_size * _MAX_WAITING_BATCHES:
                yield waiting
                waiting, questions = [], 0
    except Exception:
        yield waiting  # the items before a bad one still get their answers
        raise
    yield waiting


def _answer(group: list[tuple[_Item, tuple[str, str] | None]], model: Model) -> Iterator[tuple[_Item, Label | None]]:
    pairs = [pair for _, pair in group if pair is not None]
    labels = iter(_ask(model, pairs) if pairs else ())
    return ((item, None if pair is None else next(labels)) for item, pair in group)


def _ask(model: Model, pairs: list[tuple[str, str]]) -> list[Label]:
    asked = len(pairs)
    reply = model(pairs)
    if isinstance(reply, str | Mapping) or not isinstance(reply, Iterable):
        raise InputError(f"the model must return a list with one label for each pair, not {reply!r:.80}")
    labels = [_label(name) for name in reply]
    if len(labels) != asked:
        raise InputError(f"the model must return one label for each pair, but returned {len(labels)} for {asked}")
    return labels


def _label(name: object) -> Label:
    try:
        return Label(str(name).strip().lower())
    except ValueError:
        raise InputError(
            f"the model returned {name!r:.80}, but a label is 'entailment', 'contradiction' or 'neutral'"
        ) from None
