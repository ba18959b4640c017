import json
from pathlib import Path

import pytest

from numvte.evaluation.medvte_rows import read_medvte

E, N, C = "entailment", "neutral", "contradiction"


def row(figure, hypothesis, loose, strict, *spans, number=0):
    return {
        "fig_id": figure,
        "hypothesis_id": number,
        "fig_basename": f"hash{figure}_1-Figure1-1.png",
        "caption_choice": "s2_caption",
        "hypothesis": hypothesis,
        "loose_label": loose,
        "strict_label": strict,
        "quants": [{"superficial": s, "quant_loose_label": a, "quant_strict_label": b} for s, a, b in spans],
    }


def record(figure, caption, other="No lesions."):
    return {"pdf_hash": f"hash{figure}", "fig_uri": "1-Figure1-1.png", "s2_caption": caption, "s2orc_caption": other}


ROWS = [
    row(1, "CT shows two nodules.", E, E, ("two nodules", E, E)),
    row(2, "MRI shows two masses in a 7-year-old girl.", E, N, ("two masses", E, N)),
    row(3, "Two lesions were biopsied.", N, N, ("Two lesions", N, N)),
    row(4, "CT shows two tumors.", C, C, ("two tumors", C, C)),
]


@pytest.fixture
def medvte(jsonl):
    return jsonl("medvte-test.jsonl", ROWS)


@pytest.fixture
def verdicts(command, tmp_path):
    def run(*arguments):
        scores = command.scores("medvte", *arguments, "--rows", tmp_path / "rows.out")
        return scores, [json.loads(line) for line in (tmp_path / "rows.out").read_text().splitlines()]

    return run


def test_blind_scores_for_rows_and_spans(command, medvte):
    scores = command.scores("medvte", medvte)
    for labels in ("loose", "strict", "span-loose", "span-strict"):
        assert scores.row("summary", labels=labels, system="numvte")["accuracy"] == 0.75
        assert scores.row("summary", labels=labels, system="majority")["accuracy"] == 0.5
        assert scores.row(f"confusion-{labels}", gold=C) == {"gold": C, E: 1, N: 0, C: 0}
    loose = scores.row("summary", labels="loose", system="numvte")
    assert (loose["E/N F1"], loose["macro F1"]) == pytest.approx((0.9, 0.6))


@pytest.mark.parametrize("form", ["text", "markdown", "latex", "json"])
def test_every_format_says_that_blind_sees_no_image(command, medvte, form):
    output = " ".join(command.text("medvte", medvte, "--format", form, "--table", "summary").split())
    assert "sees no image and no caption, so it cannot find a contradiction" in output


def test_a_named_split_is_downloaded_and_scored(command, medvte, publish):
    publish("medvte-test", medvte.read_text())
    assert command.scores("medvte", "medvte-test").tables == command.scores("medvte", medvte).tables


def test_each_span_takes_the_label_of_its_own_claim(command, jsonl):
    rows = [
        row(
            1,
            "CT shows two nodules; three lesions were biopsied.",
            E,
            N,
            ("two nodules", E, N),
            ("three lesions", N, N),
        ),
        row(2, "CT of 4 cancer patients.", N, N, ("4 cancer patients", N, N)),
    ]
    scores = command.scores("medvte", jsonl("rows.jsonl", rows))
    for labels in ("span-loose", "span-strict"):
        spans = scores.row("summary", labels=labels, system="numvte")
        assert (spans["n"], spans["accuracy"]) == (3, 1)
    assert scores.row("spans")["read"] == 2


def test_spans_with_the_same_words_take_their_places_in_order(jsonl):
    spans = [("1 cyst", E, E), ("1 cyst", E, E), ("2 masses", E, E)]
    (case,) = read_medvte(jsonl("rows.jsonl", [row(1, "11 cysts, 1 cyst and 1 cyst", E, E, *spans)]))
    assert [(span.start, span.end) for span in case.spans] == [(10, 16), (21, 27), (0, 0)]


def test_predictions_name_a_row_by_its_id_or_as_the_release_does(command, medvte, jsonl):
    by_id = jsonl("a.jsonl", [{"id": f"medvte-{r['fig_id']}-0", "loose": r["loose_label"]} for r in ROWS])
    by_figure = jsonl("b.jsonl", [{"fig_id": r["fig_id"], "hypothesis_id": 0, "strict": N} for r in ROWS])
    scores = command.scores("medvte", medvte, "--predictions", by_id, "--predictions", by_figure)
    models = [r for r in scores.tables["summary"] if r["system"] in ("a", "b")]
    assert [(r["system"], r["labels"], r["accuracy"]["value"]) for r in models] == [
        ("a", "loose", 1),
        ("b", "strict", 0.5),
    ]


def test_the_hypothesis_is_removed_from_its_caption(verdicts, jsonl):
    rows = [ROWS[3], ROWS[0] | {"caption_choice": "s2orc_caption"}]
    medicat = [record(4, "CT shows two tumors. There are five tumors."), record(1, "Other.", "CT shows two nodules.")]
    scores, (first, second) = verdicts(
        jsonl("rows.jsonl", rows), "--medicat", jsonl("medicat/all.jsonl", medicat).parent
    )
    assert (first["premise"], first["loose"]) == ("There are five tumors.", C)
    assert (second["premise"], second["loose"]) == ("", N)
    assert "leak" not in json.dumps(vars(scores), default=str)


def test_keeping_the_sentence_is_marked_as_leaked(verdicts, medvte, jsonl):
    medicat = jsonl("medicat.jsonl", [record(r["fig_id"], r["hypothesis"]) for r in ROWS])
    scores, rows = verdicts(medvte, "--medicat", medicat, "--keep-sentence")
    assert (rows[0]["premise"], rows[0]["loose"]) == (ROWS[0]["hypothesis"], E)
    assert all("leaked" in text for text in (scores.title, scores.notes[0], scores.provenance["setting"]["premise"]))


def test_rows_that_cannot_be_joined_are_listed_with_the_reason(command, jsonl):
    rows = [row(figure, "Two cysts.", E, E) for figure in range(1, 7)]
    records = [record(1, "Two cysts."), record(3, None), record(4, "Three cysts."), record(5, 5)]
    medicat = jsonl("medicat.jsonl", [*records, record(6, "Two cysts."), record(6, "CT. Two cysts.")])
    scores = command.scores("medvte", jsonl("rows.jsonl", rows), "--medicat", medicat)
    assert {r["id"]: r["reason"] for r in scores.tables["unjoined"]} == {
        "medvte-2-0": "MedICaT has no record of this figure",
        "medvte-3-0": "its record has no s2_caption",
        "medvte-4-0": "the hypothesis is not in the caption, so it cannot be removed",
        "medvte-5-0": "its record, on line 4, cannot be read: 's2_caption' is a number, not text",
        "medvte-6-0": "the records on lines 5, 6 differ",
    }
    assert scores.provenance["setting"]["rows"] == "1 of 6"
    assert "5 of 6 rows could not be joined" in scores.notes[-1]
    assert "Unreadable lines in medicat.jsonl: 1" in scores.notes[1]


def test_no_joined_row_is_an_error(command, medvte, jsonl):
    medicat = jsonl("medicat.jsonl", [record(9, "Two cysts.")])
    assert "none of the 4 rows could be joined" in command.error("medvte", medvte, "--medicat", medicat)


def findings(kind, count):
    return {"version": 1, "findings": [{"type": kind, "count": count}]}


def test_a_folder_of_findings_and_masks_is_joined_by_name(verdicts, medvte, jsonl, tmp_path):
    import numpy as np
    from PIL import Image

    file = jsonl("figures/hash1_1-Figure1-1.json", [findings("nodule", 2)])
    Image.fromarray(np.array([[1, 0, 1, 0, 1]], dtype=np.uint8)).save(file.with_name("hash4_1-Figure1-1.png"))
    scores, rows = verdicts(medvte, "--figures", file.parent, "--labels", "1=tumor")
    assert [(r["id"], r["loose"]) for r in rows] == [("medvte-1-0", E), ("medvte-4-0", C)]
    assert [r["id"] for r in scores.tables["unjoined"]] == ["medvte-2-0", "medvte-3-0"]
    assert "tumor" in scores.provenance["setting"]["labels"]

    file.write_text(json.dumps(findings("nodule", 1)))
    changed, rows = verdicts(medvte, "--figures", file.parent, "--labels", "1=tumor", "--policy", "closed")
    assert rows[0]["loose"] == C
    hashes = {run.provenance["data_sha256"]["annotation files (2)"] for run in (scores, changed)}
    assert len(hashes) == 2


@pytest.mark.parametrize("suffix", [".seg.nrrd", ".mha"])
def test_a_folder_may_hold_masks_of_other_formats(verdicts, medvte, tmp_path, suffix):
    pytest.importorskip("SimpleITK")
    (tmp_path / "figures").mkdir()
    mask = Path(__file__).parents[1] / "figure" / "files" / f"two{suffix}"
    (tmp_path / "figures" / f"hash4_1-Figure1-1{suffix}").write_bytes(mask.read_bytes())
    _, rows = verdicts(medvte, "--figures", tmp_path / "figures", "--labels", "tumor")
    assert [(r["id"], r["loose"]) for r in rows] == [("medvte-4-0", E)]


def test_a_table_gives_each_figure_as_an_object_or_a_path(verdicts, medvte, jsonl):
    jsonl("set/tumors.json", [findings("tumor", 3)])
    figures = [(ROWS[0], findings("nodule", 2)), (ROWS[3], "tumors.json")]
    table = jsonl("set/figures.jsonl", [{"fig_basename": r["fig_basename"], "figure": f} for r, f in figures])
    assert [r["loose"] for r in verdicts(medvte, "--figures", table)[1]] == [E, C]


def test_coco_images_are_joined_by_file_name(verdicts, medvte, jsonl):
    images = [{"id": 7, "file_name": f"figures/{ROWS[3]['fig_basename']}"}]
    boxes = [{"image_id": 7, "category_id": 1, "bbox": [20 * place, 0, 9, 9]} for place in range(3)]
    coco = jsonl("coco.json", [{"images": images, "categories": [{"id": 1, "name": "tumor"}], "annotations": boxes}])
    assert [(r["id"], r["loose"]) for r in verdicts(medvte, "--figures", coco)[1]] == [("medvte-4-0", C)]
    results = jsonl("results.json", [[box | {"score": 0.99} for box in boxes[:2]]])
    assert [r["loose"] for r in verdicts(medvte, "--figures", results, "--dataset", coco)[1]] == [E]


def test_bad_annotations_stop_the_run(command, medvte, jsonl):
    file = jsonl("figures/hash1_1-Figure1-1.json", [findings("nodule", -2)])
    assert str(file) in command.error("medvte", medvte, "--figures", file.parent)
    jsonl("figures/hash1_1-Figure1-1.png.json", [findings("nodule", 2)])
    assert "annotate the same figure" in command.error("medvte", medvte, "--figures", file.parent)


@pytest.mark.parametrize("options", [["--keep-sentence"], ["--policy", "closed"], ["--labels", "1=tumor"]])
def test_an_option_without_its_premise_is_refused(command, medvte, options):
    assert " need" in command.error("medvte", medvte, *options)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"fig_id": None}, "'fig_id' is missing"),
        ({"strict_label": "true"}, "'strict_label' is 'true'"),
        ({"quants": "two nodules"}, "'quants' must be a list of objects"),
        ({"quants": [{"superficial": "two nodules"}]}, "the label 'quant_loose_label' is missing"),
    ],
)
def test_a_bad_row_stops_the_run(command, jsonl, change, message):
    assert f"rows.jsonl:1: {message}" in command.error("medvte", jsonl("rows.jsonl", [ROWS[0] | change]))


def test_the_released_training_split(command, shared_data):
    scores = command.scores("medvte", shared_data / "medvte" / "medvte-train.jsonl")
    majority = {
        r["labels"]: (r["n"], r["accuracy"]["value"]) for r in scores.tables["summary"] if r["system"] == "majority"
    }
    assert majority["loose"] == (306, 230 / 306)
    assert majority["strict"] == (306, 152 / 306)
    assert majority["span-loose"] == (319, 238 / 319)


def test_the_released_medicat_sample(verdicts, jsonl, shared_data):
    sample = shared_data / "medicat" / "sample.jsonl"
    records = [json.loads(line) for line in sample.read_text(encoding="utf-8").splitlines()]
    rows = [
        row(place, r["s2_caption"].split(". ")[1], E, E) | {"fig_basename": f"{r['pdf_hash']}_{r['fig_uri']}"}
        for place, r in enumerate(records)
    ]
    _, joined = verdicts(jsonl("rows.jsonl", rows), "--medicat", sample)
    assert len(joined) == 10
    assert all(r["premise"].lower().startswith("fig") and r["hypothesis"] not in r["premise"] for r in joined)
