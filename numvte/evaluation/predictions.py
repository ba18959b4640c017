"""Reads other models' answers, and checks that they match the rows one to one."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from numvte.errors import InputError
from numvte.evaluation.cases import LOOSE, STRICT, TOTAL, Answers, Case
from numvte.evaluation.records import id_in, label_in, read_records, some_of, total_in
from numvte.evaluation.study import MAJORITY, RULES, Predictions
from numvte.files import Row
from numvte.files.rows import Columns, listed

_LABEL_COLUMNS = {LOOSE: ("loose", "loose_label", "label", "prediction"), STRICT: ("strict", "strict_label")}


@dataclass(frozen=True, slots=True)
class PredictionFormat:
    columns: Columns
    identify: Callable[[Row], str | None]
    answers: Callable[[Row], Answers]


def _own_columns(row: Row, mark: str, *columns: str) -> Row:
    """`numvte run` passes its input's columns on, and those may hold the gold answer under another name."""
    own = {column: row.values[column] for column in columns if column in row.values}
    return Row(row.line, own) if own and mark in row.values else row


def _total(row: Row) -> Answers:
    return {TOTAL: [total_in(_own_columns(row, "mentions", TOTAL))]}


def _labels(row: Row) -> Answers:
    row = _own_columns(row, "decided", LOOSE, STRICT)
    labels = {task: [label] for task, columns in _LABEL_COLUMNS.items() if (label := label_in(row, *columns))}
    if not labels:
        raise InputError(f"the row has no label under 'loose' or 'strict'; it has {listed(row.values)}")
    return labels


LABELS = PredictionFormat(["id", (*_LABEL_COLUMNS[LOOSE], *_LABEL_COLUMNS[STRICT])], id_in, _labels)
TOTALS = PredictionFormat(["id", ("min", "count", "total")], id_in, _total)


def model_files(sources: Sequence[str]) -> dict[str, Path]:
    """Each `FILE` or `NAME=FILE` by the model's name."""
    files: dict[str, Path] = {}
    for source in sources:
        name, _, rest = source.partition("=")
        if not (name and rest) or Path(source).exists():
            name, rest = Path(source.removesuffix(".gz")).stem, source
        if name in (RULES, MAJORITY, *files):
            raise InputError(f"{rest}: another system is called {name!r}; name this one with --predictions NAME={rest}")
        files[name] = Path(rest)
    return files


def read_predictions(
    path: Path, form: PredictionFormat, cases: Sequence[Case[Any]], known: Collection[str]
) -> Predictions:
    """`known` holds the ids of the whole data set, of which only `cases` are scored."""

    def identify(row: Row) -> str:
        if name := form.identify(row):
            return name
        raise InputError(f"the row has no 'id'; it has {listed(row.values)}")

    predictions = read_records([path], form.columns, identify, lambda _, row: form.answers(row))
    faults = {
        "ids that the data set does not have": [name for name in predictions if name not in known],
        "rows with no prediction": [case.id for case in cases if case.id not in predictions],
    }
    if any(faults.values()):
        raise InputError(f"{path}: " + "; ".join(f"{what}: {some_of(ids)}" for what, ids in faults.items() if ids))
    given = {task for answers in predictions.values() for task in answers}
    asked = [(case.id, task) for case in cases for task in given if case.gold.get(task)]
    if not asked:
        raise InputError(f"{path}: it has only {' and '.join(sorted(given))} labels, which the data set lacks")
    for task in sorted(given):
        if gaps := [name for name, wanted in asked if wanted == task and task not in predictions[name]]:
            raise InputError(f"{path}: some rows have a {task} label, but not {some_of(gaps)}")
    return predictions
