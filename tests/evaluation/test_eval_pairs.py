import json
import subprocess
import sys
from hashlib import sha256

import pytest

TWO = "CT shows two nodules."
# The last gold label is wrong on purpose, so that the rules score 3 of 4.
PAIRS = [
    {"id": "a/0", "premise": TWO, "hypothesis": "There are two nodules.", "loose": "entailment", "kind": "plain"},
    {"id": "a/1", "premise": TWO, "hypothesis": "There are three nodules.", "loose": "neutral", "kind": "plain"},
    {
        "id": "b/0",
        "premise": "CT shows four cysts.",
        "hypothesis": "There are two cysts.",
        "loose": "contradiction",
        "kind": "smaller",
    },
    {
        "id": "c/0",
        "premise": "CT shows five cysts.",
        "hypothesis": "There are two cysts.",
        "loose": "entailment",
        "kind": "smaller",
    },
]
MODEL = [{"id": pair["id"], "loose": "entailment"} for pair in PAIRS]


@pytest.fixture
def pairs(jsonl):
    return jsonl("pairs.jsonl", PAIRS)


def test_the_rules_are_scored_beside_the_majority_label(command, pairs):
    scores = command.scores("pairs", pairs)
    assert scores.row("summary", system="numvte")["accuracy"] == 0.75
    assert scores.row("summary", system="majority")["accuracy"] == 0.5
    assert scores.tables["confusion-loose"][0] == {
        "gold": "entailment",
        "entailment": 1,
        "neutral": 0,
        "contradiction": 1,
    }
    contradiction = scores.row("classes-loose", system="numvte", **{"class": "contradiction"})
    assert (contradiction["precision"], contradiction["recall"], contradiction["n"]) == (0.5, 1, 1)
    assert scores.row("by-kind", kind="plain") == {"kind": "plain", "n": 2, "loose": 1}
    assert scores.row("by-kind", kind="smaller")["loose"] == 0.5


def test_the_record_has_the_hashes_and_the_setting(command, pairs):
    plain, changed = (command.scores("pairs", pairs, *more).provenance for more in ([], ["--disable", "type"]))
    assert plain["data_sha256"] == {"pairs.jsonl": sha256(pairs.read_bytes()).hexdigest()}
    assert plain["setting"] == {"part": "all", "rows": "4 of 4", "policy": "medvte"}
    assert changed["setting"]["disabled"] == "type"
    assert changed["grammar_sha256"] != plain["grammar_sha256"]


def test_the_order_of_rows_changes_no_table(command, pairs, jsonl):
    assert command.scores("pairs", jsonl("back.jsonl", PAIRS[::-1])).tables == command.scores("pairs", pairs).tables


def test_the_decided_share_and_its_precision(command, jsonl):
    undecided = {"premise": TWO, "hypothesis": "The patient is well.", "loose": "neutral"}
    scores = command.scores("pairs", jsonl("pairs.jsonl", [*PAIRS, undecided]))
    assert scores.row("decided", verdicts="decided") == {"verdicts": "decided", "n": 4, "share": 0.8, "precision": 0.75}
    assert scores.row("decided", verdicts="undecided")["precision"] == 1


def test_strict_labels_are_scored_on_the_rows_that_have_them(command, pairs, jsonl):
    assert "classes-strict" not in command.scores("pairs", pairs).tables
    aged = PAIRS[0] | {"id": "a/2", "hypothesis": "There are two nodules in a 7-year-old girl.", "strict": "neutral"}
    scores = command.scores(
        "pairs", jsonl("strict.jsonl", [*PAIRS, aged, PAIRS[3] | {"id": "c/1", "strict": "neutral"}])
    )
    strict = scores.row("summary", labels="strict", system="numvte")
    assert (strict["n"], strict["accuracy"]) == (2, 0.5)
    assert scores.row("by-kind", kind="plain")["strict"] == 1


@pytest.mark.parametrize(("default", "accuracy"), [("medvte", 2 / 3), ("closed", 1)])
def test_a_rows_policy_overrides_the_option(command, jsonl, default, accuracy):
    larger = {"premise": TWO, "hypothesis": "There are three nodules.", "loose": "contradiction"}
    rows = [larger, larger | {"policy": "closed"}, larger | {"policy": "medvte", "loose": "neutral"}]
    scores = command.scores("pairs", jsonl("pairs.jsonl", rows), "--policy", default)
    assert scores.row("summary", system="numvte")["accuracy"] == accuracy
    assert scores.row("by-policy", policy="closed")["loose"] == 1


def test_the_parts_split_the_captions_by_a_hash_of_their_id(command, jsonl, tmp_path):
    file = jsonl("pairs.jsonl", [PAIRS[0] | {"id": f"c{row // 2}/{row % 2}"} for row in range(40)])
    ids = {}
    for part in ("set-aside", "rest", "all"):
        command.text("pairs", file, "--part", part, "--rows", tmp_path / "rows.jsonl")
        ids[part] = {json.loads(line)["id"] for line in (tmp_path / "rows.jsonl").read_text().splitlines()}
    aside = {name for name in ids["all"] if int(sha256(name.split("/")[0].encode()).hexdigest(), 16) % 3 == 0}
    assert len(ids["all"]) == 40
    assert ids["set-aside"] == aside
    assert ids["rest"] == ids["all"] - aside


def test_texts_come_from_the_row_from_local_files_and_from_downloads(command, jsonl, publish, tmp_path):
    publish("roco-test", "ROCO_00001\t CT shows two cysts.\n")
    reports = tmp_path / "reports.csv"
    reports.write_text("uid,findings,impression\n12,The heart is normal.,Two cysts.\n")
    labels = {"policy": "medvte", "loose": "entailment", "strict": "entailment", "relation": "equal", "kind": "plain"}
    row = {"hypothesis": "There are two cysts.", **labels}
    rows = [
        row | {"id": "ROCO_00001/0"},
        row | {"id": "openi-12/0"},
        row | {"id": "r1-own-01/0", "premise": "Two cysts."},
        row | {"id": "x/0", "premise": "Two renal cysts.", "source": "atlas"},
    ]
    file = jsonl("pairs.jsonl", rows)

    scores = command.scores("pairs", file, "--texts", reports)
    sources = ("roco", "openi", "own", "atlas")
    assert [scores.row("by-source", source=source)["loose"] for source in sources] == [1, 1, 1, 1]
    assert list(scores.provenance["data_sha256"]) == ["pairs.jsonl", "reports.csv", "roco-test.txt"]

    assert "no text for 1 of 4 rows: openi-12/0. Give Open-i's reports" in command.error("pairs", file)
    partial = command.scores("pairs", file, "--skip-missing")
    assert partial.row("summary", labels="loose", system="numvte")["n"] == 3
    assert "1 of 4 rows are left out" in partial.notes[0]


def test_rows_of_one_caption_are_resampled_together(command, jsonl):
    rows = [{**PAIRS[0], "id": None, "loose": label} for label in ("entailment", "neutral") * 5]
    accuracy = command.scores("pairs", jsonl("pairs.jsonl", rows)).tables["summary"][0]["accuracy"]
    assert accuracy == {"value": 0.5, "low": 0.5, "high": 0.5}


def test_a_table_from_a_spreadsheet_and_a_second_file_are_scored_together(command, pairs, tmp_path):
    table = tmp_path / "more.csv"
    table.write_text(f"Premise;Hypothesis;Label\r\n{TWO};There are two nodules.; Entailment\r\n", encoding="utf-8-sig")
    assert command.scores("pairs", pairs, table).row("summary", system="numvte")["accuracy"] == 0.8


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"id": "a/0"}, "pairs.jsonl:2: the id 'a/0' is a duplicate; it first stands at"),
        ({"loose": "maybe"}, "pairs.jsonl:2: 'loose' is 'maybe'; use entailment"),
        ({"loose": 1}, "'loose' is 1; use entailment"),
        ({"loose": None}, "the label 'loose' is missing"),
        ({"label": "neutral"}, "'loose', 'label' could each hold the answer"),
        ({"policy": "open"}, "pairs.jsonl:2: unknown policy 'open'"),
        ({"hypothesis": " "}, "'hypothesis' is empty"),
        ({"premise": None}, "no text for 1 of 2 rows: a/1. Put the text in the row"),
        ({"premise": "x" * 200_000}, "row a/1: "),
        ({"id": ["a"]}, "'id' is a list"),
    ],
)
def test_a_bad_row_stops_the_run(command, jsonl, change, message):
    assert message in command.error("pairs", jsonl("pairs.jsonl", [PAIRS[0], PAIRS[1] | change]))


def test_a_file_that_cannot_be_scored_is_named(command, jsonl, pairs, tmp_path):
    assert "empty.jsonl: it has no rows" in command.error("pairs", jsonl("empty.jsonl", []))
    assert "no such file" in command.error("pairs", tmp_path / "absent.jsonl")
    assert "this is a folder" in command.error("pairs", tmp_path)
    assert "save this stream to a file" in command.error("pairs", "-")
    pairs.write_text(pairs.read_text()[:-10])
    assert "pairs.jsonl:4: not valid JSON" in command.error("pairs", pairs)


def test_a_model_is_scored_and_tested_beside_the_rules(command, pairs, jsonl):
    scores = command.scores("pairs", pairs, "--predictions", f"bert={jsonl('model.jsonl', MODEL[::-1])}")
    assert scores.row("summary", system="bert")["accuracy"] == 0.5
    assert scores.row("by-kind", kind="plain")["loose, bert"] == 0.5
    comparison = scores.row("comparison", system="bert")
    assert [comparison[column] for column in ("wins", "losses", "lead", "p")] == [2, 1, 0.25, 1]
    assert [row["id"] for row in scores.tables["disagreements"]] == ["a/1", "b/0", "c/0"]
    last = scores.row("disagreements", id="c/0")
    assert (last["gold"], last["numvte says"], last["model says"]) == ("entailment", "contradiction", "entailment")
    assert "model.jsonl" in scores.provenance["data_sha256"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (MODEL[:2], "rows with no prediction: b/0, c/0"),
        ([*MODEL, MODEL[1]], "model.jsonl:5: the id 'a/1' is a duplicate"),
        ([*MODEL, MODEL[1] | {"id": "z"}], "ids that the data set does not have: z"),
        ([{"loose": "neutral"}], "model.jsonl:1: the row has no 'id'"),
        ([{"id": "a/0", "answer": "neutral"}], "model.jsonl:1: the row has no label"),
        ([*MODEL[:3], {"id": "c/0", "strict": "neutral"}], "some rows have a loose label, but not c/0"),
        ([{"id": row["id"], "strict": "neutral"} for row in MODEL], "only strict labels, which the data set lacks"),
    ],
)
def test_predictions_must_match_the_rows_one_to_one(command, pairs, jsonl, rows, message):
    assert message in command.error("pairs", pairs, "--predictions", jsonl("model.jsonl", rows))


def test_predictions_may_cover_rows_outside_the_part(command, jsonl):
    rows = [PAIRS[0] | {"id": f"c{number}"} for number in range(12)]
    model = jsonl("model.jsonl", [{"id": row["id"], "prediction": "neutral"} for row in rows])
    scores = command.scores("pairs", jsonl("pairs.jsonl", rows), "--part", "rest", "--predictions", model)
    assert 0 < scores.row("summary", system="model")["n"] == len(scores.tables["disagreements"]) < 12


def test_two_systems_cannot_share_a_name(command, pairs, jsonl):
    assert "NAME=" in command.error("pairs", pairs, "--predictions", jsonl("numvte.jsonl", MODEL))


def test_the_written_rows_serve_as_predictions(command, pairs, tmp_path):
    rows = tmp_path / "before.jsonl"
    command.text("pairs", pairs, "--rows", rows)
    last = json.loads(rows.read_text().splitlines()[-1])
    assert (last["id"], last["gold"], last["loose"]) == ("c/0", {"loose": "entailment"}, "contradiction")
    assert command.scores("pairs", pairs, "--predictions", rows).tables["disagreements"] == []


def test_the_report_has_the_scores_and_the_rows(command, pairs, jsonl, tmp_path):
    report = tmp_path / "report.html"
    command.text("pairs", pairs, "--report", report, "--predictions", f"bert={jsonl('model.jsonl', MODEL)}")
    page = report.read_text(encoding="utf-8")
    for fact in ("Accuracy by kind", "75.0", "five", "bert"):
        assert fact in page


def test_the_outputs_suffix_chooses_its_format(command, pairs, tmp_path):
    assert command.text("pairs", pairs, "--table", "by-kind", "-o", tmp_path / "kinds.tex") == ""
    latex = (tmp_path / "kinds.tex").read_text()
    assert latex.count(r"\begin{table}") == 1
    assert "tab:hypotheses-against-captions:by-kind" in latex
    assert "it has summary, decided" in command.error("pairs", pairs, "--table", "kinds")


@pytest.mark.parametrize("option", ["--output", "--report", "--rows"])
def test_no_output_overwrites_an_input(command, pairs, option):
    before = pairs.read_bytes()
    assert "is the input" in command.error("pairs", pairs, option, pairs)
    assert pairs.read_bytes() == before


def test_outputs_need_a_place_of_their_own(command, pairs, tmp_path):
    assert "two outputs" in command.error("pairs", pairs, "-o", tmp_path / "out", "--report", tmp_path / "out")
    assert "folder does not exist" in command.error("pairs", pairs, "--report", tmp_path / "no" / "report.html")


def test_help_loads_nothing_heavy():
    script = """
import contextlib, sys
from numvte.cli import main
with contextlib.suppress(SystemExit):
    main(["eval", "medvte", "--help"])
sys.exit(" ".join({"spacy", "numpy", "networkx", "pooch"} & set(sys.modules)) or 0)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert "--medicat" in run.stdout


def test_constructed_labels_are_never_presented_as_accuracy(command, jsonl):
    constructed = jsonl("contrast.jsonl", [pair | {"labelled_by": "construction"} for pair in PAIRS])
    assert "are not numvte's accuracy" in " ".join(command.text("pairs", constructed).split())
    assert "construction" not in command.text("pairs", jsonl("pairs.jsonl", PAIRS))
