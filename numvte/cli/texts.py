"""The input of the commands that read a corpus: a file of rows, or plain text with one item a line."""

import argparse
from collections.abc import Iterator
from typing import Any

from numvte.cli.bad_rows import BadRows
from numvte.engine.text.tokens import check_text
from numvte.errors import InputError
from numvte.files.columns import first_column
from numvte.files.decoding import naming, text_pieces, whole_lines
from numvte.files.reader import read_rows
from numvte.files.rows import MissingColumnsError, Row

_COLUMNS = ("text", "caption", "sentence", "premise", "hypothesis", "sentence1")


def add_text_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="rows, as `numvte run` reads them, or a .txt file with a text a line"
    )
    parser.add_argument("--text-column", metavar="NAME", help=f"default: the first of {', '.join(_COLUMNS)}")
    parser.add_argument("--encoding", metavar="NAME", help="default: UTF-8, UTF-16 or Windows-1252, as found")


class Texts:
    """Each text with its id, or else its number. A bad row is reported and passed over."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self._path, self._encoding = arguments.file, arguments.encoding
        self._is_plain = self._path.lower().removesuffix(".gz").endswith(".txt") and not arguments.text_column
        self._columns = (arguments.text_column,) if arguments.text_column else _COLUMNS
        self.read = 0
        self.bad_rows = BadRows(self._path, left_out=True)

    def __iter__(self) -> Iterator[tuple[Any, str]]:
        with self.bad_rows:
            for number, row in enumerate(self._lines() if self._is_plain else self._rows(), 1):
                try:
                    text, id = check_text(row.text(first_column(row, self._columns))), row.get("id")
                except InputError as error:
                    self.bad_rows.add(row.line, error)
                else:
                    self.read += 1
                    yield number if id in (None, "") else id, text
        if not self.read:
            raise InputError(f"{self._path}: no texts were found")

    def _rows(self) -> Iterator[Row]:
        try:
            yield from read_rows(self._path, [self._columns], encoding=self._encoding)
        except MissingColumnsError as error:
            raise InputError(f"{error}. Name the column with --text-column; plain text needs a .txt name") from error

    def _lines(self) -> Iterator[Row]:
        with naming(self._path), open(self._path, "rb") as file:
            for line in whole_lines(text_pieces(file, self._encoding)):
                if line.text.strip():
                    yield Row(line.number, {"text": line.text.strip()}, line.error)
