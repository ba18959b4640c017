"""From the options of `add_study_options` to an evaluation, and from that to its files."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from numvte.cli.evaluation.options import check_outputs, write_rows, write_tables
from numvte.engine.logic import Interval
from numvte.errors import InputError
from numvte.evaluation.cases import LOOSE, STRICT, TOTAL
from numvte.evaluation.runner import DataSet, ScoredRow, StudyOptions, evaluate, files_read
from numvte.evaluation.study import MAJORITY, RULES
from numvte.report import ReportRow


def run_study(arguments: argparse.Namespace, data: DataSet[Any]) -> int:
    options = StudyOptions(
        predictions=_model_files(arguments.predictions),
        strict_predictions=_model_files(getattr(arguments, "strict_predictions", ())),
        label_map=getattr(arguments, "label_map", None),
        ablate=arguments.ablate,
        seed=arguments.seed,
        resamples=arguments.resamples,
        grammars=arguments.grammar,
        disable=arguments.disable,
        scispacy=arguments.scispacy,
    )
    check_outputs(arguments, [*files_read(data), *options.predictions.values(), *options.strict_predictions.values()])
    evaluation = evaluate(data, options)
    write_tables(arguments, evaluation)
    write_rows(arguments, evaluation, map(_report_row, evaluation.rows))
    return 0


def _model_files(sources: Sequence[str]) -> dict[str, Path]:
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


def _report_row(row: ScoredRow) -> ReportRow:
    gold = (row.gold.get(LOOSE) or row.gold[TOTAL])[0]
    strict = str(row.gold[STRICT][0]) if row.gold.get(STRICT) else None
    shown = gold if isinstance(gold, Interval) else str(gold)
    return ReportRow(row.id, row.result, shown, gold_strict=strict, details=row.details, thumbnail=row.thumbnail)
