import json
from pathlib import Path

import pytest

from numvte import InputError
from numvte.evaluation import evaluate_counts, evaluate_medvte, evaluate_pairs, render
from numvte.evaluation.tuning import tuning_notes

TESTS = Path(__file__).parents[1]
FAULTS, CAPTIONS = TESTS / "files" / "faults", TESTS.parent / "benchmarks" / "captions"
E, N, C = "entailment", "neutral", "contradiction"
CODED = [json.loads(line) for line in (FAULTS / "hf_int_labels.jsonl").read_text().strip().splitlines()]
ROWS = [row | {"label": (E, N, C)[row["label"]]} for row in CODED]
MEDVTE = [
    {"fig_id": 9, "hypothesis_id": 0, "hypothesis": "CT shows two cysts.", "loose_label": E, "strict_label": E},
    {"fig_id": 2, "hypothesis_id": 0, "hypothesis": "Two lesions were biopsied.", "loose_label": N, "strict_label": N},
]


def accuracy(evaluation, system="numvte", **cells):
    wanted = (cells | {"system": system}).items()
    (row,) = [row for row in evaluation.table("summary").records if wanted <= row.items()]
    return row["accuracy"].value


def test_python_gives_the_commands_tables(command, jsonl):
    path = jsonl("pairs.jsonl", ROWS)
    evaluation = evaluate_pairs(path, resamples=200)
    for form in ("text", "json", "markdown", "latex"):
        assert render(evaluation, form) == command.text("pairs", path, "--format", form)
    assert [(row.id, row.result.loose) for row in evaluation.rows] == [("a1", C), ("a2", E), ("a3", N)]


@pytest.mark.parametrize("library", [None, "pandas"])
def test_rows_in_memory_score_as_their_file_and_are_hashed(jsonl, library):
    make = pytest.importorskip(library).DataFrame if library else iter
    evaluation = evaluate_pairs(make(ROWS))
    assert evaluation.tables == evaluate_pairs([jsonl("pairs.jsonl", ROWS)]).tables
    assert evaluation.provenance.data != evaluate_pairs(make(ROWS[1:])).provenance.data


def test_a_dataset_names_its_own_integer_labels():
    datasets = pytest.importorskip("datasets")
    pairs = datasets.Dataset.from_list([*CODED, CODED[0] | {"id": "x", "label": -1}])
    assert accuracy(evaluate_pairs(pairs.cast_column("label", datasets.ClassLabel(names=[E, N, C])))) == 1


def test_snli_is_read_without_options(command, jsonl):
    assert command.scores("pairs", FAULTS / "snli.jsonl").row("summary", system="numvte")["accuracy"] == 1
    scores = command.scores("pairs", jsonl("a.jsonl", [*ROWS, ROWS[0] | {"id": "torn", "label": "-"}]))
    assert scores.notes == ["1 of 4 rows are left out, as they have no label: torn."]


def test_integer_labels_need_their_meaning(command):
    path = FAULTS / "hf_int_labels.jsonl"
    assert "'label' is 2; use entailment" in command.error("pairs", path)
    assert "use --label-map" in command.error("pairs", path, "--labels", f"0={E}")
    assert "takes 1 to 'maybe'" in command.error("pairs", path, "--label-map", f"{E},maybe")
    for label_map, rows, right in ((f"{E},{N},{C}", 3, 1), (f"2={E},1={N},0={C}", 3, 1 / 3), (f"0={E},1=,2=", 1, 1)):
        summary = command.scores("pairs", path, "--label-map", label_map).row("summary", system="numvte")
        assert (summary["n"], summary["accuracy"]) == (rows, right)


def test_the_column_options_of_run(command, tmp_path):
    path = tmp_path / "export.txt"
    path.write_text("key~report~claim~gold~hard~n\nk~Three cysts.~There are two cysts.~2.0~2~3\n", "cp500")
    reading = [path, "--delimiter", "~", "--encoding", "cp500", "--input-format", "csv", "--id-column", "key"]
    columns = ["--premise-column=report", "--hypothesis-column=claim", "--label-column=gold", "--strict-column=hard"]
    scores = command.scores("pairs", *reading, *columns, "--label-map", f"2={C}", "--rows", tmp_path / "rows.json")
    assert [scores.row("summary", labels=task, system="numvte")["accuracy"] for task in ("loose", "strict")] == [1, 1]
    assert json.loads((tmp_path / "rows.json").read_text())[0]["id"] == "k"
    scores = command.scores("counts", *reading, "--text-column", "report", "--count-column", "n")
    assert scores.row("summary", system="numvte")["accuracy"] == 1


@pytest.mark.parametrize("option", ["id_column", "strict_column", "label_column", "hypothesis_column"])
def test_a_column_that_is_named_must_exist(option):
    with pytest.raises(InputError, match="'typo'"):
        evaluate_pairs(ROWS, **{option: "typo"})


def test_figures_as_premises_are_inputs(command, jsonl):
    figure = jsonl("three.json", [{"findings": [{"type": "cyst", "count": 3}]}])
    path = jsonl("a.jsonl", [{"scan": "three.json", "hypothesis": "There are two cysts.", "loose": C}])
    assert accuracy(evaluate_pairs(path, figure_column="scan")) == 1
    assert "is the input" in command.error("pairs", path, "--figure-column", "scan", "-o", figure)


def test_predictions_in_memory():
    evaluation = evaluate_pairs(ROWS, predictions={"list": [2, 0, 0], "rows": ROWS[::-1]}, label_map=[E, N, C])
    assert (accuracy(evaluation, "list"), accuracy(evaluation, "rows")) == (2 / 3, 1)
    assert accuracy(evaluate_counts([{"text": "Two cysts.", "count": 2}], predictions={"m": [3]}), "m") == 0
    with pytest.raises(InputError, match="rows with no prediction: a3"):
        evaluate_pairs(ROWS, predictions={"short": [C, E]})


def test_the_authors_predictions_go_by_index(command, jsonl, tmp_path):
    medvte, loose, strict = jsonl("medvte.jsonl", MEDVTE), tmp_path / "loose.txt", tmp_path / "strict.txt"
    loose.write_text(f"index\tprediction\n1\t{N}\n0\t{E}\n")
    strict.write_text(f"index\tprediction\n0\t{N}\n1\t{N}\n")
    scores = command.scores("medvte", medvte, f"--predictions=vilt={loose}", f"--strict-predictions=vilt={strict}")
    assert [scores.row("summary", labels=task, system="vilt")["accuracy"] for task in ("loose", "strict")] == [1, 0.5]
    assert "vilt do not say which kind they are, and are scored as loose" in " ".join(scores.notes)
    loose.write_text(f"index\tprediction\n1\t{E}\n2\t{N}\n")
    assert "loose.txt:3: the index is 2, but the data's rows are 0 to 1" in command.error(
        "medvte", medvte, "--predictions", loose
    )


def test_medvtes_macro_scores_average_over_all_three_labels(jsonl):
    evaluation = evaluate_medvte(jsonl("medvte.jsonl", MEDVTE))
    assert evaluation.table("summary").records[0]["macro F1"].value == pytest.approx(2 / 3)
    macro = next(row for row in evaluation.table("classes-loose").records if row["class"] == "macro")
    assert [macro[score].value for score in ("precision", "recall", "F1")] == pytest.approx([2 / 3] * 3)
    assert evaluate_pairs(ROWS[1:]).table("summary").records[0]["macro F1"].value == 1


def test_the_lead_in_f1_has_a_test():
    # Against always entailment, the two other rows differ. Swapping neither or both keeps the lead of 3/4.
    rules, same = evaluate_pairs(ROWS, predictions={"m": [E, E, E], "same": ROWS}).table("comparison-f1").records[:2]
    assert (rules["lead"].value, rules["p"], same["lead"].value, same["p"]) == (0.75, 0.5, 0, 1)


@pytest.mark.parametrize("form", ["text", "markdown", "latex", "json"])
def test_every_format_says_when_the_rules_were_tuned_on_the_data(command, jsonl, form):
    def output(*arguments):
        return " ".join(command.text(*arguments, "--format", form, "--table", "summary").split())

    assert "tuned on round3-pairs.jsonl" in output("pairs", jsonl("captions/round3-pairs.jsonl", ROWS))
    assert "tuned on medvte-train.jsonl" in output("medvte", jsonl("medvte-train.jsonl", MEDVTE))
    assert "tuned" not in output("pairs", jsonl("pairs.jsonl", ROWS))
    assert "tuned" not in output("medvte", jsonl("medvte-test.jsonl", MEDVTE))


def test_tuned_files_are_known_by_place_and_by_content(shared_data, tmp_path):
    assert tuning_notes([CAPTIONS / "pairs.jsonl"]) and tuning_notes([CAPTIONS / "counts.jsonl"])
    (tmp_path / "copy").write_bytes((shared_data / "medvte/medvte-train.jsonl").read_bytes())
    assert tuning_notes([tmp_path / "copy"])
