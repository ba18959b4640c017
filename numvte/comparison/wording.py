"""Puts each kind of error into a sentence."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from numvte.comparison.accounts import Account
from numvte.comparison.alignment import Tie
from numvte.comparison.likeness import course_of, finest
from numvte.comparison.results import Mismatch
from numvte.engine.claims.explain import amount
from numvte.engine.graph.lesions import Group
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import Place, Scope
from numvte.engine.logic.interval import Interval
from numvte.results import Span


def lost(account: Account, denial: Span | None, *, is_invented: bool) -> Mismatch:
    has, lacks = ("candidate", "reference") if is_invented else ("reference", "candidate")
    lesions = amount(account.count, _brief(account.scope, size=True))
    sentence = f"The {has} has {lesions}, which the {lacks} {'denies' if denial else 'lacks'}."
    span, denials = account.group.span, (denial,) if denial else ()
    return (
        Mismatch("invented", denials, (span,), sentence)
        if is_invented
        else Mismatch("omitted", (span,), denials, sentence)
    )


def miscounted(groups: Sequence[Sequence[Group]], counts: Sequence[Interval]) -> Mismatch:
    ours, theirs = groups
    scope = _brief(
        ours[0].scope if len(ours) == 1 else theirs[0].scope if len(theirs) == 1 else Scope(ours[0].scope.types)
    )
    sentence = f"The reference has {amount(counts[0], scope)}, and the candidate has {counts[1]}."
    return Mismatch("count", in_order(g.span for g in ours), in_order(g.span for g in theirs), sentence)


def conflicting(kind: str, ties: Sequence[Tie], ontology: Ontology) -> Mismatch:
    ours, theirs = ties[0].reference.scope, ties[0].candidate.scope
    is_plural = ties[0].reference.is_plural or (kind != "size" and len({tie.reference for tie in ties}) > 1)
    subject = Scope(ours.types[-1:]) if kind in ("site", "side") else _brief(ours)
    stated = [_stated(kind, scope, ontology) for scope in (ours, theirs)]
    sentence = (
        f"The reference has the {subject.describe(is_plural)} {stated[0]}, "
        f"and the candidate has {'them' if is_plural else 'it'} {stated[1]}."
    )
    return Mismatch(
        kind,
        in_order(tie.reference.group.span for tie in ties),
        in_order(tie.candidate.group.span for tie in ties),
        sentence,
    )


def denied_novelty(account: Account, denial: Span, *, in_candidate: bool) -> Mismatch:
    says, denies = ("candidate", "reference") if in_candidate else ("reference", "candidate")
    lesions = _brief(account.scope).describe(account.is_plural)
    sentence = f"The {says} has the {lesions} as new, and the {denies} denies that any is."
    spans = (denial,), (account.group.span,)
    return Mismatch("change", *(spans if in_candidate else spans[::-1]), sentence)


def one_sided(tie: Tie, share: Account, ontology: Ontology) -> Mismatch:
    """One text has the lesions on both sides, and the other on one."""
    both = replace(share, scope=share.group.whole.scope) if share.group.whole else share
    return conflicting(
        "side", [tie._replace(reference=both) if share is tie.reference else tie._replace(candidate=both)], ontology
    )


def in_order(spans: Iterable[Span]) -> tuple[Span, ...]:
    return tuple(sorted(set(spans), key=lambda span: (span.start, span.end)))


def _stated(kind: str, scope: Scope, ontology: Ontology) -> str:
    if kind == "change":
        return f"as {course_of(scope)}"
    if kind == "size":
        figures = Scope(("",), size=scope.size).describe(plural=False)
        return f"as {figures}" if "than" in figures else f"measuring {figures.removeprefix('of ')}"
    places = (replace(place, sites=finest(place.sites, ontology)) for place in scope.places)
    return " and ".join(map(str, places)) or "in no stated place"


def _brief(scope: Scope, size: bool = False) -> Scope:
    places = tuple(
        dict.fromkeys(Place(place.sites[:1], place.side) for place in scope.places if place.sites or place.side)
    )
    return Scope(scope.types[-1:], places, size=scope.size if size else None)
