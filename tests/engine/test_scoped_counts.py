"""`count(..., of=)`, for a text and for a figure."""

import json
from pathlib import Path

import pytest

import numvte
from numvte import Figure, Finding, Interval
from numvte.cli import main

TEXT = "Three nodules in the left lung, two in the right lung and a 2 cm liver cyst."
FIGURE = Figure(
    (
        Finding("nodule", 3, "lung", "left"),
        Finding("nodule", 2, "lung", "right"),
        Finding("cyst", 1, "liver", size_mm=20),
    )
)
FINDINGS = str(Path(__file__).parents[2] / "examples" / "findings.json")


@pytest.mark.parametrize("premise", [TEXT, FIGURE], ids=["text", "figure"])
@pytest.mark.parametrize(
    ("of", "low", "high"),
    [
        (None, 6, 6),
        ("nodules", 5, 5),
        ("nodules in the left lung", 3, 3),
        ("hepatic lesions", 1, 1),
        ("lesions outside the liver", 5, 5),
        ("cysts and nodules", 6, 6),
        ("nodules in the spleen", 0, 0),
        ("calcified nodules", 0, 5),
        ("lesions larger than 1 cm", 1, 6),
    ],
)
def test_the_count_in_a_scope(premise, of, low, high):
    result = numvte.count(premise, of=of)
    assert (result.total, result.decided) == (Interval(low, high), True)
    assert (result.scope is None) == (of is None)


@pytest.mark.parametrize("of", ["", "florbs", "two nodules"])
def test_a_scope_that_is_no_kind_of_lesion_is_refused(of):
    with pytest.raises(numvte.InputError, match="as a kind of lesion"):
        numvte.count(TEXT, of=of)


@pytest.mark.parametrize(
    ("of", "headline"),
    [("left lung nodules", "3 nodules in the left lung"), ("lesions outside the liver", "5 lesions not in the liver")],
)
def test_the_command_names_what_it_counted(capsys, of, headline):
    assert main(["count", TEXT, "--of", of]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == [TEXT, headline]


@pytest.mark.parametrize(("options", "total"), [([], 3), (["--of", "calcified nodules"], 2), (["--of", "masses"], 1)])
def test_the_command_counts_a_figure(capsys, options, total):
    assert main(["count", "--figure", FINDINGS, "--json", *options]) == 0
    assert json.loads(capsys.readouterr().out)["total"] == {"min": total, "max": total}


@pytest.mark.parametrize("arguments", [[], [TEXT, "--figure", FINDINGS]])
def test_the_command_takes_a_text_or_a_figure(capsys, arguments):
    assert main(["count", *arguments]) == 2
    assert "either a text or --figure" in capsys.readouterr().err
