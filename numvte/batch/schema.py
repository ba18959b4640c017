"""Results in one fixed shape, for Arrow and so for Parquet, Datasets and Ray.

A shape is a type, a list of one shape, or a dict of shapes. A new key of a result's `to_dict()` needs one entry here,
which also brings it to the output of `numvte run`. Any value may be None.
"""

from __future__ import annotations

from typing import Any

from numvte.errors import InputError, import_extra
from numvte.results import LesionCount, Verdict

Shape = Any

_INTERVAL = {"min": int, "max": int}
_SPAN = {"start": int, "end": int, "text": str}
_PLACE = {"sites": [str], "side": str, "positions": [str]}
_SCOPE = {
    "types": [str],
    "places": [_PLACE],
    "descriptors": [str],
    "lacks": [str],
    "panels": [str],
    "size_mm": {"min": float, "max": float},
    "landmarks": [str],
    "words": [str],
    "values": [str],
    "outside": [_PLACE],
}
_CLAIM = {
    "span": _SPAN,
    "count": _INTERVAL,
    "scope": _SCOPE,
    "premise_count": _INTERVAL,
    "premise_spans": [_SPAN],
    "relation": str,
    "label": str,
    "out_of_figure": bool,
    "reason": str,
    "rules": [str],
    "mesh": [{"name": str, "id": str}],  # a dict with varying keys becomes a list of its items
    "kind": str,
    "other_count": _INTERVAL,
    "under": [str],
}
_MENTION = {
    "head": str,
    "count": _INTERVAL,
    "start": int,
    "end": int,
    "phrase": _SPAN,
    "scope": _SCOPE,
    "status": str,
    "rules": [str],
}

VERDICT_ANSWER: dict[str, Shape] = {"loose": str, "strict": str, "decided": bool, "doubts": [str]}
VERDICT_TRACE: dict[str, Shape] = {
    "possible": [str],
    "claims": [_CLAIM],
    "out_of_figure": [_SPAN | {"reason": str, "rule": str, "predicate": bool}],
    "unsupported": [_SPAN],
    "policy": str,
}
COUNT_ANSWER: dict[str, Shape] = {"total": _INTERVAL, "decided": bool, "doubts": [str]}
COUNT_TRACE: dict[str, Shape] = {"mentions": [_MENTION], "unknown_nouns": [_SPAN], "scope": _SCOPE}

_RECORDS = {
    Verdict: VERDICT_ANSWER | VERDICT_TRACE | {"format": int},
    LesionCount: COUNT_ANSWER | COUNT_TRACE | {"format": int},
}


def to_record(result: Verdict | LesionCount) -> dict[str, Any]:
    """`result.to_dict()` less the input's texts, with the same keys and types for every result of its class."""
    record: dict[str, Any] = _shaped(result.to_dict(), _shape_of(type(result)))
    return record


def arrow_schema(result_class: type[Verdict] | type[LesionCount]) -> Any:
    """The `pyarrow.Schema` of `to_record`, for `numvte.Verdict` or `numvte.LesionCount`."""
    return import_extra("pyarrow", "parquet").schema(list(arrow_type(_shape_of(result_class))))


def arrow_type(shape: Shape) -> Any:
    arrow = import_extra("pyarrow", "parquet")
    if isinstance(shape, dict):
        return arrow.struct([(name, arrow_type(inner)) for name, inner in shape.items()])
    if isinstance(shape, list):
        return arrow.list_(arrow_type(shape[0]))
    return {str: arrow.string(), int: arrow.int64(), float: arrow.float64(), bool: arrow.bool_()}[shape]


def python_types(shapes: dict[str, Shape]) -> dict[str, type]:
    return {name: shape if isinstance(shape, type) else type(shape) for name, shape in shapes.items()}


def _shape_of(result_class: type) -> dict[str, Shape]:
    if result_class not in _RECORDS:
        raise InputError(f"expected a Verdict or a LesionCount, not {result_class!r:.80}")
    return _RECORDS[result_class]


def _shaped(value: Any, shape: Shape) -> Any:
    if value is None:
        return None
    if isinstance(shape, dict):
        return {name: _shaped(value.get(name), inner) for name, inner in shape.items()}
    if isinstance(shape, list):
        items = [dict(zip(shape[0], item, strict=True)) for item in value.items()] if isinstance(value, dict) else value
        return [_shaped(item, shape[0]) for item in items]
    return float(value) if shape is float else value
