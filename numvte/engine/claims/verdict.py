"""Judges each assertion of a hypothesis, and puts the labels together."""

from collections.abc import Iterator

from numvte.engine.claims.assertions import MAX_ASSERTIONS, Assertion, assertions_of
from numvte.engine.claims.blind import add_blind_findings
from numvte.engine.claims.judge import drop, judge, presume
from numvte.engine.claims.out_of_figure import Findings, find_out_of_figure
from numvte.engine.claims.premise import Premise
from numvte.engine.graph.fit import Fitter
from numvte.engine.logic import Label, Policy, combine
from numvte.engine.mentions.gaps import loose_numbers, unknown_nouns
from numvte.engine.mentions.reader import Reading
from numvte.results import Claim, Span, Verdict


def verdict_on(hypothesis: Reading, premise: Premise | None, policy: Policy, fitter: Fitter) -> Verdict:
    """With no premise, the verdict is blind."""
    outside = find_out_of_figure(hypothesis, fitter.ontology)
    cites_pathology = any(span.reason == "pathology" for span in outside.spans)
    assertions = assertions_of(hypothesis, fitter, cites_pathology=cites_pathology)
    if premise is None:
        add_blind_findings(hypothesis, outside)
    claims: list[Claim] = []
    doubts: list[str] = []
    for assertion in assertions[:MAX_ASSERTIONS]:
        span = hypothesis.phrase_span(assertion.phrase)
        if cause := outside.dropped.get(assertion.phrase):
            claim, its_doubts = drop(assertion, span, cause, fitter), []
        elif premise is None:
            claim, its_doubts = presume(assertion, span, fitter), ["no premise was compared"]
        else:
            claim, its_doubts = judge(assertion, span, premise, policy, fitter)
        if claim.label is Label.CONTRADICTION or not assertion.only_refutable:
            claims.append(claim)
            doubts += its_doubts
    labels = [claim.label for claim in claims if not claim.out_of_figure]
    loose = combine([*labels, Label.NEUTRAL] if len(assertions) > MAX_ASSERTIONS else labels)
    is_entailed = loose is Label.ENTAILMENT
    unsupported = _unsupported(hypothesis, premise, assertions, outside) if premise and is_entailed else ()
    return Verdict(
        premise=premise.text if premise else None,
        hypothesis=hypothesis.tokens.text,
        policy=policy,
        loose=loose,
        strict=Label.NEUTRAL if is_entailed and (outside.spans or unsupported) else loose,
        claims=tuple(claims),
        out_of_figure=tuple(outside.spans),
        unsupported=unsupported,
        doubts=tuple(dict.fromkeys((*doubts, *outside.doubts, *_doubts(hypothesis, assertions)))),
    )


def _unsupported(
    hypothesis: Reading, premise: Premise, assertions: list[Assertion], outside: Findings
) -> tuple[Span, ...]:
    scopes = [assertion.scope for assertion in assertions]
    compared = {site for scope in scopes for place in scope.places for site in place.sites}
    compared.update(name for scope in scopes for name in scope.descriptors + scope.lacks)
    reported = {offset for span in outside.spans for offset in range(span.start, span.end)}
    return tuple(span for span in premise.vocabulary.unsupported(hypothesis, compared) if span.start not in reported)


def _doubts(hypothesis: Reading, assertions: list[Assertion]) -> Iterator[str]:
    for noun in unknown_nouns(hypothesis):
        yield f"the hypothesis counts {noun.text!r}, which the rules do not know"
    for number in loose_numbers(hypothesis):
        yield f"could not tell what {number.text!r} counts in the hypothesis"
    if not assertions:
        yield "the hypothesis claims no lesion that the rules know"
    if len(assertions) > MAX_ASSERTIONS:
        yield f"only the first {MAX_ASSERTIONS} claims were compared"
