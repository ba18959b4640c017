"""How a text is typed never changes its labels, and no text makes the engine raise."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import numvte

EXAMPLES = Path(__file__).parents[2] / "examples" / "pairs.jsonl"
PAIRS = [(row["premise"], row["hypothesis"]) for row in map(json.loads, EXAMPLES.read_text("utf-8").splitlines())]
PAIRS += [
    ("T2-weighted MRI (A-C) shows 2-4 ring-enhancing lesions.", "There are at least two non-calcified lesions."),
    ("Twenty-three well-defined nodules in a 7-year-old.", "There are twelve nodules."),
    ("Three cysts, one in segment 7 and two in segment 8.", "One of the three cysts is in segment 7."),
]
WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
NUMBER = re.compile(rf"(?<![\w.-])({'|'.join(WORDS)}|1[0-2]|\d)(?![\w-]|\.\d)", re.IGNORECASE)


def labels(premise, hypothesis):
    verdicts = [numvte.check(premise, hypothesis, policy) for policy in ("medvte", "closed")]
    return [(verdict.loose, verdict.strict, verdict.decided) for verdict in verdicts]


def other_notation(number):
    return WORDS[int(number)] if number.isdigit() else str(WORDS.index(number.lower()))


RETYPINGS = {
    "case": lambda text, random: "".join(random.choice((letter.upper(), letter.lower())) for letter in text),
    "space": lambda text, random: re.sub(
        " ", lambda _: random.choice([" ", "  ", "\n", "\t", "\u00a0", "\u2009"]), text
    ),
    "dash": lambda text, random: re.sub("-", lambda _: random.choice("-\u2010\u2011\u2013\u2014\u2212"), text),
    "numbers": lambda text, random: NUMBER.sub(lambda found: random.choice((found[0], other_notation(found[0]))), text),
}


@pytest.mark.parametrize("retype", RETYPINGS.values(), ids=RETYPINGS)
@given(pair=st.sampled_from(PAIRS), random=st.randoms(use_true_random=True))
def test_retyping_keeps_the_labels(retype, pair, random):
    assert labels(*(retype(text, random) for text in pair)) == labels(*pair)


PIECES = [
    "a",
    "the",
    "no",
    "not",
    "none",
    "neither",
    "nor",
    "one",
    "two",
    "3",
    "both",
    "all",
    "each",
    "another",
    "other",
    "others",
    "it",
    "they",
    "of",
    "in",
    "with",
    "and",
    "or",
    ",",
    ";",
    ":",
    ".",
    "(",
    ")",
    "-",
    "/",
    "is",
    "were",
    "shows",
    "seen",
    "resolved",
    "possible",
    "which",
    "cyst",
    "cysts",
    "mass",
    "lesions",
    "calcification",
    "metastases",
    "lymphadenopathy",
    "node",
    "left",
    "bilateral",
    "liver",
    "lung",
    "head",
    "calcified",
    "enlarged",
    "CT",
    "arrow",
    "b",
    "biopsy",
    "2cm",
    "n=",
    "largest",
    "only",
    "free",
    "more",
    "than",
    "\x00",
    "�",
]
salads = st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join)


@given(salads | st.text(), salads, st.sampled_from(["medvte", "closed"]))
def test_any_text_gives_a_result_whose_offsets_hold(premise, hypothesis, policy):
    verdict = numvte.check(premise, hypothesis, policy)
    for claim in (*verdict.claims, *numvte.check_blind(hypothesis).claims):
        assert hypothesis[claim.span.start : claim.span.end] == claim.span.text
        assert all(premise[span.start : span.end] == span.text for span in claim.premise_spans)
    assert all(premise[m.start : m.end] == m.head for m in numvte.count(premise).mentions)


@pytest.mark.parametrize("piece", ["1", "(", "[a] ", "!", "one ", "no ", "left ", "\0\ud800"])
def test_long_runs_hide_no_later_count(piece):
    assert numvte.count(piece * 5000 + ". CT shows two cysts.").total == numvte.Interval(2, 2)


def test_a_partitive_of_something_that_is_no_lesion_is_passed_over():
    assert numvte.count("Two masses; one of them of the pylorus.").total == numvte.Interval(2, 2)


def test_thousands_of_mentions_are_all_counted():
    assert numvte.count("A cyst" + " and another cyst" * 2999).total == numvte.Interval(3000, 3000)
