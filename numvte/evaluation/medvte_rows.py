"""MedVTE's rows as released, and the labels that a verdict gives their counted spans."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from numvte.engine.logic import Label
from numvte.errors import InputError
from numvte.evaluation.cases import LOOSE, STRICT, Answers, GoldCase
from numvte.evaluation.labels import LabelReader
from numvte.evaluation.records import name_in, read_records, whole_in
from numvte.evaluation.sources import FileSource
from numvte.files import Row
from numvte.files.rows import is_blank
from numvte.results import Claim, Span, Verdict

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.figure import Figure

SPAN_LOOSE, SPAN_STRICT = "span-loose", "span-strict"
_LABELS = LabelReader()
_COLUMNS = ("fig_id", "hypothesis_id", "hypothesis", "loose_label", "strict_label")


@dataclass(frozen=True, kw_only=True)
class MedvteCase(GoldCase[Verdict]):
    hypothesis: str
    spans: Sequence[Span]
    caption_choice: str | None
    premise: "str | Figure | None" = None
    """None in the blind setting."""
    policy: str = "medvte"

    def judge(self, checker: "Checker") -> Verdict:
        if self.premise is None:
            return checker.check_blind(self.hypothesis)
        return checker.check(self.premise, self.hypothesis, policy=self.policy)

    def answers(self, result: Verdict) -> Answers:
        claims = [claim_on(span, result) for span in self.spans]
        loose = [claim.label if claim and not claim.out_of_figure else Label.NEUTRAL for claim in claims]
        # What lowers the strict label belongs to the whole hypothesis, so it lowers each span's.
        lowered = result.strict is not Label.ENTAILMENT and bool(
            result.loose is Label.ENTAILMENT or result.out_of_figure or result.unsupported
        )
        strict = [Label.NEUTRAL if lowered and label is Label.ENTAILMENT else label for label in loose]
        return {LOOSE: [result.loose], STRICT: [result.strict], SPAN_LOOSE: loose, SPAN_STRICT: strict}


def claim_on(span: Span, verdict: Verdict) -> Claim | None:
    """The claim that overlaps the span most; of two that hold it whole, the shorter."""

    def overlap(claim: Claim) -> int:
        return min(span.end, claim.span.end) - max(span.start, claim.span.start)

    touching = [claim for claim in verdict.claims if overlap(claim) > 0]
    return max(touching, key=lambda claim: (overlap(claim), -len(claim.span.text)), default=None)


def read_medvte(path: Path) -> list[MedvteCase]:
    return list(read_records([FileSource(path)], _COLUMNS, medvte_id, _case).values())


def medvte_id(row: Row) -> str:
    return f"medvte-{whole_in(row, 'fig_id')}-{whole_in(row, 'hypothesis_id')}"


def _case(name: str, row: Row, _: object) -> MedvteCase:
    hypothesis = row.text("hypothesis")
    marked = [] if is_blank(row.get("quants")) else row.get("quants")
    if not isinstance(marked, list) or not all(isinstance(quant, dict) for quant in marked):
        raise InputError("'quants' must be a list of objects, as in the released JSON Lines")
    quants = [Row(row.line, quant) for quant in marked]
    return MedvteCase(
        id=name,
        figure=name_in(row, "fig_basename") or name.rpartition("-")[0],
        gold={
            LOOSE: [_LABELS.required(row, "loose_label")],
            STRICT: [_LABELS.required(row, "strict_label")],
            SPAN_LOOSE: [_LABELS.required(quant, "quant_loose_label") for quant in quants],
            SPAN_STRICT: [_LABELS.required(quant, "quant_strict_label") for quant in quants],
        },
        hypothesis=hypothesis,
        spans=_located([quant.text("superficial") for quant in quants], hypothesis),
        caption_choice=name_in(row, "caption_choice"),
    )


def _located(wordings: Sequence[str], hypothesis: str) -> list[Span]:
    """The release gives no offsets, so spans with the same words take their occurrences in order."""
    spans = []
    seen: Counter[str] = Counter()
    for wording in wordings:
        pattern = r"\s*".join(map(re.escape, wording.split()))
        found = list(re.finditer(rf"(?<!\w){pattern}", hypothesis)) or list(re.finditer(pattern, hypothesis, re.I))
        start, end = found[min(seen[wording], len(found) - 1)].span() if found else (0, 0)
        spans.append(Span(start, end, wording))
        seen[wording] += 1
    return spans
