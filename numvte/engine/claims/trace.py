"""Makes a `Claim` of a judgement, with its arithmetic in words."""

from dataclasses import replace
from fractions import Fraction

from numvte.engine.claims.assertions import Assertion
from numvte.engine.claims.explain import amount
from numvte.engine.claims.judge import Judgement
from numvte.engine.claims.premise import Premise
from numvte.engine.graph.bounds import SizeOrder
from numvte.engine.graph.lesions import Group
from numvte.engine.graph.ontology import Ontology
from numvte.engine.graph.scope import ANY_LESION, Scope
from numvte.engine.logic import Interval, Label, Policy, Relation
from numvte.engine.logic.interval import SOME, ZERO
from numvte.engine.logic.sets import Intersect, Kind, Minus, Set, Union
from numvte.engine.logic.statements import Compare, Count, Share
from numvte.results import Claim, OutOfFigure

_MAX_TERMS = 6
_TRUTHS = {Label.ENTAILMENT: "true", Label.CONTRADICTION: "false", Label.NEUTRAL: "undeterminable"}
_ORDERS = {1: "larger than", 0: "as large as", -1: "smaller than"}


def judged_claim(judged: Judgement, premise: Premise, policy: Policy) -> Claim:
    assertion, found, relation = judged.assertion, judged.found, judged.relation
    shares = [(found.denial, ZERO)] if found.denial and found.count == ZERO else found.bounds.shares()
    groups = [other for group, _ in shares for other in (group, *group.repeats)]
    rules = (*(rule for group in groups for rule in group.rules), *found.rules, f"compare.{relation}")
    if judged.other is None:
        shown = _shown(judged, shares, premise, policy)
        outcome = f"{relation}, so {judged.label}" + (f" under {policy}" if relation is Relation.LARGER else "")
    else:
        joiner = "of" if isinstance(assertion.statement, Share) else "against"
        shown = f"shows {_number(judged.count)} {joiner} {_number(judged.other)}"
        outcome = f"{_TRUTHS[judged.label]}, so {judged.label}"
    claim = unjudged_claim(assertion, premise.fitter.ontology, rules)
    return replace(
        claim,
        count=judged.claimed,
        premise_count=judged.count,
        premise_spans=tuple(dict.fromkeys([group.span for group in groups])),
        relation=relation,
        label=judged.label,
        reason=f"claims {stated(assertion)}; the {premise.noun} {shown}; {outcome}",
        other_count=judged.other,
    )


def presumed_claim(assertion: Assertion, ontology: Ontology) -> Claim:
    """With no premise, a count that an image could show is taken to be right."""
    reason = f"claims {stated(assertion)}; an image could show that, and none is at hand; presumed entailment"
    return replace(unjudged_claim(assertion, ontology), label=Label.ENTAILMENT, reason=reason)


def dropped_claim(assertion: Assertion, cause: OutOfFigure, ontology: Ontology) -> Claim:
    what = assertion.scope.describe(assertion.phrase.plural)
    reason = f"speaks of {what}, but says what an image cannot show ({cause.text!r}: {cause.reason}); dropped"
    return replace(unjudged_claim(assertion, ontology, (cause.rule,)), out_of_figure=True, reason=reason)


def unjudged_claim(assertion: Assertion, ontology: Ontology, more_rules: tuple[str, ...] = ()) -> Claim:
    phrase, statement, scope = assertion.phrase, assertion.statement, assertion.scope
    count = statement.count if isinstance(statement, Count) else SOME
    rules = tuple(dict.fromkeys((*phrase.rules, assertion.rule, *more_rules)))
    kind = "count" if isinstance(statement, Count) else "share" if isinstance(statement, Share) else "comparison"
    under = tuple(["or" if connective.operator == "or" else "not" for connective in phrase.within])
    return Claim(
        phrase.span,
        count,
        scope,
        None,
        (),
        None,
        Label.NEUTRAL,
        False,
        "",
        rules,
        ontology.mesh(scope),
        kind,
        None,
        under,
    )


def stated(assertion: Assertion) -> str:
    statement = assertion.statement
    if isinstance(statement, Count):
        if isinstance(statement.things, Kind):
            return amount(statement.count, assertion.scope)
        return f"{_number(statement.count)} {_named(statement.things)}"
    if isinstance(statement, Share):
        share = _share(statement.low, statement.high)
        return f"that {share} of the {_named(statement.whole)} are {_named(statement.part)}"
    return _comparison(statement)


def _comparison(statement: Compare) -> str:
    (low, high), first, second = statement.excess, _named(statement.first), _named(statement.second)
    times = f"{statement.factor} times " * (statement.factor != 1)
    if low == high == 0 or (low, high) in ((0, float("inf")), (-float("inf"), 0)):
        return f"{'at least ' if high > 0 else 'at most ' if low < 0 else ''}{times}as many {first} as {second}"
    least, most = (low, high) if low > 0 else (-high, -low)
    by = (
        ""
        if (least, most) == (1, float("inf"))
        else f"{Interval(int(least), None if most == float('inf') else int(most))} "
    )
    return f"{by}{'more' if low > 0 else 'fewer'} {first} than {times}{second}"


def _share(low: Fraction, high: Fraction) -> str:
    least, most = round(float(low) * 100, 1), round(float(high) * 100, 1)
    if (least, most) == (0, 100):
        return "some" if low else "not all"
    if most == 100:
        return "all" if least == 100 else f"{'over' if low * 100 > least else 'at least'} {least:g}%"
    return f"{'under' if high * 100 < most else 'at most'} {most:g}%" if not least else f"{(least + most) / 2:.3g}%"


def _named(things: Set) -> str:
    if isinstance(things, Kind) and isinstance(order := things.test, SizeOrder):
        times = f"{order.factor.low:g} times " * (order.factor.low != 1)
        return f"the {order.rank}" if order.rank else f"{_ORDERS[order.sign]} {times}the {_named(order.than)}"
    if isinstance(things, Kind):
        words: str = things.test.describe(plural=True)
        return words.replace("lesions ", "", 1).replace(" lesions", "") if things.test.types == ANY_LESION else words
    if isinstance(things, Minus):
        whole = "" if things.whole == Kind(Scope()) else f"{_named(things.whole)} "
        return f"{whole}that are not {_named(things.part)}"
    return (" or " if isinstance(things, Union) else ", ").join(map(_named, things.parts))


def _number(count: Interval) -> str:
    return str(count).removesuffix(" of")


def _shown(judged: Judgement, shares: list[tuple[Group, Interval]], premise: Premise, policy: Policy) -> str:
    found, number = judged.found, _number(judged.count)
    if found.count is None:
        return "mentions none" + (", which counts as 0" if policy is Policy.CLOSED else ", which leaves it open")
    if found.count == ZERO:
        return f"denies them ({found.denial.span.text})" if found.denial else "shows none among them"
    if difference := _difference(judged, premise):
        return f"shows {difference}, so {number}"
    terms = [
        group.wording if share == group.count else f"{'perhaps' if not share.min else 'some of'} {group.span.text}"
        for group, share in shares
    ]
    listed = " + ".join(
        terms if len(terms) <= _MAX_TERMS else [*terms[: _MAX_TERMS - 1], f"{len(terms) - _MAX_TERMS + 1} more"]
    )
    return f"shows {number}" + (f" ({listed})" if listed != number else "")


def _difference(judged: Judgement, premise: Premise) -> str:
    """For a complement: "7 ulcers, 4 in the stomach"."""
    statement, scope = judged.assertion.statement, judged.assertion.scope
    things = statement.things if isinstance(statement, Count) else None
    if isinstance(things, Minus):
        whole, part = things.whole, things.part
    elif isinstance(things, Kind) and scope.outside:
        whole, part = Kind(replace(scope, outside=())), Kind(Scope(places=scope.outside))
    else:
        return ""
    all_of, some_of = (premise.tally(one).count or ZERO for one in (whole, Intersect((whole, part))))
    return (
        f"{_number(all_of)} {_named(whole)}, {_number(some_of)} {_named(part)}"
        if all_of.without(some_of) == judged.count
        else ""
    )
