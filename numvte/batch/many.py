"""The `_many` forms of the checker's calls."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Set
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, overload

from numvte.batch.defaults import or_default
from numvte.batch.parallel import ordered_map
from numvte.engine.logic import Policy
from numvte.errors import InputError

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.figure import Figure
    from numvte.results import LesionCount, Verdict


@overload
def check_many(
    pairs: Iterable[tuple[str | Figure, str]],
    policy: Policy | str = ...,
    *,
    checker: Checker | None = ...,
    jobs: int = ...,
    return_errors: Literal[False] = ...,
) -> Iterator[Verdict]: ...
@overload
def check_many(
    pairs: Iterable[tuple[str | Figure, str]],
    policy: Policy | str = ...,
    *,
    checker: Checker | None = ...,
    jobs: int = ...,
    return_errors: bool,
) -> Iterator[Verdict | InputError]: ...
def check_many(
    pairs: Iterable[tuple[str | Figure, str]],
    policy: Policy | str = "medvte",
    *,
    checker: Checker | None = None,
    jobs: int = 1,
    return_errors: bool = False,
) -> Iterator[Verdict | InputError]:
    """The verdict on each (premise, hypothesis).

    A bad item raises `InputError` in its turn. With `return_errors`, the error takes its place and the rest go on.
    """
    return _many(partial(_check, or_default(checker), Policy(policy)), pairs, "pair", jobs, return_errors)


@overload
def check_blind_many(
    hypotheses: Iterable[str], *, checker: Checker | None = ..., jobs: int = ..., return_errors: Literal[False] = ...
) -> Iterator[Verdict]: ...
@overload
def check_blind_many(
    hypotheses: Iterable[str], *, checker: Checker | None = ..., jobs: int = ..., return_errors: bool
) -> Iterator[Verdict | InputError]: ...
def check_blind_many(
    hypotheses: Iterable[str], *, checker: Checker | None = None, jobs: int = 1, return_errors: bool = False
) -> Iterator[Verdict | InputError]:
    """The blind verdict on each hypothesis. The options are those of `check_many`."""
    return _many(or_default(checker).check_blind, hypotheses, "hypothesis", jobs, return_errors)


@overload
def count_many(
    texts: Iterable[str], *, checker: Checker | None = ..., jobs: int = ..., return_errors: Literal[False] = ...
) -> Iterator[LesionCount]: ...
@overload
def count_many(
    texts: Iterable[str], *, checker: Checker | None = ..., jobs: int = ..., return_errors: bool
) -> Iterator[LesionCount | InputError]: ...
def count_many(
    texts: Iterable[str], *, checker: Checker | None = None, jobs: int = 1, return_errors: bool = False
) -> Iterator[LesionCount | InputError]:
    """The lesions in each text. The options are those of `check_many`."""
    return _many(or_default(checker).count, texts, "text", jobs, return_errors)


def _check(checker: Checker, policy: Policy, pair: Any) -> Verdict:
    # A mapping with two keys would unpack as well, and its keys would be checked in place of its texts.
    if isinstance(pair, str | bytes | Mapping | Set) or not hasattr(pair, "__len__") or len(pair) != 2:
        raise InputError(f"expected (premise, hypothesis), not {pair!r:.80}")
    premise, hypothesis = pair
    return checker.check(premise, hypothesis, policy)


def _many(
    function: Callable[[Any], Any], items: Iterable[Any], noun: str, jobs: int, return_errors: bool
) -> Iterator[Any]:
    # A table iterates over its column names, and a string over its letters.
    if isinstance(items, str | bytes | Mapping) or hasattr(items, "itertuples"):
        raise InputError(f"expected an iterable that gives one {noun} at a time, not a {type(items).__name__}")
    return _results(ordered_map(partial(_attempt, function), items, jobs), noun, return_errors)


def _attempt(function: Callable[[Any], Any], item: Any) -> Any:
    try:
        return function(item)
    except (InputError, TypeError) as error:
        return error


def _results(attempts: Generator[tuple[Any, Any], None, None], noun: str, return_errors: bool) -> Iterator[Any]:
    with closing(attempts):
        for number, (_, result) in enumerate(attempts, 1):
            if not isinstance(result, Exception):
                yield result
            elif return_errors:
                yield InputError(f"{noun} {number}: {result}")
            else:
                raise InputError(f"{noun} {number}: {result}") from result
