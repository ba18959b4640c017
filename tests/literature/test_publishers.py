"""The ways in which publishers write panels, legends, formulas and entities."""

from pathlib import Path

import pytest

from numvte.cli import main
from numvte.engine.text.tex import tex_text
from numvte.literature import check_article, read_articles

ARTICLES = Path(__file__).parent / "articles"


def only_check(path):
    [article] = read_articles(path)
    [check] = check_article(article)
    return check


def cited(jats, caption, panel=""):
    figure = f'<fig id="f"><label>Figure 1</label><caption><p>{caption}</p></caption></fig>'
    return only_check(jats(f"<p>CT showed two cysts (Fig. 1{panel}).</p>{figure}"))


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("medicat_springer.jsonl", "entailment"),
        ("panel_nejm.nxml", "entailment"),
        ("panel_amp.nxml", "entailment"),
        ("panel_figa.nxml", "entailment"),
        ("jats-list-alpha.nxml", "entailment"),
        ("jats-list-after-caption.nxml", "contradiction"),
        ("jats-tex-bound.nxml", "entailment"),
        ("jats-tex-count.nxml", "entailment"),
        ("jats-tex-bare.nxml", "contradiction"),
        ("group_1a_1b.nxml", "contradiction"),
        ("fig_p_legend.nxml", "contradiction"),
    ],
)
def test_labels(name, label):
    check = only_check(ARTICLES / name)
    assert check.label == label
    assert set(check.citation.panels) <= set(check.figure.panels)


def test_an_article_without_full_text_says_so(capsys):
    assert main(["article", str(ARTICLES / "efetch_no_fulltext.xml")]) == 2
    assert "has no full text" in capsys.readouterr().err


def test_escape_codes_are_shown_as_text(capsys):
    main(["article", "--all", str(ARTICLES / "escape_medicat.jsonl")])
    printed = capsys.readouterr().out
    assert "\x1b" not in printed
    assert printed.count(r"\x1b[31m") >= 3


def test_a_panel_that_cannot_be_found_leaves_the_verdict_undecided(jats):
    assert cited(jats, "(A) Two cysts. (B) The liver.", "A").verdict.decided
    verdict = cited(jats, "(A) Two cysts. (B) The liver.", "C").verdict
    assert verdict.doubts == ("the sentence cites panel c, which the caption does not label",)
    assert len(verdict.possible) == 3


def test_named_entities_need_no_doctype(jats):
    assert cited(jats, "Two&nbsp;cysts of 2&ndash;3 cm.").figure.caption == "Two cysts of 2\u20133 cm."
    check = cited(jats, "&own; cysts.")
    assert check.figure.caption == "&own; cysts."
    assert "the markup &own; was not understood" in check.verdict.doubts


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (
            "<list><list-item><label>1</label><p>No mass</p></list-item><list-item><p>Cyst</p></list-item></list>",
            "No mass. Cyst.",
        ),
        ('<list list-type="alpha-lower"><list-item><label>(a)</label><p>A cyst.</p></list-item></list>', "(a) A cyst."),
        (
            "<def-list><def-item><term>A</term><def>Cyst.</def></def-item>"
            "<def-item><term>B</term><def>Mass.</def></def-item></def-list>",
            "(A) Cyst. (B) Mass.",
        ),
        ("<alternatives><tex-math>$2$</tex-math><math><mn>2</mn></math></alternatives> cysts", "2 cysts"),
    ],
)
def test_captions(jats, markup, text):
    assert cited(jats, markup).figure.caption == text


def test_a_group_takes_its_number_from_its_panels(jats):
    panels = (
        f"<fig><label>Fig. 1{one}</label><p>{text}</p></fig>" for one, text in (("a", "Two cysts."), ("b", "A cyst."))
    )
    check = only_check(jats(f"<p>CT showed two cysts (Fig. 1a).</p><fig-group>{''.join(panels)}</fig-group>"))
    assert (check.figure.label, check.figure.panels, check.label) == ("Figure 1", ("a", "b"), "entailment")


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        (r"$\geq 3$", "≥ 3"),
        (r"\(2\times 3\,\mathrm{cm}^{2}\)", "2\xd7 3 cm²"),
        (r"$$n=4$$", "n=4"),
        (r"$2--4\%$", "2\u20134%"),
        (r"$\unheard{2}$", r"\unheard 2"),
    ],
)
def test_formulas(formula, text):
    assert tex_text(formula) == text
