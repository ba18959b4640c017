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


def items(*labels, kind="simple"):
    texts = zip(labels, ("Five cysts", "Two cysts"), strict=True)
    listed = "".join(f"<list-item><label>{label}</label><p>{text}</p></list-item>" for label, text in texts)
    return f'<list list-type="{kind}">{listed}</list>'


@pytest.mark.parametrize(
    "caption",
    [
        "<bold>a</bold>Five cysts. <bold>b</bold>Two cysts.",
        "(A) Five cysts</p><p>(B) Two cysts",
        "a Five cysts<break/>b Two cysts",
        items("Panel A", "Panel B"),
        items("A", "B&amp;C"),
        items("1a", "1b"),
        items("(A).", "(B)."),
        items("", "", kind="lower-alpha"),
        "<def-list><def-item><term>A</term><def><p>Five cysts</p></def></def-item>"
        "<def-item><term>B</term><def><p>Two cysts</p></def></def-item></def-list>",
    ],
)
def test_panels_that_only_the_markup_sets_apart(jats, caption):
    check = cited(jats, caption, "b")
    assert (check.label, check.verdict.decided) == ("entailment", True)


@pytest.mark.parametrize("label", ["", "[{}]", "Figure 1, {}", "Fig. 1{} \u2014"])
def test_the_figures_of_a_group_are_its_panels(jats, label):
    parts = "".join(
        f'<fig id="f1{one}">{label and f"<label>{label.format(one)}</label>"}<p>{text}</p></fig>'
        for one, text in (("a", "Five cysts"), ("b", "Two cysts"))
    )
    group = f'<fig-group id="f1"><label>Figure 1</label>{parts}</fig-group>'
    check = only_check(jats(f"<p>CT showed two cysts (Fig. 1b).</p>{group}"))
    assert (check.label, check.verdict.decided) == ("entailment", True)


@pytest.mark.parametrize(
    "reference",
    [
        *(f"Figure 1{panel}" for panel in (", panel B", ", part b", ", B", ": B", ".b", "b2", "Bii", "B\u2032")),
        "panel B of Figure 1",
        '<xref ref-type="fig" rid="f">1b</xref>',
    ],
)
def test_ways_to_cite_a_panel(jats, reference):
    figure = '<fig id="f"><label>Figure 1</label><caption>(a) Five cysts. (b) Two cysts.</caption></fig>'
    check = only_check(jats(f"<p>CT showed two cysts ({reference}).</p>{figure}"))
    assert (check.citation.panels, check.label, check.verdict.decided) == (("b",), "entailment", True)


def test_a_panel_cited_by_its_place_or_a_pictured_formula_leaves_the_verdict_undecided(jats):
    assert "cites the bottom panel" in cited(jats, "(a) Five cysts. (b) Two cysts.", ", bottom").verdict.doubts[-1]
    pictured = "CT shows <inline-formula><inline-graphic/></inline-formula> cysts."
    assert "[formula] was not understood" in cited(jats, pictured).verdict.doubts[-1]


@pytest.mark.parametrize(
    "legend",
    [
        "<label>Figure 1. Five cysts.</label>",
        *(
            f"<label>Figure 1</label>{place.format('Five cysts.')}"
            for place in (
                "<long-desc>{}</long-desc>",
                "<statement><p>{}</p></statement>",
                "<media><caption>{}</caption></media>",
            )
        ),
    ],
)
def test_legends_outside_the_caption(jats, legend):
    check = only_check(jats(f"<p>CT showed two cysts (Fig. 1).</p><fig>{legend}</fig>"))
    assert (check.figure.label, check.figure.caption, check.label) == ("Figure 1", "Five cysts.", "contradiction")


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
        (r"\begin{equation}\textgreater\varvec{5}\hspace{2pt}\end{equation}", ">5"),
        (r"$\num{5}$", "5"),
        (r"$\unheard{2}$", r"\unheard 2"),
    ],
)
def test_formulas(formula, text):
    assert tex_text(formula) == text
