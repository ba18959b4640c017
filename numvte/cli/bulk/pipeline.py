"""One run of any task, from the input's rows to the output files."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from numvte.batch.parallel import ordered_map, usable_cores
from numvte.cascade import Answer
from numvte.cli.bad_rows import BadRows
from numvte.cli.bulk.outputs import Outputs, routes
from numvte.cli.bulk.progress import RunSummary, progress_bar
from numvte.cli.bulk.records import Records
from numvte.cli.bulk.tasks import Outcome, Task
from numvte.errors import InputError
from numvte.evaluation.formats import as_text
from numvte.files.clashes import Destinations
from numvte.files.formats import output_format
from numvte.files.output import atomic_output
from numvte.files.reader import RowFile
from numvte.files.rows import MissingColumnsError, Row
from numvte.terminal import visible

if TYPE_CHECKING:
    from numvte.cli.bulk.comparing import Corpus

Outcomes = Iterator[tuple[Row, Outcome]]
Answers = Iterator[tuple[tuple[Row, Outcome], Answer | None]]
"""Each outcome with the cascade's answer, where there is a model and no error."""


def run_file(
    arguments: argparse.Namespace,
    task: Task,
    ask_model: Callable[[Outcomes], Answers] | None = None,
    audit: bool = False,
    corpus: Corpus | None = None,
) -> int:
    """`arguments` has `file` and the options of `cli.file_options`. Gives the exit status."""
    chosen = routes(arguments.output, arguments.decided, arguments.undecided)
    scores_path = corpus.path if corpus else None
    paths = [path for path, _ in chosen] + [path for path in (arguments.report, scores_path) if path is not None]
    destinations = Destinations(paths)
    destinations.refuse([arguments.file])
    columns = [*task.columns, *filter(None, [arguments.id_column])]
    source = RowFile(arguments.file, columns, arguments.input_format, arguments.encoding, arguments.delimiter)
    records = Records(task, arguments.id_column, with_model=ask_model is not None, audit=audit)
    summary = RunSummary(audit)
    with BadRows() as bad_rows, ExitStack() as stack:
        # Outputs are opened first, so that a wrong path is met before the work and not after it.
        outputs = Outputs(stack, records, chosen, arguments.format, arguments.bom)
        report = None
        if arguments.report is not None:
            from numvte.cli.bulk.report import RunReport

            output_format(arguments.report, ["html"], "the report")
            report = RunReport(stack.enter_context(atomic_output(arguments.report)), source.name)
        scores_file = None if scores_path is None else stack.enter_context(atomic_output(scores_path))
        rows = _rows(source, task, destinations)
        outcomes = stack.enter_context(closing(ordered_map(task, rows, arguments.jobs or usable_cores())))
        answers = ask_model(outcomes) if ask_model else ((item, None) for item in outcomes)
        # Rows on the terminal show the progress themselves, and a bar would be torn by them.
        shows_bar = sys.stderr.isatty() and not arguments.quiet and not ("-" in paths and sys.stdout.isatty())
        draw = stack.enter_context(progress_bar(summary, lambda: source.share_read)) if shows_bar else None
        for (row, outcome), answer in answers:
            record = records.record(row, outcome, answer)
            outputs.write(record)
            summary.add(record, row.line, answer)
            if outcome.error:
                bad_rows.add(row.line, outcome.error)
            if report:
                report.add(record["id"], row, outcome, answer)
            if corpus:
                corpus.add(outcome)
            if draw:
                draw()
        scores = corpus.finish(scores_file) if corpus else None
        if report:
            report.finish(summary, scores)
        outputs.finish(records.arrow_types(source.arrow_types))
    notes = [f"your column {old!r} is kept as {new!r}" for old, new in records.renamed.items()]
    for line in [] if arguments.quiet else [*notes, *summary.disputes(), str(summary)]:
        print(visible(f"numvte: {line}"), file=sys.stderr)
    if scores and scores.tables and not arguments.quiet:
        print(f"\n{as_text(scores)}", end="", file=sys.stderr)
    return bad_rows.exit_status


def _rows(source: RowFile, task: Task, destinations: Destinations) -> Iterator[Row]:
    try:
        for row in source.rows():
            destinations.refuse(task.files_named(row), f"a file that line {row.line} reads")
            yield row
    except MissingColumnsError as error:
        raise InputError(f"{error}. The options that end in -column name other columns; see --help") from error
