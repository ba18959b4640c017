import pickle
import subprocess
import sys

import pytest
import spacy
from spacy.tokens import DocBin

import numvte.integrations.spacy_component  # noqa: F401  (registers the factory in a checkout that is not installed)
from numvte import GrammarError, Interval

TEXT = "CT shows two nodules in the right lung and 2–4 liver cysts."


@pytest.fixture
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("numvte")
    return nlp


def found(doc):
    return doc._.lesion_count, [
        (span.label_, span._.numvte["head"], span._.lesion_count) for span in doc.spans["lesions"]
    ]


EXPECTED = Interval(4, 6), [("nodule", "nodules", Interval(2, 2)), ("cyst", "cysts", Interval(2, 4))]


def test_spans_and_counts(nlp):
    doc = nlp(TEXT)
    assert found(doc) == EXPECTED
    assert "two nodules" in doc.spans["lesions"][0].text
    assert doc[:2]._.lesion_count is None
    assert found(nlp("")) == (Interval(0, 0), [])


def test_two_processes(nlp):
    assert [found(doc) for doc in nlp.pipe([TEXT] * 6, n_process=2, batch_size=2)] == [EXPECTED] * 6


def test_a_saved_pipeline_and_a_saved_doc(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    assert found(spacy.load(tmp_path)(TEXT)) == EXPECTED
    assert found(pickle.loads(pickle.dumps(nlp))(TEXT)) == EXPECTED
    saved = DocBin(store_user_data=True, docs=[nlp(TEXT)]).to_bytes()
    assert found(next(DocBin().from_bytes(saved).get_docs(nlp.vocab))) == EXPECTED


def test_after_scispacys_tokenizer(nlp):
    nlp.tokenizer = pytest.importorskip("scispacy.custom_tokenizer").combined_rule_tokenizer(nlp)
    assert found(nlp(TEXT)) == EXPECTED


def test_the_entry_point_loads_the_engine_only_for_its_own_component():
    script = (
        "import sys, spacy; nlp = spacy.blank('en'); print('numvte.checker' in sys.modules);"
        "nlp.add_pipe('numvte', config={'spans_key': 'sc'}); print(len(nlp('A cyst and a mass.').spans['sc']))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "2"]


WORDS = """
version: 1
rules:
  - id: mine.zorbs
    role: lesion
    why: A made-up kind of cyst.
    terms: {zorb: {words: [zorb], is_a: [cyst]}}
    examples: {match: ["two [zorbs]"], no_match: ["two cysts"]}
"""


def test_a_saved_pipeline_carries_its_grammars(tmp_path, monkeypatch):
    (tmp_path / "project" / "words").mkdir(parents=True)
    (tmp_path / "project" / "words" / "zorb.yaml").write_text(WORDS)
    monkeypatch.chdir(tmp_path / "project")
    nlp = spacy.blank("en")
    nlp.add_pipe("numvte", config={"grammars": ["words"]})
    monkeypatch.chdir(tmp_path)
    nlp.to_disk("saved")
    (tmp_path / "project").rename("gone")
    loaded = spacy.load("saved")
    assert loaded("Two zorbs.")._.lesion_count == Interval(2, 2)
    assert loaded.get_pipe("numvte").to_bytes() == nlp.get_pipe("numvte").to_bytes()

    (tmp_path / "saved" / "numvte").unlink()  # as the first release saved it
    with pytest.raises(GrammarError, match="words: no such grammar folder"):
        spacy.load("saved")
    monkeypatch.chdir("gone")
    assert spacy.load("../saved")("Two zorbs.")._.lesion_count == Interval(2, 2)
