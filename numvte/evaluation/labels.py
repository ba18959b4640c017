"""Labels as data sets write them: by name, or by a code that the user explains."""

from collections.abc import Mapping, Sequence
from typing import Any

from numvte.engine.logic import Label
from numvte.errors import InputError
from numvte.evaluation.records import column_in, name_in, shown
from numvte.files import Row
from numvte.files.rows import listed

LabelMap = Mapping[Any, str | None] | Sequence[str] | None
"""What each code means, or the labels of 0, 1 and 2. A code that means None marks a row without a label."""

_NAMES = "entailment, contradiction or neutral"


class LabelReader:
    def __init__(self, label_map: LabelMap = None) -> None:
        if isinstance(label_map, str):
            raise InputError(f"the label map must be a dict or a list, not the text {label_map!r}")
        given = label_map.items() if isinstance(label_map, Mapping) else enumerate(label_map or ())
        named = {label.value: label for label in Label}
        self._meanings: dict[str, Label | None] = {**named, "-": None}  # SNLI's mark for no agreement
        for code, name in given:
            if name is not None and str(name).strip().lower() not in named:
                raise InputError(f"the label map takes {code} to {name!r}; use {_NAMES}")
            self._meanings[str(code).strip().lower()] = None if name is None else named[str(name).strip().lower()]

    def optional(self, row: Row, *names: str) -> Label | None:
        column = column_in(row, names)
        if column is None:
            return None
        value = row.get(column)
        code = str(value if isinstance(value, bool | dict | list) else name_in(row, column)).lower()
        for spelling in (code, code.removesuffix(".0")):  # a CSV from pandas has "2.0" once a column has a gap
            if spelling in self._meanings:
                return self._meanings[spelling]
        raise InputError(f"{column!r} is {shown(value)}; use {_NAMES}, or say what it means with --label-map")

    def required(self, row: Row, *names: str) -> Label:
        if label := self.optional(row, *names):
            return label
        raise InputError(f"the label {names[0]!r} is missing or empty; the row has {listed(row.values)}")

    def marks_no_label(self, row: Row, *names: str) -> bool:
        return column_in(row, names) is not None and self.optional(row, *names) is None
