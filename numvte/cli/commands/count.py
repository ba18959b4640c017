"""`numvte count`: the lesions in one text or figure, explained."""

import argparse
import json

from numvte.cli.figure_options import add_figure_options, figure_from
from numvte.cli.options import add_grammar_options, checker_from
from numvte.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", metavar="TEXT", help="a caption or a report")
    parser.add_argument("--figure", metavar="FILE", help="findings, a mask or boxes, in place of TEXT")
    parser.add_argument("--of", metavar="WORDS", help="count only these, such as 'nodules in the left lung'")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_figure_options(parser)
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if (arguments.text is None) == (arguments.figure is None):
        raise InputError("give either a text or --figure FILE")
    counted = figure_from(arguments, arguments.figure) if arguments.figure else arguments.text
    result = checker_from(arguments).count(counted, arguments.of)
    if arguments.json:
        print(json.dumps(result.to_dict(), indent=2))
    else:
        from numvte.cli.highlight import show_count

        show_count(result)
    return 0
