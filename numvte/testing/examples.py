"""Runs the examples of constructions and of the engine's steps.

"[all but one of the cysts] are simple => part(…)" says that the rule makes a phrase of the bracketed words, with that
meaning. Without brackets, the rule is used anywhere in the text, and the meaning is that of the whole.
"""

from collections.abc import Iterator

from numvte.checker import Checker
from numvte.engine.grammar import Rule
from numvte.engine.grammar.examples import Failure
from numvte.engine.reading.outline import phrases_of, whole_meaning
from numvte.engine.reading.sentences import Analyzer
from numvte.figure import Figure, Finding


def failing_constructions(rule: Rule, analyzer: Analyzer) -> Iterator[Failure]:
    for example in rule.must_match:
        marked, _, expected = (part.strip() for part in example.partition("=>"))
        text = analyzer.text(marked.replace("[", "").replace("]", ""), whole=True)
        made = [phrase for phrase in phrases_of(analyzer, text) if phrase.rule == rule.id]
        meanings = [whole_meaning(analyzer, text)] if made else []
        if "[" in marked:
            span = marked.index("["), marked.find("]") - 1
            meanings = [phrase.meaning for phrase in made if (phrase.span.start, phrase.span.end) == span]
        if not meanings:
            yield Failure(
                rule, example, f"the rule makes no such phrase; the text reads as: {whole_meaning(analyzer, text)}"
            )
        elif expected and _squeezed(expected) not in map(_squeezed, meanings):
            yield Failure(rule, example, f"it means: {meanings[0]}")
    for example in rule.must_not_match:
        if rule.id in constructions_in(example, analyzer):
            meaning = whole_meaning(analyzer, analyzer.text(example, whole=True))
            yield Failure(rule, example, f"the rule must not be used, but the text reads as: {meaning}")


def constructions_in(text: str, analyzer: Analyzer, whole: bool = True) -> set[str]:
    return {phrase.rule for phrase in phrases_of(analyzer, analyzer.text(text, whole=whole))}


def _squeezed(meaning: str) -> str:
    return "".join(meaning.lower().split())


def failing_steps(rule: Rule, checker: Checker) -> Iterator[Failure]:
    for examples, wanted in ((rule.must_match, True), (rule.must_not_match, False)):
        for example in examples:
            if (rule.id in cited_by(example, checker)) != wanted:
                yield Failure(rule, example, f"its trace {'does not cite' if wanted else 'cites'} the step")


def cited_by(example: str, checker: Checker) -> set[str]:
    premise, slash, hypothesis = (part.strip() for part in example.partition("/"))
    if not slash:
        return {rule for mention in checker.count(premise).mentions for rule in mention.rules}
    known = Figure((Finding(premise.removeprefix("finding:")),)) if premise.startswith("finding:") else premise
    verdict = checker.check(known, hypothesis) if premise else checker.check_blind(hypothesis)
    return {rule for claim in verdict.claims for rule in claim.rules} | {span.rule for span in verdict.out_of_figure}
