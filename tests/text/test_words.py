"""Plurals and slips."""

import pytest

from numvte.engine.grammar.inflection import plural, singulars
from numvte.engine.text.slips import one_slip_away

NOUNS = {"cyst": "cysts", "mass": "masses", "cavity": "cavities", "metastasis": "metastases", "focus": "foci"}
NOUNS |= {"varix": "varices", "bulla": "bullae", "diverticulum": "diverticula", "hematoma": "hematomas"}


@pytest.mark.parametrize(("one", "several"), NOUNS.items())
def test_inflection(one, several):
    assert plural(f"small {one}") == f"small {several}"
    assert one in singulars(several)


def test_slips_come_likeliest_first():
    assert one_slip_away("bolck", {"black", "bock", "block", "bolick", "bulck"}) == ["bolick", "block", "bock", "bulck"]


def test_slips_can_be_narrowed_and_widened():
    assert one_slip_away("nodale", {"nodule", "nodase"}, confusable="aeiou") == ["nodule"]
    assert one_slip_away("ndulo", {"nodul"}) == []
    assert one_slip_away("ndulo", {"nodul"}, reach=3) == ["nodul"]
