"""Turns a hypothesis's phrases into statements about sets of lesions."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from numvte.engine.claims.selections import Selection, Selector
from numvte.engine.graph.bounds import SizeOrder
from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.scope import ANY_LESION, Scope
from numvte.engine.logic.interval import ONE, SOME, ZERO, Interval
from numvte.engine.logic.sets import Intersect, Kind, Minus, Set
from numvte.engine.logic.statements import SOME_SHARE, Compare, Count, Range, Share, Statement
from numvte.engine.reading.choices import Choices
from numvte.engine.reading.description import mixed_kinds, percent_of
from numvte.engine.reading.divisions import LARGEST, SMALLEST
from numvte.engine.reading.phrases import Phrase
from numvte.engine.reading.standing import is_background, is_diffuse

# Each assertion is compared with every lesion of the premise, so the limit keeps the time linear.
MAX_ASSERTIONS = 64
_ALL, _NONE = Fraction(1), Fraction(0)
_UNIVERSAL = frozenset(("all", "each", "both", "floated", "not_all", "throughout"))


@dataclass(frozen=True, slots=True)
class Assertion:
    phrase: Phrase
    statement: Statement
    scope: Scope
    """What the statement is about, as far as a scope can say it."""
    rule: str = "claim.count"
    among: Set | None = None
    """For a denial that is a universal wherever the premise shows such lesions, those lesions."""
    is_partial: bool = False
    """Whether it speaks only of the lesions of which its predicate is true."""


def assertions_of(
    phrases: list[Phrase], fitter: Fitter, choices: Choices, *, cites_pathology: bool
) -> tuple[list[Assertion], list[Phrase]]:
    """Reading stops soon after `MAX_ASSERTIONS`. What a pathologist found the lesions to be is no assertion."""
    selector = Selector(phrases, fitter, cites_pathology)
    found: list[Assertion] = []
    for phrase in selector.claiming:
        is_aside = is_diffuse(phrase) and not phrase.negated and len(phrases) > 1
        is_history = "unseen" not in phrase.marks and is_background(phrase, fitter.ontology)
        if not (is_aside or is_history or selector.is_shared_out(phrase)) and len(found) <= MAX_ASSERTIONS:
            found += _Asserter(phrase, selector, choices).run()
    return found, selector.unread


def _is_unclear(phrase: Phrase) -> bool:
    """True of a count that may be each place's or their sum, and of one that sums up a list that it seems to end."""
    is_either = phrase.own.any_place and "lent place" in phrase.marks and len(phrase.own.places) > 1
    is_apposed = phrase.link == "series" and "goes on" not in phrase.marks and phrase.types == ANY_LESION
    return bool(phrase.number and not phrase.negated and (is_either or is_apposed))


class _Asserter:
    def __init__(self, phrase: Phrase, selector: Selector, choices: Choices) -> None:
        self.phrase, self.selector, self.choices = phrase, selector, choices
        self.group = selector.group(phrase)
        self.subject, self.predicate = selector.subject(phrase), selector.predicate(phrase)
        if self.group and "lent place" in phrase.marks and phrase.marks & _UNIVERSAL and not self.predicate:
            self.predicate = Selection(Scope(places=phrase.own.places))  # "the liver holds both of them"
        self.both = self.subject.narrowed(self.predicate) if self.predicate else self.subject

    def run(self) -> Iterator[Assertion]:
        phrase, marks = self.phrase, self.phrase.marks
        group = self.group
        if _is_unclear(phrase):
            self.selector.unread.append(phrase)
        if phrase.compared or "evenly" in marks:
            yield from self._comparison()
        elif marks & {"tallied", "asked"} and not phrase.number:
            self.selector.unread += [phrase] * ("tallied" in marks)
        elif phrase.is_ranked:
            yield from self._superlative(group)
        elif phrase.share:
            whole = group or (self.subject if self.predicate else Selection(Scope(self.subject.scope.types)))
            self.selector.unread += [phrase] * (self.both == whole)
            yield self._made(percent_of(phrase.share, self.both.things, whole.things), "claim.share")
        elif "mostly" in marks:
            self.selector.unread.append(phrase)
            yield self._counted(self.subject, self._claimed())
        elif "all_but" in marks:
            yield from self._complement(group or self.subject)
        elif "exclusive" in marks and not phrase.negated:
            yield from self._exclusive()
        elif phrase.negated and not (phrase.number and phrase.number != ZERO):
            yield from self._denial(group)
        elif group and (marks & _UNIVERSAL or phrase.is_pronoun):
            yield from self._of_all(group, counts=bool(phrase.number))
        elif not group and (phrase.definite or marks & _UNIVERSAL):
            yield from self._of_all(self.subject, counts=True)
        else:
            yield from self._count(group)

    def _made(self, statement: Statement, rule: str = "claim.count", of: Selection | None = None) -> Assertion:
        return Assertion(self.phrase, statement, (of or self.both).scope, rule)

    def _counted(self, of: Selection, count: Interval, rule: str = "claim.count") -> Assertion:
        return self._made(Count(of.things, count), rule, of)

    def _claimed(self) -> Interval:
        """A singular without a numeral only says that one exists."""
        phrase = self.phrase
        is_existential = not phrase.number and phrase.count == ONE and not phrase.marks & {"only", "sole"}
        return SOME if is_existential or (phrase.marks & _UNIVERSAL and not phrase.number) else phrase.count

    def _count(self, group: Selection | None) -> Iterator[Assertion]:
        phrase, count, both = self.phrase, self._claimed(), self.both
        if shares := phrase.count_by_place(both.scope.places):
            counts = [count] * len(shares) if "per place" in phrase.marks else shares
            yield from (self._counted(*pair, "claim.each") for pair in zip(both.by_place(), counts, strict=True))
            return
        if phrase.rank and not (
            phrase.previous and phrase.previous.types in ((), both.scope.types)
        ):  # "a third mass" presumes two others
            yield self._counted(Selection(Scope(both.scope.types)), Interval(phrase.rank, None), "claim.rank")
        # "One of the masses is calcified" may give an example, where "one of the three" gives a count.
        is_example = group is not None and count == ONE and not (phrase.whole and phrase.whole.stated.is_exact)
        if (
            is_example
            and "only" not in phrase.marks
            and not self.choices.takes_rival(phrase.span, "may mean exactly one")
        ):
            count = SOME
        is_exception = bool(group and phrase.number == SOME and self.predicate and self.predicate.is_denial)
        if count == SOME and self.predicate and (self.predicate.is_comparison or is_exception):
            some = Share(self.predicate.things, (group or self.subject).things, SOME_SHARE, _ALL)
            yield self._made(some, "claim.share")
            return
        if {"single", "nonrestrictive"} <= phrase.marks:  # "a solitary, round mass" is the only mass
            yield self._counted(Selection(replace(both.scope, descriptors=(), lacks=(), size=None, values=())), count)
        elif "single" in phrase.marks and both.scope.size and not both.scope.size.is_bound:
            yield self._counted(Selection(replace(both.scope, size=None)), count)
        if self.predicate and phrase.types and "subject" not in phrase.marks and count.max and not group:
            yield self._counted(self.subject.without_sides(), count)  # "two cysts, which enhance"
            yield self._counted(both.without_sides(), count.or_more(), "claim.predicate")
            return
        is_whole = bool(phrase.marks & {"total", "single"})
        is_partial = not is_whole and ("subject" in phrase.marks or not phrase.types)
        yield replace(self._counted(both.without_sides(), count), is_partial=is_partial)
        yield from self._each_place(both, count)
        for size in phrase.own.sizes or phrase.said.sizes:
            yield self._counted(both.narrowed(Selection(Scope(size=size))), SOME, "claim.predicate")

    def _each_place(self, selection: Selection, count: Interval) -> Iterator[Assertion]:
        """ "Nodules in the liver and spleen" claims some in each."""
        phrase, places = self.phrase, selection.scope.places
        is_pooled = "total" in phrase.marks or phrase.own.any_place or phrase.said.any_place
        if count.min and 1 < len(places) in count.or_fewer() and not is_pooled:
            yield from (self._counted(there, SOME, "claim.each_place") for there in selection.by_place())

    def _of_all(self, whole: Selection, *, counts: bool) -> Iterator[Assertion]:
        """ "The two cysts" claims the whole scope, and a predicate is said of each of them."""
        phrase, count, predicate = self.phrase, self._claimed(), self.predicate
        if predicate is None or (counts and (phrase.number or not phrase.marks & _UNIVERSAL)):
            count = count if counts else self.selector.known_count(phrase).or_more()
            yield self._counted(whole.without_sides(), count)
            yield from self._each_place(whole, count)
        if predicate is None:
            return
        both, is_universal = whole.narrowed(predicate), bool(phrase.marks & _UNIVERSAL) or predicate.is_comparison
        is_universal |= predicate.is_denial or bool(phrase.said.denied)
        if not is_universal and phrase.plural:
            is_universal = self.choices.takes_rival(phrase.span, "may be said of every such lesion")
        if "not_all" in phrase.marks:
            yield self._made(Share(predicate.things, whole.things, _NONE, _ALL - SOME_SHARE), "claim.all", both)
        elif is_universal:
            yield self._made(Share(predicate.things, whole.things, _ALL, _ALL), "claim.all", both)
        else:
            least = count.or_more() if counts else self.selector.known_count(phrase).or_more()
            yield self._counted(both.without_sides(), least, "claim.predicate")
        yield from self._each_place(both, count.or_more()) if predicate.scope.places else ()

    def _denial(self, group: Selection | None) -> Iterator[Assertion]:
        phrase, predicate = self.phrase, self.predicate
        if "gone" in phrase.marks and phrase.definite:
            places = tuple(filter(None, (replace(place, positions=()) for place in self.both.scope.places)))
            yield self._counted(Selection(Scope(self.both.scope.types, places)), ZERO)
            return
        among = (
            group.things if group and phrase.link != "list" and (phrase.whole or "subject" in phrase.marks) else None
        )
        scope = self.both.scope
        if among is None and predicate and "presumed" in phrase.marks:
            among = self.subject.things
        if among is None and (scope.size or scope.descriptors or scope.values or self.both.limits):
            is_said = predicate is not None and not predicate.scope.places
            plain = Kind(Scope(scope.types, scope.places, panels=scope.panels)) if not is_said else self.subject.things
            if is_said != self.choices.takes_rival(phrase.span, "may deny the trait, or the lesions"):
                among = plain
        for there in self.both.by_place() if len(scope.places) > 1 else [self.both]:
            yield replace(self._counted(there, ZERO), among=among)

    def _complement(self, whole: Selection) -> Iterator[Assertion]:
        phrase = self.phrase
        self.selector.unread += [phrase] * (self.predicate is None)
        rest = Minus(whole.things, (self.predicate or Selection(Scope())).things)
        yield self._made(Count(rest, phrase.number or ONE), "claim.complement", whole)

    def _exclusive(self) -> Iterator[Assertion]:
        """ "Cysts are seen only in the liver"."""
        whole = Selection(replace(self.subject.scope, places=()) if self.predicate is None else self.subject.scope)
        yield self._made(Share(self.both.things, whole.things, _ALL, _ALL), "claim.all")
        if self.phrase.number:
            yield self._counted(self.both, self.phrase.count)

    def _comparison(self) -> Iterator[Assertion]:
        phrase, first = self.phrase, self.both
        degree, other = phrase.compared or (None, None)
        if other is not None:
            second = self.selector.rival(other, first)
            first = self.selector.contrasted(first, second)
            self.selector.unread += [phrase] * (first == second)
        else:
            sides = first.by_place() if len(first.scope.places) > 1 else self.selector.conjuncts(phrase)
            sides = [replace(first, scope=kind) for kind in mixed_kinds(first.scope)] or sides
            if len(sides) == 1 == len(first.scope.places) and not (organs := first.scope.places[0]).side:
                pair = tuple(replace(organs, side=side) for side in ("left", "right"))
                sides = replace(first, scope=replace(first.scope, places=pair)).by_place()
            if len(sides) != 2:
                self.selector.unread.append(phrase)
                return
            first, second = sides
        excess, factor = (
            (degree.excess, Fraction(degree.factor).limit_denominator(100)) if degree else (Range(0, 0), _ALL)
        )
        yield self._made(Compare(first.things, second.things, excess, factor), "claim.comparison", first)

    def _superlative(self, group: Selection | None) -> Iterator[Assertion]:
        """The largest lesion is in the liver if one in the liver is as large as all that are not."""
        sign, rank = (1, LARGEST) if "largest" in self.phrase.marks else (-1, SMALLEST)
        whole, chosen = self.selector.ranked(self.phrase, group)
        if chosen is None:
            yield self._counted(whole, SOME)
            self.selector.unread += [self.phrase] * bool(self.phrase.predicate and "seen" not in self.phrase.marks)
            return
        order = Kind(SizeOrder(sign, Minus(whole.things, chosen.things), rank=rank))
        part = Intersect((chosen.things, order))
        yield self._made(Share(part, whole.things, SOME_SHARE, _ALL), "claim.rank_by_size", whole.narrowed(chosen))
