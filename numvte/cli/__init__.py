"""The `numvte` command. Each subcommand is a module of `commands`, imported only when it runs."""

import argparse
import io
import os
import signal
import sys
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import NoReturn

from numvte import __version__
from numvte.errors import NumvteError
from numvte.terminal import visible

# Each module has `add_arguments(parser)` and `run(arguments) -> exit status`.
COMMANDS = {
    "check": "label one hypothesis against a caption or a figure, with the reasons",
    "count": "count the lesions in one text or figure",
    "run": "check or count every row of a file",
    "compare": "score generated reports against their references",
    "eval": "score the rules on a data set",
    "contrast": "make minimal pairs from counted sentences",
    "train": "fine-tune an NLI model for the cascade",
    "article": "check an article's body text against its captions",
    "rules": "list, show and test the grammars",
    "parse": "show how the grammar parses one text",
    "nlvr": "predict NLVR's labels",
    "mesh": "tag, mask and match Medical Subject Headings",
}
_USAGE_ERROR, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        with _exit_on_termination(), warnings.catch_warnings():
            warnings.showwarning = _show_warning
            status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more on exit, and would report the closed pipe then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except (NumvteError, OSError) as error:
        print(visible(f"numvte: error: {error}"), file=sys.stderr)
        return _USAGE_ERROR
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


@contextmanager
def _exit_on_termination() -> Iterator[None]:
    """Python's default is to die on these signals without unwinding, which would leave partial files behind."""

    def leave(number: int, _: object) -> NoReturn:
        raise SystemExit(128 + number)

    is_main = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if is_main and hasattr(signal, name)]
    # A signal that is ignored, as SIGHUP is under nohup, stays so.
    previous = {
        number: signal.signal(number, leave) for number in numbers if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(visible(message))


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    print(visible(f"numvte: warning: {message}"), file=sys.stderr)


def _dispatch(argv: list[str]) -> int:
    parser = _Parser(prog="numvte", description="Reason about lesion counts in medical figures.")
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
