import pytest
from hypothesis import given
from hypothesis import strategies as st

from numvte import InputError, Interval, Label, Policy, Relation
from numvte.engine.logic import combine, compare, label_for

# Far enough beyond every bound to stand in for "no end".
HORIZON = 60
intervals = st.builds(
    lambda low, width: Interval(low, None if width is None else low + width),
    st.integers(0, 12),
    st.none() | st.integers(0, 12),
)


def members(interval):
    return {number for number in range(HORIZON) if number in interval}


@given(intervals, intervals)
def test_a_sum_holds_exactly_the_sums_of_members(first, second):
    assert members(first + second) == {a + b for a in members(first) for b in members(second) if a + b < HORIZON}


@given(intervals, intervals)
def test_what_is_left_holds_every_possible_difference(whole, part):
    left = whole.without(part)
    assert all(a - b in left for a in members(whole) for b in members(part) if a >= b)


@given(intervals, intervals)
def test_overlap_is_the_intersection(first, second):
    overlap = first.overlap(second)
    assert (members(overlap) if overlap else set()) == members(first) & members(second)


@given(intervals, intervals)
def test_the_hull_is_the_narrowest_interval_around_both(first, second):
    both = members(first) | members(second)
    assert members(first.hull(second)) == set(range(min(both), max(both) + 1))


@given(intervals, intervals)
def test_the_comparator_agrees_with_its_definition_on_sets(premise, claim):
    known, claimed = members(premise), members(claim)
    if known <= claimed:
        expected = Relation.EQUAL
    elif max(claimed) < min(known):
        expected = Relation.SMALLER
    elif min(claimed) > max(known):
        expected = Relation.LARGER
    else:
        expected = Relation.UNDETERMINABLE
    assert compare(premise, claim) is expected


@given(intervals, intervals, intervals, st.sampled_from(Policy))
def test_knowing_less_never_gives_a_new_verdict(premise, other, claim, policy):
    sure, vague = (label_for(compare(known, claim), policy) for known in (premise, premise.hull(other)))
    assert vague in (sure, Label.NEUTRAL)


@pytest.mark.parametrize(
    ("relation", "medvte", "closed"),
    [
        ("equal", "entailment", "entailment"),
        ("smaller", "contradiction", "contradiction"),
        ("larger", "neutral", "contradiction"),
        ("undeterminable", "neutral", "neutral"),
    ],
)
def test_each_policy_labels_each_relation(relation, medvte, closed):
    assert [label_for(Relation(relation), policy) for policy in Policy] == [medvte, closed]


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ([], "neutral"),
        (["entailment", "entailment"], "entailment"),
        (["entailment", "neutral"], "neutral"),
        (["neutral", "contradiction", "entailment"], "contradiction"),
    ],
)
def test_labels_combine(labels, expected):
    assert combine(map(Label, labels)) == expected


@pytest.mark.parametrize(("low", "high"), [(-1, 2), (3, 2)])
def test_an_impossible_count_is_refused(low, high):
    with pytest.raises(InputError, match="0 <= min <= max"):
        Interval(low, high)
