"""A user's own construction, and `numvte parse`, which shows what it does."""

import json

import pytest

import numvte
from numvte.cli import main
from numvte.errors import GrammarError

GALORE = """\
version: 1
rules:
  - id: mine.word
    role: word
    why: This word follows a noun.
    terms:
      GALORE: {words: [galore], alone: true}
    examples: {match: ["cysts [galore] => GALORE"], no_match: ["many cysts"]}
  - id: mine.galore
    role: phrase
    why: It means ten or more.
    terms:
      core: {words: ["nominal GALORE => with($nominal, 10+)"]}
    examples:
      match: ["there are [cysts galore] => with(cysts, 10+)"]
      no_match: ["there are cysts"]
"""


@pytest.fixture
def grammar(tmp_path):
    def write(old="", new=""):
        assert old in GALORE
        (tmp_path / "mine.yaml").write_text(GALORE.replace(old, new))
        return str(tmp_path / "mine.yaml")

    return write


@pytest.fixture
def command(capsys):
    def run(*arguments):
        return main(list(arguments)), "".join(capsys.readouterr())

    return run


def test_a_construction_changes_the_verdict_and_is_cited(grammar, command):
    pair = "Renal cysts galore.", "There are five cysts."
    verdict = numvte.Checker(grammar()).check(*pair)
    assert (numvte.check(*pair).loose, verdict.loose, verdict.decided) == ("neutral", "contradiction", True)
    assert "mine.galore" in verdict.claims[0].rules
    assert command("rules", "test", "mine", "--grammar", grammar()) == (
        0,
        "4 examples of 2 rules: 4 passed, 0 failed\n",
    )


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("nominal GALORE", "nominal GALOER", "unknown symbol 'GALOER'"),
        ("nominal GALORE => with($nominal", "nomnal GALORE => with($nomnal", "unknown symbol 'nomnal'.*'nominal'"),
        ("nominal GALORE", "nominal (?!NOWORD) GALORE", "unknown symbol 'NOWORD'"),
        ("$nominal", "$np", r"\$np"),
        ("with($", "wiht($", "wiht"),
        ("nominal GALORE", "nominal? GALORE?", "not optional"),
        ("core:", "Core:", "lower-case"),
    ],
)
def test_a_mistake_stops_the_load_and_names_its_line(grammar, old, new, advice):
    with pytest.raises(GrammarError, match=rf"mine\.yaml:13: .*{advice}"):
        numvte.Checker(grammar(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("with(cysts, 10+)", "with(cysts, 20+)"),
        ("are [cysts galore]", "[are cysts galore]"),
        ('"there are cysts"', '"there are cysts galore"'),
    ],
)
def test_an_example_that_does_not_hold_fails(grammar, command, old, new):
    status, output = command("rules", "test", "mine", "--grammar", grammar(old, new))
    assert status == 1 and "FAILED" in output and "mine.galore" in output and "3 passed, 1 failed" in output


def test_parse_prints_the_tree_its_meaning_and_the_residue(grammar, command):
    status, output = command("parse", "There are cysts galore.", "--grammar", grammar())
    lines = output.splitlines()
    assert status == 0 and lines[0].startswith("clause [") and "  THERE 'There'" in lines
    assert "core [mine.galore]" in map(str.strip, lines)
    assert lines[-2:] == ["meaning: there(with(cysts, 10+))", "residue: none"]
    assert "residue: 'than' (THAN" in command("parse", "Two cysts than.")[1]
    assert command("parse", "") == (0, "The text has no words.\n")


def leaves(node):
    return [leaf for part in node["parts"] for leaf in leaves(part)] if "parts" in node else [node]


def test_parse_as_json(command):
    status, output = command("parse", "--json", "No mass. Two cysts than.")
    found = json.loads(output)
    _, parse = found["parses"]
    (island,) = parse["islands"]
    assert (status, found["format"], island["meaning"]) == (0, 1, "with(cysts, two)")
    words = [(leaf["symbol"], leaf["start"], leaf["end"]) for leaf in leaves(island["tree"])]
    assert words == [("COUNT", 9, 12), ("LESIONS", 13, 18)]
    assert [(word["text"], word["start"], word["end"]) for word in parse["residue"]] == [("than", 19, 23)]
