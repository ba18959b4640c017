import gzip
import shutil
import tracemalloc

import pytest

from numvte.errors import InputError
from numvte.mesh import Descriptor, load_vocabulary


def test_tables_give_names_terms_and_trees(vocabulary):
    assert vocabulary["D006332"] == Descriptor(
        "D006332", "Cardiomegaly", ("Cardiomegaly", "Enlarged Heart"), ("C14.280.195", "C23.300.775.250")
    )
    assert vocabulary["D005260"].trees == ()


@pytest.mark.parametrize(("name", "pack"), [("desc.xml", bytes), ("desc.gz", gzip.compress), ("a.xml", gzip.compress)])
def test_xml_gives_what_the_tables_give(tmp_path, xml, vocabulary, name, pack):
    (tmp_path / name).write_bytes(pack(xml))
    assert load_vocabulary(tmp_path / name) == vocabulary


def test_xml_is_streamed(tmp_path, xml):
    padded = xml.replace(b"<ConceptList>", b"<Annotation>" + b"x" * 1_000_000 + b"</Annotation><ConceptList>")
    (tmp_path / "desc.xml").write_bytes(padded)
    tracemalloc.start()
    load_vocabulary(tmp_path / "desc.xml")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(padded) / 3


def test_nlm_samples(shared_data):
    samples = load_vocabulary(shared_data / "mesh" / "desc-samples.xml")
    assert len(samples) == 43
    assert (samples["D000005"].name, samples["D000005"].trees[0][:3]) == ("Abdomen", "A01")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda xml: b"", "not XML"),
        (lambda xml: b"descriptor\tterm\n", "or a folder with terms.tsv"),
        (lambda xml: xml[:-200], "cut short"),
        (lambda xml: gzip.compress(xml)[:-20], "gzip data is damaged"),
        (lambda xml: b"PK\x03\x04....", "zip archive"),
        (lambda xml: b"<QualifierRecordSet/>", "root element is <QualifierRecordSet>"),
        (lambda xml: b"<DescriptorRecordSet/>", "holds no descriptor"),
        (lambda xml: b'<?xml version="1.0" encoding="nope"?><a/>', "not XML"),
        (lambda xml: xml.replace(b"<DescriptorUI>D006321</DescriptorUI>", b""), "record 2: it has no DescriptorUI"),
        (lambda xml: xml.replace(b"A03.620", b"liver"), "'liver' is no tree number"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY e "x">]><DescriptorRecordSet/>', "declares entities"),
    ],
)
def test_bad_xml_is_refused(tmp_path, xml, damage, message):
    (tmp_path / "desc.xml").write_bytes(damage(xml))
    with pytest.raises(InputError, match=f"desc.xml: .*{message}"):
        load_vocabulary(tmp_path / "desc.xml")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("trees.tsv", None, "has no trees.tsv"),
        ("terms.tsv", "", "holds no term"),
        ("terms.tsv", "id\tword\nD008099\tLiver\n", "no column 'descriptor'"),
        ("terms.tsv", "descriptor\tterm\nliver\tD008099\n", "terms.tsv:2: 'liver' is no descriptor"),
        ("terms.tsv", "descriptor\tterm\nD008099\t\n", "terms.tsv:2: 'term' is empty"),
        ("terms.tsv", "descriptor\tterm\nD000001\tCalcimycin\n", "D000001 has no name"),
    ],
)
def test_bad_tables_are_refused(tmp_path, tables, name, content, message):
    folder = shutil.copytree(tables, tmp_path / "mesh")
    (folder / name).unlink()
    if content is not None:
        (folder / name).write_text(content)
    with pytest.raises(InputError, match=message):
        load_vocabulary(folder)


@pytest.mark.parametrize("path", ["nowhere.xml", ""])
def test_a_missing_vocabulary_is_refused(path):
    with pytest.raises(InputError, match="no such MeSH vocabulary"):
        load_vocabulary(path)


def test_find(vocabulary):
    assert {vocabulary.find(name).id for name in ("d006332", "CARDIOMEGALY", "enlarged heart")} == {"D006332"}
    with pytest.raises(InputError, match="did you mean 'Cardiomegaly'"):
        vocabulary.find("cardiomegally")


def test_tree_steps_are_compared_whole():
    short, long = Descriptor("a", "a", (), ("C04.55",)), Descriptor("b", "b", (), ("C04.557",))
    assert not long.is_under(short)
    assert long.similarity(short) == 0.5
