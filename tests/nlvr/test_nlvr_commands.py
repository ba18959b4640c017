import csv
import json

import pytest

from numvte.cli import main

# The last sentence does not parse, so both of its rows get the default.
PREDICTIONS = [f"{n}-{m},{'true' if m == 0 or n == 5 else 'false'}" for n in range(1, 6) for m in (0, 1)]


@pytest.fixture
def rows(examples):
    return [json.loads(line) for line in (examples / "nlvr.jsonl").read_text().splitlines()]


@pytest.fixture
def numvte(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def write(tmp_path):
    def save(rows, name="rows.json"):
        (tmp_path / name).write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        return tmp_path / name

    return save


def scores(output, table="scores"):
    return json.loads(output)["tables"][table]["rows"]


def test_predictions_are_in_nlvrs_format_and_need_no_labels(numvte, write, rows, tmp_path):
    bare = [{key: row[key] for key in ("identifier", "sentence", "structured_rep")} for row in rows]
    status, _, errors = numvte("nlvr", write(bare), "-o", "predictions.csv")
    assert (status, errors) == (0, "Rows: 10; undecided: 2 (20.0%)\n")
    assert (tmp_path / "predictions.csv").read_text().splitlines() == PREDICTIONS


def test_a_prediction_uses_no_label_identifier_or_other_row(numvte, write, rows):
    misleading = [row | {"identifier": "1-0", "label": "false", "evals": {"r0": "false"}} for row in reversed(rows)]
    labels = [line.split(",")[1] for line in numvte("nlvr", write(misleading))[1].splitlines()]
    assert labels == [line.split(",")[1] for line in reversed(PREDICTIONS)]


def test_a_table_may_hold_the_scene_as_json(numvte, rows, tmp_path):
    with open(tmp_path / "rows.csv", "w", newline="") as file:
        table = csv.DictWriter(file, list(rows[0]))
        table.writeheader()
        table.writerows(row | {"structured_rep": json.dumps(row["structured_rep"])} for row in rows)
    assert numvte("nlvr", "rows.csv")[1].splitlines() == PREDICTIONS


@pytest.mark.parametrize(("name", "options", "split"), [("dev.json", [], "dev"), ("a.json", ["--split", "x"], "x")])
def test_a_line_for_each_image(numvte, write, rows, name, options, split):
    lines = numvte("nlvr", write(rows[1:2], name), "--images", *options)[1].splitlines()
    assert lines == [f"{split}-1-1-{k}.png,false" for k in range(6)]


def test_a_bad_row_is_reported_and_the_others_are_kept(numvte, write, rows):
    rows[1]["structured_rep"][0][0]["color"] = "Red"
    status, output, errors = numvte("nlvr", write(rows))
    assert (status, output.splitlines()) == (1, PREDICTIONS[:1] + PREDICTIONS[2:])
    assert "rows.json:2: the color of shape A1" in errors


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nlvr", "rows.json", "--images"], "--split dev"),
        (["nlvr", "rows.json", "--split", "dev"], "needs --images"),
        (["nlvr", "rows.json", "-o", "rows.json"], "is the input"),
        (["nlvr", "rows.json", "-o", "x", "--rows", "x"], "two outputs"),
        (["nlvr", "absent.json"], "nlvr-dev"),
        (["nlvr", "empty.json", "-o", "x"], "no rows"),
        (["eval", "nlvr", "rows.json", "--report", "rows.json"], "is the input"),
    ],
)
def test_mistakes_are_refused_and_nothing_is_written(numvte, write, rows, tmp_path, arguments, message):
    before = {path: path.read_text() for path in (write(rows), write([], "empty.json"))}
    status, _, errors = numvte(*arguments)
    assert (status, message in errors) == (2, True)
    assert {path: path.read_text() for path in tmp_path.iterdir()} == before


def test_traces(numvte, write, rows, tmp_path):
    _, output, _ = numvte("nlvr", write(rows), "--explain", "--rows", "traces.jsonl", "--report", "report.html")
    assert "true: count(2, and(blue, triangle, at_wall))" in output
    first = json.loads((tmp_path / "traces.jsonl").read_text().splitlines()[0])
    assert (first["identifier"], first["counted"], first["format"]) == ("1-0", ["A1", "B2"], 1)
    assert (tmp_path / "report.html").read_text().count("Three boxes of shapes") == len(rows)


def test_sentences_are_parsed_without_scenes(numvte, tmp_path):
    (tmp_path / "sentences.txt").write_text("Five triangles.\nA skyline.\n")
    assert numvte("nlvr", "sentences.txt", "--parse") == (
        0,
        "Five triangles.\tcount(5, triangle)\nA skyline.\tundecided\n",
        "Sentences: 2; parsed: 1 (50.0%)\n",
    )


def test_accuracy_is_by_row_and_consistency_by_group(numvte, write, rows):
    rows[0]["label"] = False
    output = numvte("eval", "nlvr", write(rows[:-2] + rows[-1:]), "--by", "directory", "--json")[1]
    own, baseline = scores(output)
    assert (own["rows"], own["groups"]) == (9, 5)
    assert [own[name]["value"] for name in ("accuracy", "consistency", "undecided")] == pytest.approx(
        [7 / 9, 3 / 5, 1 / 9]
    )
    assert baseline["accuracy"]["value"] == pytest.approx(3 / 9)
    folds = {fold["directory"]: fold["consistency"]["value"] for fold in scores(output, "directory")}
    assert folds == pytest.approx({"0": 1, "1": 1 / 3})


def test_an_evaluation_writes_its_rows_and_report(numvte, write, rows, tmp_path):
    assert numvte("eval", "nlvr", write(rows), "--report", "report.html", "--rows", "out.jsonl")[0] == 0
    last = json.loads((tmp_path / "out.jsonl").read_text().splitlines()[-1])
    assert (last["gold"], last["label"], last["decided"]) == (False, True, False)
    page = (tmp_path / "report.html").read_text()
    assert all(text in page for text in ("consistency", "data-counted", "gold: false"))


@pytest.mark.parametrize(
    ("change", "message"),
    [({"label": "maybe"}, "true or false"), ({"label": None}, "'label' is empty"), ({"identifier": "1-0"}, "line 1")],
)
def test_an_evaluation_stops_at_a_bad_row(numvte, write, rows, change, message):
    status, output, errors = numvte("eval", "nlvr", write([rows[0], rows[1] | change]))
    assert (status, output) == (2, "")
    assert "rows.json:2" in errors and message in errors


def test_the_dev_split_keeps_its_scores(numvte, shared_data):
    output = numvte("eval", "nlvr", shared_data / "nlvr" / "dev.json", "--json")[1]
    assert scores(output)[0]["accuracy"]["value"] > 0.99
    assert scores(output)[0]["consistency"]["value"] > 0.98
    assert "tuned on dev.json" in json.loads(output)["notes"][0]


def test_nearly_all_training_sentences_parse(numvte, shared_data):
    lines = numvte("nlvr", shared_data / "nlvr" / "train-sentences.txt", "--parse")[1].splitlines()
    assert sum(not line.endswith("\tundecided") for line in lines) / len(lines) > 0.99
