"""What holds for the outputs of all the commands that read rows."""

import csv
import json
from contextlib import suppress
from pathlib import Path

import pytest

from numvte.cli import main
from numvte.files import read_rows

TESTS = Path(__file__).parents[1]
FAULTS = TESTS / "files" / "faults"
SCENE = json.loads((TESTS.parent / "examples/nlvr.jsonl").read_text().splitlines()[0])
ESCAPED = json.loads((FAULTS / "escape_medicat.jsonl").read_text())
ROW = SCENE | {"text": "Two cysts.", "premise": "Two cysts.", "hypothesis": "There are two cysts."}
PAIR = {"premise": "Two cysts.", "hypothesis": "There are two cysts.", "loose": "entailment"}
WRITERS_OF_ROWS = [
    "run in.jsonl -o",
    "mesh tag in.jsonl -o",
    "mesh mask in.jsonl -o",
    "mesh match --file in.jsonl -o",
    "contrast in.jsonl -o",
    "nlvr in.jsonl --rows",
    "eval nlvr in.jsonl --resamples 1 --rows",
    "eval pairs pairs.jsonl --resamples 1 --rows",
]


@pytest.fixture
def numvte(save, capsys):
    save([ROW])
    save([PAIR], "pairs.jsonl")

    def run(command, *more):
        status = 2
        with suppress(SystemExit):
            status = main([*command.split(), *map(str, more)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("command", WRITERS_OF_ROWS)
def test_rows_are_written_in_the_format_of_their_name(numvte, folder, command):
    parquet = pytest.importorskip("pyarrow.parquet")
    assert [numvte(command, name)[0] for name in ("x.jsonl", "x.json", "x.csv", "x.parquet")] == [0] * 4
    lines = [json.loads(line) for line in (folder / "x.jsonl").read_text().splitlines()]
    key = next(iter(lines[0]))
    assert json.loads((folder / "x.json").read_text()) == lines
    with open("x.csv", newline="") as file:
        cells = list(csv.DictReader(file))
    assert [row[key] for row in cells] == [str(row[key]) for row in lines]
    assert set(cells[0]) >= set(lines[0])
    assert parquet.read_table("x.parquet")[key].to_pylist() == [row[key] for row in lines]


@pytest.mark.parametrize(
    "command",
    [
        *(f"{command} x.xlsx.gz" for command in WRITERS_OF_ROWS),
        *(f"run in.jsonl -o x.{ending}" for ending in ("sqlite", "nrrd", "raw")),
        "run in.jsonl --report x.csv",
        "mesh tag in.jsonl --labels x.jsonl",
        "mesh match cyst cyst -o x.csv",
        "nlvr in.jsonl -o x.jsonl",
        "nlvr in.jsonl --explain -o x.csv",
        "nlvr in.jsonl --parse -o x.csv",
        "nlvr in.jsonl --report x.pdf",
        "eval pairs pairs.jsonl -o x.csv",
        "eval pairs pairs.jsonl --report x.json",
        "eval nlvr in.jsonl -o x.html",
    ],
)
def test_a_name_that_promises_another_format_is_refused(numvte, folder, command):
    status, said = numvte(command)
    assert (status, "end the name x." in said, list(folder.glob("*x.*"))) == (2, True, [])


def test_a_match_is_json_in_a_file_of_that_name(numvte, folder):
    numvte("mesh match cyst cyst -o x.json")
    assert json.loads((folder / "x.json").read_text())["score"] == 1


@pytest.mark.parametrize(
    "command",
    [
        "run in.jsonl",
        "rules coverage in.jsonl --text-column counted",
        "run in.jsonl --count --text-column missing",
        "mesh tag in.jsonl",
        "mesh match --file in.jsonl",
        "nlvr in.jsonl",
        "nlvr in.jsonl --explain",
        "nlvr in.jsonl --parse",
        *(f"eval pairs pairs.jsonl --format {form}" for form in ("text", "json", "markdown", "latex")),
        "eval pairs untold.jsonl",
        "eval nlvr \x1b[31m.jsonl",
        "run \x1b[31m.missing",
        "run in.jsonl \x1b[31m",
    ],
)
def test_escape_codes_are_shown_as_text(numvte, save, command):
    name, text = ESCAPED["pdf_hash"], ESCAPED["s2_caption"]
    row = ROW | {
        "id": name,
        "identifier": name,
        "text": text,
        "premise": text,
        "sentence": text,
        "counted": f"Two zorbs {name}.",
    }
    save([row])
    save([row], "\x1b[31m.jsonl")
    save([PAIR | {"id": name, "kind": name, "premise": text}], "pairs.jsonl")
    save([PAIR | {"id": name, "premise": None}], "untold.jsonl")
    said = numvte(command)[1]
    assert "\x1b" not in said and ("x1b" in said or "u001b" in said)


def test_nlvrs_predictions_guard_formulas(numvte, save):
    assert numvte("nlvr", save([SCENE | {"identifier": "=1+1"}]))[1].startswith("'=1+1,")


@pytest.mark.parametrize(
    "figure", ["f.json", "f.json#1", {"path": "f.json"}, '{"path": "f.json"}', {"path": "b.json", "dataset": "f.json"}]
)
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_run_does_not_overwrite_a_figure_that_it_reads(run, save, folder, figure, jobs):
    (folder / "data").mkdir()
    (folder / "data/f.json").write_text('{"findings": []}')
    name = save([PAIR, {"figure": figure, "hypothesis": "There is a cyst."}], "data/in.jsonl")
    status, _, err = run(name, "-o", "data/f.json", "-j", jobs)
    assert (status, (folder / "data/f.json").read_text()) == (2, '{"findings": []}')
    assert "data/f.json is a file that line 2 reads" in err


def test_run_does_not_overwrite_the_file_of_a_figure_option(run, save, folder):
    (folder / "gt.json").write_text("{}")
    assert run(save([PAIR]), "--dataset", "gt.json", "-o", "gt.json")[0] == 2
    assert (folder / "gt.json").read_text() == "{}"


@pytest.mark.parametrize("name", ["snli.jsonl", "hf_int_labels.jsonl", "multiline_tab.tsv"])
def test_run_reads_other_tools_files(run, name):
    status, rows, _ = run(str(FAULTS / name))
    assert (status, [row["loose"] for row in rows]) == (0, ["contradiction", "entailment", "neutral"])
    assert len(list(read_rows(FAULTS / name))) == 3
