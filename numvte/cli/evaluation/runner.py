"""What `eval medvte`, `eval pairs` and `eval counts` do with their options once they have read their rows."""

import argparse
import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from numvte.cli.evaluation.options import bootstrap_from, provenance_from, refuse_overwriting, write_tables
from numvte.cli.options import checker_from
from numvte.engine.logic import Interval
from numvte.errors import InputError
from numvte.evaluation.ablation import ablation_tables
from numvte.evaluation.cases import LOOSE, STRICT, TOTAL, Answers, Case, Result
from numvte.evaluation.comparison import comparison_table, disagreement_table
from numvte.evaluation.predictions import PredictionFormat, model_files, read_predictions
from numvte.evaluation.study import Study
from numvte.evaluation.tables import Evaluation, Table, joint_digest
from numvte.files import atomic_output
from numvte.report import ReportRow, render_report

if TYPE_CHECKING:
    from numvte.checker import Checker


@dataclass(frozen=True, kw_only=True)
class DataSet(Generic[Result]):
    title: str
    cases: Sequence[Case[Result]]
    """The rows to score."""
    ids: Collection[str]
    """The ids of all rows, scored or not."""
    files: Sequence[Path]
    annotation_files: Sequence[Path] = ()
    """Inputs too many to list, which get one hash together."""
    setting: Mapping[str, str]
    notes: Sequence[str]
    predictions: PredictionFormat
    tables: Callable[[Study[Result]], list[Table]]


def evaluate(arguments: argparse.Namespace, data: DataSet[Result]) -> None:
    models = model_files(arguments.predictions)
    inputs = [*data.files, *models.values()]
    outputs = [path for path in (arguments.output, arguments.report, arguments.rows) if path]
    _check_outputs([*inputs, *data.annotation_files], outputs)
    predictions = {
        name: read_predictions(path, data.predictions, data.cases, data.ids) for name, path in models.items()
    }
    study = Study(data.cases, checker_from(arguments), predictions, partial(bootstrap_from, arguments))

    tasks = [task for name, task in study.tasks.items() if name in (LOOSE, STRICT, TOTAL)]
    tables = [*data.tables(study), comparison_table(tasks)]
    if models:
        tables.append(disagreement_table(tasks))
    if arguments.ablate:
        tables += ablation_tables(study, tasks, partial(_checker_without, arguments))
    setting = {**data.setting, **_grammar_setting(arguments)}
    provenance = provenance_from(arguments, grammar=study.checker.grammar.digest, files=inputs, setting=setting)
    if data.annotation_files:
        joint = {f"annotation files ({len(data.annotation_files)})": joint_digest(data.annotation_files)}
        provenance = replace(provenance, data={**provenance.data, **joint})
    evaluation = Evaluation(data.title, provenance, tables, data.notes)

    write_tables(arguments, evaluation)
    if arguments.rows:
        with atomic_output(arguments.rows) as file:
            for case, result in zip(study.cases, study.results, strict=True):
                file.write(json.dumps({"id": case.id, "gold": _plain(case.gold), **result.to_dict()}) + "\n")
    if arguments.report:
        with atomic_output(arguments.report) as file:
            file.write(render_report(_report_rows(study), evaluation))


def _check_outputs(inputs: Sequence[Path], outputs: Sequence[Path]) -> None:
    """Fail before the work, which can take minutes."""
    refuse_overwriting(inputs, *outputs)
    for place, output in enumerate(outputs):
        if output.resolve() in [earlier.resolve() for earlier in outputs[:place]]:
            raise InputError(f"{output}: two outputs would go to this file; give each its own")
        if not output.parent.is_dir():
            raise InputError(f"cannot write {output}: its folder does not exist")


def _checker_without(arguments: argparse.Namespace, family: str) -> "Checker":
    return checker_from(argparse.Namespace(**vars(arguments) | {"disable": [*arguments.disable, family]}))


def _grammar_setting(arguments: argparse.Namespace) -> dict[str, str]:
    setting = {
        "own grammars": ", ".join(arguments.grammar),
        "disabled": ", ".join(arguments.disable),
        "scispacy": "on" if arguments.scispacy else "",
    }
    return {name: value for name, value in setting.items() if value}


def _plain(answers: Answers) -> dict[str, Any]:
    plain = {task: [a.to_dict() if isinstance(a, Interval) else str(a) for a in row] for task, row in answers.items()}
    return {task: row[0] if task in (LOOSE, STRICT, TOTAL) else row for task, row in plain.items()}


def _report_rows(study: Study[Any]) -> Iterator[ReportRow]:
    for case, result in zip(study.cases, study.results, strict=True):
        details = dict(case.facets)
        for model, predictions in study.models.items():
            details |= {f"{model}, {task}": str(answers[0]) for task, answers in predictions[case.id].items()}
        gold = (case.gold.get(LOOSE) or case.gold[TOTAL])[0]
        strict = str(case.gold[STRICT][0]) if case.gold.get(STRICT) else None
        shown = gold if isinstance(gold, Interval) else str(gold)
        yield ReportRow(case.id, result, shown, gold_strict=strict, details=details)
