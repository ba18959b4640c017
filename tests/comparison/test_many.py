import csv
import json
from pathlib import Path

import pytest

from numvte import InputError, compare
from numvte.batch import compare_many
from numvte.cli import main
from numvte.evaluation import evaluate_reports
from numvte.files import read_rows
from numvte.testing import assert_matches

EXAMPLES = Path(__file__).parents[2] / "examples"
REFERENCE = "Two cysts in the liver. A mass in the left kidney."
CANDIDATES = [
    "Two hepatic cysts and a left renal mass.",
    "Two hepatic cysts.",
    "Two liver cysts and a right renal mass.",
]
ROWS = [{"reference": REFERENCE, "candidate": candidate} for candidate in CANDIDATES]


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(rows, *options):
        Path("in.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        status = main(["compare", "in.jsonl", "--resamples", "50", *options])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


@pytest.mark.parametrize("jobs", [1, 2])
def test_compare_many_keeps_the_order(jobs):
    results = compare_many([REFERENCE] * 3, iter(CANDIDATES), jobs=jobs)
    assert list(results) == [compare(REFERENCE, candidate) for candidate in CANDIDATES]


@pytest.mark.parametrize(
    ("references", "candidates", "message"),
    [
        ([REFERENCE], CANDIDATES, "references number 1, and the candidates 3"),
        (iter([REFERENCE]), CANDIDATES, "references end after 1"),
        (REFERENCE, CANDIDATES, "a list or a column of references"),
        ([REFERENCE] * 2, ["A cyst.", None], "pair 2: the candidate must be a str"),
    ],
)
def test_compare_many_refuses(references, candidates, message):
    with pytest.raises(InputError, match=message):
        list(compare_many(references, candidates))


def test_an_error_may_take_its_pair_s_place():
    bad, good = compare_many([None, REFERENCE], CANDIDATES[1::-1], return_errors=True)
    assert isinstance(bad, InputError) and good.f1 == 1


def test_corpus_scores_pool_the_findings():
    evaluation = evaluate_reports(compare_many([REFERENCE] * 3 + ["Normal."], [*CANDIDATES, "Normal."]))
    scores = {name: estimate.value for name, estimate in evaluation.table("scores").rows}
    assert [scores[name] for name in ("precision", "recall", "F1")] == pytest.approx([4.5 / 5, 4.5 / 6, 9 / 11])
    assert scores["mean F1 of a pair"] == pytest.approx((1 + 2 / 3 + 3 / 4 + 1) / 4)
    assert {kind: number for kind, number, _ in evaluation.table("errors").rows if number} == {"omitted": 1, "side": 1}
    with pytest.raises(InputError, match="no pair"):
        evaluate_reports([])


def test_assert_matches():
    assert assert_matches(REFERENCE, CANDIDATES[0]).f1 == 1
    assert assert_matches(REFERENCE, CANDIDATES[2], ignore="side").errors
    with pytest.raises(AssertionError, match=r"(?s)found: side.*in the right kidney"):
        assert_matches(REFERENCE, CANDIDATES[2], ignore=["size"])
    with pytest.raises(InputError, match="unknown kind of error 'sides'"):
        assert_matches(REFERENCE, CANDIDATES[0], ignore=["sides"])


def test_the_command_writes_rows_scores_and_a_page(command):
    status, rows, err = command(ROWS, "--scores", "scores.json", "--report", "page.html", "-j", "2")
    assert status == 0 and [[error["kind"] for error in row["errors"]] for row in rows] == [[], ["omitted"], ["side"]]
    assert "Errors by kind" in err and "81.8 [" in err
    f1 = json.loads(Path("scores.json").read_text())["tables"]["scores"]["rows"][2]["percent"]
    assert f1["low"] <= f1["value"] == pytest.approx(9 / 11)
    assert Path("page.html").read_text().count("nv-texts nv-sides") == 3


def test_an_empty_candidate_is_scored_and_a_bad_row_is_not(command):
    rows = [{"reference": REFERENCE, "candidate": ""}, {"reference": REFERENCE}, {"reference": "", "candidate": "A"}]
    status, (empty, *bad), err = command(rows)
    assert (status, empty["f1"], empty["decided"]) == (1, 0, False)
    assert all(row["error"] and row["f1"] is None for row in bad) and "are left out: 2" in err


def test_a_file_without_a_good_row(command):
    assert command([{"reference": 1, "candidate": 2}], "--report", "page.html", "--scores", "scores.md")[0] == 1
    assert "left out: 1" in Path("scores.md").read_text()


def test_other_columns_and_a_figure(command):
    figure = {"findings": [{"type": "cyst", "site": "liver", "count": 3}]}
    rows = [{"Truth": REFERENCE, "output": CANDIDATES[0]}, {"figure": figure, "output": CANDIDATES[1]}]
    status, (text, drawn), _ = command(rows, "--reference-column", "truth", "--candidate-column", "output")
    assert (status, text["f1"], drawn["errors"][0]["kind"]) == (0, 1, "count") and "cysts" in drawn["figure_text"]


@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_tables(command, name):
    pytest.importorskip("pyarrow")
    assert command(ROWS, "-o", name, "-q") == (0, [], "")
    rows = list(read_rows(name))
    assert float(rows[2].get("f1")) == 0.75 and json.loads(rows[2].get("errors"))[0]["kind"] == "side"


def test_reports_with_line_breaks_in_a_spreadsheet(command):
    rows = [json.loads(line) for line in (EXAMPLES / "reports.jsonl").read_text().splitlines()]
    with open("in.csv", "w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file, delimiter=";").writerows([["id", "Reference", "Candidate"], *map(dict.values, rows)])
    assert main(["compare", "in.csv", "-o", "out.jsonl", "-q"]) == 0
    found = [[error["kind"] for error in row.get("errors")] for row in read_rows("out.jsonl")]
    assert found == [[], ["side"], ["count", "size", "omitted"], ["change"], ["invented"], []]


@pytest.mark.parametrize(
    "options", [("--scores", "in.jsonl"), ("--scores", "x.json", "-o", "x.json"), ("--scores", "x.pdf")]
)
def test_the_scores_replace_no_other_file(command, options):
    status, _, err = command(ROWS, *options)
    assert status == 2 and "error" in err and sorted(path.name for path in Path().iterdir()) == ["in.jsonl"]
