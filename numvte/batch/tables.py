"""A table in, and the same kind of table out, with the results as further columns."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from numvte.batch.many import check_blind_many, check_many, count_many
from numvte.batch.schema import COUNT_TRACE, VERDICT_TRACE, Shape, arrow_type, to_record
from numvte.errors import InputError, import_extra
from numvte.files.in_memory import is_dataset, items_of
from numvte.files.rows import MissingColumnsError
from numvte.results import LesionCount, Verdict

_LABELS: dict[str, Shape] = {"loose": str, "strict": str}
_TOTAL: dict[str, Shape] = {"total_min": int, "total_max": int}
_STANDING: dict[str, Shape] = {"decided": bool, "doubts": str, "error": str}
_PANDAS_TYPES = {int: "Int64", bool: "bool"}
_Many = Callable[..., Iterable[Verdict | LesionCount | InputError]]


def check_table(table: Any, policy: str = "medvte", *, blind: bool = False, trace: bool = False, **options: Any) -> Any:
    """The table with the columns `loose`, `strict`, `decided`, `doubts` and `error`. A bad row has only the last.

    A pandas DataFrame, a Hugging Face Dataset, an Arrow table or a dict of columns comes back as one, and anything else
    as a list of dicts. `trace` adds the nested columns of `to_record`. `options` are those of `check_many`.
    """
    if blind and policy != "medvte":
        raise InputError("a policy needs a premise, and a blind check has none")
    shapes = _LABELS | _STANDING | (VERDICT_TRACE if trace else {})
    if blind:
        return _extended(table, check_blind_many, options, shapes)
    return _extended(table, check_many, options | {"policy": policy}, shapes)


def count_table(table: Any, *, trace: bool = False, **options: Any) -> Any:
    """As `check_table`, with `total_min` and `total_max` for the labels. `options` are those of `count_many`."""
    return _extended(table, count_many, options, _TOTAL | _STANDING | (COUNT_TRACE if trace else {}))


def _extended(table: Any, many: _Many, options: dict[str, Any], shapes: dict[str, Shape]) -> Any:
    is_pandas, is_arrow = hasattr(table, "itertuples"), hasattr(table, "append_column")
    has_columns = is_pandas or is_arrow or isinstance(table, Mapping) or (is_dataset(table) and hasattr(table, "data"))
    rows = table if has_columns else list(items_of(table))
    results, lacks = [], []
    for result in many(rows, return_errors=True, **options):
        results.append(_flat(result, shapes))
        lacks += [result] if isinstance(getattr(result, "__cause__", None), MissingColumnsError) else []
    if lacks and len(lacks) == len(results):
        raise InputError(f"no row has the columns that are needed; {lacks[0]}")
    if not has_columns:
        return [_own_cells(row, shapes) | result for row, result in zip(rows, results, strict=True)]
    columns = {name: [result[name] for result in results] for name in shapes}
    if isinstance(table, Mapping):
        return _own_cells(table, shapes) | columns
    if is_pandas:
        return _with_pandas_columns(table, columns, shapes)
    arrow, renamed = import_extra("pyarrow", "parquet"), _renamed(table.column_names, shapes)
    table = table.rename_columns(list(renamed.values()) if is_arrow else {a: b for a, b in renamed.items() if a != b})
    for name, values in columns.items():
        table = (table.append_column if is_arrow else table.add_column)(
            name, arrow.array(values, arrow_type(shapes[name]))
        )
    return table


def _flat(result: Verdict | LesionCount | InputError, shapes: dict[str, Shape]) -> dict[str, Any]:
    if isinstance(result, InputError):
        return dict.fromkeys(shapes) | {"decided": False, "doubts": "", "error": str(result)}
    record = to_record(result)
    record |= {f"total_{end}": number for end, number in record.get("total", {}).items()}
    return {name: record.get(name) for name in shapes} | {"doubts": "; ".join(result.doubts)}


def _with_pandas_columns(frame: Any, columns: dict[str, list[Any]], shapes: dict[str, Shape]) -> Any:
    import pandas

    frame = frame.rename(columns=_renamed(frame.columns, shapes))
    for name, values in columns.items():
        dtype = _PANDAS_TYPES.get(shapes[name], object) if isinstance(shapes[name], type) else object
        frame[name] = pandas.Series(values, dtype=dtype).array  # by position, since an index may repeat
    return frame


def _own_cells(row: Any, results: Iterable[str]) -> dict[str, Any]:
    if not isinstance(row, Mapping):
        return {}
    return {new: row[old] for old, new in _renamed(row, results).items()}


def _renamed(names: Iterable[Any], results: Iterable[str]) -> dict[Any, Any]:
    """A column that has a result's name is kept with the prefix `input_`, as in `numvte run`."""
    renamed = {name: name for name in names}
    for name in renamed.keys() & set(results):
        while renamed[name] in renamed:
            renamed[name] = f"input_{renamed[name]}"
    return renamed
