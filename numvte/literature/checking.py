"""Checks the sentences that cite a figure against its caption."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from numvte.engine.logic import Label, Policy
from numvte.errors import InputError
from numvte.literature.markup import PICTURED_FORMULA
from numvte.literature.model import Article, ArticleFigure, Citation
from numvte.literature.reading import panel_letters

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.results import Claim, Verdict

# An entity or a TeX command that was left as it is written, or a formula that is only a picture.
_UNREAD = re.compile(rf"&[A-Za-z][\w.-]+;|\\[A-Za-z]+|{re.escape(PICTURED_FORMULA)}")
_PANEL_BY_PLACE = re.compile(
    r"fig\w*\.? ?\d+[,:]? \(?(top|bottom|upper|lower|middle|left|right)(?: (?:panel|image|row|left|right)|[),])", re.I
)


@dataclass(frozen=True, slots=True)
class CitationCheck:
    """How one citing sentence fares against one figure's caption."""

    figure: ArticleFigure
    citation: Citation
    verdict: Verdict | None
    """On the whole sentence. None when there is an `error`."""
    error: str | None = None

    @property
    def claims(self) -> tuple[Claim, ...]:
        """The sentence's counts that are about this figure, and that an image could show."""
        return tuple(
            claim
            for claim in (self.verdict.claims if self.verdict else ())
            if not claim.out_of_figure and any(start <= claim.span.start < end for start, end in self.citation.spans)
        )

    @property
    def label(self) -> Label | None:
        """The loose label of `claims`. None when there are none."""
        labels = {claim.label for claim in self.claims}
        return next(
            (label for label in (Label.CONTRADICTION, Label.NEUTRAL, Label.ENTAILMENT) if label in labels), None
        )

    def to_dict(self) -> dict[str, Any]:
        from numvte.results import FORMAT_VERSION

        return {
            "format": FORMAT_VERSION,
            "figure": self.figure.id,
            "figure_label": self.figure.label,
            "panels": list(self.citation.panels),
            "caption": self.figure.caption,
            "sentence": self.citation.sentence,
            "hypothesis": self.citation.hypothesis,
            "label": self.label.value if self.label else None,
            "decided": bool(self.verdict and self.verdict.decided),
            "doubts": list(self.verdict.doubts if self.verdict else ()),
            "claims": [claim.to_dict() for claim in self.claims],
            "error": self.error,
        }


def check_article(article: Article, policy: str = "medvte", checker: Checker | None = None) -> list[CitationCheck]:
    """One result for each figure and each sentence that cites it, with the caption as the premise."""
    from numvte.checker import default_checker

    if policy not in tuple(Policy):
        raise InputError(f"unknown policy {policy!r}; choose from {', '.join(known.value for known in Policy)}")
    checker = checker or default_checker()
    return [_check(figure, citation, policy, checker) for figure in article.figures for citation in figure.citations]


def _check(figure: ArticleFigure, citation: Citation, policy: str, checker: Checker) -> CitationCheck:
    if citation.shared:  # the count is spread over several figures, so no one caption is complete
        policy = Policy.MEDVTE
    try:
        verdict = checker.check(figure.caption, citation.hypothesis, policy)
    except InputError as error:
        return CitationCheck(figure, citation, None, str(error))
    if doubts := tuple(_doubts(figure, citation)):
        verdict = replace(verdict, doubts=verdict.doubts + doubts, ruled_out=())
    return CitationCheck(figure, citation, verdict)


def _doubts(figure: ArticleFigure, citation: Citation) -> Iterator[str]:
    if missing := [letter for letter in citation.panels if letter not in figure.panels]:
        yield f"the sentence cites panel {', '.join(missing)}, which the caption does not label"
    elif citation.panels and not panel_letters(citation.hypothesis).issuperset(citation.panels):
        yield f"the sentence cites panel {', '.join(citation.panels)}, but was compared with the whole caption"
    elif not citation.panels and (place := _PANEL_BY_PLACE.search(citation.sentence)):
        yield f"the sentence cites the {place[1]} panel, but was compared with the whole caption"
    if unread := _UNREAD.search(f"{figure.caption} {citation.hypothesis}"):
        yield f"the markup {unread[0]} was not understood"
