"""`numvte mesh`: tag, mask and match Medical Subject Headings."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from numvte.cli.bad_rows import EXIT_STATUS, BadRows
from numvte.cli.bulk.figure_files import paths_in
from numvte.cli.commands import mesh_pretrain
from numvte.cli.figure_options import add_figure_options, figure_from
from numvte.cli.options import add_grammar_options, checker_from
from numvte.errors import InputError
from numvte.files import Row, atomic_output, read_rows
from numvte.files.clashes import refuse_clashes
from numvte.files.formats import output_format
from numvte.files.row_output import row_output
from numvte.files.rows import find_column
from numvte.terminal import visible

if TYPE_CHECKING:
    from numvte.mesh import Vocabulary

FORMAT_VERSION = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "MeSH is courtesy of the U.S. National Library of Medicine."
    tasks = parser.add_subparsers(title="tasks", metavar="TASK", required=True)
    for name, summary, add, task in (
        ("tag", "find each row's descriptors, as present, absent or uncertain", _add_tag_options, _tag),
        ("mask", "mask descriptors and lesion counts, for pre-training", _add_mask_options, _mask),
        ("match", "score a text against a premise by their descriptors", _add_match_options, _match),
        ("pretrain", "train Clinical-BERT on images and their texts", mesh_pretrain.add_arguments, mesh_pretrain.run),
    ):
        command = tasks.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        add(command)
        add_vocabulary_option(command)
        add_grammar_options(command)
        command.set_defaults(run_task=task)


def run(arguments: argparse.Namespace) -> int:
    return int(arguments.run_task(arguments))


def add_vocabulary_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--vocabulary",
        metavar="PATH",
        help="NLM's descriptor XML, gzipped or not, or a folder with terms.tsv and trees.tsv "
        "(default: the grammars' own terms)",
    )


def vocabulary_from(arguments: argparse.Namespace) -> Vocabulary | None:
    from numvte.mesh import load_vocabulary

    return None if arguments.vocabulary is None else load_vocabulary(arguments.vocabulary)


def _add_row_options(parser: argparse.ArgumentParser) -> None:
    parser.epilog = EXIT_STATUS
    parser.add_argument("-o", "--output", default="-", metavar="FILE", help="default: JSON Lines on standard output")
    parser.add_argument("--id-column", metavar="NAME", help="default: id, or else the row's number")
    parser.add_argument(
        "--text-column", action="append", metavar="NAME", help="default: text; several are joined by a blank line"
    )
    parser.add_argument("--encoding", metavar="NAME", help="default: UTF-8, UTF-16 or Windows-1252, as found")


def _add_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="rows with id and text: JSON Lines, CSV, TSV or Parquet; - is stdin"
    )
    _add_row_options(parser)


def _add_tag_options(parser: argparse.ArgumentParser) -> None:
    _add_file(parser)
    group = parser.add_argument_group("label matrix")
    group.add_argument("--labels", metavar="FILE.csv", help="also write a row-by-descriptor matrix of 1 and 0")
    group.add_argument(
        "--descriptor",
        action="append",
        default=[],
        metavar="ID_OR_NAME",
        help="a column of the matrix; repeatable (default: every descriptor found)",
    )
    group.add_argument("--uncertain", choices=("1", "0", "-1"), help="the value of an uncertain label (default: 1)")


def _add_mask_options(parser: argparse.ArgumentParser) -> None:
    _add_file(parser)
    parser.add_argument("--rate", type=float, default=0.15, help="the share of spans to select (default: 0.15)")
    parser.add_argument("--seed", type=int, default=0, help="default: 0")
    parser.add_argument("--counts", action="store_true", help="select lesion counts too")
    parser.add_argument("--mask-token", default="[MASK]", metavar="TEXT", help="default: [MASK]")


def _add_match_options(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s (PREMISE TEXT | --figure FILE TEXT | --file FILE) [options]"
    parser.add_argument("texts", nargs="*", metavar="TEXT", help="the premise, then the text to score")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--figure", metavar="FILE", help="take the premise from a findings list, a mask or boxes")
    source.add_argument("--file", metavar="FILE", help="score every row, each with id, premise and text")
    parser.add_argument("--json", action="store_true", help="print JSON, as --file does")
    _add_row_options(parser)
    add_figure_options(parser)


def _tag(arguments: argparse.Namespace) -> int:
    from numvte.mesh import Tagger
    from numvte.mesh.labels import LabelMatrix

    if not arguments.labels and (arguments.descriptor or arguments.uncertain):
        raise InputError("--descriptor and --uncertain shape the label matrix; name its file with --labels")
    _check_outputs(arguments, arguments.output, *filter(None, [arguments.labels]))
    delimiter = "," if output_format(arguments.labels or "", ["csv", "tsv"], "the label matrix") == "csv" else "\t"
    tagger = Tagger(vocabulary_from(arguments), checker=checker_from(arguments))
    matrix = LabelMatrix(tagger, arguments.descriptor, arguments.uncertain or "1")

    def tag(row_id: Any, row: Row) -> dict[str, Any]:
        tags = None
        try:
            tags = tagger.tag(_text_of(row, arguments))
        finally:
            if arguments.labels:
                matrix.add(row_id, tags)
        return {"mesh": [tag.to_dict() for tag in tags]}

    with ExitStack() as stack:
        labels = stack.enter_context(atomic_output(arguments.labels)) if arguments.labels else None
        status = _each_row(arguments, tag, {"mesh": []})
        if labels:
            matrix.write(labels, delimiter)
    return status


def _mask(arguments: argparse.Namespace) -> int:
    from numvte.mesh import Masker

    _check_outputs(arguments, arguments.output)
    options = {name: getattr(arguments, name) for name in ("rate", "seed", "counts", "mask_token")}
    masker = Masker(vocabulary_from(arguments), checker=checker_from(arguments), **options)
    nothing: dict[str, Any] = {"text": None, "masked": None, "targets": []}
    return _each_row(arguments, lambda _, row: masker.mask(_text_of(row, arguments)).to_dict(), nothing)


def _match(arguments: argparse.Namespace) -> int:
    from numvte.mesh import Matcher

    if len(arguments.texts) != (0 if arguments.file else 1 if arguments.figure else 2):
        raise InputError("give a premise and a text, each in quotes; or --figure FILE and a text; or only --file FILE")
    _check_outputs(arguments, arguments.output)
    matcher = Matcher(vocabulary_from(arguments), checker=checker_from(arguments))
    if arguments.file:
        return _each_row(
            arguments,
            lambda _, row: matcher.match(row.text("premise"), _text_of(row, arguments)).to_dict(),
            {"score": None, "alignment": []},
            "premise",
        )
    premise = figure_from(arguments, arguments.figure) if arguments.figure else arguments.texts[0]
    match = matcher.match(premise, arguments.texts[-1])
    record = match.to_dict() | {"format": FORMAT_VERSION}
    format = output_format(
        arguments.output, ["json", "jsonl"] if arguments.json else ["txt", "json", "jsonl"], "a match"
    )
    text = visible(match.explain()) if format == "txt" else json.dumps(record, indent=2 if format == "json" else None)
    with atomic_output(arguments.output) as output:
        print(text, file=output)
    return 0


def _check_outputs(arguments: argparse.Namespace, *outputs: str) -> None:
    from numvte.mesh.nlm import vocabulary_files

    inputs = [arguments.file, *paths_in([value for name, value in vars(arguments).items() if "figure" in name], "")]
    inputs += vocabulary_files(Path(arguments.vocabulary)) if arguments.vocabulary else []
    refuse_clashes(inputs, outputs)


def _each_row(
    arguments: argparse.Namespace, work: Callable[[Any, Row], dict[str, Any]], nothing: dict[str, Any], *columns: str
) -> int:
    """Write one row for each row, in order. A bad row gets `nothing` and its error, and the run goes on."""
    with BadRows(arguments.file) as bad_rows, row_output(arguments.output) as write:
        for row_id, row in _identified_rows(arguments, columns):
            try:
                fields = work(row_id, row)
            except InputError as error:
                fields = nothing | {"error": str(error), "line": row.line}
                bad_rows.add(row.line, error)
            write({"id": row_id, **fields, "format": FORMAT_VERSION})
    return bad_rows.exit_status


def _identified_rows(arguments: argparse.Namespace, columns: tuple[str, ...]) -> Iterator[tuple[Any, Row]]:
    """Rows are numbered only in a file without ids, where a number cannot be taken for another row's id."""
    needed = [*columns, *(arguments.text_column or ["text"]), *filter(None, [arguments.id_column])]
    column = arguments.id_column or "id"
    numbered = None
    for number, row in enumerate(read_rows(arguments.file, needed, encoding=arguments.encoding), 1):
        if numbered is None and not row.error:
            numbered = find_column(row.values, column) is None
            if numbered and arguments.id_column:
                raise InputError(f"{arguments.file}:{row.line}: no {column!r} in this row")
        yield row.get(column, number if numbered else None), row


def _text_of(row: Row, arguments: argparse.Namespace) -> str:
    from numvte.mesh.labels import report_text

    return report_text(row, arguments.text_column or ["text"])
