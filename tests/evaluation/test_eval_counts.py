import pytest

from numvte.cli import main

# The last two gold totals are wrong on purpose: one lies within the rules' total, and one outside it.
COUNTS = [
    {"id": "a", "text": "CT shows two nodules.", "min": 2, "max": 2},
    {"id": "b", "text": "CT shows multiple cysts.", "min": 2, "max": None},
    {"id": "c", "text": "CT shows at least three cysts.", "min": 4, "max": 5},
    {"id": "d", "text": "CT shows three cysts.", "count": 2},
]


def test_totals_are_scored_by_both_bounds(command, jsonl):
    scores = command.scores("counts", jsonl("counts.jsonl", COUNTS))
    rules = scores.row("summary", system="numvte")
    assert [rules[column] for column in ("n", "accuracy", "covers", "conflicts")] == [4, 0.5, 0.75, 0.25]
    by_kind = {row["kind"]: row["total"]["value"] for row in scores.tables["by-kind"]}
    assert by_kind == {"open": 1, "range": 0, "two or more": 0.5}


def test_a_table_from_pandas_with_its_own_kinds(command, tmp_path):
    file = tmp_path / "counts.csv"
    file.write_text("text,min,max,kind\nTwo nodules.,2,2.0,Plain \nMultiple cysts.,2,,vague\n")
    scores = command.scores("counts", file)
    assert [(row["kind"], row["total"]["value"]) for row in scores.tables["by-kind"]] == [("plain", 1), ("vague", 1)]


def test_texts_are_looked_up_by_id(command, jsonl):
    texts = jsonl("texts.jsonl", [{"id": "ROCO_00001", "text": "Two cysts."}])
    reports = jsonl("reports.jsonl", [{"uid": 2, "findings": None, "impression": "Three nodules."}])
    rows = [
        {"id": "ROCO_00001", "min": 2, "max": 2},
        {"id": "openi-2", "min": 3, "max": 3},
        {"id": "r1-own-01", "min": 4, "max": 4, "text": "Four masses."},
    ]
    rules = command.scores("counts", jsonl("c.jsonl", rows), "--texts", texts, "--texts", reports).tables["summary"][0]
    assert (rules["n"], rules["accuracy"]["value"]) == (3, 1)


def test_a_models_totals_are_scored_beside_the_rules(command, jsonl, tmp_path):
    counts = jsonl("counts.jsonl", COUNTS)
    command.text("counts", counts, "--rows", tmp_path / "same.jsonl", "--report", tmp_path / "report.html")
    model = jsonl("model.jsonl", [{"id": row["id"], "count": 2} for row in COUNTS])
    scores = command.scores("counts", counts, "--predictions", model, "--predictions", tmp_path / "same.jsonl")
    assert scores.row("summary", system="model")["conflicts"] == 0.25
    assert [(row["model"], row["numvte says"]) for row in scores.tables["disagreements"]] == [
        ("model", "at least 2"),
        ("model", "at least 3"),
        ("model", "3"),
    ]
    assert "multiple" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("total", "message"),
    [
        ({}, "'min' or 'count' is missing or empty"),
        ({"min": 2}, "'min' needs a 'max'"),
        ({"min": 3, "max": 2}, "a count needs 0 <= min <= max"),
        ({"count": -1}, "'count' is -1, not a whole number"),
        ({"count": 1.5}, "'count' is 1.5, not a whole number"),
        ({"count": True}, "'count' is True, not a whole number"),
        ({"count": "1.000"}, "'count' is '1.000', not a whole number"),
    ],
)
def test_a_bad_total_stops_the_run(command, jsonl, total, message):
    assert f"counts.jsonl:1: {message}" in command.error(
        "counts", jsonl("counts.jsonl", [{"text": "A cyst.", **total}])
    )


@pytest.mark.parametrize(
    ("data", "options", "row"),
    [
        ("counts", ["--count"], {"text": "Two cysts.", "min": 3, "max": 3}),
        ("pairs", [], {"premise": "Two cysts.", "hypothesis": "There are two cysts.", "label": "neutral"}),
    ],
)
def test_the_output_of_run_is_not_mistaken_for_the_gold_answers_in_it(command, jsonl, tmp_path, data, options, row):
    file, output = jsonl("rows.jsonl", [row]), tmp_path / "run.jsonl"
    assert main(["run", str(file), *options, "-o", str(output)]) == 0
    assert command.scores(data, file, "--predictions", output).row("summary", system="run")["accuracy"] == 0
