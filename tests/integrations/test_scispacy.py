import pickle

import pytest

import numvte
from numvte.engine.text.definitions import defined_abbreviations, require_scispacy

scispacy = pytest.importorskip("scispacy")


@pytest.mark.parametrize(
    ("text", "short", "long"),
    [
        ("CT shows a hepatocellular carcinoma (HCC).", "hcc", "hepatocellular carcinoma"),
        ("CT shows a hepatocellular carcinoma (HCC, arrow).", "hccs", "hepatocellular carcinomas"),
        ("An HCC (hepatocellular carcinoma) is seen.", "hcc", "hepatocellular carcinoma"),
        ("Two ground-glass nodules (GGNs) are seen.", "ggn", "ground glass nodule"),
        ("Three small renal masses [SRMs].", "srm", "small renal mass"),
        ("\ud800\0 A carcinoma of the pancreas (CP).", "cp", "carcinoma of the pancreas"),
    ],
)
def test_definitions(text, short, long):
    assert defined_abbreviations(text)[short] == long


@pytest.mark.parametrize(
    "text",
    [
        "A mass at the anterior border of the right bowel wall (arrow).",
        "Two tumors (T2).",
        "The liver shows two metastases (LM).",
        "A renal cyst (RC) and a rectal cancer (RC).",
        "(" * 5000 + "AB)" * 5000,
    ],
    ids=lambda text: text[:30],
)
def test_brackets_that_define_nothing(text):
    assert defined_abbreviations(text) == {}


def test_an_abbreviation_does_not_take_over_a_word():
    assert "an" not in defined_abbreviations("An adrenal nodule (AN) and an artery.")


def test_an_old_version_is_refused(monkeypatch):
    monkeypatch.setattr(scispacy, "__version__", "0.2.4")
    with pytest.raises(numvte.MissingExtraError, match="0.6.2 or later"):
        require_scispacy()


def test_the_checker_resolves_abbreviations_only_when_asked():
    pair = "CT of a bosselated renal cyst (BRC). There are three BRCs.", "There are two cysts."
    checker = pickle.loads(pickle.dumps(numvte.Checker(scispacy=True)))
    assert "BRCs" in [mention.head for mention in checker.count(pair[0]).mentions]
    assert "BRCs" not in [mention.head for mention in numvte.count(pair[0]).mentions]
    assert checker.check(*pair).loose == "contradiction"
