import pickle

import pytest

from numvte import GrammarError
from numvte.engine.syntax.forms import read_form
from numvte.nlvr import Solver
from numvte.nlvr.examples import failing_examples
from numvte.nlvr.forms import type_of
from numvte.nlvr.grammar import SceneGrammar
from numvte.nlvr.parser import Parser

PARSER = Parser(SceneGrammar())
OWN_RULES = [rule for rule in PARSER.grammar.rules.values() if rule.file.parent.name == "nlvr"]


def grammar_file(folder, role, terms, match="a circle"):
    path = folder / "own.yaml"
    path.write_text(
        f"version: 1\nrules:\n  - id: own.rule\n    role: {role}\n    why: A test.\n    terms:\n      {terms}\n"
        f"    examples: {{match: [{match}], no_match: [a box]}}\n"
    )
    return path


@pytest.mark.parametrize("rule", OWN_RULES, ids=lambda rule: rule.id)
def test_a_rules_examples_hold(rule):
    assert [str(failure) for failure in failing_examples(rule, PARSER)] == []
    assert all("=>" in example for example in rule.must_match)


@pytest.mark.parametrize(
    ("example", "problem"),
    [("a hoop => A ITEM", "the text reads as: A SHAPE"), ("a circle", "the rule is not used")],
)
def test_a_wrong_example_is_reported(tmp_path, example, problem):
    parser = Parser(SceneGrammar([grammar_file(tmp_path, "name", "circle: {symbol: SHAPE, words: [hoop]}", example)]))
    (failure,) = failing_examples(parser.grammar.rules["own.rule"], parser)
    assert problem in failure.problem


def test_own_words_are_read(tmp_path, solver):
    own = Solver(grammar_file(tmp_path, "name", "circle: {symbol: SHAPE, words: [hoop]}"))
    assert solver.parse("There is a blue hoop.") is None
    assert own.parse("There is a blue hoop.") == "count(1+, and(blue, circle))"
    assert own.digest != solver.digest


def test_a_rule_is_replaced_by_its_id(examples):
    solver = pickle.loads(pickle.dumps(Solver([examples / "nlvr-at-least.yaml"])))
    assert solver.parse("Five triangles touch a wall.") == "count(5+, and(triangle, at_wall))"


def test_a_rule_or_a_family_is_switched_off():
    assert Solver(disable="numeral.one_of").parse("One of the boxes is blue.") == "count(1, where(all(item, blue)))"
    assert Solver(disable=["wall"]).parse("A triangle touches a corner.") is None
    with pytest.raises(GrammarError, match="did you mean 'wall.near'"):
        Solver(disable=["wall.nearr"])


def test_numbers_come_from_the_grammar_that_lesions_use(solver):
    sentence = "There are up to twenty-one triangles."
    assert solver.parse(sentence) == "count(0..21, triangle)"
    assert Solver(disable=["bound.comparatives"]).parse(sentence) is None


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ("clause: {words: ['thngs => count(1, $thngs)']}", "unknown symbol 'thngs'; did you mean 'things'"),
        ("clause: {words: ['things => count($things, 1)']}", r"`count` takes \(Count, Shapes\)"),
        ("clause: {words: ['things => $things']}", "clause means (Truth|Shapes) elsewhere"),
        ("clause: {words: ['A things? => count(1, $things)']}", r"unknown name '\$things'"),
        ("clause: {words: ['things => count(1, $things']}", "not closed"),
        ("clause: {words: ['things => count(3..1, $things)']}", "min <= max"),
        ("clause: {words: ['A? => count(1, item)']}", "not optional"),
        ("loop: {words: ['A loop => $loop']}", "made from itself"),
        ("Clause: {words: ['things => count(1, $things)']}", "lower-case"),
    ],
)
def test_a_faulty_production_is_refused_with_its_place(tmp_path, terms, message):
    with pytest.raises(GrammarError, match=rf"own\.yaml:7: .*{message}"):
        Solver([grammar_file(tmp_path, "phrase", terms)])


def test_every_example_has_a_form_that_is_a_truth_and_reads_back():
    forms = [PARSER.parse(e.partition("=>")[0]).form for r in OWN_RULES if r.role == "phrase" for e in r.must_match]
    assert {type_of(form) for form in forms} == {"Truth"}
    assert [read_form(str(form)) for form in forms] == forms
