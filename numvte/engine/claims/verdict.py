"""Judges each assertion of a hypothesis, in one reading of the two texts, and puts the labels together."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from numvte.engine.claims.assertions import MAX_ASSERTIONS, Assertion, assertions_of
from numvte.engine.claims.blind import add_blind_guesses
from numvte.engine.claims.judge import Judge, Judgement
from numvte.engine.claims.out_of_figure import Outside, find_out_of_figure
from numvte.engine.claims.premise import Premise
from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.scope import Scope
from numvte.engine.logic import Label, Policy, Relation, combine
from numvte.engine.logic.interval import ZERO
from numvte.engine.logic.sets import Kind
from numvte.engine.logic.statements import Count, disjunction, negation
from numvte.engine.reading.builder import build_graph
from numvte.engine.reading.choices import Choices
from numvte.engine.reading.phrases import Connective
from numvte.engine.reading.sentence_reader import Reading


@dataclass(slots=True)
class Hypothesis:
    reading: Reading
    outside: Outside
    assertions: list[Assertion]
    unread: list[str] = field(default_factory=list)
    """The phrases that were parsed, and could not be made a claim."""


def hypothesis_of(reading: Reading, fitter: Fitter, choices: Choices, *, blind: bool = False) -> Hypothesis:
    outside = find_out_of_figure(reading, fitter.ontology, choices)
    cites_pathology = any(span.reason == "pathology" for span in outside.spans)
    assertions, unread = assertions_of(reading.phrases, fitter, choices, cites_pathology=cites_pathology)
    if blind:
        add_blind_guesses(reading, outside)
    if len(reading.phrases) > 1:
        assertions = _consistent(assertions[: MAX_ASSERTIONS + 1], reading, fitter, choices)
    return Hypothesis(reading, outside, assertions, [phrase.span.text for phrase in unread])


def _consistent(assertions: list[Assertion], reading: Reading, fitter: Fitter, choices: Choices) -> list[Assertion]:
    """A text means nothing that it contradicts itself: "a mass and two other lesions" claims three lesions."""
    is_one_sentence = reading.phrases[0].sentence == reading.phrases[-1].sentence
    if is_one_sentence and not any(phrase.further for phrase in reading.phrases):
        return assertions
    graph, _ = build_graph(reading.phrases, fitter, Choices())
    judge = Judge(Premise(graph, reading.text, fitter), Policy.CLOSED, Choices(), reading.text.tokens.keys)
    kept = []
    for assertion in assertions:
        own, phrase, statement = judge.judge(assertion), assertion.phrase, assertion.statement
        is_added = phrase.further and not phrase.definite and assertion.rule == "claim.count"
        is_at_odds = own.label is Label.CONTRADICTION and not is_one_sentence
        if phrase.within:
            kept.append(assertion)
        elif is_at_odds or (is_added and own.count.min > own.claimed.min):
            if not is_added and choices.takes_rival(phrase.span, "is at odds with the rest of the hypothesis"):
                kept.append(assertion)
            elif isinstance(statement, Count) and own.count != ZERO:
                count = own.count.or_more() if statement.count.max is None else own.count
                kept.append(replace(assertion, statement=replace(statement, count=count), rule="claim.in_all"))
        else:
            kept.append(assertion)
    return kept


def judgements(hypothesis: Hypothesis, premise: Premise, policy: Policy, choices: Choices) -> list[Judgement | None]:
    """One for each assertion; None for one that is dropped."""
    judge = Judge(premise, policy, choices, hypothesis.reading.text.tokens.keys)
    dropped = hypothesis.outside.dropped
    return [
        _refuted(assertion, judge, dropped[assertion.phrase].reason)
        if assertion.phrase in dropped
        else judge.judge(assertion)
        for assertion in hypothesis.assertions[:MAX_ASSERTIONS]
    ]


def _refuted(assertion: Assertion, judge: Judge, reason: str) -> Judgement | None:
    """A complete premise refutes a change that needs more lesions than it has, or is the opposite of its own."""
    statement, scope, phrase = assertion.statement, assertion.scope, assertion.phrase
    if judge.policy is not Policy.CLOSED or not isinstance(statement, Count) or not statement.count.min:
        return None
    if phrase.negated or reason == "not shown":
        return None
    values = tuple(value for value in scope.values if value.axis == "change")
    needed = Scope(scope.types, scope.places if phrase.own.places else (), values=values)
    judged = judge.judge(replace(assertion, statement=Count(Kind(needed), statement.count.or_more()), scope=needed))
    if judged.relation is not Relation.LARGER:
        return None
    is_change = reason == "course"
    return (
        judged
        if is_change
        != judge.choices.takes_rival(phrase.span, "may or may not be among the lesions that the premise shows")
        else None
    )


def loose_label(labels: list[tuple[tuple[Connective, ...], Label]], is_complete: bool = True) -> Label:
    """The label of claims that stand under these connectives."""
    combined = [label for within, label in labels if not within] + [Label.NEUTRAL] * (not is_complete)
    inner: dict[tuple[str, int], dict[int, list[tuple[tuple[Connective, ...], Label]]]] = {}
    for (first, *rest), label in ((within, label) for within, label in labels if within):
        inner.setdefault((first.operator, first.start), {}).setdefault(first.branch, []).append((tuple(rest), label))
    for (operator, _), branches in inner.items():
        label = disjunction(map(loose_label, branches.values()))
        combined.append(label if operator == "or" else negation(label))
    return combine(combined)


def label_of(hypothesis: Hypothesis, judged: list[Judgement | None]) -> Label:
    labels = [(one.assertion.phrase.within, one.label) for one in judged if one]
    return loose_label(labels, len(hypothesis.assertions) <= MAX_ASSERTIONS)
