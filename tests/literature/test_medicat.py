import gzip
import json

from numvte.literature import read_articles, read_medicat

RECORD = {
    "pdf_hash": "abc",
    "fig_key": "Figure2",
    "fig_uri": "3-Figure2-1.png",
    "s2_caption": "Figure 2. (A) Two cysts. (B) A mass.",
    "s2orc_caption": None,
    "s2orc_references": None,
}


def written(tmp_path, *records):
    lines = (record if isinstance(record, str) else json.dumps(RECORD | record) for record in records)
    (tmp_path / "medicat.jsonl.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    return tmp_path / "medicat.jsonl.gz"


def test_a_record_has_its_key_and_the_captions_that_are_there(tmp_path):
    [record] = read_medicat(written(tmp_path, {}))
    assert record.fig_basename == "abc_3-Figure2-1.png"
    assert (record.captions, record.references, record.error) == ({"s2_caption": RECORD["s2_caption"]}, (), None)


def test_bad_lines_are_reported_and_the_rest_is_read(tmp_path):
    path = written(tmp_path, json.dumps(RECORD)[:90], {"fig_uri": None}, {"s2orc_references": [3]}, {})
    cut, keyless, mistyped, sound = read_medicat(path)
    assert cut.fig_basename == sound.fig_basename
    assert cut.error.startswith("not valid JSON")
    assert (keyless.line, keyless.error) == (2, "'fig_uri' is empty")
    assert mistyped.error == "'s2orc_references' holds a number, not text"
    assert [(bool(a.error), len(a.figures)) for a in read_articles(path)] == [(True, 0)] * 3 + [(False, 1)]


def test_references_are_cut_to_the_sentences_that_cite_the_figure(tmp_path):
    passages = ["A polyp (Fig. 1). Two cysts ( Figure 2A ) .A stone was removed.", "One mass is seen."]
    [article] = read_articles(written(tmp_path, {"s2orc_references": passages * 2}))
    [figure] = article.figures
    assert (figure.label, figure.caption, figure.panels) == ("Figure 2", "(A) Two cysts. (B) A mass.", ("a", "b"))
    assert [citation.hypothesis for citation in figure.citations] == ["Two cysts (A) .", "One mass is seen."]


def test_the_records_of_one_paper_make_one_article(tmp_path):
    path = written(tmp_path, {}, {"fig_uri": "4-Figure3-1.png"}, {"pdf_hash": "def"})
    assert [(article.id, len(article.figures)) for article in read_articles(path)] == [("abc", 2), ("def", 1)]


def test_the_published_sample(shared_data):
    path = shared_data / "medicat" / "sample.jsonl"
    records = list(read_medicat(path))
    assert len(records) == 10
    assert all(record.captions and not record.error for record in records)
    figures = [figure for article in read_articles(path) for figure in article.figures]
    assert [len(figure.citations) for figure in figures] == [len(record.references) for record in records]
