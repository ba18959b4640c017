import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import numvte
from numvte.contrast import KINDS, contrast_pairs

E, C, N = "entailment", "contradiction", "neutral"


def hypotheses(text, *kinds):
    return [pair.hypothesis for pair in contrast_pairs(text, kinds=kinds or KINDS)]


def test_every_pair_of_a_sentence():
    *pairs, outside = contrast_pairs("CT shows three cysts.")
    assert [(p.kind, p.hypothesis.removeprefix("CT shows "), p.relation, p.loose) for p in pairs] == [
        ("equal", "3 cysts.", "equal", E),
        ("smaller", "two cysts.", "smaller", C),
        ("larger", "four cysts.", "larger", N),
        ("bounded", "at least three cysts.", "equal", E),
        ("bounded", "at least four cysts.", "larger", N),
        ("bounded", "more than two cysts.", "equal", E),
        ("bounded", "more than three cysts.", "larger", N),
        ("bounded", "at most three cysts.", "equal", E),
        ("bounded", "at most two cysts.", "smaller", C),
        ("bounded", "fewer than four cysts.", "equal", E),
        ("bounded", "fewer than three cysts.", "smaller", C),
    ]
    assert all(pair.strict == pair.loose for pair in pairs)
    assert (outside.kind, outside.loose, outside.strict) == ("out_of_figure", E, N)
    assert outside.hypothesis.startswith("CT shows 3 cysts ") and outside.hypothesis.count(".") == 1


def test_a_larger_count_contradicts_under_the_closed_policy():
    assert [pair.loose for pair in contrast_pairs("CT shows three cysts.", policy="closed", kinds=["larger"])] == [C]


def test_an_open_count_has_nothing_larger():
    labels = {pair.hypothesis: pair.relation for pair in contrast_pairs("Multiple cysts.", kinds=KINDS[:-1])}
    assert labels["One cyst."] == "smaller"
    assert labels["At least two cysts."] == "equal"
    assert labels["At least three cysts."] == labels["At most two cysts."] == "undeterminable"
    assert "larger" not in labels.values()


@pytest.mark.parametrize(
    ("one", "two"),
    [
        ("There is one cyst in the liver.", "There are two cysts in the liver."),
        ("There was also one metastasis.", "There were also two metastases."),
        ("One focus is seen in the spleen.", "Two foci are seen in the spleen."),
        ("One calculus lies in the ureter.", "Two calculi lie in the ureter."),
        ("One abscess has a thick wall.", "Two abscesses have a thick wall."),
        ("One mass abuts the aorta and displaces the spleen.", "Two masses abut the aorta and displace the spleen."),
        ("One cyst in the left kidney can be seen.", "Two cysts in the left kidney can be seen."),
        ("One nodule (arrow) enhances.", "Two nodules (arrows) enhance."),
        ("CT shows one opacity, which measures 8 mm.", "CT shows two opacities, which measure 8 mm."),
        ("CT shows one mass that compresses the trachea.", "CT shows two masses that compress the trachea."),
        ("CT shows one haemangioma (white arrow).", "CT shows two haemangiomas (white arrows)."),
        ("CT shows one cyst (arrow 1).", "CT shows two cysts (arrow 1)."),
        ("MRI shows one HCC.", "MRI shows two HCCs."),
        ("CT shows one enlarged lymph node.", "CT shows two enlarged lymph nodes."),
        ("(B) One 3 cm tumour of the pancreas", "(B) Two 3 cm tumours of the pancreas"),
        ("CT shows 1 cavity and a mass.", "CT shows 2 cavities and a mass."),
        ("CT shows one cyst (single arrow).", "CT shows two cysts (single arrow)."),
        ("One cyst in the liver and spleen is seen.", "Two cysts in the liver and spleen are seen."),
    ],
)
def test_agreement_in_both_directions(one, two):
    assert two in hypotheses(one, "larger")
    assert one in hypotheses(two, "smaller")


@pytest.mark.parametrize(
    ("text", "kind", "hypothesis"),
    [
        ("CT shows a mass (arrow).", "smaller", "CT shows no mass."),
        ("CT shows an abscess.", "equal", "CT shows one abscess."),
        ("A solitary nodule is seen.", "larger", "Two nodules are seen."),
        ("The two cysts enhance.", "bounded", "More than one cyst enhances."),
        ("CT shows only two cysts.", "bounded", "CT shows at least two cysts."),
        ("CT shows two 5 mm cysts.", "equal", "CT shows exactly two 5 mm cysts."),
        ("CT shows twenty nodules.", "larger", "CT shows twenty-one nodules."),
        ("CT shows 13 nodules.", "equal", "CT shows thirteen nodules."),
        ("CT shows ninety-nine nodules.", "larger", "CT shows 100 nodules."),
        ("CT shows two or three cysts.", "larger", "CT shows four cysts."),
    ],
)
def test_wording(text, kind, hypothesis):
    assert hypothesis in hypotheses(text, kind)


@pytest.mark.parametrize(
    "text",
    [
        "CT shows two cysts, and their walls are thick.",
        "Two cysts jut into the lumen.",
        "Two cysts seen in the liver, bile ducts are dilated.",
        "CT shows two cysts near ducts that are dilated.",
        "CT shows two nodules, consistent with metastases.",
    ],
)
def test_without_sure_agreement_only_plurals_are_made(text):
    assert hypotheses(text, "smaller") == []
    assert hypotheses(text, "larger") == [text.replace("two", "three").replace("Two", "Three")]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "The liver is normal.",
        "CT shows no cysts.",
        "CT does not show two cysts.",
        "CT shows two possible cysts.",
        "CT shows two tumor cells.",
        "CT shows two nodules in each lung.",
        "CT shows two lesions: a cyst and a mass.",
        "CT shows two tumors and a metastasis.",
        "CT shows two cysts, measuring 4 and 9 mm.",
        "One of the three cysts is calcified.",
        "Two cysts were biopsied.",
        "CT shows two cysts in a 7-year-old girl.",
        "Two cysts are seen (not shown).",
        "CT shows another two cysts.",
        "A pair of cysts is seen.",
        "CT shows some tumor.",
    ],
)
def test_a_sentence_whose_labels_would_be_unsure_gives_no_pairs(text):
    assert hypotheses(text) == []


def test_each_sentence_is_its_own_premise():
    pairs = contrast_pairs("Fig. 2. CT shows two cysts. The liver is normal. MRI shows 4 nodules.", kinds="larger")
    assert [(pair.premise, pair.hypothesis) for pair in pairs] == [
        ("CT shows two cysts.", "CT shows three cysts."),
        ("MRI shows 4 nodules.", "MRI shows 5 nodules."),
    ]


@settings(deadline=None, max_examples=30)
@given(st.integers(1, 150))
def test_each_wording_means_its_count(number):
    pairs = contrast_pairs(f"CT shows {number} {'cyst' if number == 1 else 'cysts'}.", kinds=KINDS[:-1])
    assert len(pairs) >= 8
    assert [numvte.count(pair.hypothesis).total for pair in pairs] == [pair.hypothesis_count for pair in pairs]


def test_the_labels_do_not_come_from_the_engine(monkeypatch):
    def labels():
        return [(pair.loose, pair.strict) for pair in contrast_pairs("CT shows three cysts.")]

    expected, neutral = labels(), numvte.check("Two cysts.", "Three cysts.")
    monkeypatch.setattr(numvte.Checker, "check", lambda *_: neutral)
    assert labels() == expected
    assert (C, C) in expected


def test_an_unknown_kind_or_policy_is_an_error():
    with pytest.raises(numvte.InputError, match="unknown kind 'bigger'"):
        contrast_pairs("Two cysts.", kinds=["bigger"])
    with pytest.raises(numvte.InputError, match="unknown policy"):
        contrast_pairs("", policy="open")
