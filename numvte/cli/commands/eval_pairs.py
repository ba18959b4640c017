"""`numvte eval pairs`: the labels of hypotheses against captions."""

import argparse

from numvte.cli.options import add_policy_option
from numvte.evaluation.options import add_caption_options, add_study_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_caption_options(parser, "premise, hypothesis and loose, and optionally id, strict, policy and kind")
    add_policy_option(parser)
    add_study_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.evaluation.pairs import pairs_from
    from numvte.evaluation.runner import evaluate

    evaluate(arguments, pairs_from(arguments))
    return 0
