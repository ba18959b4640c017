import pytest

import numvte

PREMISE = "MRI shows three nodules in a 60-year-old woman after chemotherapy."


@pytest.mark.parametrize(
    ("hypothesis", "words", "reason"),
    [
        ("MRI shows three nodules in a 60-year-old patient.", "60-year-old", "age"),
        ("Three nodules persist after chemotherapy.", "chemotherapy", "treatment"),
        ("Before surgery, MRI showed three nodules.", "surgery", "treatment"),
        ("Three nodules are seen after segmentectomy.", "segmentectomy", "treatment"),
        ("In a patient with colon cancer, three nodules are seen.", "colon cancer", "diagnosis"),
        ("An MRI obtained in 2008 shows three nodules.", "2008", "time"),
        ("Three nodules, shown to be metastases on biopsy, are visible.", "biopsy", "pathology"),
    ],
)
def test_an_adjunct_leaves_the_claim_standing_and_makes_strict_neutral(hypothesis, words, reason):
    verdict = numvte.check(PREMISE, hypothesis)
    assert (verdict.loose, verdict.strict) == ("entailment", "neutral")
    assert [(span.text, span.reason, span.predicate) for span in verdict.out_of_figure] == [(words, reason, False)]


@pytest.mark.parametrize(
    "hypothesis",
    [
        "Two nodules were biopsied.",
        "Two nodules were marsupialized.",
        "Two nodules were malignant on histology.",
        "The patient had two nodules removed.",
        "Surgeons resected two nodules.",
        "Biopsy of two nodules showed adenocarcinoma.",
        "Two nodules have doubled in size since last year.",
        "The two nodules caused hemoptysis.",
        "Two nodules were found at autopsy.",
        "Two nodules were first noticed in 2015.",
        "Table 3 lists two nodules.",
        "The two nodules did not enhance on CT (not shown).",
    ],
)
def test_a_predicate_takes_its_claim_with_it(hypothesis):
    verdict = numvte.check(PREMISE, hypothesis)
    assert verdict.loose == "neutral"
    assert verdict.claims
    assert all(claim.out_of_figure for claim in verdict.claims)
    assert any(span.predicate for span in verdict.out_of_figure)


def test_the_other_clauses_are_still_compared():
    verdict = numvte.check(PREMISE, "Two cysts were drained, but MRI shows only one nodule.")
    assert [claim.out_of_figure for claim in verdict.claims] == [True, False]
    assert verdict.loose == "contradiction"


def test_content_that_the_premise_lacks_makes_strict_neutral():
    verdict = numvte.check(PREMISE, "Ultrasound shows three nodules and an effusion.")
    assert (verdict.loose, verdict.strict) == ("entailment", "neutral")
    assert [span.text for span in verdict.unsupported] == ["Ultrasound", "effusion"]
    assert numvte.check(PREMISE, "Magnetic resonance imaging reveals three nodules.").strict == "entailment"


@pytest.mark.parametrize(
    ("hypothesis", "loose", "strict"),
    [
        ("CT shows two nodules (arrows).", "entailment", "entailment"),
        ("MRI shows two masses in a 7-year-old girl.", "entailment", "neutral"),
        ("CT shows two 15 mm nodules.", "entailment", "neutral"),
        ("Two lesions were biopsied.", "neutral", "neutral"),
        ("Five nodules were detected.", "neutral", "neutral"),
        ("CT shows 71 metastases.", "entailment", "entailment"),
        ("MRI shows high signal in 5 of 7 lesions.", "neutral", "neutral"),
    ],
)
def test_blind(hypothesis, loose, strict):
    verdict = numvte.check_blind(hypothesis)
    assert (verdict.premise, verdict.loose, verdict.strict) == (None, loose, strict)


def test_a_blind_guess_is_never_vouched_for():
    assert not numvte.check_blind("MRI shows high signal in 5 of 7 lesions.").decided
    assert not numvte.check_blind("Two lesions were biopsied.").decided
    assert numvte.check_blind("Two further lesions are not shown.").decided
    assert numvte.check_blind("CT shows two nodules.").doubts == ("no premise was compared",)
