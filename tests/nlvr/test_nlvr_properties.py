from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from numvte.nlvr import predict
from numvte.nlvr.grammar import SceneGrammar

GRAMMAR = SceneGrammar()
SENTENCES = [
    example.partition("=>")[0]
    for rule in GRAMMAR.rules.values()
    if rule.role == "phrase"
    for example in rule.must_match
]
COLORS = st.sampled_from(["Black", "#0099ff", "Yellow"])


@st.composite
def shapes(draw):
    size = draw(st.sampled_from([10, 20, 30]))
    place = st.sampled_from([0, 100 - size]) | st.integers(0, 100 - size)
    kind = draw(st.sampled_from(["circle", "square", "triangle"]))
    return {"x_loc": draw(place), "y_loc": draw(place), "type": kind, "color": draw(COLORS), "size": size}


def tower(colors):
    return [
        {"x_loc": 40, "y_loc": 80 - 21 * level, "type": "square", "color": color, "size": 20}
        for level, color in enumerate(colors)
    ]


SCENES = st.one_of(
    st.lists(boxes, min_size=3, max_size=3)
    for boxes in (st.lists(shapes(), max_size=8), st.lists(COLORS, min_size=1, max_size=4).map(tower))
)


@settings(max_examples=30, deadline=None)
@given(SCENES)
def test_the_order_of_the_boxes_never_matters(scene):
    for sentence in SENTENCES:
        assert len({predict(sentence, list(order)).label for order in permutations(scene)}) == 1, sentence


@settings(max_examples=30, deadline=None)
@given(SCENES, st.data())
def test_the_order_of_a_boxs_shapes_never_matters(scene, data):
    shuffled = [data.draw(st.permutations(box)) for box in scene]
    for sentence in SENTENCES:
        assert predict(sentence, scene).label == predict(sentence, shuffled).label, sentence


@settings(max_examples=50, deadline=None)
@given(SCENES, st.integers(1, 9))
def test_bounds_agree_with_a_plain_count(scene, number):
    blue = sum(shape["color"] == "#0099ff" for box in scene for shape in box)
    expected = {"": blue == number, "at least": blue >= number, "at most": blue <= number, "more than": blue > number}
    assert {bound: predict(f"There are {bound} {number} blue shapes.", scene).label for bound in expected} == expected


@settings(max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(sorted(GRAMMAR.vocabulary)) | st.text(max_size=6), max_size=8), SCENES)
def test_any_words_get_a_label_and_either_a_form_or_a_doubt(words, scene):
    prediction = predict(" ".join(words), scene)
    assert (prediction.form is None) != (prediction.doubt is None)
