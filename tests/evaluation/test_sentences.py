import pytest

from numvte.evaluation.sentences import without_sentence


@pytest.mark.parametrize(
    ("caption", "sentence", "rest"),
    [
        ("Figure 1. CT shows two cysts. Both are small.", "CT shows two cysts.", "Figure 1. Both are small."),
        ("Two cysts.", "Two cysts.", ""),
        ("CT. Two cysts (arrows). (B) One mass.", "Two cysts (arrows).", "CT. (B) One mass."),
        ("CT (left). (A) Two cysts. (B) One mass.", "(A) Two cysts.", "CT (left). (B) One mass."),
        ("CT. Two  well\u2013de\ufb01ned cysts ( arrows ) . MRI.", "two well-defined cysts (arrows).", "CT. MRI."),
        ("CT. Two hypo- dense cysts. MRI.", "Two hypodense cysts", "CT. MRI."),
        ("Two cysts. MRI. Two cysts. CT.", "Two cysts.", "MRI. CT."),
        ("CT shows three cysts.", "CT shows two cysts.", None),
        ("CT shows three cysts.", "...", None),
    ],
)
def test_a_sentence_is_taken_out_of_its_caption(caption, sentence, rest):
    assert without_sentence(caption, sentence) == rest
