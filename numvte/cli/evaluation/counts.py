"""The evaluation of lesion totals."""

import argparse
from typing import cast

from numvte.cli.evaluation.caption_sets import read_counts
from numvte.cli.evaluation.runner import DataSet
from numvte.engine.logic import Interval
from numvte.evaluation.cases import TOTAL
from numvte.evaluation.predictions import TOTALS
from numvte.evaluation.score_tables import breakdown_tables
from numvte.evaluation.study import MAJORITY, Study
from numvte.evaluation.tables import Table
from numvte.results import LesionCount


def counts_from(arguments: argparse.Namespace) -> DataSet[LesionCount]:
    counts = read_counts(arguments)
    return DataSet(
        title="Lesion totals",
        cases=counts.cases,
        ids=counts.ids,
        files=counts.files,
        setting=counts.setting,
        notes=counts.notes,
        predictions=TOTALS,
        tables=_tables,
    )


def _tables(study: Study[LesionCount]) -> list[Table]:
    task = study.tasks[TOTAL]
    mean = task.bootstrap.mean
    rows = []
    for system, answers in task.systems.items():
        totals = cast(list[tuple[Interval, Interval]], list(zip(task.gold, answers, strict=True)))
        covers = [gold.within(answer) for gold, answer in totals]
        conflicts = [gold.overlap(answer) is None for gold, answer in totals]
        rows.append((system, len(totals), mean(task.right(answers)), mean(covers), mean(conflicts)))
    note = (
        "A total is accurate when both its bounds are right. It covers the gold total when it allows all of that "
        f"total's numbers, and conflicts when it allows none. The {MAJORITY} baseline always gives the commonest gold "
        "total of the scored rows."
    )
    summary = Table("summary", "Accuracy", ("system", "n", "accuracy", "covers", "conflicts"), rows, note)
    return [summary, *breakdown_tables([task])]
