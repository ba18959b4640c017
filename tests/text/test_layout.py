"""Sentences, sections and panels."""

import pytest

from numvte.engine.text.panels import mark_panels
from numvte.engine.text.sections import mark_sections


def words(units, tokens):
    return " ".join(tokens.keys[units[0].first : units[-1].stop])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No ascites\nHepatic cyst in segment 4\nNormal spleen", "no ascites|hepatic cyst in segment 4|normal spleen"),
        ("no effusion\nnodule in the lung", "no effusion|nodule in the lung"),
        ("No effusion\n2 nodules.", "no effusion|2 nodules"),
        ("NO ASCITES\r\nHEPATIC CYST", "no ascites|hepatic cyst"),
        ("- Cysts: 2\n- 3 masses", "cysts : 2|3 masses"),
        ("Cysts: twenty\nTwo masses", "cysts : 20|2 masses"),
        ("Mass: no\nCyst: yes", "mass : no|cyst : yes"),
        ("mass: no\ncyst: yes", "mass : no|cyst : yes"),
        ("Mass: No.\n2 cysts", "mass : no|2 cysts"),
        ("1) no mass\n2) cyst", "no mass|cyst"),
        ("No mass • Cyst", "no mass|cyst"),
        ("no mass\n\ncyst", "no mass|cyst"),
        ("No mass<br>Cyst<p>stone</p><ul><li>no polyp<li>nodule</ul>", "no mass|cyst|stone|no polyp|nodule"),
        ("Cyst (arrow\n- Mass (star)", "cyst ( arrow|mass ( star )"),
        ("A cyst. (B)\nTwo masses", "a cyst|( b ) 2 masses"),
        ("Nodules:\nnone", "nodules : none"),
        ("**Nodules:**\n\n- None", "nodules : none"),
        ("No evidence of:\n- mass\n- cyst\n\nA stone", "no evidence of mass , cyst|a stone"),
        ("There is no\nmass or\ncyst in the\nliver.", "there is no mass or cyst in the liver"),
        ("The knee has no\nBaker cyst.", "the knee has no baker cyst"),
        ("Two large\nWarthin tumors", "2 large warthin tumors"),
        ("A cyst (see\nFigure 2) is seen", "a cyst ( see figure 2 ) is seen"),
        ("A cyst after i.v. contrast. Candida spp. were seen", "a cyst after i . v . contrast|candida spp . were seen"),
        ("Vitamin E. Cysts, e.g. Two. Fig. 2G. It grew", "vitamin e|cysts , e . g . 2|fig . 2 g|it grew"),
        ("How many cysts? Two. Fig. 2 has S. aureus", "how many cysts|2|fig . 2 has s . aureus"),
    ],
)
def test_sentences(text, expected, split):
    tokens, sentences = split(text)
    assert "|".join(words(units, tokens) for units in sentences) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Two cysts. A mass.", "=2 cysts|=a mass"),
        (
            "EXAM: CT chest\nCLINICAL HISTORY: Cancer. A mass.\nFINDINGS:\n"
            "LIVER: A cyst.\nIMPRESSION:\n1. Cyst.\n2. No mass",
            "technique=ct chest|background=cancer|background=a mass|=liver : a cyst|impression=cyst|impression=no mass",
        ),
        ("## Indication\n\nA mass\n\n## Conclusions\nOne cyst", "background=a mass|impression=1 cyst"),
        (
            "HISTORY: A mass.\nLIVER: A cyst.\nNEW LESIONS: None",
            "background=a mass|=liver : a cyst|=new lesions : none",
        ),
        ("COMPARISON:\nLIVER: A cyst.", "=liver : a cyst"),
        ("HISTORY: Cancer: follow-up.", "background=cancer : follow up"),
        ("History: A mass.\n\nTwo cysts.", "background=a mass|=2 cysts"),
        ("History: A mass. CT shows two cysts.", "background=a mass|=ct shows 2 cysts"),
        ("History: Pain. A mass. Findings: A cyst.", "background=pain|background=a mass|=a cyst"),
        ("IMPRESSION: A cyst.\nLiver: a mass.", "impression=a cyst|impression=liver : a mass"),
        ("TECHNIQUE AND FINDINGS: A cyst.\nRecommendation(s): Biopsy.", "=a cyst|background=biopsy"),
        ("HISTORY:, Mass.,FINDINGS:, A cyst,IMPRESSION:,1. Cyst.", "background=mass|=a cyst|impression=cyst"),
        ("History of cancer: two masses.", "=history of cancer : 2 masses"),
    ],
)
def test_sections(text, expected, split, grammar):
    tokens, sentences = split(text)
    marked = mark_sections(sentences, tokens, grammar)
    assert "|".join(f"{kind}={words(units, tokens)}" for kind, units in marked) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(A) A cyst. (B) A mass.", "a b"),
        ("A) cyst; B: mass. C. Stone", "a b c"),
        ("Cysts (A&B), a mass (c, d) and stones (E-G, arrows).", "ab cd efg"),
        ("Cysts (A, B, and C) and stones (D to F).", "abc def"),
        ("A\u2013C Two cysts. D and E show a mass.", "abc de"),
        ("CT of a liver. a Two cysts in a lobe. b One mass. c, d A stone", "a b cd"),
        ("a Single cyst. b A mass.", "a b"),
        ("CT shows a liver with a two cysts, b three masses", "a b"),
        ("a axial CT shows a cyst b Coronal CT shows a mass", "a b"),
        ("A 45-year-old man. A Axial CT shows a cyst. B MRI shows a mass.", "a b"),
        ("Two cysts a and a mass b.", "a b"),
        ("Panel A CT of two cysts. A mass is in Panel B, and a stone (Panels C and D).", "a b cd"),
        ("(A-K) Cysts. (L) A mass. (M) A stone.", "abcdefghijk l m"),
        ("I can see a cyst. A mass is seen. In this image a cyst is seen.", ""),
        ("A cyst in the left (L) lobe, with tumor (T) (H&E).", ""),
        ("Figure 1A: Two cysts. Fig. 1B shows a mass.", "a b"),
        ("Figure 1B shows a mass.", ""),
        ("(1A) Two cysts. A mass (1B, arrow) and stones (1C-1E and 1G).", "a b cdeg"),
        ("(A1, A2) Two cysts. (B1) A mass.", "a b"),
        ("(3D) CT of a cyst in segment (4a) and a mass in segment (4b).", ""),
        ("An aneurysm of the artery (A1) and a cyst at the axis (C2).", ""),
        ("A-P view of an A-V fistula.", ""),
        ("A cyst (hepatitis B). B-mode shows a mass (b = 800).", ""),
    ],
)
def test_panels(text, expected, split, grammar):
    tokens, sentences = split(text)
    units = (unit for sentence in sentences for unit in mark_panels(sentence, tokens, grammar))
    assert " ".join(unit.name for unit in units if unit.role == "panel") == expected
