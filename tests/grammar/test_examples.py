from dataclasses import replace

import pytest

from numvte.engine.grammar import bundled_folder, load_grammar
from numvte.engine.grammar.examples import failing_examples
from numvte.engine.text.hits import HitFinder
from numvte.testing.rulebook import lesion_rulebook, nlvr_rulebook

GRAMMAR = load_grammar()
FIND = HitFinder(GRAMMAR)
BUNDLED = [(book, rule) for book in (lesion_rulebook(), nlvr_rulebook()) for rule in book.select()]


@pytest.mark.parametrize(("book", "rule"), BUNDLED, ids=[rule.id for _, rule in BUNDLED])
def test_bundled_rule(book, rule):
    assert [str(failure) for failure in book.test(rule)] == []


def test_no_bundled_file_is_left_out():
    without_rules = {bundled_folder("lesions") / "anatomy" / "partitions.yaml"}
    assert {rule.file for _, rule in BUNDLED} | without_rules == set(bundled_folder("").rglob("*.yaml"))


@pytest.mark.parametrize("role", sorted({rule.role for rule in GRAMMAR.rules.values()} - {"phrase"}))
def test_the_examples_of_every_role_can_fail(role):
    rule = next(rule for rule in GRAMMAR.rules.values() if rule.role == role and not any(failing_examples(rule, FIND)))
    matching = rule.must_match[-1].partition("=>")[0].replace("[", "").replace("]", "")
    swapped = replace(rule, must_match=("[qqq]",), must_not_match=(matching,))
    assert len(list(failing_examples(swapped, FIND))) == 2


@pytest.mark.parametrize(
    ("example", "problem"),
    [
        ("two [nodules]", None),
        ("two [Nodules] => nodule", None),
        ("two nodules", "put one pair of brackets"),
        ("[two] [nodules]", "put one pair of brackets"),
        ("two [nodules] => nodul", "did you mean 'nodule'?"),
        ("two [nodules] => mass", "it matches 'nodules' as nodule"),
        ("[two nodules]", "it matches 'nodules' as nodule"),
        ("a nodule and two [cysts]", "it does not match 'cysts' (found instead: 'cysts' as cyst by type.cysts"),
    ],
)
def test_an_example_is_held_to_its_span_and_its_term(example, problem):
    rule = replace(GRAMMAR.rules["type.appearances"], must_match=(example,), must_not_match=())
    found = [failure.problem for failure in failing_examples(rule, FIND)]
    assert found == [] if problem is None else problem in found[0]
