"""`numvte eval pairs`: the labels of hypotheses against captions."""

import argparse

from numvte.cli.evaluation.options import add_caption_options, add_study_options
from numvte.cli.figure_options import add_figure_options
from numvte.cli.file_options import COLUMN_DEFAULTS, add_input_options
from numvte.cli.options import add_policy_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_caption_options(parser, "premise, hypothesis and loose, and optionally id, strict, policy and kind")
    own = {"figure": "none", "label": "loose, label or gold_label", "strict": "strict"}
    add_input_options(parser, COLUMN_DEFAULTS | own)
    add_policy_option(parser)
    add_study_options(parser)
    add_figure_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.cli.evaluation.caption_sets import read_pairs
    from numvte.cli.evaluation.runner import run_study
    from numvte.evaluation.pairs import pairs_data

    return run_study(arguments, pairs_data(read_pairs(arguments)))
