import json
import subprocess
import sys

import pytest

from numvte.cli import main


def run(capsys, *arguments):
    status = main(arguments)
    return status, *capsys.readouterr()


def test_check_explains(capsys):
    status, output, _ = run(capsys, "check", "CT shows [three] cysts.", "There are two cysts.")
    assert status == 0
    assert output.splitlines()[:2] == ["premise:    CT shows [three] cysts.", "hypothesis: There are two cysts."]
    assert "claims 2 cysts" in output
    assert "rules: type.cysts" in output


def test_check_highlights_on_a_terminal_and_passes_no_control_characters_on(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    _, output, _ = run(capsys, "check", "Three cysts.\x1b[2J", "There are two cysts.")
    assert "\x1b[1;4;36mThree cysts\x1b[0m" in output
    assert "\x1b[2J" not in output


def test_json(capsys):
    assert json.loads(run(capsys, "count", "Two cysts.", "--json")[1])["total"] == {"min": 2, "max": 2}
    closed = run(capsys, "check", "A cyst.", "Two cysts.", "--policy", "closed", "--json")[1]
    assert json.loads(closed)["loose"] == "contradiction"
    assert json.loads(run(capsys, "check", "--blind", "CT shows two cysts.", "--json")[1])["premise"] is None


def test_count_explains(capsys):
    assert "'Two cysts': 2 cysts in the liver; counted" in run(capsys, "count", "Two cysts in the liver.")[1]


@pytest.mark.parametrize("arguments", [["Two cysts."], ["--blind", "A cyst.", "Two cysts."]])
def test_check_needs_exactly_one_premise(capsys, arguments):
    status, _, error = run(capsys, "check", *arguments)
    assert status == 2
    assert "give the hypothesis with one of" in error


@pytest.mark.parametrize(
    "command", ["", "check", "count", "run", "eval", "contrast", "article", "rules", "nlvr", "mesh"]
)
def test_help_does_not_import_spacy(command):
    arguments = [sys.executable, "-X", "importtime", "-m", "numvte", *command.split(), "--help"]
    result = subprocess.run(arguments, capture_output=True, text=True, check=True)
    assert "usage: numvte" in result.stdout
    assert not [line for line in result.stderr.splitlines() if line.endswith(" spacy")]
