import json
import shutil
from pathlib import Path

import pytest

from numvte import InputError
from numvte.cli import main
from numvte.literature import check_article, read_articles

EXAMPLES = Path(__file__).parents[2] / "examples"
ARTICLE = str(EXAMPLES / "article.nxml")


def checked(jats, sentence, *captions, policy="medvte"):
    figures = (
        f"<fig><label>Fig. {n}</label><caption><p>{text}</p></caption></fig>" for n, text in enumerate(captions, 1)
    )
    [article] = read_articles(jats(f"<p>{sentence}</p>{''.join(figures)}"))
    return check_article(article, policy)


def labels(*arguments, **options):
    return [check.label for check in checked(*arguments, **options)]


@pytest.mark.parametrize(
    ("sentence", "label"),
    [
        ("CT showed two cysts (Fig. 1A).", "entailment"),
        ("CT showed two cysts (Fig. 1B).", "contradiction"),
        ("Figure 1B shows three cysts.", "entailment"),
        ("Figure 1B shows two cysts.", "contradiction"),
        ("Three cysts are shown in Figure 1B.", "entailment"),
        ("As shown in Fig. 1, there are five cysts.", "entailment"),
        ("Figure 1 was acquired at 3 T.", None),
    ],
)
def test_a_sentence_is_compared_with_the_panel_that_it_cites(jats, sentence, label):
    assert labels(jats, sentence, "(A) Two cysts in the liver. (B) Three cysts in the kidney.") == [label]


def test_each_count_is_compared_with_its_own_figure(jats):
    sentence = "CT showed two cysts (Fig. 1) and three nodules (Fig. 2)."
    assert labels(jats, sentence, "Two cysts.", "Three nodules.", policy="closed") == ["entailment", "entailment"]
    assert labels(jats, sentence, "Two cysts.", "Four nodules.") == ["entailment", "contradiction"]


def test_neither_a_shared_nor_a_missing_caption_is_complete(jats):
    assert (
        labels(jats, "CT showed five cysts (Figs. 1, 2).", "Two cysts.", "Three cysts.", policy="closed")
        == ["neutral"] * 2
    )
    assert labels(jats, "CT showed five cysts (Fig. 1).", "", policy="closed") == [None]


def test_an_overlong_caption_is_an_error_of_its_own_figure(jats):
    first, second = checked(jats, "CT showed two cysts (Figs. 1, 2).", "word " * 30_000, "Two cysts.")
    assert "limit" in first.error
    assert (first.label, second.label) == (None, "entailment")


def test_an_unknown_policy(jats):
    with pytest.raises(InputError, match="unknown policy 'open'"):
        checked(jats, "", policy="open")


def test_the_report_is_the_one_in_the_manual(capsys):
    assert main(["article", ARTICLE]) == 0
    assert f"```text\n{capsys.readouterr().out}```" in (EXAMPLES.parent / "docs" / "articles.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], ["entailment", "contradiction", "neutral"]),
        (["--all", "--policy", "closed"], ["entailment", "contradiction", "contradiction", None]),
    ],
)
def test_json(capsys, options, expected):
    assert main(["article", ARTICLE, "--json", *options]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [row["label"] for row in rows] == expected
    row, span = rows[1], rows[1]["claims"][0]["span"]
    assert (row["file"], row["figure"], row["panels"]) == (ARTICLE, "F1", ["b"])
    assert "two cysts" in row["hypothesis"][span["start"] : span["end"]]


def test_failing_on_a_contradiction(capsys):
    assert main(["article", ARTICLE, "--fail-on-contradiction"]) == 1
    assert main(["article", str(EXAMPLES / "medicat.jsonl"), "--fail-on-contradiction"]) == 0
    assert capsys.readouterr().out.endswith(
        "1 article, 2 figures, 2 citations: 2 entailment, 0 neutral, 0 contradiction\n"
    )


def test_bad_files_and_records_do_not_stop_the_rest(tmp_path, capsys):
    (tmp_path / "a.xml").write_text("<article>")
    shutil.copy(ARTICLE, tmp_path / "b.nxml")
    (tmp_path / "records.jsonl").write_text('{"pdf_hash": \n' + (EXAMPLES / "medicat.jsonl").read_text())
    assert main(["article", str(tmp_path), str(tmp_path / "records.jsonl"), str(tmp_path / "gone.xml")]) == 2
    out, errors = capsys.readouterr()
    assert "2 articles, 4 figures" in out
    for cause in ("a.xml: not valid XML", "records.jsonl: line 1: not valid JSON", "gone.xml: No such file"):
        assert cause in errors
