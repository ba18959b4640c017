"""The evaluation of labelled pairs."""

from collections import Counter
from pathlib import Path
from typing import Any

from numvte.evaluation.caption_sets import CaptionOptions, CaptionSet, PairCase, read_pairs
from numvte.evaluation.predictions import LABELS
from numvte.evaluation.runner import DataSet, StudyOptions, evaluate
from numvte.evaluation.score_tables import breakdown_tables, class_tables, decided_table, summary_table
from numvte.evaluation.study import Study
from numvte.evaluation.tables import Evaluation, Table
from numvte.results import Verdict


def evaluate_pairs(data: Any, **options: Any) -> Evaluation:
    """Score labelled pairs. `data` is a path, a list of paths, a DataFrame, a Dataset or dict rows.

    `options` are those of `numvte eval pairs`: the fields of `CaptionOptions` and `StudyOptions`.
    """
    pairs = read_pairs(data, CaptionOptions.taken_from(options))
    return evaluate(pairs_data(pairs), StudyOptions(**options))


def pairs_data(pairs: CaptionSet[PairCase]) -> DataSet[Verdict]:
    annotations = {
        Path(case.annotations.source) for case in pairs.cases if case.annotations and case.annotations.source
    }
    policies = Counter(sorted(case.policy for case in pairs.cases))
    policy = ", ".join(f"{name} for {rows}" if len(policies) > 1 else name for name, rows in policies.items())
    constructed = sum(case.constructed for case in pairs.cases)
    warning = f"{constructed} labels hold by construction. Their scores probe a model, and are not numvte's accuracy."
    return DataSet(
        title="A probe with constructed pairs" if constructed else "Hypotheses against captions",
        cases=pairs.cases,
        ids=pairs.ids,
        sources=pairs.sources,
        annotation_files=sorted(annotations),
        setting={**pairs.setting, "policy": policy},
        notes=[warning, *pairs.notes] if constructed else pairs.notes,
        predictions=LABELS,
        tables=_tables,
    )


def _tables(study: Study[Verdict]) -> list[Table]:
    tasks = list(study.tasks.values())
    by_class = [table for task in tasks for table in class_tables(task)]
    return [summary_table(tasks), decided_table(study), *breakdown_tables(tasks), *by_class]
