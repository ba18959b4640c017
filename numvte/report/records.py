"""What the page's script filters on: one record a row, and the order of the labels."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from numvte.comparison.results import Comparison
from numvte.engine.logic import Label
from numvte.report.cards import answers, card, gold_relation, is_undecided
from numvte.report.rows import CustomResult, ReportRow
from numvte.results import LesionCount, Verdict

MATRIX_SIZE = 7
_USUAL_ORDER = (Label.ENTAILMENT, Label.NEUTRAL, Label.CONTRADICTION, "true", "false")


def record(row: ReportRow) -> dict[str, Any]:
    result, given = row.result, answers(row)
    relations: list[str] = []
    rules: Sequence[str] = ()
    if isinstance(result, Verdict):
        relations = [claim.relation.value for claim in result.claims if claim.relation]
        rules = [*(rule for claim in result.claims for rule in claim.rules), *(s.rule for s in result.out_of_figure)]
    elif isinstance(result, LesionCount):
        rules = [rule for mention in result.mentions for rule in mention.rules]
    elif isinstance(result, CustomResult):
        rules = result.rules
    return {
        "labels": [answer.label for answer in given],
        "golds": [answer.gold for answer in given],
        "mistyped": [answer.mistyped for answer in given if answer.mistyped],
        "undecided": is_undecided(row),
        "relations": sorted(set(relations)),
        "kinds": sorted({error.kind for error in result.errors}) if isinstance(result, Comparison) else [],
        "goldRelation": gold_relation(row),
        "rules": sorted(set(rules)),
        "html": card(row),
    }


def gold_notes(records: Sequence[dict[str, Any]]) -> list[str]:
    """What a reader would otherwise not know to be missing from the matrix."""
    notes = []
    if mistyped := [row["mistyped"] for row in records if row["mistyped"]]:
        words = list(dict.fromkeys(word[:40] for row in mistyped for word in row))
        listed = ", ".join([f"“{word}”" for word in words[:5]] + ["…"] * (len(words) > 5))
        rows = "1 row has" if len(mistyped) == 1 else f"{len(mistyped):,} rows have"
        notes.append(
            f"{rows} a gold label that is not entailment, neutral or contradiction: {listed}. "
            "Such a label counts as neither right nor wrong."
        )
    golds = [row["golds"] for row in records if len(row["golds"]) == 2]
    loose, strict = (any(pair[place] is not None for pair in golds) for place in (0, 1))
    if loose != strict:
        missing = "strict" if loose else "loose"
        notes.append(f"The data has no {missing} gold labels, so numvte's {missing} labels are shown but not scored.")
    return notes


def label_order(records: Sequence[dict[str, Any]]) -> dict[str, list[str]]:
    """All labels for the menus, and the commonest for the matrix, which pools the rest."""
    used = Counter(label for row in records for label in (*row["labels"], *row["golds"]) if label is not None)
    common = [label for label, _ in used.most_common(MATRIX_SIZE if len(used) <= MATRIX_SIZE else MATRIX_SIZE - 1)]
    return {"labels": sorted(used, key=_rank), "matrix": sorted(common, key=_rank)}


def _rank(label: str) -> tuple[int, list[int], str]:
    usual = _USUAL_ORDER.index(label) if label in _USUAL_ORDER else len(_USUAL_ORDER)
    return usual, [int(digits) for digits in re.findall(r"\d{1,18}", label)], label
