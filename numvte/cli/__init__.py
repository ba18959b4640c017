"""The `numvte` command. Each subcommand is a module of `commands`, imported only when it runs."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from numvte import __version__
from numvte.errors import NumvteError

# Each module has `add_arguments(parser)` and `run(arguments) -> exit status`.
COMMANDS = {
    "check": "label one hypothesis against a caption or a figure, with the reasons",
    "count": "count the lesions in one text",
    "run": "check or count every row of a file",
    "eval": "score the rules on a data set",
    "contrast": "make minimal pairs from counted sentences",
    "article": "check an article's body text against its captions",
    "rules": "list, show and test the grammars",
    "nlvr": "predict NLVR's labels",
    "mesh": "tag, mask and match Medical Subject Headings",
}
_USAGE_ERROR, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more on exit, and would report the closed pipe then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except (NumvteError, OSError) as error:
        print(f"numvte: error: {error}", file=sys.stderr)
        return _USAGE_ERROR
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _dispatch(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="numvte", description="Reason about lesion counts in medical figures.")
    parser.add_argument("--version", action="version", version=f"numvte {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if argv[:1] == [name]:
            module = import_module(f"numvte.cli.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run_command=module.run)
    arguments = parser.parse_args(argv)
    return int(arguments.run_command(arguments))
