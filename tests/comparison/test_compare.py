import json
import pickle
from pathlib import Path

import pytest

import numvte
from numvte import Figure, Finding, compare

ROOT = Path(__file__).parents[2]
VARIANTS = [json.loads(line) for line in (ROOT / "benchmarks/report_variants.jsonl").read_text().splitlines()]
NODULE = "A stable 8 mm nodule in the right upper lobe."
CYST = "A 2 cm cyst in the left kidney."


def kinds(reference, candidate):
    return sorted(error.kind for error in compare(reference, candidate).errors)


@pytest.mark.parametrize(
    ("reference", "candidate"),
    [
        (f"{NODULE} {CYST}", "Left renal cyst, 20 mm. A 0.8 cm nodule in the right upper lobe is unchanged."),
        (f"{NODULE} No pleural effusion. No liver lesion.", "A nodule in the lung."),
        ("A 23 mm mass in the liver.", "A 2 cm hepatic lesion."),
        ("A mass in the left kidney.", "A left renal carcinoma."),
        ("A nodule in the right lung and a nodule in the left lung.", "Bilateral pulmonary nodules."),
        ("A 6 mm nodule in the right upper lobe and a 4 mm nodule in the lingula.", "Two lung nodules, up to 6 mm."),
        ("A 5 mm nodule in the left lung and a 4 cm mass in the right lung.", "Two lung metastases."),
        ("A 5 mm nodule in the left lung and a 4 cm mass in the right lung.", "Multiple lung metastases."),
        ("Three cysts in the liver.", "Multiple hepatic cysts."),
        ("Multiple liver metastases, the largest 32 mm.", "Multiple liver metastases."),
        ("Two liver cysts and a splenic cyst.", "Three cysts."),
        ("A cystic mass with a mural nodule in the right ovary.", "A right ovarian mass."),
        (f"{CYST} A possible nodule in the spleen.", CYST),
        ("Calcified plaques in the aorta.", "Aortic calcifications."),
        ("Cholelithiasis.", "Gallstones."),
        ("Metastases in both lungs.", "Bilateral lung metastases, confluent on the left."),
        (
            "Bilateral hilar lymphadenopathies with a short axis size of 14 mm on the right and 12 mm on the left.",
            "Enlarged hilar nodes, 12 mm on the left and 14 mm on the right.",
        ),
        ("HISTORY: Carotid aneurysm.\nFINDINGS: A brain mass.", "A carotid aneurysm. A brain mass."),
        ("Plaques in the thoracic aorta and coronary arteries.", "Plaques in the great vessels and coronary arteries."),
        ("Operated colon Ca, nodules in the left lung.", "Resected colon cancer. Left lung nodules."),
        ("A cyst in the left kidney. Cortical cyst is seen in the right kidney.", "A cyst in each kidney."),
        ("Lungs: 3 mm nodules in the left lung. Air cysts of 1 cm in both lungs.", "Left lung nodules. Lung cysts."),
        ("Nodules in both lungs and lymph nodes in the paratracheal area.", "Bilateral lung nodules."),
        ("A mass in the brain. A dense ring may represent hemorrhage or calcification.", "A brain mass."),
        ("Left nephrolithiasis.", "A 4 mm stone in the left kidney."),
        ("Calcified atheroma plaques in the aorta.", "Calcified atherosclerosis of the aorta."),
        ("Aneurysmatic dilatation of the ascending aorta.", "Ascending aortic aneurysm."),
        ("A 9 mm hypodense lesion in the liver.", "A 9 mm hypodensity in the liver."),
        ("A 4 cm sellar mass. Differential dx: included adenoma, meningioma, and aneurysm.", "A 4 cm sellar mass."),
        ("A 3 cm liver mass. PET is recommended to assess the nodes for metastasis.", "A 3 cm liver mass."),
        (
            "Nodules, the largest of which is 5 mm in the lower lobe on the left, and 9 mm in the apex on the right.",
            "Nodules in both lungs, 9 mm at the right apex and 5 mm in the left lower lobe.",
        ),
        (f"FINDINGS: {CYST}\nIMPRESSION: Left renal cyst.", CYST),
        ("FINDINGS: A 3 cm mass in the right lung.\nIMPRESSION: Lung cancer.", "A 3 cm mass in the right lung."),
    ],
)
def test_what_is_reworded_or_unsaid_is_no_error(reference, candidate):
    assert kinds(reference, candidate) == kinds(candidate, reference) == []
    assert compare(reference, candidate).f1 == 1


@pytest.mark.parametrize(
    ("kind", "reference", "candidate"),
    [
        ("omitted", f"{NODULE} {CYST}", NODULE),
        (
            "omitted",
            "An 8 mm nodule in the right lung and a 3 mm nodule in the left lung.",
            "An 8 mm right lung nodule.",
        ),
        ("omitted", "Metastases in the liver and the lungs.", "Metastases in the liver."),
        ("omitted", "Nodules in both lungs, and a mass in the right lung.", "Nodules in both lungs."),
        ("omitted", f"{NODULE} Mediastinal lymphadenopathy.", NODULE),
        ("omitted", "Two nodules and a mass in the right lung.", "Two nodules in the right lung."),
        ("omitted", "A 3 cm mass in the left breast.", "Known breast cancer."),
        ("count", "Two cysts in the liver.", "Three hepatic cysts."),
        ("count", "A cyst in the liver.", "Multiple hepatic cysts."),
        ("site", "A lesion in T3 invading the spinal canal.", "A lesion in T10 invading the spinal canal."),
        ("size", "Aneurysmal dilatation of the aorta, 45 mm.", "A 6.5 cm aortic aneurysm."),
        ("change", "A persistent 2 cm adrenal nodule.", "A new 2 cm adrenal nodule."),
        ("change", "There is an increase in the number and size of metastases.", "The metastases have shrunk."),
        (
            "count",
            "Lung nodules, including a few calcified ones of 7 mm in the right lower lobe.",
            "Lung nodules, including a single calcified one of 7 mm in the right lower lobe.",
        ),
        ("count", "Nodules in both lungs.", "A solitary nodule in the right lung."),
        ("change", "The 8 mm nodule was not present previously.", "The 8 mm nodule is similar to the prior study."),
        ("change", "The mass is bigger than before.", "The mass shows marked interval reduction."),
        ("change", "The nodules have become larger since March.", "The nodules are smaller than before."),
        ("side", "Left nephrolithiasis. A 2 cm cyst in the left kidney.", "A 2 cm cyst in the right kidney."),
        ("site", "Lungs: mild emphysema, with a 4 mm nodule on the left.", "A 4 mm nodule in the left kidney."),
        (
            "omitted",
            "Tiny calcified nodules in both lungs. There is an irregular 18 mm nodule in the left upper lobe.",
            "Tiny calcified nodules in both lungs.",
        ),
        (
            "side",
            "Plaques in the aorta. Axillary lymphadenopathy, the largest 3 cm on the right.",
            "Plaques in the aorta. Enlarged axillary nodes, the largest 3 cm on the left.",
        ),
        ("count", "A cyst in the liver. Another cyst in the liver.", "A single cyst in the liver."),
        ("count", "Two lung nodules measuring 8 mm and 5 mm.", "Three lung nodules measuring 8 mm, 6 mm and 5 mm."),
        ("count", "A cystic mass with a mural nodule in the right ovary.", "Two masses in the right ovary."),
        (
            "count",
            "Five nodules, three in the left lung and two in the right lung.",
            "Five nodules, two in the left lung and three in the right lung.",
        ),
        ("side", NODULE, NODULE.replace("right", "left")),
        ("side", "Two nodules in the right lung, measuring 8 mm and 5 mm.", "Two nodules in the left lung."),
        ("side", "Nodules in both lungs.", "Nodules in the right lung."),
        (
            "side",
            "Nodules in both lungs, the largest 7 mm in the left lower lobe.",
            "Nodules in both lungs, the largest 7 mm in the right lower lobe.",
        ),
        ("site", NODULE, NODULE.replace("upper", "lower")),
        ("site", CYST, "A 2 cm cyst in the liver."),
        ("site", "A mass in the head of the pancreas.", "A mass in the tail of the pancreas."),
        ("size", NODULE, NODULE.replace("8", "18")),
        ("size", "Three liver cysts, the largest 12 mm.", "Three liver cysts, the largest 32 mm."),
        ("size", "Liver cysts of up to 12 mm.", "Liver cysts of up to 32 mm."),
        ("size", "Two lung nodules measuring 8 mm and 5 mm.", "Two lung nodules measuring 28 mm and 5 mm."),
        (
            "size",
            "Nodules in both lungs, including a 12 mm nodule in the right middle lobe.",
            "Nodules in both lungs, including a 43 mm nodule in the right middle lobe.",
        ),
        ("omitted", f"{CYST} There are 1-2 nodules in the right upper lobe and the middle lobe.", CYST),
        ("change", NODULE, NODULE.replace("A stable", "An enlarging")),
        ("change", NODULE, NODULE.replace("stable", "new")),
        ("change", "Two stable nodules, measuring 8 mm and 5 mm.", "Two enlarging nodules, measuring 8 mm and 5 mm."),
        ("change", "A nodule in the left lung. No new nodules.", "A new nodule in the left lung."),
    ],
)
def test_one_mistake_is_one_error(kind, reference, candidate):
    assert kinds(reference, candidate) == [kind]
    assert kinds(candidate, reference) == ["invented" if kind == "omitted" else kind]
    assert compare(reference, candidate).f1 < 1


def test_lesions_of_unrelated_types_are_not_aligned():
    assert kinds("A cyst in the left kidney.", "A stone in the left kidney.") == ["invented", "omitted"]
    assert kinds("Enlarged mediastinal lymph nodes.", "A lesion in the liver.") == ["invented", "omitted"]


def test_the_matching_is_optimal_and_not_greedy():
    reference = "A 5 mm nodule in the right lung. A 9 mm nodule in the left lung."
    assert kinds(reference, "A nodule in the lung, and a 5 mm nodule in the right lung.") == []


@pytest.mark.parametrize(
    ("reference", "candidate", "scores"),
    [
        ("No nodule.", "The lungs are clear.", (1, 1, 1)),
        ("No nodule.", NODULE, (0, 1, 0)),
        (NODULE, "No nodule.", (1, 0, 0)),
        (f"{NODULE} {CYST}", NODULE, (1, 1 / 2, 2 / 3)),
        (f"{NODULE} {CYST}", f"{NODULE} A 2 cm cyst in the right kidney.", (3 / 4, 3 / 4, 3 / 4)),
        (NODULE, "An enlarging 8 mm nodule in the left upper lobe.", (1 / 4, 1 / 4, 1 / 4)),
    ],
)
def test_scores(reference, candidate, scores):
    result = compare(reference, candidate)
    assert (result.precision, result.recall, result.f1) == pytest.approx(scores)


def test_an_error_has_its_spans_and_a_sentence():
    reference, candidate = f"{CYST} {NODULE}", "No renal cyst. An 8 mm nodule in the left upper lobe."
    side, omitted = compare(reference, candidate).errors
    assert side.explanation == (
        "The reference has the nodule in the right upper lobe, and the candidate has it in the left upper lobe."
    )
    assert omitted.explanation == "The reference has 1 cyst of 20 mm in the left kidney, which the candidate denies."
    for error, noun in ((side, "nodule"), (omitted, "cyst")):
        for text, (span,) in ((reference, error.reference_spans), (candidate, error.candidate_spans)):
            assert noun in span.text == text[span.start : span.end]


def test_a_figure_as_the_reference():
    figure = Figure([Finding("tumor", site="kidney", side="left", size_mm=size) for size in (31, 12)])
    assert kinds(figure, "Two masses in the left kidney, the larger 3 cm.") == []
    assert kinds(figure, "Two left renal tumors.") == kinds(figure, "Two left renal masses.") == []
    assert kinds(figure, "Two tumors in the right kidney.") == ["side"]
    assert kinds(figure, "Three tumors in the left kidney.") == ["count"]
    assert kinds(figure, "A 31 mm tumor in the left kidney.") == ["omitted"]
    result = compare(figure, "No tumor.")
    assert all(span.text in result.reference for error in result.errors for span in error.reference_spans)
    assert (len(result.errors), result.recall) == (2, 0)


@pytest.mark.parametrize(
    ("reference", "candidate", "doubt"),
    [
        (NODULE, "", "the candidate is empty"),
        (NODULE, "Il y a un nodule dans le lobe du poumon.", "the candidate does not seem to be in English"),
        ("CT shows two florbs.", NODULE, "the reference counts 'florbs'"),
        ("CT shows a liver cyst. MRI shows a liver cyst.", "Two cysts.", "'a liver cyst' (33–45) may be further"),
    ],
)
def test_doubts(reference, candidate, doubt):
    result = compare(reference, candidate)
    assert not result.decided and doubt in result.doubts[0] and doubt in result.explain()


def test_the_result_as_data_and_as_html():
    result = compare(f"<b>{NODULE}", NODULE.replace("8", "18"))
    data = json.loads(json.dumps(result.to_dict()))
    assert (data["format"], data["f1"], data["decided"], data["errors"][0]["kind"]) == (1, 0.5, True, "size")
    assert pickle.loads(pickle.dumps(result)) == result
    html = compare(f"1 < 2 & <script> {NODULE}", NODULE.replace("8", "18"))._repr_html_()
    assert "<script>" not in html and html.count('data-tag="size"') == 2


def test_your_own_checker():
    checker = numvte.Checker(disable=[numvte.count("A cyst.").mentions[0].rules[0]])
    assert compare(CYST, "Normal.").errors and not compare(CYST, "Normal.", checker=checker).errors


@pytest.mark.parametrize(("reference", "candidate"), [(None, "A cyst."), ("A cyst.", None), ("A cyst.", Figure([]))])
def test_what_is_no_text_is_refused(reference, candidate):
    with pytest.raises(TypeError, match="must be a str"):
        compare(reference, candidate)


def test_no_report_differs_from_itself():
    texts = {row[side] for row in VARIANTS for side in ("reference", "candidate")}
    assert [text for text in texts if compare(text, f"{text} ").errors] == []


@pytest.mark.parametrize("bullet", ["•", '"'])
def test_a_list_that_closes_a_report_is_its_impression(bullet):
    normal = "The trachea is patent. No pleural effusion. No pericardial effusion. The heart is of normal size. " * 3
    findings = f"{normal}A 6 mm nodule is seen in the right lung. No pneumothorax. No fracture is seen."
    closing = f" {bullet} A nodule in the right lung. {bullet} Clear airways."
    assert numvte.count(findings + closing).decided
    assert kinds(findings + closing, "A 6 mm nodule in the right lung.") == []
