"""The options of the commands that read a file of rows, and of those that answer each row as `numvte run` does."""

import argparse
from collections.abc import Callable, Mapping

from numvte.files.formats import ROW_FORMATS

COLUMN_DEFAULTS = {
    "id": "id, or else the row's number",
    "premise": "premise or sentence1",
    "hypothesis": "hypothesis or sentence2",
    "figure": "figure, in rows without a premise",
}


def add_input_options(parser: argparse.ArgumentParser, columns: Mapping[str, str]) -> "argparse._ArgumentGroup":
    """Each of `columns` gets an option `--NAME-column`, and says what is read without it."""
    group = parser.add_argument_group("input")
    for name, default in columns.items():
        group.add_argument(f"--{name}-column", metavar="NAME", help=f"default: {default}")
    group.add_argument("--input-format", choices=ROW_FORMATS, help="default: by the file's name and content")
    group.add_argument("--encoding", metavar="NAME", help="default: UTF-8, UTF-16 or Windows-1252, as found")
    group.add_argument("--delimiter", type=_delimiter, metavar="CHARACTER", help="default: , ; | or tab, as found")
    return group


def add_output_options(parser: argparse.ArgumentParser, trace: str = "the claims and mentions") -> None:
    """With `add_input_options` and the argument `file`, all that `bulk.pipeline.run_file` reads."""
    parser.add_argument(
        "-j", "--jobs", type=at_least(0), default=1, metavar="N", help="processes (default: 1; 0 is one for each core)"
    )
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress bar and no summary")
    group = parser.add_argument_group("output", "Standard output gets the rows that no file takes.")
    group.add_argument("-o", "--output", metavar="FILE", help="write every row here")
    group.add_argument("--decided", metavar="FILE", help="write the rows that the rules vouch for here")
    group.add_argument("--undecided", metavar="FILE", help="write the other rows here, those with errors too")
    group.add_argument("--format", choices=ROW_FORMATS, help="default: by each file's name, or else jsonl")
    group.add_argument("--no-trace", action="store_false", dest="trace", help=f"leave out {trace}")
    group.add_argument("--bom", action="store_true", help="mark CSV as UTF-8, which Excel needs for accents")
    group.add_argument("--report", metavar="FILE.html", help="also write a page to browse the results")


def at_least(low: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and int(text) >= low):
            raise argparse.ArgumentTypeError(f"expected a whole number from {low}, not {text!r}")
        return int(text)

    return parse


def _delimiter(text: str) -> str:
    return "\t" if text.lower() in ("tab", r"\t") else text
