"""Compares one assertion with a premise's lesions, and says why."""

from dataclasses import dataclass, replace

from numvte.claims.assertions import Assertion
from numvte.claims.support import Vocabulary
from numvte.explain import amount
from numvte.graph.fit import Fitter
from numvte.graph.lesions import LesionGraph
from numvte.graph.scope import Scope
from numvte.graph.tally import Tally, tally
from numvte.logic import Interval, Label, Policy, Relation, compare, label_for
from numvte.logic.interval import ONE, ZERO
from numvte.results import Claim, OutOfFigure, Span


@dataclass(frozen=True, slots=True)
class Premise:
    graph: LesionGraph
    vocabulary: Vocabulary
    noun: str
    """What the reasons call it: "caption" or "figure"."""


def judge(assertion: Assertion, span: Span, premise: Premise, policy: Policy, fitter: Fitter) -> tuple[Claim, list[str]]:
    """The claim, and any doubts about its label."""
    found, doubts = _tally(assertion, premise, policy, fitter)
    count = found.count or policy.unmentioned
    relation = compare(count, assertion.count)
    label = label_for(relation, policy)
    doubts += found.doubts
    for group, _ in found.shares:
        if group.guess and group.count != ZERO and _may_turn(count, assertion.count, policy):
            doubts.append(f"in the {premise.noun}, {group.guess}")
    groups = [other for group, _ in found.shares for other in (group, *premise.graph.repeats(group))]
    rules = (*assertion.phrase.rules, assertion.rule, *(rule for group in groups for rule in group.rules), *found.rules)
    outcome = f"{relation}, so {label}" + (f" under {policy}" if relation is Relation.LARGER else "")
    claim = replace(
        _unjudged(assertion, span, fitter),
        premise_count=count,
        premise_spans=tuple(dict.fromkeys(group.span for group in groups)),
        relation=relation,
        label=label,
        reason=f"{_claimed(assertion)}; the {premise.noun} {_shown(found, policy)}; {outcome}",
        rules=tuple(dict.fromkeys((*rules, f"compare.{relation}"))),
    )
    return claim, doubts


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
    scope = assertion.scope
    mesh = fitter.ontology.mesh(scope.types, (site for place in scope.places for site in place.sites))
    rules = tuple(dict.fromkeys((*assertion.phrase.rules, assertion.rule)))
    return Claim(span, assertion.count, scope, None, (), None, Label.NEUTRAL, False, "", rules, mesh)


def _tally(assertion: Assertion, premise: Premise, policy: Policy, fitter: Fitter) -> tuple[Tally, list[str]]:
    scope, graph, vocabulary = assertion.scope, premise.graph, premise.vocabulary

    def relation(found: Tally) -> Relation:
        return compare(found.count or policy.unmentioned, assertion.count)

    # A landmark or an unknown word holds if the premise has it anywhere.
    missing = [word for word in scope.words if not vocabulary.has_word(word)]
    missing += (site for site in scope.landmarks if not vocabulary.has_site(site))
    plain = replace(scope, landmarks=(), words=())
    loose = tally(graph, plain, fitter)
    if missing or (assertion.partial and relation(loose) is not Relation.EQUAL):
        exact = tally(graph, scope, fitter) if scope != plain else replace(loose)
        if assertion.partial and assertion.phrase.unread_predicate and exact.count:
            exact.count = exact.count.or_fewer() if relation(loose) is not Relation.EQUAL else exact.count
        if label_for(relation(exact), policy) is label_for(relation(loose), policy):
            return exact, []
        return exact, [f"could not tell whether {missing[0]!r} applies" if missing else "could not read the predicate"]
    if relation(loose) is Relation.UNDETERMINABLE and loose.count and not loose.count.min and len(loose.shares) == 1:
        return _with_loose_ends(plain, loose, premise, fitter)
    return loose, []


def _with_loose_ends(scope: Scope, found: Tally, premise: Premise, fitter: Fitter) -> tuple[Tally, list[str]]:
    """A descriptor or site that the premise names, and that no lesion took, may well be its one lesion's."""
    groups = [root.scope for root in premise.graph.roots if not root.component]
    if len(groups) != 1 or premise.graph.parts(premise.graph.roots[0]):
        return found, []
    vocabulary, known = premise.vocabulary, groups[0]
    descriptors = tuple(name for name in scope.descriptors if not vocabulary.has_descriptor(name))
    places = tuple(
        replace(place, sites=tuple(site for site in place.sites if not vocabulary.has_part_of(site)))
        for place in scope.places
    )
    assumed = replace(scope, descriptors=descriptors, places=places)
    if assumed == scope or not fitter.covers(assumed, known):
        return found, []
    return tally(premise.graph, assumed, fitter), ["took words elsewhere in the premise to be about its one lesion"]


def _may_turn(count: Interval, claimed: Interval, policy: Policy) -> bool:
    """Whether one lesion more or less would change the label."""
    others = (count + ONE, count.without(ONE) if count.min > 1 else count)
    return len({label_for(compare(other, claimed), policy) for other in (count, *others)}) > 1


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
