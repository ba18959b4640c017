"""`numvte check`: one hypothesis, explained."""

import argparse
import json

from numvte.cli.figure_options import add_figure_options, figure_from, figure_options_from
from numvte.cli.model_options import add_detector_option, add_device_option, detector_from
from numvte.cli.options import add_grammar_options, add_policy_option, checker_from
from numvte.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("premise", nargs="?", metavar="PREMISE", help="a figure's caption")
    parser.add_argument("hypothesis", metavar="HYPOTHESIS", help="the sentence to label")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--figure", metavar="FILE", help="findings, a mask, boxes or an image, in place of PREMISE")
    instead.add_argument("--blind", action="store_true", help="use no premise, and presume in-figure counts right")
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    add_policy_option(parser)
    images = parser.add_argument_group("images")
    add_detector_option(images)
    add_device_option(images)
    add_figure_options(parser)
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if (arguments.premise is None) != bool(arguments.figure or arguments.blind):
        raise InputError("give the hypothesis with one of: a caption before it, --figure FILE, or --blind")
    for option, needed in (("detector", "figure"), ("device", "detector")):
        if getattr(arguments, option) and not getattr(arguments, needed):
            raise InputError(f"--{option} needs --{needed}")
    premise = arguments.premise
    if arguments.detector:
        from numvte.figure.images import read_image

        premise = read_image(arguments.figure, detector_from(arguments), figure_options_from(arguments))
    elif arguments.figure:
        premise = figure_from(arguments, arguments.figure)
    checker = checker_from(arguments)
    if arguments.blind:
        verdict = checker.check_blind(arguments.hypothesis)
    else:
        verdict = checker.check(premise, arguments.hypothesis, arguments.policy)
    if arguments.json:
        print(json.dumps(verdict.to_dict(), indent=2))
    else:
        from numvte.cli.highlight import show_verdict

        show_verdict(verdict)
    return 0
