"""What the evaluations on MedVTE, pairs and counts do once they have read their rows."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Generic

from numvte.checker import Checker, default_checker
from numvte.engine.logic import Interval
from numvte.errors import InputError
from numvte.evaluation.ablation import ablation_tables
from numvte.evaluation.bootstrap import Bootstrap
from numvte.evaluation.cases import LOOSE, STRICT, TOTAL, Answers, GoldCase, Result
from numvte.evaluation.comparison import comparison_table, disagreement_table, f1_comparison_table
from numvte.evaluation.labels import LabelMap, LabelReader
from numvte.evaluation.predictions import PredictionFormat, read_models
from numvte.evaluation.sources import Source, digests_of, paths_of
from numvte.evaluation.study import Study
from numvte.evaluation.tables import RESAMPLES, Evaluation, Provenance, Table, joint_digest
from numvte.figure.thumbnail import Thumbnail
from numvte.results import LesionCount, Verdict


@dataclass(frozen=True, kw_only=True)
class StudyOptions:
    predictions: Mapping[str, Any] = field(default_factory=dict)
    """By a model's name: a file or a table of its answers, or a list of its labels in the order of the rows."""
    strict_predictions: Mapping[str, Any] = field(default_factory=dict)
    """The same, where a label that does not say which it is is the strict one."""
    label_map: LabelMap = None
    ablate: bool = False
    seed: int = 0
    resamples: int = RESAMPLES
    grammars: Sequence[str | os.PathLike[str]] = ()
    disable: Sequence[str] = ()
    scispacy: bool = False

    def __post_init__(self) -> None:
        for name in ("grammars", "disable"):
            if isinstance(value := getattr(self, name), str | os.PathLike):
                object.__setattr__(self, name, [value])
        for name in ("predictions", "strict_predictions"):
            if not isinstance(getattr(self, name), Mapping):
                raise InputError(f'{name} must be a dict by the name of each model, such as {{"bert": "bert.tsv"}}')

    def checker(self, *without: str) -> Checker:
        if self.grammars or self.disable or self.scispacy or without:
            return Checker(self.grammars, [*self.disable, *without], self.scispacy)
        return default_checker()

    @property
    def setting(self) -> dict[str, str]:
        codes = self.label_map.items() if isinstance(self.label_map, Mapping) else enumerate(self.label_map or ())
        setting = {
            "own grammars": ", ".join(map(str, self.grammars)),
            "disabled": ", ".join(self.disable),
            "scispacy": "on" if self.scispacy else "",
            "label map": ", ".join(f"{code} {label or 'left out'}" for code, label in codes),
        }
        return {name: value for name, value in setting.items() if value}


@dataclass(frozen=True, kw_only=True)
class DataSet(Generic[Result]):
    title: str
    cases: Sequence[GoldCase[Result]]
    """The rows to score."""
    ids: Sequence[str]
    """The ids of all rows, scored or not, in order."""
    sources: Sequence[Source]
    annotation_files: Sequence[Path] = ()
    """Inputs too many to list, which get one hash together."""
    setting: Mapping[str, str]
    notes: Sequence[str]
    predictions: PredictionFormat
    tables: Callable[[Study[Result]], list[Table]]


@dataclass(frozen=True, slots=True)
class ScoredRow:
    id: str
    gold: Answers
    result: Verdict | LesionCount
    details: Mapping[str, str]
    """The row's kind and the like, and each model's answers."""
    thumbnail: Thumbnail | None = None

    def to_dict(self) -> dict[str, Any]:
        plain = {
            task: [a.to_dict() if isinstance(a, Interval) else str(a) for a in row] for task, row in self.gold.items()
        }
        gold = {task: row[0] if task in (LOOSE, STRICT, TOTAL) else row for task, row in plain.items()}
        return {"id": self.id, "gold": gold, **self.result.to_dict()}


def evaluate(data: DataSet[Result], options: StudyOptions) -> Evaluation:
    given = {LOOSE: options.predictions, STRICT: options.strict_predictions}
    models = read_models(given, data.predictions, LabelReader(options.label_map), data.cases, data.ids)
    bootstrap = partial(Bootstrap, resamples=options.resamples, seed=options.seed)
    study = Study(data.cases, options.checker(), models.predictions, bootstrap)

    tasks = [task for name, task in study.tasks.items() if name in (LOOSE, STRICT, TOTAL)]
    tables = [*data.tables(study), comparison_table(tasks)]
    if TOTAL not in study.tasks:
        tables.append(f1_comparison_table(tasks))
    if models.predictions:
        tables.append(disagreement_table(tasks))
    if options.ablate:
        tables += ablation_tables(study, tasks, options.checker)

    sources = [*data.sources, *models.sources]
    digests = digests_of(sources)
    if data.annotation_files:
        digests[f"annotation files ({len(data.annotation_files)})"] = joint_digest(data.annotation_files)
    setting = {**data.setting, **options.setting}
    provenance = Provenance(study.checker.grammar.digest, digests, setting, "figure", options.resamples, options.seed)
    return Evaluation(data.title, provenance, tables, [*data.notes, *models.notes], list(_scored_rows(study)))


def files_read(data: DataSet[Any]) -> list[Path]:
    return [*paths_of(data.sources), *data.annotation_files]


def _scored_rows(study: Study[Any]) -> Iterator[ScoredRow]:
    for case, result in zip(study.cases, study.results, strict=True):
        details = dict(case.facets)
        for model, predictions in study.models.items():
            details |= {f"{model}, {task}": str(answers[0]) for task, answers in predictions[case.id].items()}
        yield ScoredRow(case.id, case.gold, result, details, case.thumbnail)
