import pytest

from numvte.literature.citations import citations_in
from numvte.literature.reading import panels_of
from numvte.literature.references import find_references


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("see <Figure 2>.", {"2": ""}),
        ("(<Fig.2b>)", {"2": "b"}),
        ("(<FIG 1A–C, E>)", {"1": "abce"}),
        ("( <Fig. 1-B, C>) .", {"1": "bc"}),
        ("<Figure 1(a) and (b)> show", {"1": "ab"}),
        ("<Figures 1(a) and 1(c)>", {"1": "ac"}),
        ("(<Figs. 2A-2C>)", {"2": "abc"}),
        ("(<Figs. 2-4> )", {"2": "", "3": "", "4": ""}),
        ("(<Fig. 1a and 3>)", {"1": "a", "3": ""}),
        ("<Figure 3 a and b>", {"3": "ab"}),
        ("In <Figure 2> a mass is seen", {"2": ""}),
        ("In <Figure 2b>, a mass is seen", {"2": "b"}),
        ("In <Figure 2>, 3 cysts are seen", {"2": ""}),
        ("In <Fig. 2A>, T2-weighted MRI", {"2": "a"}),
        ("In <Fig. 2A>, X-ray", {"2": "a"}),
        ("(<Supplementary Fig. 2>)", {}),
    ],
)
def test_references(text, expected):
    [reference] = find_references(text.replace("<", "").replace(">", ""))
    assert (reference.start, reference.end) == (text.index("<"), text.index(">") - 1)
    assert {number: "".join(panels) for number, panels in reference.targets.items()} == expected


@pytest.mark.parametrize("text", ["the figure shows 2", "configure 2 scans", "a figure 2000 times higher"])
def test_what_is_no_reference(text):
    assert list(find_references(text)) == []


@pytest.mark.parametrize(
    ("caption", "expected"),
    [
        ("(A) CT. (B) MRI.", "ab"),
        ("CT (a, c) and MRI (b and d).", "abcd"),
        ("A-C) CT. D) MRI.", "abcd"),
        ("A: CT. B: MRI of the right (R) side.", "ab"),
        ("A cyst (A, arrow) and a mass (B, star).", "ab"),
        ("The aorta (A) and a tumor (T).", ""),
        ("A mass in a kidney.", ""),
    ],
)
def test_panel_labels(caption, expected):
    assert "".join(panels_of(caption)) == expected


def cited(text):
    found = citations_in(text, list(find_references(text)), {"1": ("a", "b"), "2": ()})
    return [(figure, *(citation.hypothesis[start:end] for start, end in citation.spans)) for figure, citation in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He fell. CT showed a cyst (Fig. 2). It grew.", [("2", "CT showed a cyst.")]),
        ("A cyst of approx. 2.5 cm (Fig. 2).It grew.", [("2", "A cyst of approx. 2.5 cm.")]),
        ("CT showed a cyst. (Fig. 2) It grew.", [("2", "CT showed a cyst.")]),
        ("A cyst is seen in Fig. 2G. It grew.", [("2", "A cyst is seen in the image.")]),
        ("Figure 1b shows a cyst.", [("1", "The image (B) shows a cyst.")]),
        ("Two cysts (see Fig. 1(a)).", [("1", "Two cysts (A).")]),
        ("Cysts (n = 3; Fig. 1a).", [("1", "Cysts (n = 3) (A).")]),
        ("Two cysts (Fig. 1c).", [("1", "Two cysts.")]),
        ("Two cysts (Fig. 1) and a mass (Fig. 2).", [("1", "Two cysts"), ("2", " and a mass.")]),
        ("Two cysts (Fig. 1) and a mass (Fig. S1).", [("1", "Two cysts")]),
        (
            "A cyst (Fig. 1a), a mass (Fig. 2), a polyp (Fig. 1b).",
            [("1", "A cyst (A)", ", a polyp (B)."), ("2", ", a mass")],
        ),
        (
            "Fig. 1 shows a cyst and a mass, while Fig. 2 shows polyps.",
            [("1", "The image shows a cyst and a mass"), ("2", ", while the image shows polyps.")],
        ),
        ("Three cysts (Fig. 1a; Fig. 2).", [("1", "Three cysts."), ("2", "Three cysts.")]),
    ],
)
def test_each_figure_gets_its_part_of_the_sentence(text, expected):
    assert cited(text) == expected
