"""`numvte count`: the lesions in one text, explained."""

import argparse
import json

from numvte.cli.options import add_grammar_options, checker_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="a caption or a report")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    result = checker_from(arguments).count(arguments.text)
    if arguments.json:
        print(json.dumps(result.to_dict(), indent=2))
    else:
        from numvte.cli.highlight import show_count

        show_count(result)
    return 0
