"""The evaluation of lesion totals."""

from typing import Any, cast

from numvte.engine.logic import Interval
from numvte.evaluation.caption_sets import CaptionOptions, CaptionSet, CountCase, read_counts
from numvte.evaluation.cases import TOTAL
from numvte.evaluation.predictions import TOTALS
from numvte.evaluation.runner import DataSet, StudyOptions, evaluate
from numvte.evaluation.score_tables import breakdown_tables
from numvte.evaluation.study import MAJORITY, Study
from numvte.evaluation.tables import Evaluation, Table
from numvte.results import LesionCount


def evaluate_counts(data: Any, **options: Any) -> Evaluation:
    """Score lesion totals. `data` and `options` are as for `evaluate_pairs`."""
    counts = read_counts(data, CaptionOptions.taken_from(options))
    return evaluate(counts_data(counts), StudyOptions(**options))


def counts_data(counts: CaptionSet[CountCase]) -> DataSet[LesionCount]:
    return DataSet(
        title="Lesion totals",
        cases=counts.cases,
        ids=counts.ids,
        sources=counts.sources,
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
