"""Compares one assertion with a premise's lesions, and says why."""

from dataclasses import replace

from numvte.engine.claims.assertions import Assertion
from numvte.engine.claims.estimate import estimate
from numvte.engine.claims.explain import amount
from numvte.engine.claims.premise import Premise
from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.tally import Tally
from numvte.engine.logic import Label, Policy, Relation, compare, label_for
from numvte.engine.logic.interval import ZERO
from numvte.results import Claim, OutOfFigure, Span


def judge(
    assertion: Assertion, span: Span, premise: Premise, policy: Policy, fitter: Fitter
) -> tuple[Claim, list[str]]:
    """The claim, and any doubts about its label."""
    found = estimate(assertion, premise, policy)
    count = found.count or policy.unmentioned
    relation = compare(count, assertion.count)
    label = label_for(relation, policy)
    groups = [other for group, _ in found.shares for other in (group, *premise.graph.repeats(group))]
    rules = (*assertion.phrase.rules, assertion.rule, *(rule for group in groups for rule in group.rules), *found.rules)
    outcome = f"{relation}, so {label}" + (f" under {policy}" if relation is Relation.LARGER else "")
    claim = Claim(
        span=span,
        count=assertion.count,
        scope=assertion.scope,
        premise_count=count,
        premise_spans=tuple(dict.fromkeys(group.span for group in groups)),
        relation=relation,
        label=label,
        out_of_figure=False,
        reason=f"{_claimed(assertion)}; the {premise.noun} {_shown(found, policy)}; {outcome}",
        rules=tuple(dict.fromkeys((*rules, f"compare.{relation}"))),
        mesh=fitter.ontology.mesh(assertion.scope),
    )
    return claim, found.doubts


def presume(assertion: Assertion, span: Span, fitter: Fitter) -> Claim:
    """With no premise, a count that an image could show is taken to be right."""
    reason = f"{_claimed(assertion)}; an image could show that, and none is at hand; presumed entailment"
    return replace(_unjudged(assertion, span, fitter), label=Label.ENTAILMENT, reason=reason)


def drop(assertion: Assertion, span: Span, cause: OutOfFigure, fitter: Fitter) -> Claim:
    claim = _unjudged(assertion, span, fitter)
    what = assertion.scope.describe(assertion.phrase.plural)
    reason = f"speaks of {what}, but says what an image cannot show ({cause.text!r}: {cause.reason}); dropped"
    return replace(claim, out_of_figure=True, reason=reason, rules=(*claim.rules, cause.rule))


def _unjudged(assertion: Assertion, span: Span, fitter: Fitter) -> Claim:
    scope, mesh = assertion.scope, fitter.ontology.mesh(assertion.scope)
    rules = tuple(dict.fromkeys((*assertion.phrase.rules, assertion.rule)))
    return Claim(span, assertion.count, scope, None, (), None, Label.NEUTRAL, False, "", rules, mesh)


def _claimed(assertion: Assertion) -> str:
    return f"claims {amount(assertion.count, assertion.scope)}"


def _shown(found: Tally, policy: Policy) -> str:
    if found.count is None:
        return "mentions none" + (", which counts as 0" if policy is Policy.CLOSED else ", which leaves it open")
    if found.count == ZERO:
        return f"denies them ({found.shares[0][0].span.text})"
    terms = [
        group.wording if share == group.count else f"{'perhaps' if not share.min else 'some of'} {group.span.text}"
        for group, share in found.shares
    ]
    listed = " + ".join(terms if len(terms) <= 6 else [*terms[:5], f"{len(terms) - 5} more"])
    number = str(found.count).removesuffix(" of")
    return f"shows {number}" + (f" ({listed})" if listed != number else "")
