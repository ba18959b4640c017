"""The premises that MedVTE's release lacks: none, MedICaT's captions, annotations, or a detector's findings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from numvte.errors import InputError
from numvte.evaluation.annotations import read_annotations
from numvte.evaluation.medvte_rows import MedvteCase
from numvte.evaluation.sentences import without_sentence
from numvte.evaluation.sources import require_file
from numvte.figure import Figure, FigureOptions
from numvte.figure.images import read_image
from numvte.figure.model import Detector
from numvte.literature import MedicatRecord, read_medicat


@dataclass(frozen=True, kw_only=True)
class Premises:
    name: str
    notes: Sequence[str]
    cases: Sequence[MedvteCase]
    """The rows that could be joined, each with its premise."""
    unjoined: Mapping[str, str] = field(default_factory=dict)
    """Why not, by the row's id."""
    files: Sequence[Path] = ()
    annotation_files: Sequence[Path] = ()


def blind(rows: Sequence[MedvteCase]) -> Premises:
    note = (
        "This setting sees no image and no caption, so it cannot find a contradiction. It presumes that each count is "
        "right, and asks only whether the hypothesis states what a figure cannot show."
    )
    return Premises(name="blind", notes=[note], cases=rows)


def join_captions(rows: Sequence[MedvteCase], path: Path, *, keep_sentence: bool) -> Premises:
    path = _medicat_file(path)
    records, bad_lines = _medicat_records(path, {row.figure for row in rows})
    cases, unjoined = [], {}
    for row in rows:
        try:
            cases.append(replace(row, premise=_caption(row, records.get(row.figure, []), keep_sentence)))
        except InputError as error:
            unjoined[row.id] = str(error)
    if keep_sentence:
        name = "whole caption (leaked)"
        note = (
            "These scores are leaked: each hypothesis is a sentence of its own premise, so the counts agree trivially. "
            "Do not compare them with a model's."
        )
    else:
        name = "caption without the hypothesis"
        note = "The premise is the figure's caption less the sentence that is the hypothesis."
    notes = [f"{note} The rules see no image, and the gold labels are about the image."]
    if bad_lines:
        first = bad_lines[0]
        notes.append(f"Unreadable lines in {path.name}: {len(bad_lines)}. The first is {first.line}: {first.error}.")
    return Premises(name=name, notes=notes, cases=cases, unjoined=unjoined, files=[path])


def join_figures(rows: Sequence[MedvteCase], path: Path, options: FigureOptions) -> Premises:
    figures = read_annotations(path, {row.figure for row in rows}, options)
    files = [] if path.is_dir() else [path]
    if isinstance(options.dataset, str):
        files.append(Path(options.dataset))
    sources = {Path(figure.source) for figure in figures.values() if figure.source}
    return Premises(
        name="annotations",
        notes=["The premise is the figure's annotations, so the scores measure these and the rules together."],
        cases=[replace(row, premise=figures[row.figure]) for row in rows if row.figure in figures],
        unjoined={row.id: "no annotations for this figure" for row in rows if row.figure not in figures},
        files=files,
        annotation_files=sorted(sources - set(files)),
    )


def join_images(rows: Sequence[MedvteCase], folder: Path, detector: Detector, options: FigureOptions) -> Premises:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    files = {file.name: file for file in folder.iterdir()}
    figures: dict[str, Figure] = {}
    errors = {}
    for name in dict.fromkeys(row.figure for row in rows):
        try:
            if name not in files:
                raise InputError(f"{folder} has no image of this name")
            figures[name] = read_image(files[name], detector, options)
        except InputError as error:
            errors[name] = str(error)
    joined = [(row, figures[row.figure]) for row in rows if row.figure in figures]
    return Premises(
        name="images",
        notes=["The premise is what a detector finds in the image, so the scores measure it and the rules together."],
        cases=[replace(row, premise=figure, thumbnail=figure.thumbnail) for row, figure in joined],
        unjoined={row.id: errors[row.figure] for row in rows if row.figure in errors},
        annotation_files=[files[name] for name in figures],
    )


def _medicat_file(path: Path) -> Path:
    if not path.is_dir():
        require_file(path)
        return path
    found = sorted([*path.glob("*.jsonl"), *path.glob("*.jsonl.gz")])
    if len(found) != 1:
        holds = ", ".join(file.name for file in found) or "no JSON Lines"
        raise InputError(f"{path}: this folder holds {holds}; give MedICaT's file of captions itself")
    return found[0]


def _medicat_records(path: Path, wanted: set[str]) -> tuple[dict[str, list[MedicatRecord]], list[MedicatRecord]]:
    """The wanted figures' records, and the lines that cannot be read. The release is too large to hold."""
    records: dict[str, list[MedicatRecord]] = {}
    bad_lines = []
    for record in read_medicat(path):
        if record.fig_basename in wanted:
            records.setdefault(record.fig_basename, []).append(record)
        if record.error:
            bad_lines.append(record)
    return records, bad_lines


def _caption(row: MedvteCase, records: Sequence[MedicatRecord], keep_sentence: bool) -> str:
    if not records:
        raise InputError("MedICaT has no record of this figure")
    if all(record.error for record in records):
        raise InputError(f"its record, on line {records[0].line}, cannot be read: {records[0].error}")
    if row.caption_choice is None:
        raise InputError("the row has no caption_choice")
    captions = {record.captions[row.caption_choice] for record in records if row.caption_choice in record.captions}
    if not captions:
        raise InputError(f"its record has no {row.caption_choice}")
    if len(captions) > 1:
        raise InputError(f"the records on lines {', '.join(str(record.line) for record in records)} differ")
    caption = captions.pop()
    rest = caption if keep_sentence else without_sentence(caption, row.hypothesis)
    if rest is None:
        raise InputError("the hypothesis is not in the caption, so it cannot be removed")
    return rest
