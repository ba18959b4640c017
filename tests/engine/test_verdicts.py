import json
import logging
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import numvte
from numvte import Figure, Finding

PREMISE = "CT shows two nodules in the left upper lobe and one in the left lower lobe."
HYPOTHESIS = "There are two nodules in the left lung."


def test_the_trace_reads_like_reasoning_and_names_spans_and_rules():
    verdict = numvte.check(PREMISE, HYPOTHESIS)
    (claim,) = verdict.claims
    assert verdict.explain() == (
        "contradiction\n  claims 2 nodules in the left lung; the caption shows 3 (two + one); smaller, so contradiction"
    )
    assert HYPOTHESIS[claim.span.start : claim.span.end] == "two nodules"
    assert [PREMISE[span.start : span.end] for span in claim.premise_spans] == ["two nodules", "one"]
    assert {"site.lungs", "mention.elided", "compare.smaller"} <= set(claim.rules)
    assert claim.mesh == {"lung": "D008168"}
    assert verdict.decided


def test_results_are_plain_json_with_a_format_version():
    verdict = json.loads(json.dumps(numvte.check(PREMISE, HYPOTHESIS).to_dict()))
    assert (verdict["format"], verdict["loose"], verdict["claims"][0]["premise_count"]) == (
        1,
        "contradiction",
        {"min": 3, "max": 3},
    )
    assert json.loads(json.dumps(numvte.count("Cysts.").to_dict()))["total"] == {"min": 2, "max": None}


@pytest.mark.parametrize("policy", ["medvte", "closed"])
@pytest.mark.parametrize(
    ("premise", "hypothesis", "why"),
    [
        ("", "There are two cysts.", "the premise is empty"),
        ("Two cysts.", " \n. ", "the hypothesis is empty"),
        ("Two cysts.", "The sky is blue.", "claims no lesion"),
        ("Le scanner montre deux nodules.", "There are two nodules.", "not seem to be in English"),
        ("肺に2つの結節がある", "There are two nodules.", "not seem to be in English"),
        ("Two nodules.", "Die CT zeigt zwei Tumor.", "not seem to be in English"),
    ],
)
def test_unreadable_text_is_neutral_and_undecided(premise, hypothesis, why, policy):
    verdict = numvte.check(premise, hypothesis, policy)
    assert (verdict.loose, verdict.strict, verdict.decided) == ("neutral", "neutral", False)
    assert why in verdict.explain()


@pytest.mark.parametrize(
    ("premise", "hypothesis", "why"),
    [
        ("The heart is normal.", "There are two nodules.", "names no lesion"),
        ("A cyst and two glimmers.", "There is one lesion.", "'glimmers', which the rules do not know"),
        ("Two cysts.", "Two cysts and three glimmers.", "'glimmers', which the rules do not know"),
        ("CT shows a mass. MRI shows a tumor.", "There is one lesion.", "may be further lesions"),
        ("Two cysts.", "There are two frobnic cysts.", "whether 'frobnic' applies"),
        ("The liver is enlarged. CT shows a mass.", "There is one liver mass.", "words elsewhere in the premise"),
        ("No nodule in the left lung.", "There are no nodules.", "for one place only"),
        ("Edema due to carcinoma, on CT.", "There is one carcinoma.", "only in passing"),
    ],
)
def test_a_guess_leaves_the_verdict_undecided_and_says_why(premise, hypothesis, why):
    verdict = numvte.check(premise, hypothesis)
    assert not verdict.decided
    assert any(why in doubt for doubt in verdict.doubts), verdict.doubts


def test_wrong_arguments_get_a_clear_error():
    with pytest.raises(TypeError, match="premise must be a str or a numvte.Figure, not NoneType"):
        numvte.check(None, "A cyst.")
    with pytest.raises(TypeError, match="hypothesis must be a str, not bytes"):
        numvte.check("A cyst.", b"A cyst.")
    with pytest.raises(ValueError, match="unknown policy 'open': use 'medvte' or 'closed'"):
        numvte.check("A cyst.", "A cyst.", policy="open")
    with pytest.raises(numvte.InputError, match="the limit is 100,000"):
        numvte.count("a" * 100_001)


@pytest.mark.parametrize(
    ("finding", "why"),
    [
        (Finding("no tumor"), "unknown lesion type"),
        (Finding(site="right lung", side="left"), "is not on the side"),
        (Finding(descriptors=("calcified giraffe",)), "unknown descriptor"),
        (Finding(site="kidney", id="first"), "lie in different places"),
    ],
)
def test_findings_that_make_no_sense_are_refused(finding, why):
    with pytest.raises(numvte.InputError, match=why):
        numvte.check(Figure((Finding(site="liver", id="first"), finding)), "There is a lesion.")


def test_a_finding_takes_a_plain_count():
    assert numvte.check(Figure((Finding("cyst", 2),)), "There are two cysts.").loose == "entailment"


def test_claims_beyond_the_limit_are_not_vouched_for():
    verdict = numvte.check("Multiple cysts.", "There are cysts. " * 100)
    assert (verdict.loose, len(verdict.claims)) == ("neutral", 64)
    assert "only the first 64 claims were compared" in verdict.doubts


def test_a_checker_pickles_with_its_settings():
    checker = pickle.loads(pickle.dumps(numvte.Checker(disable=["negation"])))
    assert checker.count("There is no cyst.").total.min == 1


def test_threads_share_a_checker():
    checker = numvte.Checker()
    texts = [f"CT shows {number} cysts and a mass." for number in range(2, 300)]
    with ThreadPoolExecutor(8) as pool:
        assert [result.total.min for result in pool.map(checker.count, texts)] == list(range(3, 301))


def test_number_words_leave_the_host_programs_logging_alone():
    code = "import logging, numvte; numvte.count('three hundred forty-two cysts'); "
    code += "print(logging.root.handlers, logging.root.level)"
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert (output.stdout.strip(), output.stderr) == (f"[] {logging.WARNING}", "")
