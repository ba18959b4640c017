import pytest

from numvte import Figure, Finding, Interval
from numvte.mesh import Matcher


@pytest.mark.parametrize(
    ("premise", "text", "relations", "score"),
    [
        ("Cardiomegaly.", "The heart is enlarged.", ["same"], 1),
        ("No pneumothorax.", "Pneumothorax is absent.", ["same"], 1),
        ("Possible pneumothorax.", "A pneumothorax.", ["same"], 0.5),
        ("An adenocarcinoma.", "A carcinoma.", ["broader"], 8 / 9),
        ("A carcinoma.", "An adenocarcinoma.", ["narrower"], 8 / 9),
        ("A pleural effusion.", "A pneumothorax.", ["related"], 2 / 3),
        ("Cardiomegaly.", "A pneumothorax.", ["unmatched"], 0),
        ("No pneumothorax.", "A pneumothorax.", ["negated"], 0),
        ("A pneumothorax.", "No pneumothorax.", ["negated"], 0),
        ("No pneumothorax.", "Possible pneumothorax.", ["negated"], 0),
        ("A pleural effusion, and no pneumothorax.", "A pneumothorax.", ["negated"], 0),
        ("No tumor.", "A carcinoma.", ["negated"], 0),
        ("No carcinoma.", "A tumor.", ["unmatched"], 0),
        ("No left pneumothorax. A right pneumothorax.", "A pneumothorax.", ["same"], 1),
        ("A liver tumor.", "A tumor in the liver.", ["same", "same"], 1),
        ("Cardiomegaly.", "Cardiomegaly, an enlarged heart, and a carcinoma.", ["same", "unmatched"], 0.5),
        ("Cardiomegaly.", "Nothing.", [], 0),
        ("", "Cardiomegaly.", ["unmatched"], 0),
    ],
)
def test_scores(vocabulary, premise, text, relations, score):
    match = Matcher(vocabulary).match(premise, text)
    assert [link.relation for link in match.alignment] == relations
    assert match.score == pytest.approx(score)


def test_the_alignment_points_into_both_texts():
    (link,) = Matcher().match("There is no cyst.", "Cysts.").alignment
    assert (link.text.start, link.text.end, link.premise.start, link.premise.end) == (0, 5, 12, 16)


def test_the_grammars_hierarchy_serves_without_a_vocabulary():
    matcher = Matcher()
    near, far, apart = (matcher.match("An adenocarcinoma.", text).score for text in ("Carcinoma", "Lipoma", "Cyst"))
    assert 1 > near > far > apart == 0
    assert matcher.match("The liver.", "The brain.").score == 0


@pytest.mark.parametrize(
    ("count", "score"), [(Interval(1, 1), 1), (Interval(3, 3), 1), (Interval(0, 1), 0.5), (Interval(0, 0), 0)]
)
def test_a_figure_as_premise(vocabulary, count, score):
    figure = Figure((Finding("tumor", count, site="liver"),))
    assert Matcher(vocabulary).match(figure, "Liver tumors.").score == score
