import json
import shutil
import subprocess

import pytest

from numvte import __version__
from numvte.evaluation.formats import FORMATS
from numvte.evaluation.tables import Estimate, Evaluation, Provenance, Table

AWKWARD = "[a_b] | 5% & <c> $x^2 \\ #{}"
EVALUATION = Evaluation(
    "A study",
    Provenance("a" * 64, {"my_rows.jsonl": "b" * 64}, {"premise": "blind"}, "figure", 2000, 7),
    [Table("summary", "Scores", ("system", "n", "F1"), [("numvte", 12, Estimate(0.75, 0.5, 1)), (AWKWARD, 3, None)])],
    ["No image is seen."],
)


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_records_how_the_scores_were_made(name):
    output = FORMATS[name](EVALUATION)
    for fact in (__version__, "a" * 64, "b" * 64, "blind", "2000", "No image is seen."):
        assert fact in output


def test_text_lines_its_columns_up():
    lines = FORMATS["text"](EVALUATION).splitlines()
    header, _, first, second = lines[lines.index("Scores") + 1 :][:4]
    assert first.split(maxsplit=2) == ["numvte", "12", "75.0 [50.0, 100.0]"]
    assert len(header) == len(first) == len(second)


def test_json_keeps_fractions_and_has_a_version():
    result = json.loads(FORMATS["json"](EVALUATION))
    assert result["format"] == 1
    assert result["provenance"]["bootstrap"] == {"by": "figure", "resamples": 2000, "seed": 7, "level": 0.95}
    assert result["tables"]["summary"]["rows"] == [
        {"system": "numvte", "n": 12, "F1": {"value": 0.75, "low": 0.5, "high": 1}},
        {"system": AWKWARD, "n": 3, "F1": None},
    ]


def test_markdown_renders_as_a_table_with_the_text_unchanged():
    from markdown_it import MarkdownIt  # comes with rich

    tokens = MarkdownIt().enable("table").parse(FORMATS["markdown"](EVALUATION))
    cells = [tokens[place + 1] for place, token in enumerate(tokens) if token.type == "td_open"]
    texts = ["".join(child.content for child in cell.children) for cell in cells]
    assert texts == ["numvte", "12", "75.0 [50.0, 100.0]", AWKWARD, "3", "-"]


def test_latex_escapes_its_special_characters():
    escaped = r"{}[a\_b] \textbar{} 5\% \& \textless{}c\textgreater{} \$x\textasciicircum{}2 \textbackslash{} \#\{\}"
    assert escaped in FORMATS["latex"](EVALUATION)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles(tmp_path):
    preamble = r"\documentclass{article}\usepackage{booktabs}\begin{document}"
    (tmp_path / "paper.tex").write_text(f"{preamble}\n{FORMATS['latex'](EVALUATION)}\\end{{document}}")
    run = subprocess.run(["pdflatex", "-interaction=nonstopmode", "paper.tex"], cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stdout.decode()
