"""`numvte eval medvte`: MedVTE's labels, blind or against joined premises."""

import argparse
from pathlib import Path

from numvte.cli.evaluation.options import add_study_options
from numvte.cli.figure_options import add_figure_options, figure_options_from
from numvte.cli.model_options import add_detector_option, add_device_option, detector_from
from numvte.cli.options import add_policy_option
from numvte.errors import InputError
from numvte.evaluation.downloads import splits


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source", metavar="SPLIT", help=f"{' or '.join(splits('medvte'))} (downloaded once), or a local file or folder"
    )
    group = parser.add_argument_group(
        "premises", "Without one, the rules see no image and cannot find a contradiction."
    )
    premise = group.add_mutually_exclusive_group()
    premise.add_argument("--medicat", type=Path, metavar="PATH", help="join the captions of MedICaT's JSON Lines")
    premise.add_argument("--figures", type=Path, metavar="PATH", help="join annotations by the figure's file name")
    premise.add_argument("--images", type=Path, metavar="FOLDER", help="join images by file name, for --detector")
    add_detector_option(group)
    add_device_option(group)
    group.add_argument(
        "--keep-sentence", action="store_true", help="leave the hypothesis in its caption, which leaks the answer"
    )
    add_policy_option(parser)
    add_study_options(parser)
    add_figure_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.cli.evaluation.runner import run_study
    from numvte.evaluation.medvte import medvte_data

    if arguments.device and not arguments.detector:
        raise InputError("--device needs --detector")
    if arguments.detector and not arguments.images:
        raise InputError("--detector needs --images")
    detector = detector_from(arguments) if arguments.detector else None
    premise = (arguments.medicat, arguments.keep_sentence, arguments.figures, figure_options_from(arguments))
    return run_study(arguments, medvte_data(arguments.source, *premise, arguments.policy, arguments.images, detector))
