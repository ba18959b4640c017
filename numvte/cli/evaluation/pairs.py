"""The evaluation of labelled pairs."""

import argparse
from collections import Counter

from numvte.cli.evaluation.caption_sets import read_pairs
from numvte.cli.evaluation.runner import DataSet
from numvte.evaluation.predictions import LABELS
from numvte.evaluation.score_tables import breakdown_tables, class_tables, decided_table, summary_table
from numvte.evaluation.study import Study
from numvte.evaluation.tables import Table
from numvte.results import Verdict


def pairs_from(arguments: argparse.Namespace) -> DataSet[Verdict]:
    pairs = read_pairs(arguments)
    policies = Counter(sorted(case.policy for case in pairs.cases))
    policy = ", ".join(f"{name} for {rows}" if len(policies) > 1 else name for name, rows in policies.items())
    constructed = sum(case.constructed for case in pairs.cases)
    warning = f"{constructed} labels hold by construction. Their scores probe a model, and are not numvte's accuracy."
    return DataSet(
        title="A probe with constructed pairs" if constructed else "Hypotheses against captions",
        cases=pairs.cases,
        ids=pairs.ids,
        files=pairs.files,
        setting={**pairs.setting, "policy": policy},
        notes=[warning, *pairs.notes] if constructed else pairs.notes,
        predictions=LABELS,
        tables=_tables,
    )


def _tables(study: Study[Verdict]) -> list[Table]:
    tasks = list(study.tasks.values())
    by_class = [table for task in tasks for table in class_tables(task)]
    return [summary_table(tasks), decided_table(study), *breakdown_tables(tasks), *by_class]
