"""`numvte eval counts`: the total of lesions that each text shows."""

import argparse

from numvte.cli.evaluation.options import add_caption_options, add_study_options
from numvte.cli.file_options import COLUMN_DEFAULTS, add_input_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_caption_options(parser, "text, min and max, and optionally id and kind")
    columns = {"id": COLUMN_DEFAULTS["id"], "text": "text, caption or premise", "count": "count, or min and max"}
    add_input_options(parser, columns)
    add_study_options(parser, has_labels=False)


def run(arguments: argparse.Namespace) -> int:
    from numvte.cli.evaluation.caption_sets import read_counts
    from numvte.cli.evaluation.runner import run_study
    from numvte.evaluation.counts import counts_data

    return run_study(arguments, counts_data(read_counts(arguments)))
