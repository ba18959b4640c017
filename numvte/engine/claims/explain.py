"""Puts a result into words."""

from numvte.engine.graph.scope import Scope
from numvte.engine.logic import Interval, Label
from numvte.results import LesionCount, Verdict


def explain_verdict(verdict: Verdict) -> str:
    return "\n".join([headline(verdict), *(f"  {line}" for line in reasons(verdict))])


def headline(verdict: Verdict) -> str:
    labels = f"{verdict.loose}" + (f" (strict: {verdict.strict})" if verdict.strict is not verdict.loose else "")
    return labels if verdict.decided else f"{labels}, undecided"


def reasons(verdict: Verdict) -> list[str]:
    lines = [claim.reason for claim in verdict.claims]
    for connective, effect in (
        ("or", "joined by 'or', so one true claim is enough"),
        ("not", "denied, which swaps entailment and contradiction"),
    ):
        if under := [repr(claim.span.text) for claim in verdict.claims if connective in claim.under]:
            lines.append(f"{' and '.join(dict.fromkeys(under))}: {effect}")
    if verdict.claims and all(claim.out_of_figure for claim in verdict.claims):
        lines.append("no claim remains, so neutral")
    if adjuncts := [span for span in verdict.out_of_figure if not span.predicate]:
        listed = ", ".join(f"{span.text!r} ({span.reason})" for span in adjuncts)
        lines.append(f"out of figure: {listed}{_strict_note(verdict)}")
    if verdict.unsupported:
        listed = ", ".join(repr(span.text) for span in verdict.unsupported)
        lines.append(f"not supported by the premise: {listed}{_strict_note(verdict)}")
    return lines + [f"undecided: {doubt}" for doubt in verdict.doubts]


def _strict_note(verdict: Verdict) -> str:
    return "; so strict is neutral" if verdict.loose is Label.ENTAILMENT else ""


def explain_count(result: LesionCount) -> str:
    return "\n".join([count_headline(result), *(f"  {line}" for line in count_reasons(result))])


def count_headline(result: LesionCount) -> str:
    return amount(result.total, result.scope or Scope())


def count_reasons(result: LesionCount) -> list[str]:
    lines = [f"{m.phrase.text!r}: {amount(m.count, m.scope)}; {m.status}" for m in result.mentions]
    return lines + [f"unsure: {doubt}" for doubt in result.doubts]


def amount(count: Interval, scope: Scope) -> str:
    """Such as "at most 2 nodules in the left lung"."""
    number = "no" if count.max == 0 else f"at most {count.max}" if count.max and not count.min else str(count)
    return f"{number} {scope.describe(plural=(count.max or count.min) != 1)}"
