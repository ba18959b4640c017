"""The `_many` form of `compare`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Set, Sized
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, Literal, overload

from numvte.batch.defaults import or_default
from numvte.batch.many import map_items
from numvte.errors import InputError

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.comparison import Comparison
    from numvte.figure import Figure

_ENDED = object()


@overload
def compare_many(
    references: Iterable[str | Figure],
    candidates: Iterable[str],
    *,
    checker: Checker | None = ...,
    jobs: int = ...,
    return_errors: Literal[False] = ...,
) -> Iterator[Comparison]: ...
@overload
def compare_many(
    references: Iterable[str | Figure],
    candidates: Iterable[str],
    *,
    checker: Checker | None = ...,
    jobs: int = ...,
    return_errors: bool,
) -> Iterator[Comparison | InputError]: ...
def compare_many(
    references: Iterable[str | Figure],
    candidates: Iterable[str],
    *,
    checker: Checker | None = None,
    jobs: int = 1,
    return_errors: bool = False,
) -> Iterator[Comparison | InputError]:
    """Each candidate against the reference in the same position. The options are those of `check_many`."""
    for name, items in (("references", references), ("candidates", candidates)):
        # A string would be read letter by letter, a table by its columns' names, and a set in any order.
        if (
            isinstance(items, str | bytes | Mapping | Set)
            or hasattr(items, "columns")
            or not hasattr(items, "__iter__")
        ):
            raise InputError(f"expected a list or a column of {name}, not a {type(items).__name__}")
    if isinstance(references, Sized) and isinstance(candidates, Sized) and len(references) != len(candidates):
        raise InputError(f"the references number {len(references):,}, and the candidates {len(candidates):,}")
    return map_items(
        partial(_compare, or_default(checker)), _pairs(references, candidates), "pair", jobs, return_errors
    )


def _pairs(references: Iterable[Any], candidates: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
    for done, (reference, candidate) in enumerate(zip_longest(references, candidates, fillvalue=_ENDED)):
        if reference is _ENDED or candidate is _ENDED:
            shorter = "references" if reference is _ENDED else "candidates"
            raise InputError(f"the {shorter} end after {done:,}, and the others go on")
        yield reference, candidate


def _compare(checker: Checker, pair: tuple[Any, Any]) -> Comparison:
    from numvte.comparison import compare

    return compare(*pair, checker=checker)
