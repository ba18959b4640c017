"""Draws a comparison: the two texts side by side, with each error marked in both."""

from collections.abc import Iterator

from markupsafe import Markup

from numvte.comparison.results import Comparison
from numvte.report.highlight import Highlight, highlighted
from numvte.report.templates import macros


def comparison_body(result: Comparison) -> Markup:
    reference = highlighted(result.reference, _marks(result, "reference_spans"))
    candidate = highlighted(result.candidate, _marks(result, "candidate_spans"))
    return Markup(macros("cards.html.j2").comparison(result, reference, candidate))


def _marks(result: Comparison, side: str) -> Iterator[Highlight]:
    wrong = {span for error in result.errors for span in getattr(error, side)}
    for number, error in enumerate(result.errors, 1):
        tag = f"#{number} {error.kind}" if len(result.errors) > 1 else error.kind
        yield from (Highlight(span.start, span.end, "nv-mismatch", tag) for span in getattr(error, side))
    for finding in result.aligned:
        yield from (
            Highlight(span.start, span.end, "nv-aligned") for span in getattr(finding, side) if span not in wrong
        )
