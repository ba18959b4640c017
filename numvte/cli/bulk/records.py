"""The output row: an id, the user's own columns, then the results."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from numvte.cascade import Answer
from numvte.cli.bulk.tasks import Outcome, Task
from numvte.errors import InputError
from numvte.files.rows import Row, alternatives, column_key, find_column
from numvte.results import FORMAT_VERSION

_MODEL_FIELDS: dict[str, type] = {"label": str, "answered_by": str}
_AUDIT_FIELDS: dict[str, type] = {"model_label": str, "disputed": bool}
_ERROR_FIELDS: dict[str, type] = {"error": str, "line": int, "raw": str}
_FLAT_TOTAL: dict[str, type] = {"total_min": int, "total_max": int}


class Records:
    def __init__(self, task: Task, id_column: str | None, with_model: bool, audit: bool = False) -> None:
        self._audit = audit
        self._id_column = id_column or "id"
        self._read = [self._id_column, *(name for column in task.columns for name in alternatives(column))]
        answer = (_MODEL_FIELDS if with_model else {}) | (_AUDIT_FIELDS if audit else {}) | task.ANSWER
        self._no_answer = dict.fromkeys(answer) | {"decided": False, "doubts": [], "format": FORMAT_VERSION}
        fields = answer | task.fields | _ERROR_FIELDS
        self.table_fields = (_FLAT_TOTAL if "total" in fields else {}) | {
            name: kind for name, kind in fields.items() if name != "total"
        }
        """The result columns of CSV and Parquet, which `flattened` fills."""
        self._reserved = {"id", *fields, *self.table_fields}
        self._names = lru_cache(maxsize=64)(self._output_names)
        self._count = 0
        self._numbered: bool | None = False if id_column else None
        self.renamed: dict[str, str] = {}
        """The user's columns that had to make way for a result of the same name."""

    def record(self, row: Row, outcome: Outcome, answer: Answer | None) -> dict[str, Any]:
        own = dict(zip(self._names(tuple(row.values)), row.values.values(), strict=True))
        record = {"id": self._id(row, own)} | own
        if outcome.error:
            return record | self._no_answer | {"error": outcome.error, "line": row.line, "raw": row.raw}
        if answer:
            record |= {"label": answer.label.value, "answered_by": answer.answered_by}
        if answer and answer.model_label and self._audit:
            record |= {"model_label": answer.model_label.value, "disputed": answer.disputed}
        return record | outcome.fields

    def arrow_types(self, types: dict[str, Any]) -> dict[str, Any]:
        """A Parquet input's column types, under the output's names."""
        renamed = dict(zip(self._names(tuple(types)), types.values(), strict=True))
        return renamed | ({"id": renamed[self._id_column]} if self._id_column in renamed else {})

    def _id(self, row: Row, own: dict[str, Any]) -> Any:
        """Rows are numbered only in a file without ids, where a number cannot be taken for another row's id."""
        self._count += 1
        if self._numbered is None and (self._id_column in own or not row.error):
            self._numbered = self._id_column not in own
        return own.get(self._id_column, self._count if self._numbered else None)

    def _output_names(self, names: tuple[str, ...]) -> list[str]:
        """The columns that the run reads are spelled as it asks for them, so "ID" and "id" give the same output."""
        spelled = {_found(names, wanted): wanted for wanted in self._read}
        output = [spelled.get(name, name) for name in names]
        taken = {*map(column_key, output)}
        for place, name in enumerate(output):
            if name in self._reserved and not name == self._id_column == "id":
                while column_key(output[place]) in taken:
                    output[place] = f"input_{output[place]}"
                self.renamed[name] = output[place]
        return output


def _found(names: Iterable[str], wanted: str) -> str | None:
    try:
        return find_column(names, wanted)
    except InputError:
        return None  # two columns could be it, and each keeps its name


def flattened(record: dict[str, Any]) -> dict[str, Any]:
    """For a table, a total is two numbers that can be sorted and summed."""
    total = record.get("total") or {}
    rest = {name: value for name, value in record.items() if name != "total"}
    return rest | {f"total_{end}": number for end, number in total.items()}
