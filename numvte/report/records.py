"""What the page's script filters on: one record a row, and the order of the labels."""

import html
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from numvte.engine.logic import Label
from numvte.report.cards import answers, card, is_undecided
from numvte.report.rows import CustomResult, ReportRow
from numvte.results import LesionCount, Verdict

MATRIX_SIZE = 7
_TAG = re.compile(r"<[^<>]*>")
_USUAL_ORDER = (Label.ENTAILMENT, Label.NEUTRAL, Label.CONTRADICTION, "true", "false")


def record(row: ReportRow) -> dict[str, Any]:
    result, given = row.result, answers(row)
    relations: list[str] = []
    rules: Sequence[str] = ()
    if isinstance(result, Verdict):
        texts = [result.premise or "", result.hypothesis, *result.doubts]
        relations = [claim.relation.value for claim in result.claims if claim.relation]
        rules = [*(rule for claim in result.claims for rule in claim.rules), *(s.rule for s in result.out_of_figure)]
    elif isinstance(result, LesionCount):
        texts = [result.text, *result.doubts]
        rules = [rule for mention in result.mentions for rule in mention.rules]
    elif isinstance(result, CustomResult):
        texts, rules = [html.unescape(_TAG.sub(" ", result.html))], result.rules
    else:
        texts = [str(row.error)]
    return {
        "labels": [answer.label for answer in given],
        "golds": [answer.gold for answer in given],
        "undecided": is_undecided(row),
        "relations": sorted(set(relations)),
        "rules": sorted(set(rules)),
        "text": " ".join([str(row.id), *texts, *(f"{name}: {value}" for name, value in row.details.items())]),
        "html": card(row),
    }


def label_order(records: Sequence[dict[str, Any]]) -> dict[str, list[str]]:
    """All labels for the menus, and the commonest for the matrix, which pools the rest."""
    used = Counter(label for row in records for label in (*row["labels"], *row["golds"]) if label is not None)
    common = [label for label, _ in used.most_common(MATRIX_SIZE if len(used) <= MATRIX_SIZE else MATRIX_SIZE - 1)]
    return {"labels": sorted(used, key=_rank), "matrix": sorted(common, key=_rank)}


def _rank(label: str) -> tuple[int, list[int], str]:
    usual = _USUAL_ORDER.index(label) if label in _USUAL_ORDER else len(_USUAL_ORDER)
    return usual, [int(digits) for digits in re.findall(r"\d{1,18}", label)], label
