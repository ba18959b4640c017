"""Options that several commands share."""

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numvte.checker import Checker


def add_grammar_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("grammar")
    group.add_argument("--grammar", action="append", default=[], metavar="FOLDER", help="add your own rules")
    group.add_argument("--disable", action="append", default=[], metavar="ID", help="switch off a rule or a family")
    group.add_argument("--scispacy", action="store_true", help="resolve abbreviations that a caption defines")


def add_policy_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--policy",
        choices=("medvte", "closed"),
        default="medvte",
        help="whether the premise is a slice of the case (medvte, the default) or all of it (closed)",
    )


def checker_from(arguments: argparse.Namespace) -> "Checker":
    from numvte.checker import Checker, default_checker

    if not (arguments.grammar or arguments.disable or arguments.scispacy):
        return default_checker()
    return Checker(grammars=arguments.grammar, disable=arguments.disable, scispacy=arguments.scispacy)
