"""Measure numvte's speed, memory and start-up beside its peers, in one run. Needs Linux or macOS.

python benchmarks/speed.py --medspacy PYTHON --neural PYTHON --model cross-encoder/nli-deberta-v3-small

Every timing is a new process that sees each text once, so no result can come from a cache.
Run it with a default install: spaCy imports PyTorch wherever that is installed, which costs memory and time.
"""

import argparse
import itertools
import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from numvte import NumvteError, __version__
from numvte.batch.parallel import usable_cores
from numvte.cli.evaluation.caption_sets import read_pairs
from numvte.evaluation.downloads import fetch
from numvte.files import read_rows

HERE = Path(__file__).resolve().parent
NUMVTE = [sys.executable, "-m", "numvte"]
LONG_RUN = 200_000
PARTS = ("count", "check", "bulk", "start-up")
MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024  # in the unit of ru_maxrss


class Line(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    met: bool | None = None

    def __str__(self):
        outcome = "" if self.met is None else ": met" if self.met else ": MISSED"
        return f"| {self.measure} | {self.figure} | {self.target}{outcome} |"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process."""
    output: str


def run(*command):
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.read()[-2000:]}")
        return Run(seconds, usage.ru_maxrss / MEGABYTE, output.read())


def rates(folder, items, systems, rounds=1, python=sys.executable, options=()):
    """Each system's best items a second. The systems take turns, so that a busy moment slows them alike."""
    path = folder / "items.json"
    path.write_text(json.dumps(items))
    times = [
        [float(run(python, HERE / "timing.py", system, path, *options).output.split()[-1]) for system in systems]
        for _ in range(rounds)
    ]
    return [len(items) / min(column) for column in zip(*times, strict=True)]


def measure_count(arguments, folder):
    texts = list(dict.fromkeys(captions(arguments.corpus)))[: arguments.limit]
    ours, tokenizer = rates(folder, texts, ["count", "tokenizer"], arguments.rounds)
    yield Line(f"`count`, {len(texts):,} captions, one core", f"{ours:,.0f} a second")
    yield Line("spaCy's bare tokenizer", f"{tokenizer:,.0f} a second")
    yield Line("`count`'s time over the tokenizer's", f"{tokenizer / ours:.1f}×", "at most 4×", tokenizer / ours <= 4)
    if arguments.medspacy:
        (peer,) = rates(folder, texts, ["medspacy"], python=arguments.medspacy)
        yield Line("medspaCy", f"{peer:,.0f} a second")
        yield Line("`count`'s speed over medspaCy's", f"{ours / peer:.1f}×", "at least 10×", ours / peer >= 10)


def measure_check(arguments, folder):
    cases = pairs(arguments)
    items = list(distinct(cases, min(len(cases), arguments.limit or len(cases))))
    (ours,) = rates(folder, items, ["check"], arguments.rounds)
    yield Line(f"`check`, {len(items):,} pairs, one core", f"{ours:,.0f} a second")
    if arguments.model:
        (peer,) = rates(folder, items, ["model"], python=arguments.neural, options=[arguments.model])
        yield Line(arguments.model, f"{peer:,.1f} a second")
        yield Line("`check`'s speed over the model's", f"{ours / peer:.0f}×", "at least 100×", ours / peer >= 100)


def measure_bulk(arguments, folder):
    cases = pairs(arguments)
    long = arguments.limit or LONG_RUN
    short = max(long // 10, 1)

    def bulk(length, jobs):
        with open(folder / "rows.jsonl", "w") as file:
            for premise, hypothesis in distinct(cases, length):
                print(json.dumps({"premise": premise, "hypothesis": hypothesis}), file=file)
        return run(*NUMVTE, "run", folder / "rows.jsonl", "--jobs", jobs, "-o", folder / "out.jsonl")

    small, one, two = bulk(short, 1), bulk(long, 1), bulk(long, 2)
    yield Line(f"`run`, {long:,} rows, one job", f"{long / one.seconds:,.0f} a second")
    gain = one.seconds / two.seconds
    yield Line("`run --jobs 2` over one job", f"{gain:.2f}×", "at least 1.7×", gain >= 1.7)
    for name, found in ((f"{short:,} rows", small), (f"{long:,} rows", one), (f"{long:,} rows, two jobs", two)):
        yield Line(f"memory a process, {name}", f"{found.megabytes:.0f} MB", "under 300 MB", found.megabytes < 300)
    growth = one.megabytes / small.megabytes
    yield Line("memory, the long run over the short", f"{growth:.2f}×", "at most 1.05×", growth <= 1.05)


def measure_start_up(arguments, folder):
    commands = (
        [*NUMVTE, "--help"],
        [*NUMVTE, "check", "CT shows three 2 cm liver cysts.", "There are two cysts."],
        [sys.executable, "-c", "import spacy; spacy.blank('en')"],
    )
    times = [[run(*command).seconds for command in commands] for _ in range(arguments.rounds)]
    usage, check, spacy = map(min, zip(*times, strict=True))
    probe = "import atexit, sys, numvte.cli; atexit.register(lambda: print('spacy' in sys.modules)); numvte.cli.main()"
    light = all(
        run(sys.executable, "-c", probe, *words, "--help").output.endswith("False\n") for words in ([], ["run"])
    )
    yield Line("`numvte --help`", f"{usage:.2f} s", "without importing spaCy", light)
    yield Line("one `numvte check`", f"{check:.2f} s")
    yield Line("importing spaCy and building a blank pipeline", f"{spacy:.2f} s")
    yield Line("`numvte check`'s time over that", f"{check / spacy:.2f}×", "at most 2×", check / spacy <= 2)


def captions(corpus):
    if corpus:
        return [row.text("text") for row in read_rows(corpus, ["text"])]
    lines = fetch("roco-validation").read_text(encoding="utf-8").split("\n")
    return [caption for line in lines if (caption := line.partition("\t")[2].strip())]


def pairs(arguments):
    options = argparse.Namespace(files=[arguments.pairs], texts=[], skip_missing=True, part="all", policy="medvte")
    return read_pairs(options).cases


def distinct(cases, length):
    """The pairs, repeated as needed. Several share a caption, so each premise gets a figure number of its own."""
    for number, case in zip(range(1, length + 1), itertools.cycle(cases)):
        yield f"Figure {number}. {case.text}", case.hypothesis


def processor():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    return next((line.partition(":")[2].strip() for line in lines if "model name" in line), platform.machine())


def positive(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--corpus", metavar="FILE", help="rows with `text` (default: download ROCO's validation set)")
    parser.add_argument("--pairs", type=Path, default=HERE / "captions/pairs.jsonl", metavar="FILE", help="pairs")
    parser.add_argument("--medspacy", metavar="PYTHON", help="the interpreter of an environment with medspaCy")
    parser.add_argument("--model", metavar="NAME", help="an NLI model to compare `check` with")
    parser.add_argument("--neural", default=sys.executable, metavar="PYTHON", help="the interpreter for the model")
    parser.add_argument("--only", action="append", choices=PARTS, help="measure only this; repeatable")
    parser.add_argument("--limit", type=positive, metavar="N", help=f"rows a measure (default: all; bulk {LONG_RUN:,})")
    parser.add_argument("--rounds", type=positive, default=3, metavar="N", help="best of N short timings (default: 3)")
    arguments = parser.parse_args()
    measures = dict(zip(PARTS, (measure_count, measure_check, measure_bulk, measure_start_up), strict=True))
    print(f"numvte {__version__}, Python {platform.python_version()}, {usable_cores()} cores of {processor()}\n")
    if find_spec("torch"):
        print("PyTorch is installed, and counts towards memory and start-up wherever spaCy is imported.\n")
    print("| measure | figure | target |\n|---|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        for part in arguments.only or PARTS:
            for line in measures[part](arguments, Path(folder)):
                print(line, flush=True)


if __name__ == "__main__":
    try:
        main()
    except (NumvteError, OSError) as error:
        sys.exit(f"error: {error}")
