"""Reads Open-i's reports and the NegEx sentences, and scores yes-or-no answers on them."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from numvte.errors import InputError
from numvte.evaluation.bootstrap import Bootstrap
from numvte.evaluation.tables import Cell
from numvte.files import read_rows
from numvte.files.decoding import naming, text_pieces, whole_lines
from numvte.mesh.labels import report_text
from numvte.mesh.reader import Reader
from numvte.mesh.tagger import Tagger
from numvte.mesh.vocabulary import Vocabulary

if TYPE_CHECKING:
    from numvte.checker import Checker

DIAGNOSES = {
    "D006332": "Cardiomegaly",
    "D001261": "Pulmonary Atelectasis",
    "D002921": "Cicatrix",
    "D010996": "Pleural Effusion",
    "D050197": "Atherosclerosis",
    "D012600": "Scoliosis",
    "D050723": "Fractures, Bone",
    "D006551": "Hernia, Hiatal",
    "D011654": "Pulmonary Edema",
    "D011014": "Pneumonia",
    "D011030": "Pneumothorax",
    "D054850": "Osteophyte",
}
SCORE_COLUMNS = ("gold", "precision", "recall", "F1")
_NEGEX_FILE = "Annotations-1-120-random.txt"
_IS_NEGATED = {"affirmed": False, "negated": True}


@dataclass(frozen=True, slots=True)
class Report:
    id: str
    text: str
    problems: frozenset[str]
    """In lower case."""


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    span: tuple[int, int] | None
    """Where the concept stands, if it does."""
    negated: bool


def read_reports(path: Path) -> list[Report]:
    reports = []
    for row in read_rows(path, ("Problems", "findings", "impression")):
        try:
            problems = frozenset(
                " ".join(name.casefold().split()) for name in report_text(row, ["Problems"]).split(";")
            )
            reports.append(
                Report(str(row.get("uid", row.line)), report_text(row, ["findings", "impression"]), problems)
            )
        except InputError as error:
            raise InputError(f"{path}:{row.line}: {error}") from error
    if not reports:
        raise InputError(f"{path}: there is no report here")
    return reports


def diagnose(tagger: Tagger, reports: Sequence[Report]) -> list[list[bool]]:
    if missing := [f"{name} ({key})" for key, name in DIAGNOSES.items() if key not in tagger.vocabulary]:
        raise InputError(f"the vocabulary lacks descriptors that are scored: {'; '.join(missing)}")
    descriptors = [tagger.vocabulary[key] for key in DIAGNOSES]
    tagged = (tagger.tag(report.text) for report in reports)
    return [[tagger.label(tags, one) in ("present", "uncertain") for one in descriptors] for tags in tagged]


def negex_file(path: Path) -> Path:
    return next(path.rglob(_NEGEX_FILE), path / _NEGEX_FILE) if path.is_dir() else path


def read_sentences(path: Path) -> list[Sentence]:
    """NegEx's test kit: number, concept, sentence and label, between tabs, with or without a header."""
    with naming(str(path)), path.open("rb") as file:
        table = csv.reader((line.text for line in whole_lines(text_pieces(file))), delimiter="\t")
        try:
            rows = [(table.line_num, [cell.strip() for cell in cells]) for cells in table if "".join(cells).strip()]
        except csv.Error as error:
            raise InputError(str(error)) from error
    sentences = []
    for place, (line, cells) in enumerate(rows):
        if len(cells) >= 4 and all(cells[1:3]) and cells[3].casefold() in _IS_NEGATED:
            sentences.append(Sentence(cells[2], _locate(cells[1], cells[2]), _IS_NEGATED[cells[3].casefold()]))
        elif place or len(cells) < 4 or cells[0].isdecimal():
            raise InputError(
                f"{path}:{line}: expected a number, a concept, a sentence and Affirmed or Negated, between tabs"
            )
    if not sentences:
        raise InputError(f"{path}: there is no sentence here")
    return sentences


def _locate(concept: str, sentence: str) -> tuple[int, int] | None:
    """The kit writes the meant occurrence in capitals."""
    pattern = r"\s+".join(map(re.escape, concept.upper().split()))
    found = re.search(pattern, sentence) or re.search(pattern, sentence, re.IGNORECASE)
    return found.span() if found else None


def find_negated(sentences: Sequence[Sentence], checker: Checker | None = None) -> list[bool]:
    reader = Reader(Vocabulary(()), checker)
    return [one.span is not None and reader.status_of(one.text, *one.span) == "absent" for one in sentences]


def score_row(name: str, gold: ArrayLike, predicted: ArrayLike, bootstrap: Bootstrap) -> list[Cell]:
    """A name and the SCORE_COLUMNS. With several answers a row, they are pooled (the micro average)."""
    truths, answers = (np.asarray(marks, dtype=bool) for marks in (gold, predicted))
    right, wanted, given = (marks.reshape(len(marks), -1).sum(axis=1) for marks in (truths & answers, truths, answers))
    scores = (bootstrap.ratio(right, given), bootstrap.ratio(right, wanted), bootstrap.ratio(2 * right, wanted + given))
    return [name, int(wanted.sum()), *scores]
