"""Turns a hypothesis's phrases into assertions: so many lesions in such a scope."""

from dataclasses import dataclass, replace

from numvte.graph.description import as_part
from numvte.graph.fit import Fitter
from numvte.graph.scope import Scope, union
from numvte.logic.interval import ONE, SOME, ZERO, Interval
from numvte.mentions.background import is_background, is_diffuse
from numvte.mentions.phrase import Phrase, Traits
from numvte.mentions.reader import Reading


@dataclass(frozen=True, slots=True)
class Assertion:
    phrase: Phrase
    count: Interval
    scope: Scope
    rule: str
    partial: bool = False
    """Whether it speaks only of the lesions of which its predicate is true, and that was not fully read."""
    only_refutable: bool = False
    """Whether it stands only if it is contradicted, as it rewords another assertion."""


def assertions_of(reading: Reading, fitter: Fitter) -> list[Assertion]:
    return _Asserter(reading, fitter).run()


class _Asserter:
    def __init__(self, reading: Reading, fitter: Fitter) -> None:
        self.reading = reading
        self.fitter = fitter
        self.found: list[Assertion] = []
        self.last: Assertion | None = None
        """What the latest phrase with a noun asserts."""

    def run(self) -> list[Assertion]:
        for phrase in self.reading.phrases:
            if is_background(phrase, self.fitter.ontology) and phrase.background != "unseen":
                continue
            if is_diffuse(phrase) and not phrase.negated and len(self.reading.phrases) > 1:
                continue
            if self.last and self._describes_last(phrase):
                self._describe_last(phrase, self.last)
            elif scope := self._scope(phrase):
                self._assert(phrase, scope)
        return self.found

    def _scope(self, phrase: Phrase) -> Scope | None:
        if phrase.types:
            return _narrowing(phrase.own, phrase.types, phrase.panels)
        if phrase.whole and phrase.whole.types:
            model = _narrowing(phrase.whole.own, phrase.whole.types)
        elif self.last:
            model = self.last.scope
        else:
            return None
        scope = _narrowing(phrase.own, model.types, phrase.panels)
        is_sibling = phrase.further or (self.last and not phrase.whole and self._is_added(phrase, self.last))
        if is_sibling:
            return replace(scope, places=self.fitter.ontology.within_organ(scope.places, model.places))
        return as_part(scope, model, self.fitter)

    def _is_added(self, phrase: Phrase, last: Assertion) -> bool:
        """ "Two in the liver and one in the spleen" adds lesions; "two, one in the liver" picks some out."""
        follows_directly = self.found[-1].phrase is last.phrase
        return self.fitter.apart(last.scope, phrase.own.scope(())) or (
            follows_directly and phrase.before.is_a("link", "and", "plus", "break")
        )

    def _assert(self, phrase: Phrase, scope: Scope) -> None:
        count, rule = _claimed_count(phrase), "claim.count"
        if not phrase.types and phrase.definite and not phrase.further and (phrase.plural or phrase.is_pronoun):
            # "Both enhance" and "all of the cysts enhance" speak of as many as there are.
            count = phrase.whole.count if phrase.whole else self.last.count if self.last else count
            count = phrase.stated if phrase.number else count
        if phrase.further and self.last and not scope.places and (phrase.number or phrase.negated):
            before = [other for other in self.found if self.fitter.covers(scope, other.scope) and other.phrase.types]
            count, rule = sum((other.phrase.count for other in before), count), "claim.with_the_others"
        elif "another" in phrase.determiners and not self.last and not scope.places:
            count = count + ONE  # "a second mass" presumes a first
        partial = _is_partial(phrase)
        # "One of the masses is calcified" gives an example, where "only one of the three" gives a count.
        is_example = phrase.whole is not None and not phrase.whole.stated.is_exact and "only" not in phrase.determiners
        if phrase.whole and count.min and (partial or is_example):
            count = count.or_more()
        if phrase.each and len(scope.places) > 1:
            self.found += (
                Assertion(phrase, count, replace(scope, places=(place,)), "claim.each") for place in scope.places
            )
            return
        assertion = Assertion(phrase, count, _without_bilateral(scope), rule, partial)
        self.found.append(assertion)
        if count.min and len(scope.places) > 1 and (count.max is None or count.max >= len(scope.places)):
            self.found += (
                Assertion(phrase, SOME, replace(scope, places=(place,)), "claim.each_place") for place in scope.places
            )
        if phrase.said and not phrase.negated:
            said = assertion.scope.merged(_narrowing(phrase.said, scope.types))
            if said != assertion.scope:
                self.found.append(Assertion(phrase, count.or_more(), said, "claim.predicate"))
        if phrase.types:
            self.last = assertion

    def _describes_last(self, phrase: Phrase) -> bool:
        assert self.last
        previous, before = self.last.phrase, phrase.before
        if not phrase.types or previous.clause is not phrase.clause or phrase.aspect:
            return phrase.aspect
        is_equated = before.is_a("verb", "be") or before.is_a("preposition", "as")
        is_kind = before.is_a("preposition", "of") and not phrase.determiners and not phrase.number
        return bool(phrase.reading) or is_equated or (is_kind and previous.head + 2 == phrase.first) or self._is_quality(phrase)

    def _is_quality(self, phrase: Phrase) -> bool:
        """ "With calcification" says what "calcified" does."""
        is_had = phrase.before.is_a("preposition", "with") or phrase.before.is_a("verb", "contain", "show", "showing")
        is_had |= phrase.negated and not phrase.before.is_a("link", "and", "or", "comma")
        has_site = any(place.sites for place in phrase.own.places)
        return is_had and not phrase.number and not has_site and bool(self._as_descriptor(phrase))

    def _as_descriptor(self, phrase: Phrase) -> str | None:
        return self.fitter.ontology.attribute("lesion", phrase.types[-1], "as_descriptor")

    def _describe_last(self, phrase: Phrase, last: Assertion) -> None:
        if phrase.aspect or phrase.reading in ("hedged", "lookalike") or phrase.doubted:
            return
        if self._is_quality(phrase):
            names = (self._as_descriptor(phrase) or "",)
            added = Scope(lacks=names) if phrase.negated else Scope(descriptors=names)
        elif phrase.negated:
            return
        else:
            added = _narrowing(phrase.own, phrase.types)
        subject = self.found[-1] if not self.found[-1].phrase.types else last
        if phrase.negated and subject.phrase.definite:  # "the mass contains no calcification"
            denied = subject.scope.merged(Scope(descriptors=added.lacks))
            self.found.append(Assertion(phrase, ZERO, denied, "claim.count", only_refutable=True))
        narrowed = replace(subject, scope=subject.scope.merged(added))
        if subject.phrase.definite or (subject.count.min and not subject.phrase.subject and not self._is_quality(phrase)):
            self.found.append(replace(narrowed, count=subject.count.or_more(), rule="claim.predicate"))
        else:
            self.found[self.found.index(subject)] = narrowed
            self.last = narrowed if subject is last else last


def _claimed_count(phrase: Phrase) -> Interval:
    """A singular without a numeral only says that one exists."""
    if phrase.negated:
        return ZERO
    count = phrase.stated
    if not phrase.number and count == ONE and "only" not in phrase.determiners:
        count = SOME
    return count.or_fewer() if phrase.doubted else count


def _is_partial(phrase: Phrase) -> bool:
    is_single = phrase.number is not None and phrase.number.name == "single"
    is_whole = phrase.definite or is_single or "total" in phrase.determiners
    is_unread = bool(phrase.unread or phrase.own.landmarks or phrase.own.reach)
    return is_unread and not is_whole and (phrase.subject or not phrase.types)


def _narrowing(traits: Traits, types: tuple[str, ...], panels: str = "") -> Scope:
    """Only a bound on size picks lesions out. A plain size is a measurement that comes with them."""
    scope = traits.scope(types, panels)
    is_bound = scope.size is not None and (scope.size.low == 0 or scope.size.high == float("inf"))
    reached = tuple(site for place in traits.reach for site in place.sites)
    return replace(scope, size=scope.size if is_bound else None, landmarks=union(scope.landmarks, reached))


def _without_bilateral(scope: Scope) -> Scope:
    """The left and the right lung together are just the lungs."""
    sideless = {replace(place, side=None) for place in scope.places}
    if len(sideless) != 1 or {place.side for place in scope.places} != {"left", "right"}:
        return scope
    return replace(scope, places=tuple(place for place in sideless if place))
