import pytest

from numvte.engine.logic import Interval
from numvte.errors import InputError
from numvte.testing.cases import read_cases

CASES = """\
version: 1
policy: closed
cases:
  - name: too many
    premise: Two cysts.
    hypothesis: Three cysts.
    loose: contradiction
  - text: Two cysts.
    count: 2
"""


@pytest.fixture
def read(tmp_path):
    def written(text):
        path = tmp_path / "test_a.numvte.yaml"
        path.write_text(text, encoding="utf-8")
        return read_cases(path)

    return written


def test_cases_have_names_and_lines_and_inherit_the_policy(read):
    pair, count = read(CASES).cases
    assert (pair.name, pair.line, pair.check.policy) == ("too many", 4, "closed")
    assert (count.name, count.line) == ("Two cysts.", 8)
    assert read(CASES.replace("    loose", "    policy: medvte\n    loose")).cases[0].check.policy == "medvte"


@pytest.mark.parametrize(
    ("written", "total"),
    [("0", (0, 0)), ("2 to 4", (2, 4)), ("2–4", (2, 4)), ("At least 2", (2, None)), ("at least 0", (0, None))],
)
def test_counts(read, written, total):
    assert read(CASES.replace("count: 2", f"count: {written}")).cases[1].check.total == Interval(*total)


def test_unnamed_cases_with_one_text_get_different_names(read):
    assert [case.name for case in read(CASES + "  - {text: Two cysts., count: 3}").cases[1:]] == [
        "Two cysts.",
        "Two cysts. (case 3)",
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("version: 1\n", "", 1, "`version: 1`"),
        ("version: 1", "version: 2", 1, "upgrade"),
        ("closed", "close", 2, "did you mean 'closed'"),
        ("policy: closed", "grammars: [nowhere]", 2, "from this file's folder"),
        ("hypothesis:", "hypotesis:", 6, "did you mean 'hypothesis'"),
        ("    premise: Two cysts.\n", "", 4, "`premise` is missing"),
        ("    loose: contradiction\n", "", 4, "expects nothing"),
        ("contradiction", "contradicts", 7, "did you mean 'contradiction'"),
        ("loose: contradiction", "relation: [equal, bigger]", 7, "unknown value 'bigger'"),
        ("    count: 2\n", "", 8, "`count` is missing"),
        ("count: 2", "count: 2\n    loose: neutral", 10, "a case of its own"),
        ("count: 2", "count: two", 9, "in digits"),
        ("count: 2", "count: 4 to 2", 9, "in digits"),
        ("count: 2", "count: [2, 4]", 9, "`2 to 4`"),
        ("count: 2", "count: 2\n    name: too many", 10, "also used on line 4"),
        ("text: Two", "text: Liver: two", 8, "quote text"),
        (CASES, "version: 1\ncases: []", 2, "there are no cases"),
    ],
)
def test_a_mistake_names_the_line_and_the_fix(read, old, new, line, advice):
    with pytest.raises(InputError, match=rf"test_a\.numvte\.yaml:{line}: ") as caught:
        read(CASES.replace(old, new))
    assert advice in str(caught.value)
