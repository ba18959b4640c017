"""Asks a model about some of a stream's items, in batches, and keeps the stream's order."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar, cast

from numvte.engine.logic import Label, Policy
from numvte.errors import InputError
from numvte.integrations import huggingface
from numvte.integrations.loading import is_pipeline

Model = Callable[[list[tuple[str, str]]], Iterable[str | Mapping[Any, float]]]
"""Takes (premise, hypothesis) pairs, and gives for each, in order, a label or a score for each label."""
Ranking = tuple[Label, ...]
"""A model's choices, the best first. Empty where it was not asked."""

_Item = TypeVar("_Item")
# Answers keep their order, so decided pairs queue behind an undecided one. This bounds the queue, in batches.
_MAX_WAITING_BATCHES = 64


def usable(model: Model, policy: Policy | str, hold: bool) -> Model:
    """The model as `rankings` calls it. One that is held needs its second choice too."""
    adapted: Any = huggingface.NLIModel(model) if is_pipeline(model) else model
    if not hasattr(adapted, "require_policy"):
        return model
    adapted.require_policy(policy)
    return cast(Model, adapted.scores if hold else adapted)


def rankings(
    items: Iterable[_Item], model: Model, pair_of: Callable[[_Item], tuple[str, str] | None], batch_size: int
) -> Iterator[tuple[_Item, Ranking]]:
    """Each item in order, with the model's choices for `pair_of(item)` where that gives a pair."""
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


def _answer(group: list[tuple[_Item, tuple[str, str] | None]], model: Model) -> Iterator[tuple[_Item, Ranking]]:
    pairs = [pair for _, pair in group if pair is not None]
    replies = iter(_ask(model, pairs) if pairs else ())
    return ((item, () if pair is None else next(replies)) for item, pair in group)


def _ask(model: Model, pairs: list[tuple[str, str]]) -> list[Ranking]:
    asked = len(pairs)
    reply = model(pairs)
    if isinstance(reply, str | Mapping) or not isinstance(reply, Iterable):
        raise InputError(f"the model must return a list with one label for each pair, not {reply!r:.80}")
    labels = [_ranking(choice) for choice in reply]
    if len(labels) != asked:
        raise InputError(f"the model must return one label for each pair, but returned {len(labels)} for {asked}")
    return labels


def _ranking(choice: object) -> Ranking:
    if not isinstance(choice, Mapping):
        return (_label(choice),)
    try:
        scores = {_label(name): float(score) for name, score in choice.items()}
    except (TypeError, ValueError):
        scores = {}
    if not scores or any(map(math.isnan, scores.values())):
        raise InputError(f"the model returned {choice!r:.80}, but scores map each label to a number")
    return tuple(sorted(scores, key=scores.__getitem__, reverse=True))


def _label(name: object) -> Label:
    try:
        return Label(str(name).strip().lower())
    except ValueError:
        raise InputError(
            f"the model returned {name!r:.80}, but a label is 'entailment', 'contradiction' or 'neutral'"
        ) from None
