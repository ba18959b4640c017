"""Reads other models' answers, and checks that they match the rows one to one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from numvte.errors import InputError
from numvte.evaluation.cases import LOOSE, STRICT, TOTAL, Answers, GoldCase
from numvte.evaluation.labels import LabelReader
from numvte.evaluation.records import column_in, id_in, name_in, read_records, some_of, total_in, whole_in
from numvte.evaluation.sources import Source, as_source, is_path
from numvte.evaluation.study import MAJORITY, RULES, Predictions
from numvte.files import Row
from numvte.files.in_memory import items_of
from numvte.files.rows import listed

_NAMED = {LOOSE: ("loose", "loose_label"), STRICT: ("strict", "strict_label")}
_UNNAMED = ("label", "prediction")
"""Columns that do not say whether they hold the loose label or the strict one."""


@dataclass(frozen=True, slots=True)
class PredictionFormat:
    id_columns: tuple[str, ...]
    identify: Callable[[Row], str | None]
    has_labels: bool


LABELS = PredictionFormat(("id",), id_in, has_labels=True)
TOTALS = PredictionFormat(("id",), id_in, has_labels=False)


@dataclass(slots=True)
class Models:
    predictions: dict[str, Predictions] = field(default_factory=dict)
    sources: list[Source] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_models(
    given: Mapping[str, Mapping[str, Any]],
    form: PredictionFormat,
    labels: LabelReader,
    cases: Sequence[GoldCase[Any]],
    ids: Sequence[str],
) -> Models:
    """`given` has the models by the task that their unnamed labels answer. Of the rows `ids`, `cases` are scored."""
    models = Models()
    for task, by_name in given.items():
        for name, data in by_name.items():
            if name in (RULES, MAJORITY):
                raise InputError(f"another system is called {name!r}; give the model another name")
            source = as_source(data if is_path(data) else _as_rows(data, form), f"predictions of {name} ({task})")
            reader = _PredictionReader(form, labels, task, ids)
            found = reader.read(source)
            _check(source, found, cases, ids)
            if reader.met_unnamed and any(case.gold.get(STRICT) for case in cases):
                models.notes.append(f"The labels of {name} do not say which kind they are, and are scored as {task}.")
            earlier = models.predictions.get(name, {})
            if twice := _tasks(earlier) & _tasks(found):
                raise InputError(f"{source}: {name} has {' and '.join(sorted(twice))} answers already")
            models.predictions[name] = {case.id: {**earlier.get(case.id, {}), **found[case.id]} for case in cases}
            models.sources.append(source)
    return models


def _as_rows(data: Any, form: PredictionFormat) -> list[Any]:
    """A bare answer belongs to the row in its place."""
    column = "prediction" if form.has_labels else "count"
    items = enumerate(items_of(data, "answer"))
    return [item if isinstance(item, Mapping) else {"index": place, column: item} for place, item in items]


class _PredictionReader:
    def __init__(self, form: PredictionFormat, labels: LabelReader, unnamed_task: str, ids: Sequence[str]) -> None:
        self._form, self._labels, self._unnamed_task, self._ids = form, labels, unnamed_task, ids
        self.met_unnamed = False

    def read(self, source: Source) -> Predictions:
        answers = (*_NAMED[LOOSE], *_UNNAMED, *_NAMED[STRICT]) if self._form.has_labels else ("min", "count", "total")
        return read_records([source], [(*self._form.id_columns, "index"), answers], self._identify, self._answers)

    def _identify(self, row: Row) -> str:
        if name := self._form.identify(row):
            return name
        if name_in(row, "index") is None:
            raise InputError(f"the row has no 'id' or 'index'; it has {listed(row.values)}")
        # As MedVTE's authors and Hugging Face's run_glue.py write it.
        if (index := whole_in(row, "index")) >= len(self._ids):
            raise InputError(f"the index is {index}, but the data's rows are 0 to {len(self._ids) - 1}")
        return self._ids[index]

    def _answers(self, _: str, row: Row, source: Source) -> Answers:
        if not self._form.has_labels:
            return {TOTAL: [total_in(_own_columns(row, "mentions", TOTAL))]}
        row = _own_columns(row, "decided", LOOSE, STRICT)
        self.met_unnamed |= column_in(row, _UNNAMED) is not None
        columns = {task: names + _UNNAMED * (task == self._unnamed_task) for task, names in _NAMED.items()}
        labels = {task: [label] for task, names in columns.items() if (label := self._labels.optional(row, *names))}
        if not labels:
            raise InputError(f"the row has no label under 'loose' or 'strict'; it has {listed(row.values)}")
        return labels


def _own_columns(row: Row, mark: str, *columns: str) -> Row:
    """`numvte run` passes its input's columns on, and those may hold the gold answer under another name."""
    own = {column: row.values[column] for column in columns if column in row.values}
    return Row(row.line, own) if own and mark in row.values else row


def _tasks(predictions: Predictions) -> set[str]:
    return {task for answers in predictions.values() for task in answers}


def _check(source: Source, predictions: Predictions, cases: Sequence[GoldCase[Any]], ids: Sequence[str]) -> None:
    known = set(ids)
    faults = {
        "ids that the data set does not have": [name for name in predictions if name not in known],
        "rows with no prediction": [case.id for case in cases if case.id not in predictions],
    }
    if any(faults.values()):
        raise InputError(f"{source}: " + "; ".join(f"{what}: {some_of(bad)}" for what, bad in faults.items() if bad))
    given = _tasks(predictions)
    asked = [(case.id, task) for case in cases for task in given if case.gold.get(task)]
    if not asked:
        raise InputError(f"{source}: it has only {' and '.join(sorted(given))} labels, which the data set lacks")
    for task in sorted(given):
        if gaps := [name for name, wanted in asked if wanted == task and task not in predictions[name]]:
            raise InputError(f"{source}: some rows have a {task} label, but not {some_of(gaps)}")
