"""`numvte eval`: one subcommand for each data set, in the module `eval_NAME`."""

import argparse
from importlib import import_module

# Each module has `add_arguments(parser)` and `run(arguments) -> exit status`, and loads the engine only in `run`.
DATA_SETS = {
    "medvte": "score MedVTE's loose and strict labels",
    "pairs": "score labelled pairs of a caption and a hypothesis",
    "counts": "score lesion totals",
    "nlvr": "score NLVR's labels",
    "openi": "score MeSH tags against the codes of Open-i's reports",
    "negex": "score negation on the NegEx sentences",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(title="data sets", metavar="SET", required=True)
    for name, summary in DATA_SETS.items():
        module = import_module(f"numvte.cli.commands.eval_{name}")
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        module.add_arguments(command)
        command.set_defaults(run_evaluation=module.run)


def run(arguments: argparse.Namespace) -> int:
    return int(arguments.run_evaluation(arguments))
