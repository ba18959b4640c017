"""NLVR's two scores: accuracy by row, and consistency by sentence."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from numvte.errors import InputError
from numvte.evaluation.bootstrap import Bootstrap
from numvte.evaluation.downloads import DOWNLOADS
from numvte.evaluation.tables import Cell, Table
from numvte.nlvr.rows import Answer, answer, cell_text, gold_label, nlvr_rows
from numvte.nlvr.solver import DEFAULT_LABEL, Solver

_COLUMNS = ("rows", "groups", "accuracy", "consistency", "undecided")
# Accuracy and consistency in percent, as each paper gives them.
_PUBLISHED: dict[str, list[tuple[str, float, float]]] = {
    "nlvr-test": [
        ("Goldman et al. 2018", 84.0, 65.0),
        ("Dasigi et al. 2019", 82.4, 61.3),
        ("Gupta et al. 2021", 86.3, 71.0),
    ],
    "nlvr-hidden": [("Gupta et al. 2021", 89.5, 74.0)],
}

BootstrapOf = Callable[[Sequence[str]], Bootstrap]


@dataclass(frozen=True, slots=True)
class Scored:
    answer: Answer
    gold: bool
    directory: str | None

    @property
    def group(self) -> str:
        """The `n` of the identifier `n-m`, which the rows of one sentence share."""
        return self.answer.identifier.rsplit("-", 1)[0]

    def to_dict(self) -> dict[str, object]:
        return self.answer.to_dict(gold=self.gold)


def score_rows(path: Path, solver: Solver, *, by_directory: bool = False) -> list[Scored]:
    """Stops at the first bad row, as a score on part of a split would mislead."""
    scored: list[Scored] = []
    lines: dict[str, int] = {}
    for row in nlvr_rows(path, "label"):
        try:
            found = answer(row, solver)
            if found.identifier in lines:
                raise InputError(f"the identifier {found.identifier} is also on line {lines[found.identifier]}")
            lines[found.identifier] = row.line
            scored.append(Scored(found, gold_label(row), cell_text(row, "directory") if by_directory else None))
        except InputError as error:
            raise InputError(f"{path}:{row.line}: {error}") from error
    return scored


def scores_table(rows: Sequence[Scored], bootstrap_of: BootstrapOf) -> Table:
    default = str(DEFAULT_LABEL).lower()
    baseline = _scores(rows, bootstrap_of, lambda row: DEFAULT_LABEL)
    return Table(
        "scores",
        "Scores",
        ["system", *_COLUMNS],
        [["numvte", *_scores(rows, bootstrap_of)], [f"always {default}", *baseline[:-1], None]],
        "Consistency is the share of groups (the rows of one sentence) with every row right. "
        f"Undecided is the share of rows whose sentence did not parse; they are scored as {default}.",
    )


def directory_table(rows: Sequence[Scored], bootstrap_of: BootstrapOf) -> Table:
    names = sorted({row.directory or "" for row in rows}, key=lambda name: (len(name), name))
    lines = [[name, *_scores([row for row in rows if row.directory == name], bootstrap_of)] for name in names]
    return Table("directory", "By directory", ["directory", *_COLUMNS], lines)


def split_name(sha256: str) -> str | None:
    """The named split that a file is, byte for byte."""
    return next((name for name, download in DOWNLOADS.items() if download.sha256 == sha256), None)


def published_tables(split: str | None) -> list[Table]:
    if split not in _PUBLISHED:
        return []
    note = (
        "These systems learn their parser from labels, while numvte's grammar is written out. Later work reports more."
    )
    return [
        Table("published", "Published on this split", ["system", "accuracy", "consistency"], _PUBLISHED[split], note)
    ]


def _scores(
    rows: Sequence[Scored],
    bootstrap_of: BootstrapOf,
    label_of: Callable[[Scored], bool] = lambda row: row.answer.prediction.label,
) -> list[Cell]:
    groups = [row.group for row in rows]
    right = [label_of(row) == row.gold for row in rows]
    failed = {group for group, is_right in zip(groups, right, strict=True) if not is_right}
    sizes = Counter(groups)
    # A group's rows share one vote.
    votes = [1 / sizes[group] for group in groups]
    bootstrap = bootstrap_of(groups)
    return [
        len(rows),
        len(sizes),
        bootstrap.mean(right),
        bootstrap.ratio([vote * (group not in failed) for group, vote in zip(groups, votes, strict=True)], votes),
        bootstrap.mean([not row.answer.prediction.decided for row in rows]),
    ]
