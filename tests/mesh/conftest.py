from xml.sax.saxutils import escape

import pytest

from numvte.mesh import Tagger, Vocabulary, load_vocabulary

# id, name, tree numbers, entry terms
DESCRIPTORS = [
    ("D008099", "Liver", ["A03.620"], []),
    ("D006321", "Heart", ["A07.541"], []),
    ("D006257", "Head", ["A01.456"], []),
    ("D009369", "Neoplasms", ["C04"], ["Neoplasm", "Tumor"]),
    ("D008113", "Liver Neoplasms", ["C04.588.274.623"], ["Liver Tumor", "Neoplasm, Hepatic"]),
    ("D002277", "Carcinoma", ["C04.557.470.200"], []),
    ("D000230", "Adenocarcinoma", ["C04.557.470.200.025"], []),
    ("D008228", "Lymphoma, Non-Hodgkin", ["C04.557.386.480"], []),
    ("D010996", "Pleural Effusion", ["C08.528.652"], ["Effusion, Pleural"]),
    ("D011030", "Pneumothorax", ["C08.528.778"], []),
    ("D006332", "Cardiomegaly", ["C14.280.195", "C23.300.775.250"], ["Enlarged Heart"]),
    ("D050723", "Fractures, Bone", ["C26.404"], []),
    ("D012253", "Rib Fractures", ["C26.404.593"], ["Rib Fracture"]),
    ("D000163", "Acquired Immunodeficiency Syndrome", ["C01.221.250.875.040"], ["AIDS"]),
    ("D008554", "Ménière's Disease", ["C09.218.568.217.500"], []),
    ("D005260", "Female", [], []),
]


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mesh")
    terms = [f"{key}\t{term}\n" for key, name, _, entries in DESCRIPTORS for term in (name, *entries)]
    trees = [f"{key}\t{name}\t{tree}\n" for key, name, numbers, _ in DESCRIPTORS for tree in numbers or [""]]
    (folder / "terms.tsv").write_text("descriptor\tterm\n" + "".join(terms), encoding="utf-8")
    (folder / "trees.tsv").write_text("descriptor\tname\ttree_number\n" + "".join(trees), encoding="utf-8")
    return folder


@pytest.fixture(scope="session")
def xml():
    """In NLM's layout, where a record also names other descriptors."""
    records = [
        f"""<DescriptorRecord DescriptorClass="1">
        <SeeRelatedList><DescriptorUI>D999999</DescriptorUI>
          <DescriptorName><String>Another</String></DescriptorName></SeeRelatedList>
        <DescriptorUI>{key}</DescriptorUI><DescriptorName><String>{escape(name)}</String></DescriptorName>
        <TreeNumberList>{"".join(f"<TreeNumber>{tree}</TreeNumber>" for tree in trees)}</TreeNumberList>
        <ConceptList><Concept><TermList>
          {"".join(f"<Term><String>{escape(term)}</String></Term>" for term in (name, *entries))}
        </TermList></Concept></ConceptList></DescriptorRecord>"""
        for key, name, trees, entries in DESCRIPTORS
    ]
    head = '<?xml version="1.0"?>\n<!DOCTYPE DescriptorRecordSet SYSTEM "nlmdescriptorrecordset.dtd">\n'
    return f"{head}<DescriptorRecordSet>{''.join(records)}</DescriptorRecordSet>".encode()


@pytest.fixture(scope="session")
def vocabulary(tables):
    return load_vocabulary(tables)


@pytest.fixture(scope="session")
def tagger():
    return Tagger()


@pytest.fixture(scope="session")
def nlm(shared_data):
    """The tables lack the top of each tree, so Neoplasms comes from the XML samples."""
    parts = (load_vocabulary(shared_data / "mesh" / name) for name in ("desc-samples.xml", "."))
    return Vocabulary(descriptor for part in parts for descriptor in part.values())
