import json
from xml.etree import ElementTree

import pytest

from numvte import InputError, Interval, Relation
from numvte.nlvr import predict

# A sentence, a scene of which it is true, and one of which it is false.
TOWERS = [
    ("Two towers have a blue base.", "b by k", "b by bk"),
    ("One tower has a blue base.", "b y k", "b b k"),
    ("One of the towers has a blue base.", "b b k", "yb y k"),
    ("Two or more towers have a blue base.", "b b b", "b y k"),
    ("Fewer than two towers have a blue base.", "y y k", "b b k"),
    ("Each tower has a blue block.", "b kb by", "b kb y"),
    ("No tower is blue.", "bk y k", "bb y k"),
    ("Some tower has only blue and black blocks.", "bkb y y", "bky bb y"),
    ("A blue block is on a black block.", "ykb y y", "kyb bk y"),
    ("Some tower has a blue block above a black block.", "kb y y", "kyb y y"),
    ("Two blue blocks are above a black block.", "kbb y y", "kb bk y"),
    ("No blue block is above a black block.", "bk y y", "kyb y y"),
    ("A blue block is beneath a black block.", "bk y y", "kb b k"),
    ("A blue block is between two black blocks.", "kbk y y", "kb bk y"),
    ("Some tower has two blue blocks in a row.", "kbb y y", "bkb b y"),
    ("The 3rd block of a tower is blue.", "kkb y y", "kb kbkb y"),
    ("The 2nd block from the top of some tower is blue.", "kkbk y y", "kbkk b y"),
    ("Some tower has two blue blocks at the bottom.", "bbk y y", "bkb b y"),
    ("Some tower has the same colour at its top and its base.", "bkb ky yk", "bk ky yb"),
    ("Exactly two towers are equal in height.", "bk yy k", "bk yy kk"),
    ("No two towers are equal in height.", "b yy kkk", "b y kkk"),
    ("All towers have different top colours.", "kb ky k", "kb b k"),
    ("Two towers have the same third block.", "kkb yyb k", "k y kkb"),
    ("The tallest tower has a blue top.", "kkb y yk", "kkk b yb"),
    ("Some tower has an even number of blocks.", "kk y b", "kkk y b"),
    ("There are more blue blocks than black blocks.", "bb k y", "b k y"),
    ("Some tower has a blue base or a yellow top.", "ky k k", "yb k k"),
    ("Some tower has a blue base and a yellow top.", "by k k", "bk ky k"),
    ("Two towers have a blue block and one of them has a yellow top.", "by b k", "b b y"),
    ("Some tower has a blue block with two blocks on top of it.", "bky y y", "kby b y"),
]


@pytest.mark.parametrize(("sentence", "true_of", "false_of"), TOWERS)
def test_towers(solver, towers, sentence, true_of, false_of):
    assert [solver.predict(sentence, towers(scene)).label for scene in (true_of, false_of)] == [True, False]


@pytest.mark.parametrize(
    ("words", "inside", "outside"),
    [
        ("touches a wall", (0, 40), (1, 40)),
        ("is closely touching the right wall", (80, 40), (0, 40)),
        ("touches the base", (40, 80), (40, 0)),
        ("touches the roof", (40, 0), (40, 80)),
        ("touches a corner", (79, 80), (75, 80)),
        ("touches the lower left corner", (0, 80), (80, 80)),
        ("nearly touches a wall", (3, 40), (0, 40)),
        ("isn't touching any edge", (40, 40), (40, 80)),
    ],
)
def test_walls(solver, shape, words, inside, outside):
    scenes = ([[shape("circle", x=x, y=y)], [], []] for x, y in (inside, outside))
    assert [solver.predict(f"A circle {words}.", scene).label for scene in scenes] == [True, False]


def test_a_relation_holds_only_within_a_box(solver, shape):
    high, low = shape("circle", y=10), shape("triangle", y=70)
    assert solver.predict("A circle is above a triangle.", [[high, low], [], []]).label
    assert not solver.predict("A circle is above a triangle.", [[high], [low], []]).label


def test_all_is_false_of_nothing(solver, shape):
    assert not solver.predict("All circles are black.", [[shape("square")], [], []]).label


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("There are atleast two blue triangles", "There are at least two blue triangles"),
        ("t least two triangles are blue", "At least two triangles are blue"),
        ("ll triangles are blue", "All triangles are blue"),
        ("A circle is bellow a traingle", "A circle is below a triangle"),
        ("There is a b;ue triangle", "There is a blue triangle"),
        ("A box with2 yellowcircles", "A box with 2 yellow circles"),
        ("A tower has a blue black on top", "A tower has a blue block on top"),
        ("A tower tower has tow blocks", "A tower has two blocks"),
        ("One of the gre squares holds a circle", "One of the boxes holds a circle"),
        ("THERE ARE 2–3 CIRCLES!", "There are two or three circles"),
    ],
)
def test_slips(solver, written, meant):
    assert solver.parse(written) == solver.parse(meant)
    assert solver.parse(written) is not None


@pytest.mark.parametrize(
    ("sentence", "doubt"),
    [
        ("There is a green circle.", "the grammar lacks 'green'"),
        ("There is a circle between between above.", "no rule reads"),
        ("", "claims nothing"),
        ("a circle and " * 30, "more than 50 words"),
    ],
)
def test_a_sentence_that_does_not_parse_is_undecided_and_true(towers, sentence, doubt):
    prediction = predict(sentence, towers("k k k"))
    assert (prediction.label, prediction.decided, prediction.form, prediction.counted) == (True, False, None, ())
    assert doubt in prediction.doubt
    assert "undecided" in prediction.explain()


def test_the_trace_has_the_form_the_comparison_and_what_was_counted(towers):
    prediction = predict("Three towers have two yelow blocks.", towers("kyy y yy"))
    (step,) = prediction.steps
    assert prediction.form == "count(3, where(count(2, yellow)))"
    assert (step.claim, step.found, step.relation, step.holds) == (Interval(3, 3), 2, Relation.LARGER, False)
    assert [(inner.box, inner.counted) for inner in step.steps] == [
        ("A", ("A2", "A3")),
        ("B", ("B1",)),
        ("C", ("C1", "C2")),
    ]
    assert prediction.counted == ("A", "A2", "A3", "C", "C1", "C2")
    assert prediction.repairs == (("yelow", "yellow"),)
    assert "numeral.bare" in prediction.rules
    assert "in B: count(2, yellow) fails: claimed 2, found 1 (B1)" in prediction.explain()
    assert json.loads(json.dumps(prediction.to_dict()))["steps"][0]["steps"][1]["relation"] == "larger"


def test_the_drawing_marks_what_was_counted(towers):
    prediction = predict("There are two blue blocks. <b>", towers("kb y b"))
    assert "<b>" not in prediction._repr_html_()
    image = ElementTree.fromstring(predict("There are two blue blocks.", towers("kb y b")).svg())
    marks = [(mark.get("data-counted"), mark.get("y")) for mark in image.iterfind(".//*[@data-counted]")]
    assert marks == [("A2", "58.2"), ("C1", "79.2")]
    assert len(image.findall(".//{*}title")) == 4


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"color": "Red"}, "color of shape B1 must be one of"),
        ({"type": None}, "type of shape B1"),
        ({"size": 15}, "10, 20 or 30"),
        ({"x_loc": 81}, "from 0 to 80"),
        ({"y_loc": True}, "y_loc of shape B1"),
        ({"y_loc": float("nan")}, "y_loc of shape B1"),
    ],
)
def test_a_bad_shape_is_refused(shape, change, message):
    with pytest.raises(InputError, match=message):
        predict("There is a circle.", [[], [shape() | change], []])


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        ([[], []], "three boxes"),
        ("[[", "not JSON"),
        ([[], {}, []], "box B"),
        ([[{}] * 9, [], []], "at most 8"),
        ([[], [], [{}]], "shape C1 has no size"),
        ([[], [], [3]], "shape C1 must be an object"),
    ],
)
def test_a_bad_scene_is_refused(scene, message):
    with pytest.raises(InputError, match=message):
        predict("There is a circle.", scene)
