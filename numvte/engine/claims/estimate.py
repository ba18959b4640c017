"""The premise's count in an assertion's scope, where the plain reading needs a judgement and so a doubt."""

from collections.abc import Iterator
from dataclasses import replace

from numvte.engine.claims.assertions import Assertion
from numvte.engine.claims.premise import Premise
from numvte.engine.graph.scope import Scope
from numvte.engine.graph.tally import Tally
from numvte.engine.logic import Interval, Label, Policy, Relation, compare, label_for
from numvte.engine.logic.interval import ONE


def estimate(assertion: Assertion, premise: Premise, policy: Policy) -> Tally:
    return _Estimator(assertion, premise, policy).run()


class _Estimator:
    def __init__(self, assertion: Assertion, premise: Premise, policy: Policy) -> None:
        self.assertion = assertion
        self.premise = premise
        self.policy = policy

    def run(self) -> Tally:
        scope = self.assertion.scope
        plain = replace(scope, landmarks=(), words=()) if scope.landmarks or scope.words else scope
        found = self.premise.tally(plain)
        if self.relation(found) is Relation.UNDETERMINABLE and found.open_scope:
            found = self.bolder(plain, found)
        if scope is not plain or self.assertion.partial:
            found = self.narrowed(found)
        found.doubts += self.doubts(found)
        return found

    def doubts(self, found: Tally) -> Iterator[str]:
        """What was guessed or left unread, as far as it bears on the label."""
        premise, label = self.premise, self.label(found)
        yield from premise.gaps
        unread = [unit.name for unit in self.assertion.phrase.unread if unit.role == "word"]
        if label is Label.ENTAILMENT and not all(map(premise.vocabulary.has_word, unread)):
            yield "could not tell whether an image can show the predicate"
        if label is Label.ENTAILMENT and self.assertion.partial and found.count != self.assertion.phrase.count:
            yield "could not tell of how many lesions the predicate is true"
        if found.count is None:
            if site := premise.stray_site(self.assertion.scope):
                yield f"the premise names the {site}, and the rules placed no such lesion there"
            return
        groups = [group for group, share in found.shares if share.max != 0]
        if groups and label is not Label.NEUTRAL and not any(group.shown for group in groups):
            yield f"the premise speaks of {groups[0].span.text!r} only in passing, and may not show it"
        guesses = premise.guesses
        if groups and guesses and self.may_turn(found.count):
            yield from guesses

    def relation(self, found: Tally) -> Relation:
        return compare(found.count or self.policy.unmentioned, self.assertion.count)

    def label(self, found: Tally) -> Label:
        return label_for(self.relation(found), self.policy)

    def bolder(self, scope: Scope, found: Tally) -> Tally:
        """The premise does not say whether some lesions are in scope, or says it in words that were not read."""
        likely = self.premise.tally(scope, likely=True)
        if likely.count and self.label(likely) is not Label.NEUTRAL:
            likely.doubts.append("took words elsewhere in the premise to be about these lesions")
            likely.rules.append("scope.loose_ends")
            return likely
        if found.count and self.assertion.phrase.whole and found.count.min in self.assertion.count:
            found.count = Interval.exactly(found.count.min)
            found.doubts.append("took the premise to name all the lesions of which this is true")
        elif self.premise.may_hide(scope) or (found.count and found.count.min and not self.premise.graph.typed):
            found.doubts.append("the premise may settle the scope in words that the rules could not read")
        return found

    def narrowed(self, found: Tally) -> Tally:
        """A landmark or an unknown word holds if the premise has it anywhere, and a predicate may hold of only some."""
        scope, vocabulary = self.assertion.scope, self.premise.vocabulary
        missing = [word for word in scope.words if not vocabulary.has_word(word)]
        missing += (site for site in scope.landmarks if not vocabulary.has_site(site))
        is_equal = self.relation(found) is Relation.EQUAL
        if not missing and (is_equal or not self.assertion.partial):
            return found
        exact = self.premise.tally(scope)
        if self.assertion.partial and self.assertion.phrase.unread and exact.count and not is_equal:
            exact.count = exact.count.or_fewer()
        if self.label(exact) is not self.label(found):
            exact.doubts.append(
                f"could not tell whether {missing[0]!r} applies" if missing else "could not read the predicate"
            )
        return exact

    def may_turn(self, count: Interval) -> bool:
        """Whether one lesion more or less would change the label."""
        counts = (count, count + ONE, count.without(ONE) if count.min > 1 else count, Interval.exactly(count.min))
        return len({self.label(Tally(other)) for other in counts}) > 1
