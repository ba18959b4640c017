"""`numvte nlvr`: say whether each sentence is true of its scene, in the format that NLVR's scorer reads."""

from __future__ import annotations

import argparse
import re
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from numvte.cli.bad_rows import BadRows
from numvte.errors import InputError
from numvte.files import atomic_output
from numvte.files.clashes import refuse_clashes
from numvte.files.formats import output_format
from numvte.files.row_output import row_output
from numvte.files.writers import spreadsheet_text
from numvte.terminal import visible

if TYPE_CHECKING:
    from numvte.nlvr import Solver
    from numvte.nlvr.rows import Answer

_ORDERS_OF_BOXES = 6
_SPLIT = re.compile(r"(?:nlvr-)?(train|dev|test|hidden)\b")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser, "identifier, sentence and structured_rep")
    parser.add_argument("-o", "--output", default="-", metavar="FILE", help="default: standard output")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--images", action="store_true", help="write a line for each of a row's six images")
    instead.add_argument("--explain", action="store_true", help="write each row's trace, for reading")
    instead.add_argument(
        "--parse", action="store_true", help="write each sentence's logical form; FILE may be a .txt of sentences"
    )
    parser.add_argument("--split", metavar="NAME", help="the start of the images' names (default: from FILE's name)")
    add_trace_options(parser)
    add_scene_grammar_options(parser)


def add_source(parser: argparse.ArgumentParser, columns: str) -> None:
    parser.add_argument("file", metavar="FILE", help=f"rows with {columns}; or nlvr-dev, nlvr-test or nlvr-hidden")


def add_trace_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("traces")
    group.add_argument("--rows", type=Path, metavar="FILE.jsonl", help="write each row's logical form and counts")
    group.add_argument("--report", type=Path, metavar="FILE.html", help="draw each scene, with what was counted")


def add_scene_grammar_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("grammar")
    group.add_argument("--grammar", action="append", default=[], metavar="FOLDER", help="add your own rules")
    group.add_argument("--disable", action="append", default=[], metavar="ID", help="switch off a rule or a family")


def run(arguments: argparse.Namespace) -> int:
    from numvte.nlvr import Solver
    from numvte.nlvr.rows import source_path

    if arguments.split and not arguments.images:
        raise InputError("--split names the images, so it needs --images")
    if arguments.parse and (arguments.rows or arguments.report):
        raise InputError("--parse reads no scenes, so it cannot go with --rows or --report")
    path = source_path(arguments.file)
    refuse_clashes([path], [arguments.output, arguments.rows, arguments.report])
    solver = Solver(arguments.grammar, arguments.disable)
    return (_parse if arguments.parse else _predict)(path, solver, arguments)


def _predict(path: Path, solver: Solver, arguments: argparse.Namespace) -> int:
    from numvte.nlvr.report import report_row
    from numvte.nlvr.rows import answer, nlvr_rows
    from numvte.report import ReportRow, render_report

    split = _split(path, arguments.split) if arguments.images else None
    format = output_format(arguments.output, ["txt"] if arguments.explain else ["csv", "tsv"], "this output")
    output_format(arguments.report or "", ["html"], "the report")
    shown: list[ReportRow] = []
    done = undecided = 0
    with BadRows(path, left_out=True) as bad_rows, ExitStack() as stack:
        output = stack.enter_context(atomic_output(arguments.output or "-"))
        trace = stack.enter_context(row_output(arguments.rows, "identifier")) if arguments.rows else None
        report = stack.enter_context(atomic_output(arguments.report)) if arguments.report else None
        for row in nlvr_rows(path):
            try:
                found = answer(row, solver)
            except InputError as error:
                bad_rows.add(row.line, error)
                shown += [ReportRow(f"line {row.line}", error=str(error))] if report else []
                continue
            done, undecided = done + 1, undecided + (not found.prediction.decided)
            output.writelines(_lines(found, split, format))
            if trace:
                trace(found.to_dict())
            shown += [report_row(found.identifier, found.prediction)] if report else []
        if not done:
            raise InputError(f"{path}: no row could be used")
        if report:
            report.write(render_report(shown, title=f"NLVR: {path.name}"))
    print(f"Rows: {done:,}; undecided: {undecided:,} ({undecided / done:.1%})", file=sys.stderr)
    return bad_rows.exit_status


def _lines(found: Answer, split: str | None, format: str) -> list[str]:
    if format == "txt":
        return [visible(f"{found.identifier}: {found.prediction.explain()}\n\n")]
    names = [f"{split}-{found.identifier}-{n}.png" for n in range(_ORDERS_OF_BOXES)] if split else [found.identifier]
    ending = ("," if format == "csv" else "\t") + str(found.prediction.label).lower()
    return [f"{spreadsheet_text(visible(name))}{ending}\n" for name in names]


def _split(path: Path, given: str | None) -> str:
    if given:
        if not re.fullmatch(r"[\w.-]+", given):
            raise InputError(f"--split takes a plain name such as dev, not {given!r}")
        return given
    if found := _SPLIT.match(path.name.lower()):
        return found[1]
    raise InputError(f"the name {path.name!r} does not tell the split; give it, as in --split dev")


def _parse(path: Path, solver: Solver, arguments: argparse.Namespace) -> int:
    from numvte.cli.texts import Texts

    sentences = Texts(argparse.Namespace(file=str(path), text_column=None, encoding=None))
    is_table = output_format(arguments.output, ["txt", "tsv"], "logical forms") == "tsv"
    parsed = 0
    with atomic_output(arguments.output) as output:
        for _, sentence in sentences:
            form = solver.parse(sentence)
            parsed += form is not None
            text = visible(" ".join(sentence.split()))
            output.write(f"{spreadsheet_text(text) if is_table else text}\t{form or 'undecided'}\n")
    print(f"Sentences: {sentences.read:,}; parsed: {parsed:,} ({parsed / sentences.read:.1%})", file=sys.stderr)
    return sentences.bad_rows.exit_status
