import json
from pathlib import Path

import pytest

import numvte

PITFALLS = [json.loads(line) for line in Path(__file__).with_name("pitfalls.jsonl").read_text("utf-8").splitlines()]


def counts(text):
    return [(mention.count.min, mention.count.max) for mention in numvte.count(text).mentions]


@pytest.mark.parametrize("row", PITFALLS, ids=[row["kind"] for row in PITFALLS])
def test_pitfalls(row):
    mentions = numvte.count(row["text"]).mentions
    assert [{"head": m.head, "min": m.count.min, "max": m.count.max} for m in mentions] == row["mentions"]
    assert [row["text"][m.start : m.end] for m in mentions] == [m.head for m in mentions]


@pytest.mark.parametrize(
    ("words", "low", "high"),
    [
        ("a solitary cyst", 1, 1),
        ("a pair of cysts", 2, 2),
        ("both cysts", 2, 2),
        ("cysts (n = 3)", 3, 3),
        ("cysts", 2, None),
        ("a few cysts", 2, None),
        ("bilateral cyst", 2, None),
        ("three or more cysts", 3, None),
        ("more than 3 cysts", 4, None),
        ("no more than three cysts", 0, 3),
        ("fewer than three cysts", 0, 2),
        ("about ten cysts", 8, 12),
        ("about 7 cysts", 5, 9),
        ("two dozen cysts", 24, 24),
        ("two hundred cysts", 200, 200),
        ("a hundred and five cysts", 105, 105),
        ("three hundred and forty-two cysts", 342, 342),
        ("1,200 cysts", 1200, 1200),
        ("a possible cyst", 0, 1),
        ("resolution of the cysts", 0, 0),
        ("partial resolution of the cysts", 2, None),
        ("no change in the two cysts", 2, 2),
        ("over 20 cysts", 21, None),
        ("a membrane draped over 2 cysts", 2, 2),
        ("a grade 3 tumor", 1, 1),
        ("Figure 2 nodules", 2, None),
        ("a segment 6 lesion", 1, 1),
    ],
)
def test_wordings_of_a_count(words, low, high):
    assert counts(f"CT shows {words}.") == [(low, high)]


@pytest.mark.parametrize(
    "text",
    [
        "Two tumor cells.",
        "4 cancer patients.",
        "There is mass effect.",
        "Three tumor-feeding arteries.",
        "Foci of air in the mesentery.",
        "Fluid in the cecal cavity.",
        "The lateral mass of the atlas.",
        "A tracheostoma and a mesosoma.",
    ],
)
def test_a_lesion_noun_may_count_no_lesion(text):
    assert counts(text) == []


@pytest.mark.parametrize(
    ("text", "described"),
    [
        ("Two tumours of the oesophagus.", "tumors in the esophagus"),
        ("Two hepatic haemangiomata.", "hemangiomas in the liver"),
        ("Two GGNs in the RLL.", "ground glass nodules in the right lower lobe"),
        ("Two myopericytomas.", "myopericytomas"),
        ("Two non-calcified juxtasplenic nodules.", "non-calcified nodules near the spleen"),
        ("Two cysts in the upper and lower lobes.", "cysts in the upper lobe or in the lower lobe"),
        ("The spleen contains two cysts.", "cysts in the spleen"),
        ("Two cysts beside the spleen (B).", "cysts near the spleen in panel b"),
        ("b, c Two cysts.", "cysts in panel b or c"),
        ("A) Two cysts.", "cysts in panel a"),
        ("Two cysts larger than 2 cm.", "cysts larger than 20 mm"),
        ("Two metastastic lesions.", "metastatic lesions"),
        ("Two cysts with pleural effusion.", "cysts near the pleura"),
    ],
)
def test_scope(text, described):
    (mention,) = numvte.count(text).mentions
    assert mention.scope.describe(plural=True) == described


def test_a_heading_that_runs_into_its_sentence_is_parted_from_it():
    text = "Hepatic abscessAxial CT shows gas."
    (mention,) = numvte.count(text).mentions
    assert text[mention.start : mention.end] == "abscess"


def test_a_counted_noun_that_the_grammar_lacks_is_reported():
    result = numvte.count("CT shows three small glimmers and a cyst.")
    assert [span.text for span in result.unknown_nouns] == ["glimmers"]
    assert "glimmers" in result.doubts[0]
