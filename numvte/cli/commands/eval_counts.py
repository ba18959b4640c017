"""`numvte eval counts`: the total of lesions that each text shows."""

import argparse

from numvte.cli.evaluation.options import add_caption_options, add_study_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_caption_options(parser, "text, min and max, and optionally id and kind")
    add_study_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.cli.evaluation.counts import counts_from
    from numvte.cli.evaluation.runner import evaluate

    evaluate(arguments, counts_from(arguments))
    return 0
