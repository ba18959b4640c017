"""Draws one result as a card: its labels, its highlighted text and the reasoning. Pages and notebooks share it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markupsafe import Markup

from numvte.comparison.results import Comparison
from numvte.engine.logic import Interval, Label
from numvte.report.comparisons import comparison_body
from numvte.report.highlight import Highlight, highlighted
from numvte.report.rows import CustomResult, ReportRow
from numvte.report.templates import asset, macros, writable
from numvte.results import LesionCount, Span, Verdict


class Answer(NamedTuple):
    """A label that a row was given, beside the right one if that is known."""

    name: str
    label: str
    gold: str | None
    mistyped: str | None = None
    """What stood for the right label, if that is no label. The answer is then neither right nor wrong."""


def verdict_html(verdict: Verdict) -> str:
    """A verdict as an HTML fragment with its own styles and no script."""
    return _fragment(ReportRow("", verdict))


def count_html(count: LesionCount) -> str:
    """A count as an HTML fragment with its own styles and no script."""
    return _fragment(ReportRow("", count))


def comparison_html(comparison: Comparison) -> str:
    """A comparison as an HTML fragment with its own styles and no script."""
    return _fragment(ReportRow("", comparison))


def card(row: ReportRow) -> str:
    return writable(macros("cards.html.j2").card(row, answers(row), is_undecided(row), _body(row), _details(row)))


def is_undecided(row: ReportRow) -> bool:
    result = row.result
    return not result.decided if isinstance(result, CustomResult) else bool(result and result.doubts)


def answers(row: ReportRow) -> list[Answer]:
    """The main answer first. A verdict has a second, its strict label; an error has none."""
    result = row.result
    gold = None if row.gold is None else short(row.gold) if isinstance(row.gold, Interval) else str(row.gold)
    if isinstance(result, Verdict):
        return [_labelled("loose", result.loose, gold), _labelled("strict", result.strict, row.gold_strict)]
    if isinstance(result, LesionCount):
        return [Answer("total", short(result.total), gold)]
    if isinstance(result, Comparison):
        return [Answer("lesions", "mismatch" if result.errors else "match", gold)]
    return [] if result is None else [Answer("label", str(result.label), gold)]


def _labelled(name: str, label: Label, gold: str | None) -> Answer:
    typed = "" if gold is None else str(gold).strip()
    if typed.lower() in {known.value for known in Label}:
        return Answer(name, str(label), typed.lower())
    return Answer(name, str(label), None, typed or None)


def gold_relation(row: ReportRow) -> str | None:
    """The relation that the data set states, which is not the engine's."""
    stated = row.details.get("relation") if isinstance(row.result, Verdict) else None
    return None if stated is None else str(stated)


def _details(row: ReportRow) -> list[tuple[str, object]]:
    return [
        ("gold relation" if name == "relation" and gold_relation(row) else name, value)
        for name, value in row.details.items()
    ]


def short(count: Interval) -> str:
    if count.max is None:
        return f"≥{count.min}" if count.min else "any"
    return str(count.min) if count.is_exact else f"{count.min}–{count.max}"


def _fragment(row: ReportRow) -> str:
    return f"<style>{asset('card.css')}</style>{card(row)}"


def _body(row: ReportRow) -> Markup:
    draw, result = macros("cards.html.j2"), row.result
    if isinstance(result, Verdict):
        premise = None if result.premise is None else highlighted(result.premise, _in_premise(result))
        return Markup(draw.verdict(result, premise, highlighted(result.hypothesis, _in_hypothesis(result)), short))
    if isinstance(result, LesionCount):
        return Markup(draw.count(result, highlighted(result.text, _in_counted_text(result)), short))
    if isinstance(result, Comparison):
        return comparison_body(result)
    if isinstance(result, CustomResult):
        return Markup(draw.custom(Markup(result.html), result.rules))
    return Markup(draw.error(row.error))


def _in_premise(verdict: Verdict) -> Iterator[Highlight]:
    numbers: dict[tuple[int, int], list[str]] = {}
    for number, claim in enumerate(verdict.claims, 1):
        for span in claim.premise_spans:
            numbers.setdefault((span.start, span.end), []).append(f"#{number}")
    for (start, end), claims in numbers.items():
        yield Highlight(start, end, "nv-mention", " ".join(claims) if len(verdict.claims) > 1 else "")


def _in_hypothesis(verdict: Verdict) -> Iterator[Highlight]:
    for number, claim in enumerate(verdict.claims, 1):
        claimed = "not " * claim.under.count("not") + (short(claim.count) if claim.kind == "count" else claim.kind)
        tag = f"#{number}: {claimed}" if len(verdict.claims) > 1 else claimed
        yield Highlight(claim.span.start, claim.span.end, "nv-mention", tag)
    for start, end in _runs(verdict.out_of_figure, verdict.hypothesis):
        yield Highlight(start, end, "nv-outside", "out of figure")
    for start, end in _runs(verdict.unsupported, verdict.hypothesis):
        yield Highlight(start, end, "nv-unread", "unsupported")


def _runs(spans: Iterable[Span], text: str) -> list[tuple[int, int]]:
    """Spans with only space between them are joined, so that they share one tag."""
    runs: list[tuple[int, int]] = []
    for start, end in sorted((span.start, span.end) for span in spans):
        if runs and not text[runs[-1][1] : start].strip():
            runs[-1] = runs[-1][0], max(end, runs[-1][1])
        else:
            runs.append((start, end))
    return runs


def _in_counted_text(count: LesionCount) -> Iterator[Highlight]:
    for mention in count.mentions:
        start, end = mention.phrase.start, mention.phrase.end
        if mention.status == "counted":
            yield Highlight(start, end, "nv-mention", short(mention.count))
        else:
            yield Highlight(start, end, "nv-uncounted", mention.status)
    for span in count.unknown_nouns:
        yield Highlight(span.start, span.end, "nv-unread", "unknown noun")
