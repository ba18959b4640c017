"""The engine's entry points."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import cache

from numvte.engine.claims.premise import Premise
from numvte.engine.claims.verdict import verdict_on
from numvte.engine.grammar import Grammar, load_grammar
from numvte.engine.graph.fit import Fitter
from numvte.engine.logic import Label, Policy
from numvte.engine.mentions.gaps import is_foreign, unknown_nouns
from numvte.engine.mentions.reader import Reader, Reading
from numvte.engine.resolution.annotations import graph_of_figure
from numvte.engine.resolution.resolver import resolve
from numvte.engine.text.tokens import MAX_TEXT_LENGTH, check_text
from numvte.figure import Figure
from numvte.results import LesionCount, Verdict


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
            from numvte.engine.text.definitions import require_scispacy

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
            definitions, known = {}, self._reader.read(text[:MAX_TEXT_LENGTH])
        else:
            text, definitions = premise, self._definitions(check_text(premise, "premise"))
            known = self._reader.read(premise, definitions)
            graph = resolve(known, self._fitter).graph
        reading = self._reader.read(hypothesis, definitions | self._definitions(hypothesis))
        if problems := self._unreadable(known, "premise") + self._unreadable(reading, "hypothesis"):
            return Verdict(text, hypothesis, policy, Label.NEUTRAL, Label.NEUTRAL, doubts=tuple(problems))
        return verdict_on(reading, Premise(text, graph, known, self._fitter), policy, self._fitter)

    def check_blind(self, hypothesis: str) -> Verdict:
        """Label a hypothesis with no premise: its counts are presumed right, unless an image could not show them."""
        reading = self._reader.read(hypothesis, self._definitions(check_text(hypothesis, "hypothesis")))
        if problems := self._unreadable(reading, "hypothesis"):
            return Verdict(None, hypothesis, Policy.MEDVTE, Label.NEUTRAL, Label.NEUTRAL, doubts=tuple(problems))
        return verdict_on(reading, None, Policy.MEDVTE, self._fitter)

    def _definitions(self, text: str) -> dict[str, str]:
        if not self._scispacy:
            return {}
        from numvte.engine.text.definitions import defined_abbreviations

        return defined_abbreviations(text)

    def _unreadable(self, reading: Reading, name: str) -> list[str]:
        if not any(key[0].isalnum() for key in reading.tokens.keys):
            return [f"the {name} is empty"]
        return [f"the {name} does not seem to be in English"] if is_foreign(reading, self.grammar) else []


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
