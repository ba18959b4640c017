"""Switches off one rule family at a time, to show what each is worth."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.progress import track

from numvte.evaluation.cases import Answer
from numvte.evaluation.comparison import PAIRED_TEST
from numvte.evaluation.study import RULES, ScoredTask, Study
from numvte.evaluation.tables import Cell, Table

if TYPE_CHECKING:
    from numvte.checker import Checker


def ablation_tables(study: Study[Any], tasks: Sequence[ScoredTask], without: Callable[[str], "Checker"]) -> list[Table]:
    """`without` makes the study's checker less one family."""
    sizes = Counter(rule.family for rule in study.checker.grammar.rules.values())
    console = Console(stderr=True)
    families = track(sorted(sizes), "Ablating", console=console, transient=True, disable=not console.is_terminal)
    answers = {family: study.answers_of(without(family)) for family in families}
    tables = []
    for task in tasks:
        costliest_first = sorted(answers, key=lambda family: task.right(answers[family][task.name]).sum())
        rows = [_row(task, "(none)", 0, task.systems[RULES])]
        rows += [_row(task, family, sizes[family], answers[family][task.name]) for family in costliest_first]
        tables.append(
            Table(
                f"ablation-{task.name}",
                f"Accuracy ({task.name}) with one rule family switched off",
                ("family", "rules", "rows changed", "accuracy", "change", "p"),
                rows,
                f"{PAIRED_TEST} It is not corrected for the number of families.",
            )
        )
    return tables


def _row(task: ScoredTask, family: str, size: int, answers: Sequence[Answer]) -> Sequence[Cell]:
    right, before = task.right(answers), task.right(task.systems[RULES])
    changed = sum(new != old for new, old in zip(answers, task.systems[RULES], strict=True))
    scores = task.bootstrap.mean(right), task.bootstrap.mean(right - before), task.bootstrap.p_value(right, before)
    return (family, size, changed, *scores)
