"""The `_many` forms of the checker's calls."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Set
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, overload

from numvte.batch.defaults import or_default
from numvte.batch.parallel import ordered_map
from numvte.engine.logic import Policy
from numvte.errors import InputError
from numvte.files.columns import TextColumns
from numvte.files.in_memory import as_row, items_of
from numvte.files.rows import MissingColumnsError, Row

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.results import LesionCount, Verdict


@overload
def check_many(
    pairs: Iterable[Any],
    policy: Policy | str = ...,
    *,
    checker: Checker | None = ...,
    jobs: int = ...,
    return_errors: Literal[False] = ...,
    premise_column: str | None = ...,
    hypothesis_column: str | None = ...,
    figure_column: str | None = ...,
) -> Iterator[Verdict]: ...
@overload
def check_many(
    pairs: Iterable[Any],
    policy: Policy | str = ...,
    *,
    checker: Checker | None = ...,
    jobs: int = ...,
    return_errors: bool,
    premise_column: str | None = ...,
    hypothesis_column: str | None = ...,
    figure_column: str | None = ...,
) -> Iterator[Verdict | InputError]: ...
def check_many(
    pairs: Iterable[Any],
    policy: Policy | str = "medvte",
    *,
    checker: Checker | None = None,
    jobs: int = 1,
    return_errors: bool = False,
    premise_column: str | None = None,
    hypothesis_column: str | None = None,
    figure_column: str | None = None,
) -> Iterator[Verdict | InputError]:
    """The verdict on each (premise, hypothesis), or on each row of a DataFrame, a Dataset or a list of dicts.

    A bad item raises `InputError` in its turn. With `return_errors`, the error takes its place and the rest go on.
    """
    read = partial(_pair_in, TextColumns(premise_column, hypothesis_column, figure_column))
    return _many(partial(_check, or_default(checker), Policy(policy)), read, pairs, "pair", jobs, return_errors)


@overload
def check_blind_many(
    hypotheses: Iterable[Any],
    *,
    checker: Checker | None = ...,
    jobs: int = ...,
    return_errors: Literal[False] = ...,
    hypothesis_column: str | None = ...,
) -> Iterator[Verdict]: ...
@overload
def check_blind_many(
    hypotheses: Iterable[Any],
    *,
    checker: Checker | None = ...,
    jobs: int = ...,
    return_errors: bool,
    hypothesis_column: str | None = ...,
) -> Iterator[Verdict | InputError]: ...
def check_blind_many(
    hypotheses: Iterable[Any],
    *,
    checker: Checker | None = None,
    jobs: int = 1,
    return_errors: bool = False,
    hypothesis_column: str | None = None,
) -> Iterator[Verdict | InputError]:
    """The blind verdict on each hypothesis, or on each row. The options are those of `check_many`."""
    read = TextColumns(hypothesis=hypothesis_column).hypothesis_in
    return _many(or_default(checker).check_blind, read, hypotheses, "hypothesis", jobs, return_errors)


@overload
def count_many(
    texts: Iterable[Any],
    *,
    checker: Checker | None = ...,
    jobs: int = ...,
    return_errors: Literal[False] = ...,
    text_column: str | None = ...,
) -> Iterator[LesionCount]: ...
@overload
def count_many(
    texts: Iterable[Any],
    *,
    checker: Checker | None = ...,
    jobs: int = ...,
    return_errors: bool,
    text_column: str | None = ...,
) -> Iterator[LesionCount | InputError]: ...
def count_many(
    texts: Iterable[Any],
    *,
    checker: Checker | None = None,
    jobs: int = 1,
    return_errors: bool = False,
    text_column: str | None = None,
) -> Iterator[LesionCount | InputError]:
    """The lesions in each text, or in each row. The options are those of `check_many`."""
    return _many(or_default(checker).count, TextColumns(text=text_column).text_in, texts, "text", jobs, return_errors)


class _FigureCell(NamedTuple):
    """A figure that is yet to be loaded, which is a worker's job."""

    source: Any


def _pair_in(columns: TextColumns, row: Row) -> tuple[str | _FigureCell, str]:
    figure = columns.figure_in(row)
    return columns.caption_in(row) if figure is None else _FigureCell(figure), columns.hypothesis_in(row)


def _check(checker: Checker, policy: Policy, pair: Any) -> Verdict:
    if isinstance(pair, str | bytes | Set) or not hasattr(pair, "__len__") or len(pair) != 2:
        raise InputError(f"expected (premise, hypothesis), not {pair!r:.80}")
    premise, hypothesis = pair
    if isinstance(premise, _FigureCell):
        from numvte.figure import load_figure

        premise = load_figure(premise.source)
    return checker.check(premise, hypothesis, policy)


def _many(
    function: Callable[[Any], Any], read: Callable[[Row], Any], items: Any, noun: str, jobs: int, return_errors: bool
) -> Iterator[Any]:
    # Rows are read here, so that their other cells, which may be images, do not travel to the workers.
    inputs = (_input(read, number, item) for number, item in enumerate(items_of(items, noun), 1))
    return map_items(function, inputs, noun, jobs, return_errors)


def _input(read: Callable[[Row], Any], number: int, item: Any) -> Any:
    """A named tuple or a pandas row goes by its names if they are the expected ones, and else by position."""
    if isinstance(item, Mapping):
        return _attempt(read, as_row(number, item))
    if not hasattr(item, "_asdict") and not hasattr(item, "iloc"):
        return item
    found = _attempt(read, as_row(number, item._asdict() if hasattr(item, "_asdict") else dict(item)))
    return item if isinstance(found, MissingColumnsError) else found


def map_items(
    function: Callable[[Any], Any], items: Iterable[Any], noun: str, jobs: int, return_errors: bool
) -> Iterator[Any]:
    return _results(ordered_map(partial(_attempt, function), items, jobs), noun, return_errors)


def _attempt(function: Callable[[Any], Any], item: Any) -> Any:
    try:
        return item if isinstance(item, InputError) else function(item)
    except (InputError, TypeError) as error:
        return error


def _results(attempts: Generator[tuple[Any, Any], None, None], noun: str, return_errors: bool) -> Iterator[Any]:
    with closing(attempts):
        for number, (_, result) in enumerate(attempts, 1):
            if isinstance(result, Exception):
                cause, result = result, InputError(f"{noun} {number}: {result}")
                result.__cause__ = cause
                if not return_errors:
                    raise result
            yield result
