"""Check, count or compare many texts: lazily, in order, and on several cores if asked."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from numvte.batch.comparisons import compare_many
from numvte.batch.many import check_blind_many, check_many, count_many

if TYPE_CHECKING:
    from numvte.batch.schema import arrow_schema, to_record
    from numvte.batch.tables import check_table, count_table

__all__ = [
    "arrow_schema",
    "check_blind_many",
    "check_many",
    "check_table",
    "compare_many",
    "count_many",
    "count_table",
    "to_record",
]

# These import the engine's results, which a pytest run that only imports `numvte.testing` must not pay for.
_HOMES = {"arrow_schema": "schema", "to_record": "schema", "check_table": "tables", "count_table": "tables"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
