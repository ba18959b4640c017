"""The engine's entry points."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from numvte.engine.claims.checking import Pair, blind_verdict
from numvte.engine.claims.counting import count_figure, count_text, selection_of
from numvte.engine.grammar import Grammar, load_grammar
from numvte.engine.graph.lesions import LesionGraph
from numvte.engine.logic import Label, Policy
from numvte.engine.reading.findings import graph_of_figure
from numvte.engine.reading.gaps import is_foreign
from numvte.engine.reading.reader import TextReader
from numvte.engine.reading.sentences import Text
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
        self._reader = TextReader(self.grammar)

    def count(self, text: str | Figure, of: str | None = None) -> LesionCount:
        """The distinct lesions that a text or a `Figure` shows: all, or those `of` a kind ("hepatic cysts")."""
        selection = None if of is None else selection_of(check_text(of, "scope"), self._reader)
        if isinstance(text, str):
            known = self._reader.analyzer.text_to_count(text, self._definitions(check_text(text)))
        else:
            known, graph, _ = self._premise(text, "text")
            assert graph is not None
            return count_figure(self._reader, graph, known, selection)
        result, problems = count_text(self._reader, known, selection), self._unreadable(known, "text")
        return replace(result, doubts=tuple(problems)) if problems else result

    def check(self, premise: str | Figure, hypothesis: str, policy: Policy | str = "medvte") -> Verdict:
        """Label a hypothesis against a caption or a `Figure`, under the policy "medvte" or "closed"."""
        policy = Policy(policy)
        known, graph, definitions = self._premise(premise, "premise")
        claimed = self._hypothesis(hypothesis, definitions)
        if problems := self._unreadable(known, "premise") + self._unreadable(claimed, "hypothesis"):
            return Verdict(known.tokens.text, hypothesis, policy, Label.NEUTRAL, Label.NEUTRAL, doubts=tuple(problems))
        return Pair(self._reader, known, graph, claimed, policy).verdict()

    def check_blind(self, hypothesis: str) -> Verdict:
        """Label a hypothesis with no premise: its counts are presumed right, unless an image could not show them."""
        claimed = self._hypothesis(hypothesis, {})
        if problems := self._unreadable(claimed, "hypothesis"):
            return Verdict(None, hypothesis, Policy.MEDVTE, Label.NEUTRAL, Label.NEUTRAL, doubts=tuple(problems))
        return blind_verdict(self._reader, claimed)

    def _premise(
        self, premise: str | Figure, name: str, *, whole: bool = False
    ) -> tuple[Text, LesionGraph | None, dict[str, str]]:
        """Its words, its graph if it is a figure, and the abbreviations that it defines."""
        if isinstance(premise, Figure):
            graph, words = graph_of_figure(premise, self._reader)
            text = self._reader.analyzer.text(words[:MAX_TEXT_LENGTH])
            text.tokens.text = words
            return text, graph, {}
        if not isinstance(premise, str):
            raise TypeError(f"the {name} must be a str or a numvte.Figure, not {type(premise).__name__}")
        definitions = self._definitions(check_text(premise, name))
        return self._reader.analyzer.text(premise, definitions, whole=whole), None, definitions

    def _hypothesis(self, hypothesis: str, definitions: dict[str, str]) -> Text:
        own = self._definitions(check_text(hypothesis, "hypothesis"))
        return self._reader.analyzer.text(hypothesis, definitions | own, whole=True)

    def _definitions(self, text: str) -> dict[str, str]:
        if not self._scispacy:
            return {}
        from numvte.engine.text.definitions import defined_abbreviations

        return defined_abbreviations(text)

    def _unreadable(self, text: Text, name: str) -> list[str]:
        if not any(key[0].isalnum() for key in text.tokens.keys):
            return [f"the {name} is empty"]
        return [f"the {name} does not seem to be in English"] if is_foreign(text, self.grammar) else []


@cache
def default_checker() -> Checker:
    return Checker()


def check(premise: str | Figure, hypothesis: str, policy: Policy | str = "medvte") -> Verdict:
    """Label a hypothesis against a caption or a `Figure`, under the policy "medvte" or "closed"."""
    return default_checker().check(premise, hypothesis, policy)


def check_blind(hypothesis: str) -> Verdict:
    """Label a hypothesis with no premise: its counts are presumed right, unless an image could not show them."""
    return default_checker().check_blind(hypothesis)


def count(text: str | Figure, of: str | None = None) -> LesionCount:
    """The distinct lesions that a text or a `Figure` shows: all, or those `of` a kind ("hepatic cysts")."""
    return default_checker().count(text, of)
