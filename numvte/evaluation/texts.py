"""Looks up the captions and reports that the benchmarks name by id, in local files or in their public sources."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from numvte.errors import InputError
from numvte.evaluation.downloads import fetch, splits
from numvte.evaluation.medvte_rows import medvte_id
from numvte.evaluation.records import id_in, name_in, whole_in
from numvte.evaluation.sources import require_file
from numvte.files import Row, read_rows
from numvte.files.decoding import Line, naming, text_pieces
from numvte.files.rows import is_blank, listed, missing_columns

_SOURCES = {"roco": r"ROCO_\d+", "medvte": r"medvte-\d+-\d+", "openi": r"openi-\d+"}
_ROCO_LINE = re.compile(r"(ROCO_\d+)\t(.*)", re.DOTALL)
_REPORT_SECTIONS = ("findings", "impression")
_COLUMNS = [("id", "uid", "fig_id"), ("text", "caption", "findings", "hypothesis")]


def source_of(text_id: str) -> str | None:
    """The public data set that an id belongs to."""
    return next((name for name, pattern in _SOURCES.items() if re.fullmatch(pattern, text_id)), None)


def look_up(ids: Collection[str], files: Sequence[Path]) -> tuple[dict[str, str], list[Path]]:
    """The texts that could be found, and the files that were read. Downloads only what `files` lack."""
    texts: dict[str, str] = {}
    wanted, read = set(ids), []

    def search(path: Path) -> None:
        read.append(path)
        for name, text in _texts_in(path):
            if name in wanted and text and texts.setdefault(name, text) != text:
                raise InputError(f"{path}: the id {name} stands for two different texts")

    for path in files:
        require_file(path)
        search(path)
    for source in _SOURCES:
        for split in splits(source):
            if any(source_of(name) == source for name in wanted - texts.keys()):
                search(_fetch(split))
    return texts, read


def _fetch(split: str) -> Path:
    try:
        return fetch(split)
    except InputError as error:
        raise InputError(f"{error} Give it with --texts.") from error


def _texts_in(path: Path) -> Iterator[tuple[str, str]]:
    with naming(str(path)), path.open("rb") as file:
        lines = text_pieces(file)
        first = next((line for line in lines if line.text.strip()), None)
        if first and _ROCO_LINE.match(first.text.lstrip()):
            yield from _roco_captions([first, *lines])
            return
    for row in read_rows(path, _COLUMNS):
        try:
            yield _text_of(row)
        except InputError as error:
            raise InputError(f"{path}:{row.line}: {error}") from error


def _roco_captions(pieces: list[Line]) -> Iterator[tuple[str, str]]:
    """ROCO's files have no header and no quoting, so they are not read as TSV."""
    if bad := next((piece for piece in pieces if piece.error), None):
        raise InputError(f"line {bad.number}: {bad.error}")
    content = "".join(piece.text for piece in pieces)
    for line in content.split("\n") if "\n" in content else content.split("\r"):
        if match := _ROCO_LINE.match(line.lstrip()):
            yield match[1], match[2].strip()


def _text_of(row: Row) -> tuple[str, str]:
    if row.error:
        raise InputError(row.error)
    if name := id_in(row):
        return name, _optional_text(row, "text") or _optional_text(row, "caption")
    if name_in(row, "uid"):
        if missing := missing_columns(row.values, _REPORT_SECTIONS):
            raise InputError(f"an Open-i report needs {listed(missing)}, which may be empty")
        report = " ".join(_optional_text(row, section) for section in _REPORT_SECTIONS)
        return f"openi-{whole_in(row, 'uid')}", report.strip()
    if name_in(row, "fig_id"):
        return medvte_id(row), row.text("hypothesis")
    raise InputError(f"expected 'id' and 'text', or a row of Open-i or MedVTE; the row has {listed(row.values)}")


def _optional_text(row: Row, column: str) -> str:
    return "" if is_blank(row.get(column)) else row.text(column)
