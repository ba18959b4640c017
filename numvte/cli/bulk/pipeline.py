"""One run, from the input's rows to the output files."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial

from numvte.batch.parallel import ordered_map, usable_cores
from numvte.cascade.routing import consult
from numvte.cli.bulk.outputs import Outputs, refuse_clashes, routes
from numvte.cli.bulk.progress import Tally, progress_bar
from numvte.cli.bulk.records import Records
from numvte.cli.bulk.tasks import Check, CheckBlind, Count, Outcome, Task
from numvte.cli.figure_options import figure_options_from
from numvte.cli.options import checker_from
from numvte.engine.logic import Label
from numvte.errors import InputError
from numvte.figure import load_figure
from numvte.files.output import atomic_output
from numvte.files.reader import RowFile
from numvte.files.rows import MissingColumnsError, Row

_TEXT_COLUMNS = ("text", "caption", "premise")


def run_file(arguments: argparse.Namespace) -> Tally:
    chosen = routes(arguments.output, arguments.decided, arguments.undecided)
    paths = [path for path, _ in chosen] + [arguments.report] * (arguments.report is not None)
    refuse_clashes(arguments.file, paths)
    task = _task(arguments)
    columns = [*task.columns, *filter(None, [arguments.id_column])]
    source = RowFile(arguments.file, columns, arguments.input_format, arguments.encoding, arguments.delimiter)
    records = Records(task, arguments.id_column, with_model=bool(arguments.model))
    tally = Tally()
    with ExitStack() as stack:
        # Outputs are opened first, so that a wrong path is met before the work and not after it.
        outputs = Outputs(stack, records, arguments.format, arguments.bom)
        for path, decided in chosen:
            outputs.add(path, decided)
        report = None
        if arguments.report is not None:
            from numvte.cli.bulk.report import Report

            report = Report(stack.enter_context(atomic_output(arguments.report)), source.name)
        answers = _answers(stack, source, task, arguments)
        # Rows on the terminal show the progress themselves, and a bar would be torn by them.
        shows_bar = sys.stderr.isatty() and not arguments.quiet and not ("-" in paths and sys.stdout.isatty())
        draw = stack.enter_context(progress_bar(tally, lambda: source.share_read)) if shows_bar else None
        for (row, outcome), model_label in answers:
            record = records.record(row, outcome, model_label)
            outputs.write(record)
            tally.add(record, by_model=model_label is not None)
            if report:
                report.add(record["id"], row, outcome, model_label)
            if draw:
                draw()
        if report:
            report.finish(tally)
        outputs.finish(records.arrow_types(source.arrow_types))
    tally.notes += [f"your column {old!r} is kept as {new!r}" for old, new in records.renamed.items()]
    return tally


def _task(arguments: argparse.Namespace) -> Task:
    shared = {"checker": checker_from(arguments), "trace": arguments.trace, "keep_results": bool(arguments.report)}
    hypothesis = arguments.hypothesis_column or "hypothesis"
    if arguments.count:
        return Count(texts=(arguments.text_column,) if arguments.text_column else _TEXT_COLUMNS, **shared)
    if arguments.blind:
        return CheckBlind(hypothesis=hypothesis, **shared)
    return Check(
        premise=arguments.premise_column or "premise",
        hypothesis=hypothesis,
        figure=arguments.figure_column,
        policy=arguments.policy,
        load_figure=partial(
            load_figure, options=figure_options_from(arguments), folder=os.path.dirname(arguments.file)
        ),
        **shared,
    )


def _answers(
    stack: ExitStack, source: RowFile, task: Task, arguments: argparse.Namespace
) -> Iterator[tuple[tuple[Row, Outcome], Label | None]]:
    outcomes = stack.enter_context(closing(ordered_map(task, _rows(source), arguments.jobs or usable_cores())))
    if not arguments.model:
        return ((item, None) for item in outcomes)
    from numvte.integrations.huggingface import NLIModel

    if arguments.quiet or not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    model = NLIModel(arguments.model, device=arguments.device, labels=arguments.model_labels)
    return consult(outcomes, model, lambda item: item[1].question, arguments.batch_size)


def _rows(source: RowFile) -> Iterator[Row]:
    try:
        yield from source.rows()
    except MissingColumnsError as error:
        raise InputError(f"{error}. Options such as --premise-column name other columns; see --help") from error
