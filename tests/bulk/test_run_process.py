"""What only a real process shows: pipes, signals and a terminal."""

import gzip
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from subprocess import PIPE

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")
RUN = [sys.executable, "-m", "numvte", "run"]


def test_each_answer_comes_before_the_next_row_is_sent(pairs):
    with subprocess.Popen([*RUN, "-"], stdin=PIPE, stdout=PIPE, text=True) as process:
        for pair in pairs:
            print(json.dumps(pair), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["id"] == pair["id"]


@pytest.mark.parametrize("options", [[], ["--jobs", "2"], ["--format", "csv"]])
def test_a_closed_pipe_ends_quietly(save, pairs, options):
    with subprocess.Popen([*RUN, save(pairs * 100), *options], stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_the_older_file(folder, save, pairs, number, jobs):
    (folder / "out.jsonl").write_text("old")
    command = [*RUN, "-", "-o", "out.jsonl", "--jobs", jobs]
    with subprocess.Popen(command, stdin=PIPE, stderr=PIPE, text=True, start_new_session=True) as process:
        print("\n".join(map(json.dumps, pairs * 100)), file=process.stdin, flush=True)
        while process.poll() is None and not any(part.stat().st_size for part in folder.glob(".*.part")):
            time.sleep(0.02)
        os.killpg(process.pid, number)  # as a terminal does, to the workers too
        assert (process.stderr.read(), process.wait()) == ("", 128 + number)
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"out.jsonl": "old"}


def test_workers_end_with_a_killed_parent(save, pairs):
    with subprocess.Popen([*RUN, save(pairs * 500), "--jobs", "2"], stdout=PIPE) as process:
        process.stdout.readline()
        process.kill()
        process.communicate(timeout=60)  # returns only when no worker holds the pipe open
    assert process.returncode == -signal.SIGKILL


def test_an_input_that_breaks_off_leaves_the_older_file(run, folder, pairs):
    (folder / "in.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, pairs * 100)).encode())[:-10])
    (folder / "out.csv").write_text("old")
    status, _, err = run("in.jsonl.gz", "-o", "out.csv")
    assert (status, (folder / "out.csv").read_text()) == (2, "old")
    assert "cut short" in err and len(os.listdir(folder)) == 2


def test_a_terminal_gets_a_progress_bar(save, pairs):
    screen, terminal = os.openpty()
    shown = b""
    with subprocess.Popen([*RUN, save(pairs), "-o", "out.csv"], stderr=terminal, env=os.environ | {"TERM": "xterm"}):
        os.close(terminal)
        with suppress(OSError):  # Linux's way to end a terminal's output
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert b"100%" in shown and b"4 rows: 3 decided" in shown


def test_help_loads_nothing_heavy():
    done = subprocess.run([sys.executable, "-X", "importtime", *RUN[1:], "--help"], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "--undecided" in done.stdout and "numvte.cli" in imported
    assert not imported & {"spacy", "numpy", "torch", "pyarrow", "numvte.checker"}
