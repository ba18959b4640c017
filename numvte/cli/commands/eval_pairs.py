"""`numvte eval pairs`: the labels of hypotheses against captions."""

import argparse

from numvte.cli.evaluation.options import add_caption_options, add_study_options
from numvte.cli.options import add_policy_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_caption_options(parser, "premise, hypothesis and loose, and optionally id, strict, policy and kind")
    add_policy_option(parser)
    add_study_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.cli.evaluation.pairs import pairs_from
    from numvte.cli.evaluation.runner import evaluate

    evaluate(arguments, pairs_from(arguments))
    return 0
