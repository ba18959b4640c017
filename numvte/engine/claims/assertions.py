"""Turns a hypothesis's phrases into assertions: so many lesions in such a scope."""

import math
from dataclasses import dataclass, replace

from numvte.engine.graph.fit import Fitter
from numvte.engine.graph.scope import Scope, union
from numvte.engine.logic.interval import ONE, SOME, ZERO, Interval
from numvte.engine.mentions.background import is_background, is_diffuse
from numvte.engine.mentions.phrase import Phrase, Traits
from numvte.engine.mentions.reader import Reading
from numvte.engine.resolution.description import as_part

# Each assertion is compared with every lesion of the premise, so the limit keeps the time linear.
MAX_ASSERTIONS = 64


@dataclass(frozen=True, slots=True)
class Assertion:
    phrase: Phrase
    count: Interval
    scope: Scope
    rule: str = "claim.count"
    partial: bool = False
    """Whether it speaks only of the lesions of which its predicate is true, and that was not fully read."""
    only_refutable: bool = False
    """Whether it stands only if it is contradicted, as it rewords another assertion."""


def assertions_of(reading: Reading, fitter: Fitter, *, cites_pathology: bool) -> list[Assertion]:
    """Reading stops soon after `MAX_ASSERTIONS`. What a pathologist found the lesions to be is no assertion."""
    asserter = _Asserter(fitter, cites_pathology)
    for phrase in reading.phrases:
        is_aside = is_diffuse(phrase) and not phrase.negated and len(reading.phrases) > 1
        is_history = phrase.background != "unseen" and is_background(phrase, fitter.ontology)
        if not (is_aside or is_history) and len(asserter.found) <= MAX_ASSERTIONS:
            asserter.read(phrase)
    return asserter.found


class _Asserter:
    def __init__(self, fitter: Fitter, cites_pathology: bool) -> None:
        self.fitter = fitter
        self.cites_pathology = cites_pathology
        self.found: list[Assertion] = []
        self.last: Assertion | None = None
        """What the latest phrase with a noun asserts."""

    def read(self, phrase: Phrase) -> None:
        last = self.last
        if last and phrase.aspect:
            return
        if last and phrase.types and last.phrase.clause is phrase.clause:
            if quality := self._quality(phrase):
                self._qualify(last, quality, phrase)
                return
            counts = phrase.number or "only" in phrase.determiners  # "the cyst is the only lesion"
            if not counts and (phrase.reading or phrase.renames(last.phrase)):
                if phrase.reading in ("", "firm") and not (phrase.doubted or phrase.negated or self.cites_pathology):
                    self._add_to(last, _narrowing(phrase.own, phrase.types), narrows=last.phrase.subject)
                return
        if scope := self._scope(phrase):
            self._assert(phrase, scope)

    def _scope(self, phrase: Phrase) -> Scope | None:
        """A phrase without a noun takes the scope of the lesions it picks from, or the type of those it adds to."""
        if phrase.types:
            return _narrowing(phrase.own, phrase.types, phrase.panels)
        if phrase.whole and phrase.whole.types:
            model, is_added = _narrowing(phrase.whole.own, phrase.whole.types), False
        elif self.last:
            model, is_added = self.last.scope, not phrase.whole and self._is_added(phrase, self.last)
        else:
            return None
        scope = _narrowing(phrase.own, model.types, phrase.panels)
        if phrase.further or is_added:
            return replace(scope, places=self.fitter.ontology.within_organ(scope.places, model.places))
        return as_part(scope, model, self.fitter)

    def _is_added(self, phrase: Phrase, last: Assertion) -> bool:
        """True of "two in the liver and one in the spleen", and false of "two, one in the liver"."""
        is_next = self.found[-1].phrase is last.phrase and phrase.before.is_a("link", "and", "plus", "break")
        return is_next or self.fitter.apart(last.scope, phrase.own.scope(()))

    def _assert(self, phrase: Phrase, scope: Scope) -> None:
        each_place = [replace(scope, places=(place,)) for place in scope.places] if len(scope.places) > 1 else []
        if shares := phrase.count_by_place(scope.places):
            counts = [_claimed_count(phrase)] * len(shares) if phrase.each else shares
            self.found += (Assertion(phrase, *pair, "claim.each") for pair in zip(counts, each_place, strict=True))
            return
        if phrase.rank and self.last is None:  # "a third mass" presumes two others
            self.found.append(Assertion(phrase, Interval(phrase.rank, None), Scope(scope.types), "claim.rank"))
        count = self._count(phrase, scope)
        assertion = Assertion(phrase, count, _without_bilateral(scope), partial=_is_partial(phrase))
        self.found.append(assertion)
        if count.min and len(each_place) in count.or_fewer():
            self.found += (Assertion(phrase, SOME, there, "claim.each_place") for there in each_place)
        said = assertion.scope.merged(_narrowing(phrase.said, scope.types)) if phrase.said else assertion.scope
        if said != assertion.scope and not phrase.negated:
            self.found.append(Assertion(phrase, count.or_more(), said, "claim.predicate"))
        if phrase.types:
            self.last = assertion

    def _count(self, phrase: Phrase, scope: Scope) -> Interval:
        count, whole = _claimed_count(phrase), phrase.whole
        is_summed = phrase.number or phrase.negated or phrase.rank
        if phrase.further and is_summed and self.last and not scope.places:  # "a mass and two other lesions" is three
            earlier = {a.phrase for a in self.found if a.phrase.types and self.fitter.covers(scope, a.scope)}
            return sum((other.count for other in earlier), count)
        is_all = phrase.definite and (phrase.plural or phrase.is_pronoun)
        if is_all and not (phrase.types or phrase.number or phrase.further):  # "they enhance", "all of the cysts"
            return whole.count if whole else self.last.count if self.last else count
        # "One of the masses is calcified" gives an example, where "one of the three" gives a count.
        is_example = whole is not None and not whole.stated.is_exact and "only" not in phrase.determiners
        return count.or_more() if whole and count.min and (is_example or _is_partial(phrase)) else count

    def _quality(self, phrase: Phrase) -> Scope | None:
        """What "with calcification" says is what "calcified" does."""
        name = self.fitter.ontology.attribute("lesion", phrase.types[-1], "as_descriptor")
        before = phrase.before
        is_had = before.is_a("preposition", "with") or before.is_a("verb", "contain", "show", "showing")
        is_denied = phrase.negated and not before.is_a("link", "and", "or", "comma")
        if not name or phrase.number or phrase.has_site or not (is_had or is_denied):
            return None
        return Scope(lacks=(name,)) if phrase.negated else Scope(descriptors=(name,))

    def _qualify(self, last: Assertion, quality: Scope, phrase: Phrase) -> None:
        if quality.lacks and last.phrase.definite:  # "the mass contains no calcification"
            denied = last.scope.merged(Scope(descriptors=quality.lacks))
            self.found.append(Assertion(phrase, ZERO, denied, only_refutable=True))
        if not phrase.doubted:
            self._add_to(last, quality, narrows=True)

    def _add_to(self, last: Assertion, detail: Scope, *, narrows: bool) -> None:
        """A detail narrows the assertion before it, or, when that one is complete, is asserted of its lesions."""
        subject = last if self.found[-1].phrase.types else self.found[-1]
        detailed = replace(subject, scope=subject.scope.merged(detail))
        if subject.phrase.definite or (subject.count.min and subject is last and not narrows):
            self.found.append(replace(detailed, count=subject.count.or_more(), rule="claim.predicate"))
        else:
            self.found[self.found.index(subject)] = detailed
            self.last = detailed if subject is last else last


def _claimed_count(phrase: Phrase) -> Interval:
    """A singular without a numeral only says that one exists."""
    is_existential = not phrase.number and phrase.count == ONE and "only" not in phrase.determiners
    return SOME if is_existential else phrase.count


def _is_partial(phrase: Phrase) -> bool:
    is_single = phrase.number is not None and phrase.number.name == "single"
    is_whole = phrase.definite or is_single or "total" in phrase.determiners
    is_unread = bool(phrase.unread or phrase.own.landmarks or phrase.own.reach)
    return is_unread and not is_whole and (phrase.subject or not phrase.types)


def _narrowing(traits: Traits, types: tuple[str, ...], panels: str = "") -> Scope:
    """Only a bound on size picks lesions out. A plain size is a measurement that comes with them."""
    scope = traits.scope(types, panels)
    if scope.size and scope.size.low and not math.isinf(scope.size.high):
        scope = replace(scope, size=None)
    reached = tuple(site for place in traits.reach for site in place.sites)
    return replace(scope, landmarks=union(scope.landmarks, reached)) if reached else scope


def _without_bilateral(scope: Scope) -> Scope:
    """The left and the right lung together are just the lungs."""
    if {place.side for place in scope.places} != {"left", "right"}:
        return scope
    sideless = {replace(place, side=None) for place in scope.places}
    return replace(scope, places=tuple(filter(None, sideless))) if len(sideless) == 1 else scope
