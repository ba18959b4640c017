import pytest

import numvte
from numvte.contrast import KINDS, REASONING_KINDS, contrast_pairs

E, C, N = "entailment", "contradiction", "neutral"
SENTENCE = "CT shows five nodules in the left lung."


def made(kind, text=SENTENCE, policy="medvte"):
    pairs = contrast_pairs(text, kinds=[kind], policy=policy)
    return [(pair.premise.removeprefix(text).strip(), pair.hypothesis, pair.loose) for pair in pairs]


@pytest.mark.parametrize(
    ("kind", "added", "hypothesis", "label"),
    [
        ("sum", "There are also three abscesses.", "There are seven nodules and abscesses in total.", C),
        ("sum", "There are also three abscesses.", "There are eight nodules and abscesses in total.", E),
        ("sum", "There are also three abscesses.", "There are nine nodules and abscesses in total.", N),
        ("comparison", "There are also four abscesses.", "There are more nodules than abscesses.", E),
        ("comparison", "There are also six abscesses.", "There are more nodules than abscesses.", C),
        (
            "complement",
            "Only three of the nodules are heterogeneous.",
            "Exactly two of the nodules are not heterogeneous.",
            E,
        ),
        ("universal", "None of the nodules are heterogeneous.", "Each nodule is heterogeneous.", C),
        ("universal", "Only two of the nodules are heterogeneous.", "Not all of the nodules are heterogeneous.", E),
        ("share", "Only two of the nodules are heterogeneous.", "Most of the nodules are heterogeneous.", C),
        ("share", "Only three of the nodules are heterogeneous.", "Most of the nodules are heterogeneous.", E),
        ("connective", "", "It is not true that there are exactly four nodules.", E),
        ("connective", "", "It is not true that there are exactly five nodules.", C),
        ("connective", "", "It is not true that there are exactly six nodules.", N),
        ("connective", "", "Either there are exactly five nodules or there are exactly six nodules.", E),
        ("size", "The largest nodule measures 34 mm.", "Every nodule is smaller than 3 cm.", C),
        ("size", "The largest nodule measures 34 mm.", "No nodule is larger than 4 cm.", E),
    ],
)
def test_a_pair_of_each_kind(kind, added, hypothesis, label):
    assert (added, hypothesis, label) in made(kind)


def test_the_default_kinds_hold_none_of_these():
    assert {pair.kind for pair in contrast_pairs(SENTENCE)} == set(KINDS)


def test_only_claims_of_a_count_follow_the_policy():
    differing = [kind for kind in REASONING_KINDS if made(kind) != made(kind, policy="closed")]
    assert differing == ["sum", "complement", "connective"]


def test_a_row_says_when_its_count_is_denied():
    rows = [pair.to_dict() for pair in contrast_pairs("Two cysts.", kinds="connective")]
    denied = [(row["relation"], row["loose"]) for row in rows if row["negated"]]
    assert denied == [("smaller", E), ("equal", C), ("larger", N)]


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("CT shows four lesions.", {"sum", "comparison"}),
        ("CT shows four smooth nodules.", {"complement", "universal", "share"}),
        ("CT shows a nodule.", {"complement", "universal", "share"}),
        ("CT shows four 5 mm nodules.", {"size"}),
        ("CT shows multiple nodules.", set(REASONING_KINDS)),
        ("CT shows four nodules and a stone.", set(REASONING_KINDS)),
    ],
)
def test_nothing_is_added_that_may_clash_with_the_sentence(text, missing):
    assert set(REASONING_KINDS) - {pair.kind for pair in contrast_pairs(text, kinds=REASONING_KINDS)} == missing


def test_the_labels_do_not_come_from_the_engine(monkeypatch):
    expected, neutral = [made(kind) for kind in REASONING_KINDS], numvte.check("Two cysts.", "Three cysts.")
    monkeypatch.setattr(numvte.Checker, "check", lambda *_: neutral)
    assert [made(kind) for kind in REASONING_KINDS] == expected
    assert all({E, C} <= {label for _, _, label in pairs} for pairs in expected)


@pytest.mark.parametrize("policy", ["medvte", "closed"])
def test_the_engine_reaches_the_same_labels(policy):
    texts = ["CT shows a mass.", "Two cysts are seen in the liver.", "MRI shows 3 metastases", "There are six polyps."]
    pairs = [pair for text in texts for pair in contrast_pairs(text, kinds=REASONING_KINDS, policy=policy)]
    verdicts = {pair: numvte.check(pair.premise, pair.hypothesis, policy) for pair in pairs}
    decided = [pair for pair in pairs if verdicts[pair].decided]
    assert [pair for pair in decided if verdicts[pair].loose != pair.loose] == []
    assert {pair.kind for pair in decided} == set(REASONING_KINDS)
