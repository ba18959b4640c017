"""The evaluation on MedVTE: blind, or with captions or annotations as premises."""

import argparse
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial
from typing import cast

from numvte.cli.evaluation.runner import DataSet
from numvte.cli.figure_options import figure_options_from
from numvte.errors import InputError
from numvte.evaluation.downloads import locate
from numvte.evaluation.medvte_rows import SPAN_LOOSE, MedvteCase, claim_on, medvte_id, read_medvte
from numvte.evaluation.predictions import LABELS, PredictionFormat
from numvte.evaluation.premises import Premises, blind, join_captions, join_figures
from numvte.evaluation.records import id_in, name_in
from numvte.evaluation.score_tables import class_tables, decided_table, summary_table
from numvte.evaluation.study import Study
from numvte.evaluation.tables import Table
from numvte.figure import FigureOptions
from numvte.files import Row
from numvte.results import Verdict


def medvte_from(arguments: argparse.Namespace) -> DataSet[Verdict]:
    if arguments.keep_sentence and not arguments.medicat:
        raise InputError("--keep-sentence needs captions; give them with --medicat")
    if arguments.policy != "medvte" and not (arguments.medicat or arguments.figures):
        raise InputError("--policy needs a premise; give --medicat or --figures")
    options = figure_options_from(arguments)
    if options != FigureOptions() and not arguments.figures:
        raise InputError("the options for masks and boxes need annotations; give them with --figures")
    path = locate(arguments.source, "medvte")
    rows = read_medvte(path)
    premises = _premises(arguments, rows, options)
    cases = [replace(case, policy=arguments.policy) for case in premises.cases]
    unjoined = [(row.id, row.figure, premises.unjoined[row.id]) for row in rows if row.id in premises.unjoined]
    if not cases:
        name, figure, reason = unjoined[0]
        raise InputError(f"none of the {len(rows)} rows could be joined. The first, {name} ({figure}): {reason}")
    notes = list(premises.notes)
    if unjoined:
        notes.append(
            f"{len(unjoined)} of {len(rows)} rows could not be joined and are left out, so these scores are not those "
            "of the whole split. The table 'unjoined' lists them."
        )
    policy = {"policy": arguments.policy} if arguments.medicat or arguments.figures else {}
    return DataSet(
        title=f"MedVTE, {premises.name}",
        cases=cases,
        ids={row.id for row in rows},
        files=[path, *premises.files],
        annotation_files=premises.annotation_files,
        setting={"premise": premises.name, **policy, **_changed(options), "rows": f"{len(cases)} of {len(rows)}"},
        notes=notes,
        predictions=PredictionFormat([("id", "fig_id"), *LABELS.columns[1:]], _prediction_id, LABELS.answers),
        tables=partial(_tables, unjoined),
    )


def _premises(arguments: argparse.Namespace, rows: Sequence[MedvteCase], options: FigureOptions) -> Premises:
    if arguments.medicat:
        return join_captions(rows, arguments.medicat, keep_sentence=arguments.keep_sentence)
    if arguments.figures:
        return join_figures(rows, arguments.figures, options)
    return blind(rows)


def _changed(options: FigureOptions) -> dict[str, str]:
    values = {field.name: (getattr(options, field.name), field.default) for field in fields(options)}
    return {name: str(value) for name, (value, default) in values.items() if value != default}


def _prediction_id(row: Row) -> str | None:
    return medvte_id(row) if name_in(row, "fig_id") else id_in(row)


def _tables(unjoined: Sequence[tuple[str, str, str]], study: Study[Verdict]) -> list[Table]:
    tasks = list(study.tasks.values())
    tables = [summary_table(tasks), decided_table(study), *(table for task in tasks for table in class_tables(task))]
    if SPAN_LOOSE in study.tasks:
        tables.append(_span_table(study))
    if unjoined:
        tables.append(Table("unjoined", "Rows that could not be joined", ("id", "figure", "reason"), unjoined))
    return tables


def _span_table(study: Study[Verdict]) -> Table:
    results = zip(cast(Sequence[MedvteCase], study.cases), study.results, strict=True)
    found = [claim_on(span, verdict) is not None for case, verdict in results for span in case.spans]
    return Table(
        "spans",
        "Counted spans that the rules read as a claim",
        ("spans", "read", "share"),
        [(len(found), sum(found), study.tasks[SPAN_LOOSE].bootstrap.mean(found))],
        "A span without a claim is labelled neutral. MedVTE also marks spans that count no lesion.",
    )
