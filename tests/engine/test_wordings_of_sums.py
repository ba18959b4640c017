"""Sums, ranks and comparisons whose wording once misled the reader."""

import pytest

import numvte

ULCERS = "There are five ulcers: one in the esophagus and four in the stomach."
ABSCESSES = "CT shows a 6 cm hepatic abscess, a 2 cm splenic abscess and a 3 cm renal abscess."
SIZES = "Three liver cysts measure up to 12 mm. A hemangioma measures 45 mm."
LABELS = [
    (ULCERS, "There are four ulcers outside the esophagus.", "entailment"),
    (
        "Nine metastases: five osseous, three hepatic and one adrenal.",
        "Four metastases are extraosseous.",
        "entailment",
    ),
    ("One esophageal ulcer and two gastric ulcers.", "One ulcer is not in the stomach.", "entailment"),
    (ABSCESSES, "The kidney contains the largest abscess.", "contradiction"),
    (ABSCESSES, "The liver contains the largest abscess.", "entailment"),
    (
        "An 11 mm nodule on the right and a 7 mm nodule on the left.",
        "The larger nodule is on the left.",
        "contradiction",
    ),
    (SIZES, "The hemangioma is larger than any of the cysts.", "entailment"),
    (SIZES, "One of the cysts is larger than the hemangioma.", "contradiction"),
    ("A 25 mm ulcer.", "There is an ulcer measuring between 2 and 3 cm.", "entailment"),
    ("Four ulcers and four polyps.", "Polyps do not outnumber ulcers.", "entailment"),
    ("Multiple gallstones and one polyp.", "Either there is one polyp or there are no gallstones.", "entailment"),
    ("Seven polyps, none larger than 5 mm, are seen.", "Seven polyps under 1 cm are seen.", "entailment"),
    ("Two cysts in the liver.", "Neither cyst is in the right kidney.", "entailment"),
]
TOTALS = [
    ("Three calculi lie in the left kidney and two in the left ureter; one more is in the bladder.", 6),
    ("The largest of four metastases is shown here; the others are not shown.", 1),
    ("Left renal cyst. The 24 mm hepatic metastasis is unchanged.", 2),
    ("Cysts are seen, four in the liver and two in the pancreas.", 6),
    ("The three ureteral calculi have all resolved.", 0),
    ("A solitary metastasis in the occipital lobe, with some extension to the parietal lobe.", 1),
    ("The liver has three lesions in both lobes suggestive of metastasis.", 3),
    (r"\textbf{Two} cysts and $3$ masses.", 5),
]


@pytest.mark.parametrize(("premise", "hypothesis", "label"), LABELS)
def test_label(premise, hypothesis, label):
    verdict = numvte.check(premise, hypothesis)
    assert verdict.loose == label, verdict.explain()


@pytest.mark.parametrize(("text", "total"), TOTALS)
def test_total(text, total):
    counted = numvte.count(text)
    assert (counted.total.min, counted.total.max) == (total, total), counted.explain()


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("The nodules have doubled in number from three.", "There are six nodules."),
        ("Two nodules measuring 4 mm and 12 mm.", "One nodule is three times the size of the other."),
        ("Three cysts in the left ovary and one in the right.", "Either the left or the right ovary has three cysts."),
    ],
)
def test_what_is_not_worked_out_is_undecided(premise, hypothesis):
    assert not numvte.check(premise, hypothesis).decided
