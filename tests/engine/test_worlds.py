"""Every decided label agrees with an enumeration of the worlds that the premise allows."""

from collections import Counter

import pytest

import numvte

from .drawn_pairs import KINDS, cases, of_type
from .worlds import C, E, Group, N, count_label, counts


@pytest.mark.parametrize("kind", KINDS)
def test_decided_labels_hold_in_every_world(kind):
    verdicts = [(numvte.check(premise, claim, policy), right) for premise, claim, policy, right in cases(kind)]
    decided = [(found, right) for found, right in verdicts if found.decided]
    assert [(v.premise, v.hypothesis, v.policy, v.loose, right) for v, right in decided if v.loose != right] == []
    assert len(decided) >= 0.6 * len(verdicts)
    labels = Counter(right for _, right in decided)
    assert min(labels[E], labels[C]) >= 5


def test_the_enumeration_gives_the_labels_of_the_manual():
    two_lesions = [Group(2, 2, "lesion")]
    assert counts(two_lesions, of_type("cyst")) == {0, 1, 2}
    labels = {
        policy: [count_label(two_lesions, policy, of_type("lesion"), n, n) for n in (1, 2, 3)]
        for policy in ("medvte", "closed")
    }
    assert labels == {"medvte": [C, E, N], "closed": [C, E, C]}
