"""`numvte nlvr`: say whether each sentence is true of its scene, in the format that NLVR's scorer reads."""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from numvte.errors import InputError

if TYPE_CHECKING:
    from numvte.nlvr import Solver
    from numvte.nlvr.rows import Answer

_SOME_ROWS_BAD = 1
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


def refuse_clashes(source: Path, *outputs: str | Path | None) -> None:
    """No output may replace the input or another output."""
    seen = {source.resolve(): "the input"} if str(source) != "-" else {}
    for output in filter(None, outputs):
        if (place := Path(output).resolve()) in seen:
            raise InputError(f"{output}: this is also {seen[place]}; write to another file")
        seen[place] = "another output"


def run(arguments: argparse.Namespace) -> int:
    from numvte.nlvr import Solver
    from numvte.nlvr.rows import source_path

    if arguments.split and not arguments.images:
        raise InputError("--split names the images, so it needs --images")
    if arguments.parse and (arguments.rows or arguments.report):
        raise InputError("--parse reads no scenes, so it cannot go with --rows or --report")
    path = source_path(arguments.file)
    refuse_clashes(path, arguments.output, arguments.rows, arguments.report)
    solver = Solver(arguments.grammar, arguments.disable)
    return (_parse if arguments.parse else _predict)(path, solver, arguments)


def _predict(path: Path, solver: Solver, arguments: argparse.Namespace) -> int:
    from numvte.files import atomic_output
    from numvte.nlvr.report import report_row
    from numvte.nlvr.rows import answer, nlvr_rows
    from numvte.report import ReportRow, render_report

    split = _split(path, arguments.split) if arguments.images else None
    shown: list[ReportRow] = []
    done = undecided = bad = 0
    with ExitStack() as stack:
        output, traces, report = (
            stack.enter_context(atomic_output(name)) if name else None
            for name in (arguments.output or "-", arguments.rows, arguments.report)
        )
        assert output
        for row in nlvr_rows(path):
            try:
                found = answer(row, solver)
            except InputError as error:
                bad += 1
                print(f"numvte: {path}:{row.line}: {error}", file=sys.stderr)
                shown += [ReportRow(f"line {row.line}", error=str(error))] if report else []
                continue
            done, undecided = done + 1, undecided + (not found.prediction.decided)
            output.writelines(_lines(found, split, arguments.explain))
            if traces:
                traces.write(f"{found.to_json()}\n")
            shown += [report_row(found.identifier, found.prediction)] if report else []
        if not done:
            raise InputError(f"{path}: no row could be used")
        if report:
            report.write(render_report(shown, title=f"NLVR: {path.name}"))
    left_out = f"; bad rows left out: {bad:,}" if bad else ""
    print(f"Rows: {done:,}; undecided: {undecided:,} ({undecided / done:.1%}){left_out}", file=sys.stderr)
    return _SOME_ROWS_BAD if bad else 0


def _lines(found: Answer, split: str | None, explain: bool) -> Iterator[str]:
    label = str(found.prediction.label).lower()
    if explain:
        yield f"{found.identifier}: {found.prediction.explain()}\n\n"
    elif split:
        yield from (f"{split}-{found.identifier}-{order}.png,{label}\n" for order in range(_ORDERS_OF_BOXES))
    else:
        yield f"{found.identifier},{label}\n"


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
    from numvte.files import atomic_output

    sentences = Texts(argparse.Namespace(file=str(path), text_column=None, encoding=None))
    parsed = 0
    with atomic_output(arguments.output) as output:
        for _, sentence in sentences:
            form = solver.parse(sentence)
            parsed += form is not None
            output.write(f"{' '.join(sentence.split())}\t{form or 'undecided'}\n")
    print(f"Sentences: {sentences.read:,}; parsed: {parsed:,} ({parsed / sentences.read:.1%})", file=sys.stderr)
    return _SOME_ROWS_BAD if sentences.bad else 0
