"""The evaluation on MedVTE: blind, or with captions, annotations or images as premises."""

import os
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from numvte.errors import InputError
from numvte.evaluation.downloads import locate
from numvte.evaluation.medvte_rows import SPAN_LOOSE, MedvteCase, claim_on, medvte_id, read_medvte
from numvte.evaluation.predictions import PredictionFormat
from numvte.evaluation.premises import blind, join_captions, join_figures, join_images
from numvte.evaluation.records import id_in, name_in
from numvte.evaluation.runner import DataSet, StudyOptions, evaluate
from numvte.evaluation.score_tables import class_tables, decided_table, summary_table
from numvte.evaluation.sources import FileSource
from numvte.evaluation.study import Study
from numvte.evaluation.tables import Evaluation, Table
from numvte.evaluation.tuning import tuning_notes
from numvte.figure import FigureOptions
from numvte.figure.model import Detector
from numvte.files import Row
from numvte.results import Verdict


def evaluate_medvte(
    source: str | os.PathLike[str],
    *,
    medicat: str | os.PathLike[str] | None = None,
    keep_sentence: bool = False,
    figures: str | os.PathLike[str] | None = None,
    figure_options: FigureOptions | None = None,
    images: str | os.PathLike[str] | None = None,
    detector: Detector | None = None,
    policy: str = "medvte",
    **options: Any,
) -> Evaluation:
    """Score "medvte-train", "medvte-test" or a local file. `options` are the fields of `StudyOptions`."""
    study = StudyOptions(**options)
    premise = (medicat, keep_sentence, figures, figure_options or FigureOptions())
    return evaluate(medvte_data(source, *premise, policy, images, detector), study)


def medvte_data(
    source: str | os.PathLike[str],
    medicat: str | os.PathLike[str] | None,
    keep_sentence: bool,
    figures: str | os.PathLike[str] | None,
    options: FigureOptions,
    policy: str,
    images: str | os.PathLike[str] | None = None,
    detector: Detector | None = None,
) -> DataSet[Verdict]:
    if medicat and figures:
        raise InputError("give --medicat or --figures as the premise, not both")
    if images and (medicat or figures):
        raise InputError("--images is a premise already; leave out --medicat and --figures")
    if bool(images) != (detector is not None):
        raise InputError("--images and --detector need each other")
    if keep_sentence and not medicat:
        raise InputError("--keep-sentence needs captions; give them with --medicat")
    if policy != "medvte" and not (medicat or figures or images):
        raise InputError("--policy needs a premise; give --medicat, --figures or --images")
    if options != FigureOptions() and not (figures or images):
        raise InputError("the options for masks and boxes need annotations; give them with --figures")
    path = locate(os.fspath(source), "medvte")
    rows = read_medvte(path)
    if medicat:
        premises = join_captions(rows, Path(medicat), keep_sentence=keep_sentence)
    elif images and detector is not None:
        premises = join_images(rows, Path(images), detector, options)
    else:
        premises = join_figures(rows, Path(figures), options) if figures else blind(rows)
    cases = [replace(case, policy=policy) for case in premises.cases]
    unjoined = [(row.id, row.figure, premises.unjoined[row.id]) for row in rows if row.id in premises.unjoined]
    if not cases:
        name, figure, reason = unjoined[0]
        raise InputError(f"none of the {len(rows)} rows could be joined. The first, {name} ({figure}): {reason}")
    notes = [*tuning_notes([path]), *premises.notes]
    if unjoined:
        notes.append(
            f"{len(unjoined)} of {len(rows)} rows could not be joined and are left out, so these scores are not those "
            "of the whole split. The table 'unjoined' lists them."
        )
    judged = {"policy": str(policy)} if medicat or figures or images else {}
    if detector is not None:
        judged["detector"] = str(getattr(detector, "name", None) or getattr(detector, "__name__", "unnamed"))
    return DataSet(
        title=f"MedVTE, {premises.name}",
        cases=cases,
        ids=[row.id for row in rows],
        sources=[*map(FileSource, [path, *premises.files])],
        annotation_files=premises.annotation_files,
        setting={"premise": premises.name, **judged, **_changed(options), "rows": f"{len(cases)} of {len(rows)}"},
        notes=notes,
        predictions=PredictionFormat(("id", "fig_id"), _prediction_id, has_labels=True),
        tables=partial(_tables, unjoined),
    )


def _changed(options: FigureOptions) -> dict[str, str]:
    values = {field.name: (getattr(options, field.name), field.default) for field in fields(options)}
    return {name: str(value) for name, (value, default) in values.items() if value != default}


def _prediction_id(row: Row) -> str | None:
    return medvte_id(row) if name_in(row, "fig_id") else id_in(row)


def _tables(unjoined: Sequence[tuple[str, str, str]], study: Study[Verdict]) -> list[Table]:
    tasks = list(study.tasks.values())
    # The authors' code averages over all three labels, even one that never occurs.
    by_class = [table for task in tasks for table in class_tables(task, all_labels=True)]
    tables = [summary_table(tasks, all_labels=True), decided_table(study), *by_class]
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
