import json
import subprocess
import sys

import pytest

from numvte.cli import main

ZORB = """\
version: 1
rules:
  - id: mine.zorbs
    role: lesion
    why: A made-up kind of cyst.
    terms: {zorb: {words: [zorb], is_a: [cyst]}}
    examples: {match: ["two [zorbs] => zorb"], no_match: ["two cysts"]}
"""
CORPUS = "CT shows two zorbs.\nThree Zorbs and a cyst.\nTwo wugs are seen.\nThe liver is normal.\n"


@pytest.fixture
def rules(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corpus.txt").write_text(CORPUS)

    def run(*arguments, grammar=None):
        if grammar:
            (tmp_path / "mine.yaml").write_text(grammar)
        status = main(["rules", *arguments, *["--grammar", "mine.yaml"] * bool(grammar)])
        output, errors = capsys.readouterr()
        return status, json.loads(output) if "--json" in arguments else output + errors

    return run


def ids(result):
    return [rule["id"] for rule in result[1]["rules"]]


def test_list_holds_the_rules_in_force(rules):
    listed = ids(rules("list", "--json", "--disable", "type.cysts", grammar=ZORB))
    assert {"mine.zorbs", "type.appearances", "mesh.lungs", "contrast.regular_verbs"} <= set(listed)
    assert "type.cysts" not in listed
    assert rules("list", "mine", grammar=ZORB) == (
        0,
        "id          role    why\nmine.zorbs  lesion  A made-up kind of cyst.\n",
    )


def test_list_filters_by_role_and_by_text(rules):
    assert ids(rules("list", "--json", "--role", "lesion", "--match", "two hepatic cysts")) == ["type.cysts"]
    assert rules("list", "--match", "qqq") == (0, "No rule fits.\n")


def test_nlvr_has_a_grammar_of_its_own(rules):
    assert "name.colors" in set(ids(rules("list", "--json", "--nlvr"))) - set(ids(rules("list", "--json")))
    assert rules("test", "--nlvr", "name.colors")[0] == 0


def test_show(rules):
    assert rules("show", "mine.zorbs", grammar=ZORB)[1].splitlines() == [
        "mine.zorbs (lesion)",
        "  A made-up kind of cyst.",
        "  mine.yaml:3",
        "Words",
        "  zorb (is_a: cyst): zorb",
        "Must match",
        "  two [zorbs] => zorb",
        "Must not match",
        "  two cysts",
    ]
    terms = rules("show", "mine", "--json", grammar=ZORB)[1]["rules"][0]["terms"]
    assert terms == [{"name": "zorb", "words": ["zorb"], "is_a": ["cyst"]}]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["show", "type.cyst"], "did you mean 'type.cysts'"),
        (["show", "graph.sme"], "did you mean 'graph.same'"),
        (["test", "mine"], "no rule or family 'mine'"),
        (["list", "--role", "lesions"], "did you mean 'lesion'"),
        (["list", "--grammar", "nowhere"], "no such grammar folder"),
        (["coverage", "nothing.txt"], "nothing.txt: No such file"),
        (["coverage", "corpus.txt", "--top", "-1"], "0 or more"),
    ],
)
def test_a_wrong_argument_is_explained(rules, arguments, message):
    status, output = rules(*arguments)
    assert status == 2 and message in output


def test_the_users_examples_run_with_the_rest(rules):
    assert rules("test", "mine", grammar=ZORB) == (0, "2 examples of 1 rule: 2 passed, 0 failed\n")
    status, output = rules("test", grammar=ZORB.replace("two cysts", "a zorb"))
    assert status == 1
    assert 'FAILED mine.yaml:3: rule mine.zorbs, example "a zorb": it must not match' in output


def test_a_bundled_example_that_the_user_changes_fails_only_if_strict(rules):
    taking = ZORB.replace("words: [zorb]", "words: [zorb, nodule]")
    status, result = rules("test", "type.appearances", "--json", grammar=taking)
    assert (status, result["failed"]) == (0, [])
    assert "by mine.zorbs" in result["changed"][0]["problem"]
    assert rules("test", "type.appearances", "--strict", grammar=taking)[0] == 1


def test_coverage_counts_texts_and_finds_missing_nouns(rules):
    status, found = rules("coverage", "corpus.txt", "--json")
    fired = {rule["id"]: (rule["used"], rule["matched"]) for rule in found["fired"]}
    assert (status, found["texts"], found["texts_with_mentions"]) == (0, 4, 1)
    assert (fired["type.cysts"], fired["site.liver"]) == ((1, 1), (0, 1))
    assert "type.appearances" in found["never_fired"] and "type.cysts" not in found["never_fired"]
    assert found["unknown_nouns"] == [
        {"noun": "zorbs", "texts": 2, "example": "CT shows two zorbs."},
        {"noun": "wugs", "texts": 1, "example": "Two wugs are seen."},
    ]


def test_an_added_noun_leaves_the_coverage_view(rules):
    before, after = (rules("coverage", "corpus.txt", "--top", "1", grammar=g)[1] for g in (None, ZORB))
    assert before.splitlines()[-1].split()[:2] == ["zorbs", "2"]
    assert after.splitlines()[-1].split()[:2] == ["wugs", "1"]


def test_listing_needs_no_spacy():
    code = "import sys; from numvte.cli import main; main(['rules', 'list']); sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
