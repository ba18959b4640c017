"""The engine's entry points."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import cache

from numvte.claims.assertions import Assertion, assertions_of
from numvte.claims.blind import add_blind_findings
from numvte.claims.judge import drop, judge, presume
from numvte.claims.out_of_figure import find_out_of_figure
from numvte.claims.premise import Premise
from numvte.figure import Figure
from numvte.grammar import Grammar, load_grammar
from numvte.graph.annotations import graph_of_figure
from numvte.graph.fit import Fitter
from numvte.graph.resolution import resolve
from numvte.logic import Label, Policy, combine
from numvte.mentions.gaps import is_foreign, loose_numbers, unknown_nouns
from numvte.mentions.reader import Reader, Reading
from numvte.results import Claim, LesionCount, Span, Verdict
from numvte.text.tokens import MAX_TEXT_LENGTH, check_text

# Each claim is compared with every lesion of the premise, so the limit keeps the time linear.
MAX_CLAIMS = 64


class Checker:
    """The rules, compiled once. A checker can be pickled, and shared between threads.

    Args:
        grammars: folders of your own rules, read over the bundled ones.
        disable: the ids or families of rules to switch off.
        scispacy: resolve abbreviations that a text defines. Needs the extra `scispacy`.
    """

    def __init__(
        self,
        grammars: Iterable[str | os.PathLike[str]] | str | os.PathLike[str] = (),
        disable: Iterable[str] | str = (),
        scispacy: bool = False,
    ) -> None:
        folders = [grammars] if isinstance(grammars, str | os.PathLike) else grammars
        self.__setstate__((load_grammar(folders, [disable] if isinstance(disable, str) else disable), scispacy))

    def __getstate__(self) -> tuple[Grammar, bool]:
        return self.grammar, self._scispacy

    def __setstate__(self, state: tuple[Grammar, bool]) -> None:
        self.grammar, self._scispacy = state
        if self._scispacy:
            from numvte.integrations.scispacy import require_scispacy

            require_scispacy()
        self._reader = Reader(self.grammar)
        self._fitter = Fitter(self._reader.ontology)

    def count(self, text: str) -> LesionCount:
        """The distinct lesions that a text shows."""
        reading = self._reader.read(text, self._definitions(check_text(text)))
        resolution = resolve(reading, self._fitter)
        unknown = unknown_nouns(reading)
        doubts = self._unreadable(reading, "text") or [
            *(root.guess for root in resolution.graph.roots if root.guess),
            *(f"{noun.text!r} is counted, and is not a noun that the rules know" for noun in unknown),
        ]
        return LesionCount(text, resolution.graph.total(), tuple(resolution.mentions), tuple(doubts), tuple(unknown))

    def check(self, premise: str | Figure, hypothesis: str, policy: Policy | str = "medvte") -> Verdict:
        """Label a hypothesis against a caption or a `Figure`, under the policy "medvte" or "closed"."""
        policy = Policy(policy)
        if not isinstance(premise, str | Figure):
            raise TypeError(f"the premise must be a str or a numvte.Figure, not {type(premise).__name__}")
        check_text(hypothesis, "hypothesis")
        if isinstance(premise, Figure):
            graph, text = graph_of_figure(premise, self._reader)
            definitions, known = None, self._reader.read(text[:MAX_TEXT_LENGTH])
        else:
            text, definitions = premise, self._definitions(check_text(premise, "premise"))
            known = self._reader.read(premise, definitions)
            graph = resolve(known, self._fitter).graph
        reading = self._reader.read(hypothesis, (definitions or {}) | (self._definitions(hypothesis) or {}))
        if problems := self._unreadable(known, "premise") + self._unreadable(reading, "hypothesis"):
            return Verdict(text, hypothesis, policy, Label.NEUTRAL, Label.NEUTRAL, doubts=tuple(problems))
        doubts = [] if isinstance(premise, Figure) else _premise_doubts(known)
        return self._verdict(reading, Premise(graph, known, self._fitter), text, policy, doubts)

    def check_blind(self, hypothesis: str) -> Verdict:
        """Label a hypothesis with no premise: its counts are presumed right, unless an image could not show them."""
        reading = self._reader.read(hypothesis, self._definitions(check_text(hypothesis, "hypothesis")))
        if problems := self._unreadable(reading, "hypothesis"):
            return Verdict(None, hypothesis, Policy.MEDVTE, Label.NEUTRAL, Label.NEUTRAL, doubts=tuple(problems))
        return self._verdict(reading, None, None, Policy.MEDVTE, [])

    def _verdict(
        self, reading: Reading, premise: Premise | None, text: str | None, policy: Policy, doubts: list[str]
    ) -> Verdict:
        fitter = self._fitter
        outside = find_out_of_figure(reading, self.grammar, fitter.ontology)
        assertions = assertions_of(reading, fitter)
        if premise is None:
            add_blind_findings(reading, outside)
        claims: list[Claim] = []
        for assertion in assertions[:MAX_CLAIMS]:
            span = reading.phrase_span(assertion.phrase)
            if cause := outside.dropped.get(assertion.phrase):
                claims.append(drop(assertion, span, cause, fitter))
            elif premise is None:
                claims.append(presume(assertion, span, fitter))
            else:
                claim, its_doubts = judge(assertion, span, premise, policy, fitter)
                if claim.label is Label.CONTRADICTION or not assertion.only_refutable:
                    claims.append(claim)
                    doubts += its_doubts
        labels = [claim.label for claim in claims if not claim.out_of_figure]
        if not labels:
            doubts = []
        doubts += outside.doubts + _hypothesis_doubts(reading, assertions)
        loose = combine([*labels, Label.NEUTRAL] if len(assertions) > MAX_CLAIMS else labels)
        unsupported: list[Span] = []
        if premise is None and labels:
            doubts.append("no premise was compared")
        elif premise and loose is Label.ENTAILMENT:
            found = premise.vocabulary.unsupported(reading, _checked(assertions))
            unsupported = [s for s in found if not any(o.start <= s.start < o.end for o in outside.spans[:MAX_CLAIMS])]
        strict = Label.NEUTRAL if loose is Label.ENTAILMENT and (outside.spans or unsupported) else loose
        return Verdict(
            text,
            reading.tokens.text,
            policy,
            loose,
            strict,
            tuple(claims),
            tuple(outside.spans),
            tuple(unsupported),
            tuple(dict.fromkeys(doubts)),
        )

    def _definitions(self, text: str) -> dict[str, str] | None:
        if not self._scispacy:
            return None
        from numvte.integrations.scispacy import defined_abbreviations

        return defined_abbreviations(text)

    def _unreadable(self, reading: Reading, name: str) -> list[str]:
        if not reading.units:
            return [f"the {name} is empty"]
        return [f"the {name} does not seem to be in English"] if is_foreign(reading, self.grammar) else []


def _premise_doubts(reading: Reading) -> list[str]:
    if not reading.phrases:
        return ["the premise names no lesion that the rules know"]
    return [f"the premise counts {noun.text!r}, which the rules do not know" for noun in unknown_nouns(reading)]


def _hypothesis_doubts(reading: Reading, assertions: list[Assertion]) -> list[str]:
    doubts = [f"the hypothesis counts {noun.text!r}, which the rules do not know" for noun in unknown_nouns(reading)]
    doubts += (f"could not tell what {span.text!r} counts in the hypothesis" for span in loose_numbers(reading))
    if not assertions:
        doubts.append("the hypothesis claims no lesion that the rules know")
    if len(assertions) > MAX_CLAIMS:
        doubts.append(f"only the first {MAX_CLAIMS} of {len(assertions)} claims were compared")
    return doubts


def _checked(assertions: list[Assertion]) -> set[str]:
    scopes = [assertion.scope for assertion in assertions]
    sites = {site for scope in scopes for place in scope.places for site in place.sites}
    return sites.union(*(scope.descriptors + scope.lacks for scope in scopes))


@cache
def default_checker() -> Checker:
    return Checker()


def check(premise: str | Figure, hypothesis: str, policy: Policy | str = "medvte") -> Verdict:
    """Label a hypothesis against a caption or a `Figure`, under the policy "medvte" or "closed"."""
    return default_checker().check(premise, hypothesis, policy)


def check_blind(hypothesis: str) -> Verdict:
    """Label a hypothesis with no premise: its counts are presumed right, unless an image could not show them."""
    return default_checker().check_blind(hypothesis)


def count(text: str) -> LesionCount:
    """The distinct lesions that a text shows."""
    return default_checker().count(text)
