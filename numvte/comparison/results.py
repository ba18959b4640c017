"""What `compare` returns. Offsets index the texts as they were given."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from numvte.results import Span

FORMAT_VERSION = 1
KINDS = ("omitted", "invented", "count", "site", "side", "size", "change")


@dataclass(frozen=True, slots=True)
class Mismatch:
    """One mistake of the candidate."""

    kind: str
    """One of omitted, invented, count, site, side, size and change."""
    reference_spans: tuple[Span, ...]
    candidate_spans: tuple[Span, ...]
    """On the side that lacks an omitted or invented lesion, the words that deny it, if there are any."""
    explanation: str

    def to_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "reference_spans": [span.to_dict() for span in self.reference_spans],
            "candidate_spans": [span.to_dict() for span in self.candidate_spans],
            "explanation": self.explanation,
        }


@dataclass(frozen=True, slots=True)
class AlignedFinding:
    """The same lesions, as each text names them."""

    reference_spans: tuple[Span, ...]
    candidate_spans: tuple[Span, ...]
    credit: float
    """1, halved for each error of count, site, side, size or change."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "reference_spans": [span.to_dict() for span in self.reference_spans],
            "candidate_spans": [span.to_dict() for span in self.candidate_spans],
            "credit": self.credit,
        }


@dataclass(frozen=True, slots=True)
class Comparison:
    """How a candidate's lesions differ from its reference's."""

    reference: str
    """The text, or a figure's findings in words."""
    candidate: str
    aligned: tuple[AlignedFinding, ...]
    errors: tuple[Mismatch, ...]
    doubts: tuple[str, ...] = ()
    """Why the rules do not vouch for the errors."""

    @property
    def decided(self) -> bool:
        return not self.doubts

    @property
    def credit(self) -> float:
        return sum(finding.credit for finding in self.aligned)

    @property
    def reference_findings(self) -> int:
        return len(self.aligned) + sum(error.kind == "omitted" for error in self.errors)

    @property
    def candidate_findings(self) -> int:
        return len(self.aligned) + sum(error.kind == "invented" for error in self.errors)

    @property
    def precision(self) -> float:
        """The credit for each of the candidate's findings; 1 if it has none."""
        return _share(self.credit, self.candidate_findings)

    @property
    def recall(self) -> float:
        """The credit for each of the reference's findings; 1 if it has none."""
        return _share(self.credit, self.reference_findings)

    @property
    def f1(self) -> float:
        """Their harmonic mean. It is 1 just when there is no error."""
        return _share(2 * self.credit, self.reference_findings + self.candidate_findings)

    def explain(self) -> str:
        scores = f"F1 {self.f1:.2f} (precision {self.precision:.2f}, recall {self.recall:.2f})"
        lines = [f"{error.kind}: {error.explanation}" for error in self.errors]
        lines = lines or ["no error" if self.aligned else "neither text has a lesion"]
        lines += (f"undecided: {doubt}" for doubt in self.doubts)
        return "\n  ".join([scores if self.decided else f"{scores}, undecided", *lines])

    def _repr_html_(self) -> str:
        from numvte.report import comparison_html

        return comparison_html(self)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT_VERSION,
            "reference": self.reference,
            "candidate": self.candidate,
            "precision": self.precision,
            "recall": self.recall,
            "f1": self.f1,
            "decided": self.decided,
            "doubts": list(self.doubts),
            "errors": [error.to_dict() for error in self.errors],
            "aligned": [finding.to_dict() for finding in self.aligned],
        }


def _share(part: float, whole: int) -> float:
    return part / whole if whole else 1.0
