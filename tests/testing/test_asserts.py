import pytest

import numvte
from numvte.testing import assert_contradicts, assert_count, assert_entails, assert_neutral

PREMISE = "CT shows three cysts in the liver."
PASSING = {
    assert_entails: "There are three cysts.",
    assert_contradicts: "There are two cysts.",
    assert_neutral: "There are four cysts.",
}


@pytest.mark.parametrize("hypothesis", PASSING.values())
@pytest.mark.parametrize("assertion", PASSING)
def test_each_assertion_passes_for_its_own_label_only(assertion, hypothesis):
    if PASSING[assertion] == hypothesis:
        assert assertion(PREMISE, hypothesis).hypothesis == hypothesis
    else:
        with pytest.raises(AssertionError):
            assertion(PREMISE, hypothesis)


def test_a_failure_names_the_relation_and_prints_the_trace():
    with pytest.raises(AssertionError) as caught:
        assert_entails(PREMISE, "There are two cysts.")
    headline, trace = str(caught.value).split("\n\n", 1)
    assert headline == (
        "expected the loose label to be entailment, but it is contradiction (relation: smaller; policy: medvte)"
    )
    assert trace == numvte.check(PREMISE, "There are two cysts.").explain()


def test_the_policy_and_the_strict_label():
    assert assert_contradicts(PREMISE, "There are four cysts.", policy="closed").policy == "closed"
    aged = "There are three cysts in a 7-year-old girl."
    assert assert_entails(PREMISE, aged) == assert_neutral(PREMISE, aged, strict=True)
    with pytest.raises(AssertionError, match="the strict label to be entailment, but it is neutral"):
        assert_entails(PREMISE, aged, strict=True)


def test_a_figure_serves_as_the_premise():
    figure = numvte.Figure((numvte.Finding("cyst"), numvte.Finding("cyst")))
    assert assert_entails(figure, "There are two cysts.").claims[0].premise_count == numvte.Interval(2, 2)


def test_a_checker_of_ones_own_is_used():
    checker = numvte.Checker(disable=["type.cysts"])
    with pytest.raises(AssertionError):
        assert_count(PREMISE, 3, checker=checker)
    with pytest.raises(AssertionError):
        assert_contradicts(PREMISE, "There are two cysts.", checker=checker)


@pytest.mark.parametrize(
    ("text", "expected"),
    [(PREMISE, 3), ("Multiple cysts.", (2, None)), ("Two or three cysts.", numvte.Interval(2, 3)), ("No cysts.", 0)],
)
def test_counts(text, expected):
    assert assert_count(text, expected).text == text


def test_an_open_count_is_not_its_lower_bound():
    with pytest.raises(AssertionError, match="expected 2 lesions, but counted at least 2 lesions\n\n"):
        assert_count("Multiple cysts.", 2)


@pytest.mark.parametrize("expected", ["3", True, 3.0, (1, 2, 3), None])
def test_a_count_of_the_wrong_type_is_no_test_failure(expected):
    with pytest.raises(TypeError, match="whole number"):
        assert_count(PREMISE, expected)
