"""Reads NLVR's rows. A prediction is given only a row's sentence and scene."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from numvte.errors import InputError
from numvte.evaluation.downloads import locate
from numvte.files import Row, read_rows
from numvte.nlvr.results import Prediction
from numvte.nlvr.solver import Solver

COLUMNS = ("identifier", "sentence", "structured_rep")
_LABELS = {"true": True, "false": False}
_IDENTIFIER = re.compile(r"[^\s,\"]+")


@dataclass(frozen=True, slots=True)
class Answer:
    identifier: str
    prediction: Prediction

    def to_dict(self, **more: object) -> dict[str, object]:
        return {"identifier": self.identifier, **more, **self.prediction.to_dict()}


def source_path(source: str) -> Path:
    """A file, a folder with one split, a named split, or "-" for standard input."""
    return Path(source) if source == "-" else locate(source, "nlvr")


def nlvr_rows(path: Path, *more_columns: str) -> Iterator[Row]:
    is_empty = True
    for row in read_rows(path, (*COLUMNS, *more_columns)):
        is_empty = False
        yield row
    if is_empty:
        raise InputError(f"{path}: no rows were found")


def answer(row: Row, solver: Solver) -> Answer:
    """Raises InputError for a row that cannot be used."""
    sentence, identifier = row.text("sentence"), cell_text(row, "identifier")
    if not _IDENTIFIER.fullmatch(identifier):
        raise InputError(f"the identifier {identifier!r:.40} has a space, comma or quote, which NLVR's format lacks")
    if (scene := row.get("structured_rep")) is None:
        raise InputError("no 'structured_rep' in this row")
    return Answer(identifier, solver.predict(sentence, scene))


def cell_text(row: Row, column: str) -> str:
    """A cell that holds text, or a number or truth value that stands for it."""
    value = row.get(column)
    return str(value) if isinstance(value, int) else row.text(column).strip()


def gold_label(row: Row) -> bool:
    label = cell_text(row, "label")
    if label.lower() not in _LABELS:
        raise InputError(f"the label must be true or false, not {label!r:.40}")
    return _LABELS[label.lower()]
