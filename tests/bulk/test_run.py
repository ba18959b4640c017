import json

import pytest

import numvte
from numvte import Checker

LABELS = ["entailment", "contradiction", "neutral", "neutral"]


def column(rows, name):
    return [row[name] for row in rows]


def test_a_row_is_its_own_columns_and_its_verdict(run, save, pairs):
    status, rows, err = run(save([pair | {"meta": {"page": [1, 2]}} for pair in pairs]))
    verdicts = [numvte.check(pair["premise"], pair["hypothesis"]).to_dict() for pair in pairs]
    assert rows == [pair | {"meta": {"page": [1, 2]}} | found for pair, found in zip(pairs, verdicts, strict=True)]
    assert column(rows, "loose") == LABELS
    assert (status, err) == (0, "numvte: 4 rows: 3 decided, 1 undecided\n")


def test_the_policy_the_trace_and_the_summary_are_options(run, save, pairs):
    _, rows, err = run(save(pairs), "--policy", "closed", "--no-trace", "--quiet")
    assert rows[3] == pairs[3] | {
        "loose": "contradiction",
        "strict": "contradiction",
        "decided": True,
        "doubts": [],
        "format": 1,
    }
    assert err == ""


def test_a_saved_table_gives_the_output_of_clean_rows(run, save, pairs, folder):
    lines = ["Export", "", " ID;Premise ;HYPOTHESIS", *(";".join(pair.values()) for pair in pairs), ";;"]
    (folder / "in.csv").write_bytes("\r\n".join(lines).encode("utf-16"))
    assert run("in.csv") == run(save(pairs))


def test_two_jobs_give_the_output_of_one(run, save, pairs):
    name = save([*pairs, "{broken"] * 120)
    assert run(name, "--jobs", "2") == run(name)


def test_other_columns(run, save):
    name = save([{"key": 9, "id": "other", "caption": "CT shows three cysts.", "claim": "There are two cysts."}])
    _, (row,), _ = run(name, "--id-column", "key", "--premise-column", "caption", "--hypothesis-column", "claim")
    assert (row["id"], row["key"], row["input_id"], row["loose"]) == (9, 9, "other", "contradiction")
    assert row["caption"] == "CT shows three cysts."


def test_a_column_with_a_results_name_is_kept(run, save, pairs):
    _, (row,), err = run(save([pairs[0] | {"loose": "mine", "input_loose": "older", "error": "none"}]))
    assert (row["loose"], row["input_input_loose"], row["input_loose"]) == ("entailment", "mine", "older")
    assert row["input_error"] == "none" and "error" not in row
    assert "'loose' is kept as 'input_input_loose'" in err


def test_rows_are_numbered_only_in_a_file_without_ids(run, save, pairs):
    bare = {"premise": "A cyst.", "hypothesis": "A cyst."}
    assert column(run(save([bare, "", "{broken", bare]))[1], "id") == [1, 2, 3]
    assert column(run(save([pairs[0], bare]))[1], "id") == ["equal", None]


def test_blind(run, save):
    hypothesis = "MRI shows two masses in a 7-year-old girl."
    _, (row,), _ = run(save([{"hypothesis": hypothesis}]), "--blind")
    assert (row["loose"], row["strict"]) == ("entailment", "neutral")
    assert row["out_of_figure"] == numvte.check_blind(hypothesis).to_dict()["out_of_figure"]


@pytest.mark.parametrize("name", ["text", "Caption", "premise"])
def test_count(run, save, name):
    _, (row,), _ = run(save([{name: "Two nodules and multiple cysts."}]), "--count")
    assert row["total"] == {"min": 4, "max": None}
    assert column(row["mentions"], "head") == ["nodules", "cysts"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"id": "bad", "premise": "cut', "not valid JSON"),
        ({"id": "bad", "premise": "A cyst."}, "no 'hypothesis'"),
        ({"id": "bad", "premise": None, "hypothesis": "A cyst."}, "'premise' is empty"),
        ({"id": "bad", "premise": 3, "hypothesis": "A cyst."}, "a number"),
        ({"id": "bad", "premise": "cyst " * 1_000_000, "hypothesis": "A cyst."}, "characters"),
    ],
    ids=["json", "missing", "null", "number", "long"],
)
def test_a_bad_row_keeps_its_place(run, save, pairs, bad, cause):
    status, rows, err = run(save([pairs[0], "", bad, pairs[1]]))
    assert status == 1
    assert column(rows, "id") == ["equal", "bad", "smaller"]
    assert column(rows, "loose") == ["entailment", None, "contradiction"]
    assert (rows[1]["line"], rows[1]["decided"]) == (3, False)
    assert cause in rows[1]["error"] and f"line 3: {rows[1]['error']}" in err


def test_an_unreadable_row_is_kept_as_written(run, save):
    assert run(save(["{id: 1}"]))[1][0]["raw"] == "{id: 1}"


def test_a_fault_in_the_engine_costs_one_row(run, save, pairs, monkeypatch):
    check = Checker.check
    monkeypatch.setattr(Checker, "check", lambda self, p, *rest: [][0] if "three" in p else check(self, p, *rest))
    status, rows, _ = run(save(pairs))
    assert (status, column(rows, "loose")) == (1, ["entailment", None, "neutral", "neutral"])
    assert "IndexError" in rows[1]["error"]


def test_surrogates_and_nuls_come_back(run, save):
    pair = {"premise": "CT shows two cysts \ud83d\0.", "hypothesis": "There are two cysts.\u2028"}
    status, (row,), _ = run(save([pair]))
    assert (status, row["premise"], row["hypothesis"]) == (0, *pair.values())


def test_decided_and_undecided_files(run, save, pairs, folder):
    name = save([*(pair | {"note": "mine"} for pair in pairs), '{"id": "bad"}'])
    _, everything, _ = run(name)
    assert run(name, "--decided", "yes.jsonl", "--undecided", "no.json")[:2] == (1, [])
    decided = [json.loads(line) for line in (folder / "yes.jsonl").read_text().splitlines()]
    assert decided == [everything[index] for index in (0, 1, 3)]
    assert json.loads((folder / "no.json").read_text()) == [everything[2], everything[4]]
    assert run(name, "--undecided", "no.json")[1] == decided


FINDINGS = {"findings": [{"type": "cyst", "count": 3}]}


@pytest.mark.parametrize(
    "premise",
    [{"premise": FINDINGS}, {"figure": FINDINGS}, {"figure": "figure.json"}, {"figure": json.dumps(FINDINGS)}],
)
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_figure_as_premise(run, save, folder, premise, jobs):
    (folder / "data").mkdir()
    (folder / "data/figure.json").write_text(json.dumps(FINDINGS))
    _, (row,), _ = run(save([premise | {"hypothesis": "There are two cysts."}], "data/in.jsonl"), "-j", jobs)
    assert row["loose"] == "contradiction"
    assert "cysts" in row["figure_text"]
    assert row | premise == row


def test_a_caption_wins_over_a_figure_unless_its_column_is_named(run, save, pairs):
    name = save([pairs[0] | {"figure": FINDINGS}, pairs[0] | {"figure": "missing.json"}])
    assert column(run(name)[1], "loose") == ["entailment", "entailment"]
    status, rows, _ = run(name, "--figure-column", "figure")
    assert (status, column(rows, "loose")) == (1, ["contradiction", None])
    assert "missing.json" in rows[1]["error"]


def test_a_mask_takes_the_figure_options(run, save, folder):
    pytest.importorskip("scipy")
    image = pytest.importorskip("PIL.Image").new("L", (9, 9))
    for point, value in (((1, 1), 2), ((7, 7), 2), ((1, 7), 1)):
        image.putpixel(point, value)
    image.save(folder / "mask.png")
    name = save([{"figure": "mask.png", "hypothesis": "There are two tumors."}])
    assert run(name, "--labels", "1=cyst,2=tumor")[1][0]["loose"] == "entailment"


@pytest.mark.parametrize("task", [[], ["--count"], ["--blind"], ["--jobs", "2"]])
def test_report(run, save, pairs, folder, task):
    name = save([pairs[0] | {"id": "first-row", "loose": "Neutral"}, '{"id": "broken-row"'])
    assert run(name, "--report", "page.html", *task) == run(name, *task)
    page = (folder / "page.html").read_text(encoding="utf-8")
    assert "first-row" in page and "broken-row" in page and "cysts" in page


def test_the_report_points_out_a_mistyped_gold_label(run, save, pairs, folder):
    run(save([pairs[0] | {"loose": "entailmnet", "strict": ""}]), "--report", "page.html")
    page = (folder / "page.html").read_text(encoding="utf-8")
    assert "entailmnet" in page and page.count("is no label") == 1


def test_a_model_answers_only_the_undecided(run, save, pairs, monkeypatch):
    asked = []

    def model(batch):
        asked.append(batch)
        return ["entailment"] * len(batch)

    monkeypatch.setattr("numvte.integrations.huggingface.NLIModel", lambda name, **options: model)
    _, rows, err = run(save([*pairs, "{broken", pairs[2]]), "--model", "any")
    assert asked == [[(pairs[2]["premise"], pairs[2]["hypothesis"])] * 2]
    assert column(rows, "answered_by") == ["rules", "rules", "model", "rules", None, "model"]
    assert column(rows, "label") == ["entailment", "contradiction", "entailment", "neutral", None, "entailment"]
    assert column(rows, "loose")[:4] == LABELS
    assert "2 answered by the model" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.jsonl", "-o", "out.csv"], "missing.jsonl: No such file"),
        (["in.csv", "-o", "out.csv"], "no column 'premise'; the header has 'caption', 'hypothesis'"),
        (["in.csv", "--count", "--id-column", "key"], "no column 'key'"),
        (["in.jsonl", "-o", "./in.jsonl"], "is the input"),
        (["in.jsonl", "--report", "in.jsonl"], "is the input"),
        (["in.jsonl", "--decided", "a.csv", "--undecided", "./a.csv"], "two outputs"),
        (["in.jsonl", "--decided", "a.csv", "--undecided", "missing/b.csv"], "folder does not exist"),
        (["in.jsonl", "-o", "out.xlsx"], "cannot write rows as .xlsx"),
        (["in.jsonl", "--count", "--model", "any"], "--model has no use with --count"),
        (["in.jsonl", "--text-column", "premise"], "--text-column needs --count"),
    ],
)
def test_a_run_that_cannot_work_says_why_and_writes_nothing(run, save, pairs, folder, arguments, cause):
    save(pairs)
    save(["caption,hypothesis", "a,b"], "in.csv")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    status, rows, err = run(*arguments)
    assert (status, rows) == (2, [])
    assert cause in err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
