"""The manual's examples run, page by page, in a folder that holds a copy of examples/.

So do those of each released manual, which is kept as it was under released/, with its grammar files and case files.

A comment on the line before a block changes that: `<!-- no test: why -->` skips it, and `<!-- file: NAME -->` saves it.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from numvte.cli import main

ROOT = Path(__file__).parents[1]
MANUALS = [ROOT, *sorted(path.parent for path in ROOT.glob("tests/released/*/docs"))]
BLOCK = re.compile(r"(?:^<!-- (no test|file): (.*?) -->\n)?^```(\w*)\n((?:.*\n)*?)```$", re.MULTILINE)
QUOTED = re.compile(r"\"[^\"$`]*\"|'[^']*'")
NEEDS_SHELL = re.compile(r"[|<>;&$`*?~()]")
LINK = re.compile(r"\]\((?!https?:|#)([^)#]+)")


def pages(manual):
    return [manual / "README.md", *sorted((manual / "docs").glob("*.md"))]


def shell(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path}
    result = subprocess.run(command, shell=True, cwd=folder, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, f"{command}\n{result.stdout[-2000:]}\n{result.stderr[-2000:]}"
    return result.stdout


def run(command, page, capfd):
    """The README's commands prove the installed program. Others get a process only if they need a shell."""
    if page.name == "README.md" or not command.startswith("numvte ") or NEEDS_SHELL.search(QUOTED.sub("", command)):
        return shell(command, Path.cwd())
    capfd.readouterr()
    try:
        status = main(shlex.split(command, comments=True)[1:])
    except SystemExit as exit:
        status = exit.code
    out, err = capfd.readouterr()
    assert status == 0, f"{command}\n{out[-2000:]}\n{err[-2000:]}"
    return out


@pytest.mark.parametrize(
    ("manual", "page"),
    [pytest.param(manual, page, id=str(page.relative_to(ROOT))) for manual in MANUALS for page in pages(manual)],
)
def test_examples_run(manual, page, tmp_path, monkeypatch, capfd):
    shutil.copytree(manual / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NO_COLOR", "1")
    namespace = {"__name__": "__main__"}
    for note, name, language, code in BLOCK.findall(page.read_text("utf-8")):
        if note == "file":
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(code, "utf-8")
        elif note == "no test":
            continue
        elif language == "python":
            exec(compile(code, page.name, "exec"), namespace)
        elif language == "sh":
            for command in code.replace("\\\n", " ").splitlines():
                if command.startswith(("numvte ", "pytest ")):
                    run(command, page, capfd)
        elif language == "console":
            command, _, output = code.replace("\\\n", " ").removeprefix("$ ").partition("\n")
            assert run(command, page, capfd).startswith(output)


@pytest.mark.parametrize("page", pages(ROOT), ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert [link for link in LINK.findall(page.read_text("utf-8")) if not (page.parent / link).exists()] == []
