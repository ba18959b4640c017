"""Assertions whose failures carry the engine's trace. They raise, so they also work under `python -O`."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from numvte.batch.defaults import or_default
from numvte.engine.logic import Interval, Label, Policy, Relation
from numvte.errors import InputError

if TYPE_CHECKING:
    from numvte.checker import Checker
    from numvte.comparison import Comparison
    from numvte.figure import Figure
    from numvte.results import LesionCount, Verdict

# These make pytest and unittest end a traceback at the user's own line.
__tracebackhide__ = __unittest = True


def assert_entails(
    premise: str | Figure,
    hypothesis: str,
    *,
    policy: Policy | str = "medvte",
    strict: bool = False,
    checker: Checker | None = None,
) -> Verdict:
    """Fail unless the loose label (with `strict`, the strict one) is entailment."""
    return _assert_label(Label.ENTAILMENT, or_default(checker).check(premise, hypothesis, policy), strict)


def assert_contradicts(
    premise: str | Figure,
    hypothesis: str,
    *,
    policy: Policy | str = "medvte",
    strict: bool = False,
    checker: Checker | None = None,
) -> Verdict:
    """Fail unless the loose label (with `strict`, the strict one) is contradiction."""
    return _assert_label(Label.CONTRADICTION, or_default(checker).check(premise, hypothesis, policy), strict)


def assert_neutral(
    premise: str | Figure,
    hypothesis: str,
    *,
    policy: Policy | str = "medvte",
    strict: bool = False,
    checker: Checker | None = None,
) -> Verdict:
    """Fail unless the loose label (with `strict`, the strict one) is neutral."""
    return _assert_label(Label.NEUTRAL, or_default(checker).check(premise, hypothesis, policy), strict)


def assert_count(
    text: str, expected: int | tuple[int, int | None] | Interval, *, checker: Checker | None = None
) -> LesionCount:
    """Fail unless the text's total is just this: a number, or `(min, max)` with None for an open end."""
    wanted = _interval(expected)
    count = or_default(checker).count(text)
    if count.total != wanted:
        raise AssertionError(f"expected {_lesions(wanted)}, but counted {_lesions(count.total)}\n\n{count.explain()}")
    return count


def assert_matches(
    reference: str | Figure, candidate: str, *, ignore: Collection[str] | str = (), checker: Checker | None = None
) -> Comparison:
    """Fail if `compare` finds an error in the candidate, other than those of the kinds in `ignore`."""
    from numvte.comparison.comparing import compare
    from numvte.comparison.results import KINDS

    ignored = {ignore} if isinstance(ignore, str) else set(ignore)
    if unknown := ignored.difference(KINDS):
        raise InputError(f"unknown kind of error {min(map(repr, unknown))}; choose from {', '.join(KINDS)}")
    result = compare(reference, candidate, checker=checker)
    if kinds := [error.kind for error in result.errors if error.kind not in ignored]:
        raise AssertionError(f"expected the lesions to match, but found: {', '.join(kinds)}\n\n{result.explain()}")
    return result


def assert_verdict(
    verdict: Verdict,
    *,
    loose: Label | None = None,
    strict: Label | None = None,
    relations: Sequence[Relation] | None = None,
    decided: bool | None = None,
) -> None:
    """Fail unless the verdict has each value that is given."""
    found = _listed([claim.relation for claim in verdict.claims if claim.relation])
    comparisons = (
        ("the loose label", loose, verdict.loose),
        ("the strict label", strict, verdict.strict),
        ("the relation", None if relations is None else _listed(relations), found),
        ("the verdict", None if decided is None else _standing(decided), _standing(verdict.decided)),
    )
    wrong = [
        f"expected {what} to be {want}, but it is {got}" for what, want, got in comparisons if want not in (None, got)
    ]
    if wrong:
        raise AssertionError(f"{'; '.join(wrong)} (relation: {found}; policy: {verdict.policy})\n\n{verdict.explain()}")


def _assert_label(label: Label, verdict: Verdict, strict: bool) -> Verdict:
    assert_verdict(verdict, loose=None if strict else label, strict=label if strict else None)
    return verdict


def _interval(expected: object) -> Interval:
    match expected:
        case Interval():
            return expected
        case int() if not isinstance(expected, bool):
            return Interval.exactly(expected)
        case (int(low), int() | None as high):
            return Interval(low, high)
    raise TypeError(f"the expected count must be a whole number, (min, max) or an Interval, not {expected!r}")


def _lesions(count: Interval) -> str:
    return f"{count} lesion{'' if (count.min if count.max is None else count.max) == 1 else 's'}"


def _listed(relations: Sequence[Relation]) -> str:
    return ", ".join(relations) or "none"


def _standing(decided: bool) -> str:
    return "decided" if decided else "undecided"
