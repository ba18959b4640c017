import json

import pytest

from numvte.cli import main


@pytest.fixture
def pairs():
    """An entailment, a contradiction, a pair that the rules cannot decide, and a neutral one."""
    return [
        {"id": "equal", "premise": "CT shows two liver cysts.", "hypothesis": "There are two cysts."},
        {"id": "smaller", "premise": "CT shows three nodules.", "hypothesis": "There are two nodules."},
        {"id": "unknown", "premise": "CT shows two florbs.", "hypothesis": "There are two florbs."},
        {"id": "larger", "premise": "CT shows two nodules.", "hypothesis": "There are five nodules."},
    ]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def save(folder):
    """Writes rows as JSON Lines; a row that is text goes in as it is."""

    def save(rows, name="in.jsonl"):
        lines = (row if isinstance(row, str) else json.dumps(row) for row in rows)
        (folder / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return name

    return save


@pytest.fixture
def run(folder, capsys):
    """`numvte run`, giving its exit status, the rows on standard output, and standard error."""

    def run(*arguments):
        status = main(["run", *arguments])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run
