import gzip

import pytest

from numvte import InputError
from numvte.literature import read_articles

DOCTYPE = '<!DOCTYPE article PUBLIC "-//NLM//DTD JATS" "JATS-archivearticle1.dtd">'


def fig(number=1, caption="<p>Two cysts.</p>"):
    return f'<fig id="F{number}"><label>Figure {number}.</label><caption>{caption}</caption></fig>'


def link(number=1, text=None):
    return f'<xref ref-type="fig" rid="F{number}">{number if text is None else text}</xref>'


def figures(path):
    [article] = read_articles(path)
    return article.figures


def hypotheses(figure):
    return [citation.hypothesis for citation in figure.citations]


@pytest.mark.parametrize(
    ("caption", "text", "panels"),
    [
        ("<title>Liver CT</title><p>Two\n  cysts.</p><p>A mass.</p>", "Liver CT. Two cysts. A mass.", ""),
        ("<p><bold>a</bold> Two cysts. <bold>b </bold>A mass.</p>", "(a) Two cysts. (b) A mass.", "ab"),
        ("<p><italic>A</italic>, Two cysts. <italic>B,</italic> A mass.</p>", "(A) Two cysts. (B) A mass.", "ab"),
        ("<p><bold>a</bold>–<bold>c</bold> CT. <bold>d</bold> MRI.</p>", "(a–c) CT. (d) MRI.", "abcd"),
        ("<p>CT (<bold>A</bold>) and MRI <bold>(B)</bold>.</p>", "CT (A) and MRI (B).", "ab"),
        ("<p>Cysts, <italic>n</italic> = 3, of 2 cm<sup>3</sup>.</p>", "Cysts, n = 3, of 2 cm³.", ""),
        ('<p>Two cysts [<xref ref-type="bibr">3</xref>, <xref ref-type="bibr">4</xref>].</p>', "Two cysts.", ""),
        ('<p>Cysts<sup><xref ref-type="bibr">3</xref></sup> seen.</p>', "Cysts seen.", ""),
        ("<p>Two&nbsp;cysts, 2&ndash;3 cm.</p>", "Two cysts, 2–3 cm.", ""),
    ],
)
def test_captions(jats, caption, text, panels):
    [figure] = figures(jats(fig(caption=caption), DOCTYPE))
    assert (figure.id, figure.label, figure.caption, "".join(figure.panels)) == ("F1", "Figure 1", text, panels)


@pytest.mark.parametrize(
    "reference",
    [
        f"Fig. {link()}",
        link(text="Figure <bold>1</bold>"),
        link(text=""),
        "Figure 1",
        link(text="Abb. 1"),
        link(1, "Fig. 7"),
    ],
)
def test_ways_to_cite(jats, reference):
    [figure] = figures(jats(f"<sec><p>He fell. CT showed two cysts ({reference}). It grew.</p></sec>{fig()}"))
    assert hypotheses(figure) == ["CT showed two cysts."]


def test_a_range_cites_the_figures_between_its_links(jats):
    floats = f"<floats-group>{fig(1)}{fig(2)}{fig(3)}{fig(4)}</floats-group>"
    found = figures(jats(f"<p>Five cysts (Figs. {link(1)}–{link(3)}).</p>", after=floats))
    assert [[citation.shared for citation in figure.citations] for figure in found] == [[True], [True], [True], []]


def test_only_the_body_text_cites(jats):
    table = f"<table-wrap><caption><p>A table (Fig. {link()}).</p></caption></table-wrap>"
    items = f"<list><list-item><p>A polyp (Fig. {link()}).</p></list-item></list>"
    body = f"<p>A cyst (Fig. {link()}).{fig(caption=f'<p>As Fig. {link()}.</p>')}{table}{items}</p>"
    review = f"<sub-article><body><p>Is Fig. {link()} right?</p>{fig(9)}</body></sub-article>"
    [figure] = figures(jats(body, after=review))
    assert hypotheses(figure) == ["A cyst.", "A polyp."]


def test_a_group_of_lettered_figures_is_one_figure_with_panels(jats):
    parts = "".join(
        f'<fig id="F1{letter}"><label>({letter})</label><caption><p>{text}</p></caption></fig>'
        for letter, text in (("a", "A cyst."), ("b", "A mass."))
    )
    group = f'<fig-group id="F1"><label>Figure 1</label><caption><p>CT.</p></caption>{parts}</fig-group>'
    [figure] = figures(jats(f"<p>One mass ({link('1b', 'Figure 1')}).</p>{group}"))
    assert (figure.caption, figure.panels) == ("CT. (a) A cyst. (b) A mass.", ("a", "b"))
    assert hypotheses(figure) == ["One mass (B)."]


def test_a_group_of_numbered_figures_stays_apart(jats):
    assert [figure.id for figure in figures(jats(f"<fig-group>{fig(1)}{fig(2)}</fig-group>"))] == ["F1", "F2"]


def test_a_gzipped_set_of_articles_in_a_namespace(tmp_path):
    meta = '<front><article-meta><article-id pub-id-type="pmc">{}</article-id></article-meta></front>'
    articles = "".join(f"<article>{meta.format(id)}<body>{fig()}</body></article>" for id in (1, 2))
    (tmp_path / "set.gz").write_bytes(gzip.compress(f'<set xmlns="urn:jats">{articles}</set>'.encode()))
    assert [(a.id, len(a.figures)) for a in read_articles(tmp_path / "set.gz")] == [("PMC1", 1), ("PMC2", 1)]


@pytest.mark.parametrize("entity", ['x SYSTEM "{}"', '% x SYSTEM "{}"', 'x "three"'])
def test_declared_entities_are_refused(jats, tmp_path, entity):
    (tmp_path / "word.txt").write_text("three")
    prolog = f"<!DOCTYPE article [<!ENTITY {entity.format((tmp_path / 'word.txt').as_uri())}>]>"
    with pytest.raises(InputError, match="article.nxml: the XML declares entities"):
        figures(jats(fig(caption="<p>&x; cysts</p>"), prolog))


def test_a_dtd_is_not_loaded(jats, tmp_path):
    (tmp_path / "own.dtd").write_text('<!ENTITY x "three">')
    prolog = f'<!DOCTYPE article SYSTEM "{(tmp_path / "own.dtd").as_uri()}">'
    assert [figure.caption for figure in figures(jats(fig(caption="<p>&x; cysts</p>"), prolog))] == ["&x; cysts"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        ("Figure 1", "neither JATS XML nor MedICaT"),
        ("<article><body><p>cut", "not valid XML.*line 1"),
        ("<html><body><article>A page</article></body></html>", "no JATS <article>"),
        (f"<article><body>{'<sec>' * 5000}{'</sec>' * 5000}</body></article>", "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files(tmp_path, content, cause):
    (tmp_path / "bad.xml").write_text(content)
    with pytest.raises(InputError, match=f"bad.xml: .*{cause}"):
        list(read_articles(tmp_path / "bad.xml"))


@pytest.mark.parametrize(
    ("name", "id", "panels"),
    [
        ("1471-2180-11-174", "PMC3166277", ["", "ab", "abcd", "ab"]),
        ("pone.0046493", "PMC3460867", ["ab", "ab", "abcd", ""]),
    ],
)
def test_articles_from_pubmed_central(shared_data, name, id, panels):
    [article] = read_articles(shared_data / "jats" / f"{name}.nxml")
    assert article.id == id
    assert ["".join(figure.panels) for figure in article.figures] == panels
    for figure in article.figures:
        assert figure.citations
        assert all("Fig" in citation.sentence and "Fig" not in citation.hypothesis for citation in figure.citations)
