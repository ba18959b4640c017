"""The tables of how often each system is right."""

from collections.abc import Iterable, Sequence

from numvte.engine.logic import Label
from numvte.evaluation.cases import LOOSE
from numvte.evaluation.metrics import ClassScores, Scores
from numvte.evaluation.study import MAJORITY, RULES, ScoredTask, Study
from numvte.evaluation.tables import Cell, Table
from numvte.results import Verdict

_LABELS = (Label.ENTAILMENT, Label.NEUTRAL, Label.CONTRADICTION)


def summary_table(tasks: Iterable[ScoredTask], all_labels: bool = False) -> Table:
    rows: list[Sequence[Cell]] = []
    for task in tasks:
        for system in task.systems:
            scores = _scores(task, system)
            macro, two_classes = _macro(scores, all_labels), scores.mean_of(Label.ENTAILMENT, Label.NEUTRAL)
            rows.append((task.name, system, len(task.gold), scores.accuracy, macro.f1, two_classes.f1))
    return Table(
        "summary",
        "Accuracy and F1",
        ("labels", "system", "n", "accuracy", "macro F1", "E/N F1"),
        rows,
        f"Macro F1 is the mean over {'all three labels' if all_labels else 'the labels that occur'}. "
        f"E/N F1 is the mean of the entailment and neutral F1. The {MAJORITY} baseline always gives the commonest gold "
        "label of the scored rows.",
    )


def class_tables(task: ScoredTask, all_labels: bool = False) -> list[Table]:
    """Precision, recall and F1 for each system, and the rules' confusion matrix."""
    rows: list[Sequence[Cell]] = []
    for system in task.systems:
        scores = _scores(task, system)
        parts: dict[str, ClassScores] = {str(label): scores.mean_of(label) for label in scores.labels}
        parts |= {"micro": scores.micro, "macro": _macro(scores, all_labels)}
        rows += [(system, name, part.support, part.precision, part.recall, part.f1) for name, part in parts.items()]
    rules = _scores(task, RULES)
    labels = [str(label) for label in rules.labels]
    return [
        Table(
            f"classes-{task.name}",
            f"Precision, recall and F1 of the {task.name} labels",
            ("system", "class", "n", "precision", "recall", "F1"),
            rows,
        ),
        Table(
            f"confusion-{task.name}",
            f"Confusion matrix of the {task.name} labels (gold down, {RULES} across)",
            ("gold", *labels),
            [(label, *counts) for label, counts in zip(labels, rules.confusion, strict=True)],
        ),
    ]


def decided_table(study: Study[Verdict]) -> Table:
    task = study.tasks[LOOSE]
    right = task.right(task.systems[RULES])
    rows = []
    for name, wanted in (("decided", True), ("undecided", False)):
        picked = [verdict.decided == wanted for verdict in study.results]
        rows.append((name, sum(picked), task.bootstrap.mean(picked), task.bootstrap.mean(right, picked)))
    return Table(
        "decided",
        "Verdicts that the rules vouch for",
        ("verdicts", "n", "share", "precision"),
        rows,
        "Precision is the share of these verdicts whose loose label is right.",
    )


def breakdown_tables(tasks: Sequence[ScoredTask]) -> list[Table]:
    """The accuracy for each value of each facet of the rows."""
    facets = dict.fromkeys(facet for case in tasks[0].cases for facet in case.facets)
    return [_breakdown(tasks, facet) for facet in facets]


def _breakdown(tasks: Sequence[ScoredTask], facet: str) -> Table:
    values = {task.name: [case.facets.get(facet, "(none)") for case in task.cases] for task in tasks}
    systems = [(task, system) for task in tasks for system in task.systems if system != MAJORITY]
    right = [(task, task.right(task.systems[system])) for task, system in systems]
    rows = [
        (
            value,
            values[tasks[0].name].count(value),
            *(task.bootstrap.mean(marks, [own == value for own in values[task.name]]) for task, marks in right),
        )
        for value in sorted(set(values[tasks[0].name]))
    ]
    columns = [task.name if system == RULES else f"{task.name}, {system}" for task, system in systems]
    return Table(f"by-{facet}", f"Accuracy by {facet}", (facet, "n", *columns), rows)


def _macro(scores: Scores, all_labels: bool) -> ClassScores:
    return scores.mean_of(*_LABELS) if all_labels else scores.macro


def _scores(task: ScoredTask, system: str) -> Scores:
    return Scores(list(map(str, task.gold)), list(map(str, task.systems[system])), _LABELS, task.bootstrap)
