"""Compares one assertion with a premise's lesions."""

from __future__ import annotations

from dataclasses import dataclass, replace

from numvte.engine.claims.assertions import Assertion
from numvte.engine.claims.premise import Premise, Tally
from numvte.engine.graph.bounds import Bounds
from numvte.engine.graph.scope import Scope
from numvte.engine.logic import Interval, Label, Policy, Relation, compare, label_for
from numvte.engine.logic.interval import ONE, SOME, UNKNOWN, ZERO
from numvte.engine.logic.sets import Intersect, Kind, Minus, Set, Terms, kinds
from numvte.engine.logic.statements import Count, Range, Share, Statement
from numvte.engine.reading.choices import Choices
from numvte.engine.reading.phrases import Unread

_TELLING = frozenset(("seen", "holder", "related", "absent", "gone", "doubted", "ranked", "evenly", "sole"))
_GENERAL = frozenset(("all", "each", "both", "floated", "not_all", "all_but"))
_TRUTH = {Relation.EQUAL: Label.ENTAILMENT, Relation.UNDETERMINABLE: Label.NEUTRAL}


@dataclass(slots=True)
class Judgement:
    assertion: Assertion
    claimed: Interval
    found: Tally
    count: Interval
    """The premise's count, as it was compared."""
    relation: Relation
    label: Label
    other: Interval | None = None
    """The premise's count of the whole, for a share, or of the second set, for a comparison."""


class Judge:
    def __init__(self, premise: Premise, policy: Policy, choices: Choices, keys: list[str]) -> None:
        self.premise, self.policy, self.choices = premise, policy, choices
        self.keys = keys
        """The hypothesis's."""

    def judge(self, assertion: Assertion) -> Judgement:
        """A landmark or an unknown word holds if the premise has it anywhere, and a predicate may hold of only some."""
        scope, phrase, words = assertion.scope, assertion.phrase, self.premise.words
        unread = [note for note in phrase.unread if note.operator != "view"]
        is_numerical = phrase.compared or phrase.numeral in phrase.predicate or (phrase.share and phrase.types)
        if phrase.predicate and not (phrase.said or unread or phrase.marks & _TELLING or is_numerical):
            unread = [Unread("aside", list(phrase.predicate), True)]  # "is prominent" says something, of no scope
        if not (scope.landmarks or scope.words or unread or phrase.marks & {"related", "holder"}):
            return self._judge(assertion, rough=False)
        if scope.words and self.premise.membership().bears(scope):
            exact = self._judge(assertion, rough=False)
            return (
                self._judge(assertion, rough=True)
                if self.choices.takes_rival(phrase.span, "may not be narrowed by its unknown words")
                else exact
            )
        missing = [word for word in scope.words if not words.has_word(word)]
        missing += (site for site in scope.landmarks if not words.has_site(site))
        rough = self._judge(assertion, rough=True)
        is_told = (
            "related" in phrase.marks
            or (
                "holder" in phrase.marks
                and assertion.rule == "claim.count"
                and phrase.whole is not None
                and not (scope.descriptors or scope.lacks)
                and scope.types[0] in (phrase.whole.types or scope.types)
            )
            or any(note.operator == "event" for note in unread)
        )
        is_partial = (assertion.is_partial and (is_told or bool(scope.landmarks))) or (
            is_told and rough.other is not None
        )
        unsupported = [
            unit
            for note in unread
            for word in note.words
            for unit in word.units
            if not words.supports(unit, self.keys)
            or (note.is_predicate and unit.role == "adjective" and not words.has_word(self.keys[unit.first]))
        ]
        is_general = is_told and bool(phrase.negated or phrase.share or phrase.marks & _GENERAL)
        if (not missing and rough.label is Label.ENTAILMENT) or not (missing or is_partial):
            narrows = (
                unsupported
                or any(unit.role == "site" for note in unread for word in note.words for unit in word.units)
                or (scope.words and (len(self.premise.graph.roots) > 1 or rough.other is not None))
                or (is_partial and rough.count != phrase.count)
                or (unread and rough.label is Label.CONTRADICTION and assertion.is_partial)
            )
            is_universal = phrase.share or phrase.marks & _GENERAL or (phrase.negated and phrase.whole)
            is_likely = bool(is_universal and unsupported and not phrase.said and any(n.is_predicate for n in unread))
            if (narrows or is_general) and is_likely != self.choices.takes_rival(
                phrase.span, "may be narrowed by words that were not read"
            ):
                return self._loosened(rough)
            return rough
        why = (
            f"may be meant whether {missing[0]!r} applies or not"
            if missing
            else "may be all the lesions, whatever is said of them"
        )
        if self.choices.takes_rival(phrase.span, why):
            return rough
        exact = self._judge(assertion, rough=False)
        if not (is_told and is_partial):
            return exact
        loosened = self._loosened(exact)
        is_echoed = phrase.whole and not (missing or unsupported) and loosened.relation is Relation.UNDETERMINABLE
        return self._as_claimed(loosened) if is_echoed and exact.other is None else loosened

    def _as_claimed(self, judged: Judgement) -> Judgement:
        """A premise that says something of some lesions of a group likely names all of which it is true."""
        if self.choices.takes_rival(
            judged.assertion.phrase.span, "may be true of other lesions than the premise says it of"
        ):
            return judged
        count = Interval.exactly(judged.claimed.min)
        judged.found.count = count
        return replace(judged, count=count, relation=Relation.EQUAL, label=Label.ENTAILMENT)

    def _loosened(self, judged: Judgement) -> Judgement:
        """Of the lesions that were found, any number may be meant."""
        if judged.other is not None or judged.assertion.rule == "claim.complement":
            return replace(judged, relation=Relation.UNDETERMINABLE, label=Label.NEUTRAL)
        count = judged.count.or_fewer()
        relation = compare(count, judged.claimed)
        return replace(judged, count=count, relation=relation, label=label_for(relation, self.policy))

    def _judge(self, assertion: Assertion, *, rough: bool) -> Judgement:
        statement, span = assertion.statement, assertion.phrase.span
        statement = _rough_statement(statement) if rough else statement
        judged = self._judged(assertion, statement)
        if judged.label is not Label.NEUTRAL and judged.count.max is not None or not judged.found.membership.is_open:
            return judged
        if judged.relation is not Relation.UNDETERMINABLE or self.premise.graph.typed:
            return judged
        if assertion.phrase.whole and judged.other is None and 0 < judged.count.min == judged.claimed.min:
            return self._as_claimed(judged)
        bold = self._judged(assertion, statement, bold=True)
        if bold.label is not Label.NEUTRAL:
            bold.found.rules.append("scope.loose_ends")
            return (
                judged
                if self.choices.takes_rival(span, "may not be what words elsewhere in the premise are about")
                else bold
            )
        scopes = [kind.test for things in _sets(statement) for kind in kinds(things) if isinstance(kind.test, Scope)]
        is_named = any(map(self.premise.names_trait, scopes))
        if (is_named or self.premise.may_hide(assertion.scope)) and self.choices.takes_rival(
            span, "may be settled by words of the premise that were not read"
        ):
            return self._judged(assertion, statement, generous=True)
        if is_named and self.choices.takes_rival(
            span, "may leave out the lesions of which the premise does not say it"
        ):
            return self._judged(assertion, statement, strict=True)
        return judged

    def _judged(self, assertion: Assertion, statement: Statement, **stance: bool) -> Judgement:
        denies = isinstance(statement, Count) and statement.count == ZERO
        membership = self.premise.membership(denies=denies or not isinstance(statement, Count), **stance)
        if isinstance(statement, Count):
            found = self.premise.tally(statement.things, membership)
            count = self._count(assertion, found)
            relation = compare(count, statement.count)
            return Judgement(assertion, statement.count, found, count, relation, label_for(relation, self.policy))
        first, second = (
            (Intersect((statement.whole, statement.part)), statement.whole)
            if isinstance(statement, Share)
            else (statement.first, statement.second)
        )
        found, other = self.premise.tally(first, membership), self.premise.tally(second, membership)
        unmentioned = self.policy.unmentioned
        other_count = other.count or unmentioned
        if isinstance(statement, Share):
            claimed, count = statement.of(other_count), found.count or (ZERO if other.count else unmentioned)
            if not other_count.min:  # a share presumes some lesions
                relation = compare(other_count, SOME)
                relation = relation if relation is Relation.LARGER else Relation.UNDETERMINABLE
                return Judgement(
                    assertion, claimed, found, count, relation, label_for(relation, self.policy), other_count
                )
            silent: list[Set] = []
        else:
            claimed, count = UNKNOWN, found.count or unmentioned
            silent = [
                things
                for things, tally in ((first, found), (second, other))
                if tally.count is None and unmentioned != ZERO
            ]
        relations = {
            _sum(terms, silent, Bounds(terms, membership)).relation(wanted) for terms, wanted in statement.conditions()
        }
        if Relation.UNDETERMINABLE in relations and not statement.fits(count, other_count):
            relations = {Relation.LARGER}
        relation = max(
            relations, key=[Relation.EQUAL, Relation.UNDETERMINABLE, Relation.SMALLER, Relation.LARGER].index
        )
        return Judgement(
            assertion, claimed, found, count, relation, _TRUTH.get(relation, Label.CONTRADICTION), other_count
        )

    def _count(self, assertion: Assertion, found: Tally) -> Interval:
        premise, takes_rival, span = self.premise, self.choices.takes_rival, assertion.phrase.span
        if found.count is not None and found.count.min:
            is_denied = found.denial and takes_rival(
                span, f"is both shown and denied ({found.denial.span.text!r}) in the premise"
            )
            return ZERO if is_denied else found.count
        if found.denial is None and premise.graph.absences and (partial := premise.partial_denial(assertion.scope)):
            denial, is_likely = partial
            is_likely &= found.count is None or not found.membership.named(assertion.scope.types)
            if is_likely != takes_rival(
                span, f"may or may not be covered by {denial.span.text!r}, which is denied for one place only"
            ):
                found.denial, found.count = denial, ZERO
        if found.count is not None:
            return found.count
        if assertion.among and (premise.tally(assertion.among).count or ZERO).min:
            found.count = ZERO
            return ZERO
        site = premise.stray_site(assertion.scope)
        return (
            ONE
            if site and takes_rival(span, f"may be meant by the premise, which names the {site}")
            else self.policy.unmentioned
        )


def _sets(statement: Statement) -> tuple[Set, ...]:
    if isinstance(statement, Count):
        return (statement.things,)
    return (statement.part, statement.whole) if isinstance(statement, Share) else (statement.first, statement.second)


def _rough_statement(statement: Statement) -> Statement:
    if isinstance(statement, Count):
        return Count(_rough(statement.things), statement.count)
    if isinstance(statement, Share):
        return replace(statement, part=_rough(statement.part), whole=_rough(statement.whole))
    return replace(statement, first=_rough(statement.first), second=_rough(statement.second))


def _rough(things: Set) -> Set:
    """The set without the landmarks and unknown words of its scopes."""
    if isinstance(things, Kind):
        return Kind(replace(things.test, landmarks=(), words=())) if isinstance(things.test, Scope) else things
    if isinstance(things, Minus):
        return Minus(_rough(things.whole), things.part)
    return type(things)(tuple(map(_rough, things.parts)))


def _sum(terms: Terms, silent: list[Set], bounds: Bounds) -> Range:
    """A set that the premise never mentions may hold any number."""
    low, high = bounds.total()
    factors = [factor for things, factor in terms if things in silent]
    return Range(
        -float("inf") if any(n < 0 for n in factors) else low, float("inf") if any(n > 0 for n in factors) else high
    )
