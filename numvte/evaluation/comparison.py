"""Sets the rules against each other system on the same rows."""

from collections.abc import Sequence

from numvte.engine.logic import Interval, Label
from numvte.evaluation.bootstrap import interval
from numvte.evaluation.metrics import f1_tallies, mean_f1
from numvte.evaluation.study import MAJORITY, RULES, ScoredTask
from numvte.evaluation.tables import Cell, Table

PAIRED_TEST = "p is from an exact two-sided permutation test that swaps the two systems' answers figure by figure."


def comparison_table(tasks: Sequence[ScoredTask]) -> Table:
    rows: list[Sequence[Cell]] = []
    for task in tasks:
        ours = task.right(task.systems[RULES])
        for system, answers in task.systems.items():
            if system != RULES:
                theirs = task.right(answers)
                wins, losses = int((ours > theirs).sum()), int((ours < theirs).sum())
                lead, p = task.bootstrap.mean(ours - theirs), task.bootstrap.p_value(ours, theirs)
                rows.append((task.name, system, wins, losses, lead, p))
    return Table(
        "comparison",
        f"{RULES} against each other system",
        ("labels", "system", "wins", "losses", "lead", "p"),
        rows,
        f"A win is a row that only {RULES} gets right, and the lead is the difference in accuracy. {PAIRED_TEST}",
    )


def f1_comparison_table(tasks: Sequence[ScoredTask]) -> Table:
    rows: list[Sequence[Cell]] = []
    for task in tasks:
        labels = (Label.ENTAILMENT, Label.NEUTRAL)
        tallies = {system: f1_tallies(task.gold, answers, labels) for system, answers in task.systems.items()}
        ours, bootstrap = tallies.pop(RULES), task.bootstrap
        for system, theirs in tallies.items():
            lead = interval(mean_f1(bootstrap.totals(ours)) - mean_f1(bootstrap.totals(theirs)))
            rows.append((task.name, system, lead, bootstrap.swap_test(ours, theirs, mean_f1)))
    return Table(
        "comparison-f1",
        f"The E/N F1 of {RULES} against each other system's",
        ("labels", "system", "lead", "p"),
        rows,
        "The lead is the difference in the mean of the entailment and neutral F1. p is from a two-sided permutation "
        "test that swaps the two systems' answers figure by figure, in every way or in as many as there are resamples.",
    )


def disagreement_table(tasks: Sequence[ScoredTask]) -> Table:
    rows = [
        (case.id, task.name, system, _shown(gold), _shown(ours), _shown(theirs))
        for task in tasks
        for system, answers in task.systems.items()
        if system not in (RULES, MAJORITY)
        for case, gold, ours, theirs in zip(task.cases, task.gold, task.systems[RULES], answers, strict=True)
        if ours != theirs
    ]
    columns = ("id", "labels", "model", "gold", f"{RULES} says", "model says")
    return Table("disagreements", f"Rows on which {RULES} and a model disagree", columns, rows)


def _shown(answer: object) -> str:
    return "any number" if answer == Interval(0, None) else str(answer)
