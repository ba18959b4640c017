"""What only a process of its own shows: pipes, redirections, signals and a terminal."""

import gzip
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE

import pytest

from numvte.checker import default_checker
from numvte.cli import main

pytestmark = [
    pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals"),
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]
RUN = [sys.executable, "-m", "numvte", "run"]
NLVR = (Path(__file__).parents[2] / "examples/nlvr.jsonl").read_text()


class Forked:
    """`numvte` in a fork of this process, which has the engine loaded already. A stream that is not given is a pipe."""

    def __init__(self, *arguments, stdin=None, stdout=None, stderr=None, hangup=signal.SIG_DFL):
        default_checker()
        pipes = [os.pipe(), os.pipe()[::-1], os.pipe()[::-1]]
        self.pid = os.fork()
        if not self.pid:
            status = 99
            try:
                os.setsid()
                signal.signal(signal.SIGINT, signal.default_int_handler)
                signal.signal(signal.SIGHUP, hangup)
                for number, (given, (own, other)) in enumerate(zip((stdin, stdout, stderr), pipes, strict=True)):
                    os.dup2(own if given is None else given, number)
                    os.close(own)
                    os.close(other)
                sys.stdin, sys.stdout, sys.stderr = (os.fdopen(n, "rww"[n], 1, closefd=False) for n in range(3))
                status = main(arguments)
            except SystemExit as leaving:
                status = leaving.code
            finally:
                os._exit(status)
        for own, _ in pipes:
            os.close(own)
        self.stdin, self.stdout, self.stderr = (
            os.fdopen(end, mode) for (_, end), mode in zip(pipes, "wrr", strict=True)
        )

    def finish(self):
        """Standard error and the exit status. It returns only when no worker is left to hold the pipe open."""
        error = self.stderr.read()
        for stream in (self.stdin, self.stdout, self.stderr):
            stream.close()
        return error, os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])

    def feed(self, text, folder):
        """Send rows, and wait until some of their answers are in a partial file."""
        print(text, file=self.stdin, flush=True)
        while not any(part.stat().st_size for part in folder.glob(".*.part")):
            assert os.waitpid(self.pid, os.WNOHANG) == (0, 0), self.stderr.read()
            time.sleep(0.005)


def shown_on_terminal(*arguments, stream):
    screen, terminal = os.openpty()
    process = Forked(*arguments, **{stream: terminal})
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # Linux's way to end a terminal's output
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    process.finish()
    return shown


def test_each_answer_comes_before_the_next_row_is_sent_and_a_closed_pipe_ends_quietly(pairs):
    """A real process, as Python flushes once more when it exits."""
    with subprocess.Popen([*RUN, "-"], stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True) as process:
        for pair in pairs:
            print(json.dumps(pair), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["id"] == pair["id"]
        process.stdout.close()
        print(json.dumps(pairs[0]), file=process.stdin, flush=True)
        assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.parametrize("options", [["--jobs", "2"], ["--format", "csv"]])
def test_a_closed_pipe_ends_quietly(save, pairs, options):
    process = Forked("run", save(pairs * 100), *options)
    process.stdout.readline()
    process.stdout.close()
    assert process.finish() == ("", 141)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(
    "command",
    [
        "run - -o out",
        "run - -o out --jobs 2",
        "mesh tag - --text-column premise -o out",
        "contrast - -o out",
        "nlvr - --rows out",
    ],
)
def test_an_interrupted_command_leaves_the_older_file(folder, pairs, number, command):
    (folder / "out").write_text("old")
    process = Forked(*command.split())
    process.feed(NLVR * 3 if "nlvr" in command else "\n".join(map(json.dumps, pairs * 40)), folder)
    os.killpg(process.pid, number)  # as a terminal does, to the workers too
    assert process.finish() == ("", 128 + number)
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"out": "old"}


def test_a_run_under_nohup_goes_on(folder, pairs):
    process = Forked("run", "-", "-q", "-o", "out", hangup=signal.SIG_IGN)
    process.feed("\n".join(map(json.dumps, pairs * 10)), folder)
    os.killpg(process.pid, signal.SIGHUP)
    process.stdin.close()
    assert process.finish() == ("", 0)
    assert len((folder / "out").read_text().splitlines()) == 40


def test_workers_end_with_a_killed_parent(save, pairs):
    process = Forked("run", save(pairs * 500), "--jobs", "2")
    process.stdout.readline()
    os.kill(process.pid, signal.SIGKILL)
    assert process.finish()[1] == -signal.SIGKILL


@pytest.mark.parametrize(
    ("command", "streams"),
    [
        ("run - -o in.jsonl", ["stdin"]),
        ("run /dev/stdin --report in.jsonl", ["stdin"]),
        ("run in.jsonl", ["stdout"]),
        ("run in.jsonl -o /dev/stdout", ["stdout"]),
        ("run -", ["stdin", "stdout"]),
        ("mesh tag - -o in.jsonl", ["stdin"]),
        ("contrast in.jsonl", ["stdout"]),
        ("nlvr in.jsonl", ["stdout"]),
        ("article in.jsonl --json", ["stdout"]),
    ],
)
def test_a_redirection_does_not_hide_that_an_output_is_the_input(save, pairs, folder, command, streams):
    before = (folder / save(pairs)).read_text()
    with open("in.jsonl") as stdin, open("in.jsonl", "a") as stdout:
        files = {"stdin": stdin.fileno(), "stdout": stdout.fileno()}
        error, status = Forked(*command.split(), **{name: files[name] for name in streams}).finish()
    assert (status, "is the input" in error, (folder / "in.jsonl").read_text()) == (2, True, before)


def test_an_input_that_breaks_off_leaves_the_older_file(run, folder, pairs):
    (folder / "in.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, pairs * 100)).encode())[:-10])
    (folder / "out.csv").write_text("old")
    status, _, err = run("in.jsonl.gz", "-o", "out.csv")
    assert (status, (folder / "out.csv").read_text()) == (2, "old")
    assert "cut short" in err and len(os.listdir(folder)) == 2


def test_a_terminal_gets_a_progress_bar(save, pairs, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    shown = shown_on_terminal("run", save(pairs), "-o", "out.csv", stream="stderr")
    assert b"100%" in shown and b"4 rows: 3 decided" in shown


@pytest.mark.parametrize("options", ["run --format csv", "mesh tag --text-column premise -o out --labels -"])
def test_a_table_on_a_terminal_spells_out_escape_codes(save, pairs, options):
    shown = shown_on_terminal(*options.split(), save([pairs[0] | {"id": "a\x1b[31m"}]), stream="stdout")
    assert rb"a\x1b[31m" in shown and b"\x1b" not in shown


def test_help_loads_nothing_heavy():
    done = subprocess.run([sys.executable, "-X", "importtime", *RUN[1:], "--help"], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "--undecided" in done.stdout and "numvte.cli" in imported
    assert not imported & {"spacy", "numpy", "torch", "pyarrow", "numvte.checker"}
