import pickle
import re

import pytest

import numvte
from numvte.mesh import Tag, Tagger

STATUSES = {"+": "present", "-": "absent", "?": "uncertain"}
MARKED = re.compile(r"\[([-+?])([^\]]+)\]")


def words_and_names(tagger, text):
    return [(text[tag.start : tag.end], tag.name) for tag in tagger.tag(text)]


@pytest.mark.parametrize(
    "marked",
    [
        "Mild [+cardiomegaly] without [-pulmonary edema].",
        "No consolidation, [-pleural effusion], or [-pneumothorax] is seen, and there is [+scoliosis].",
        "No [-pneumothorax] but a small [+pleural effusion].",
        "No [-pneumothorax], stable [+cardiomegaly].",
        "No [-pneumothorax], left basal [+atelectasis].",
        "No [-pneumothorax], the [+heart is enlarged].",
        "No [-pneumothorax], possible [?pneumonia].",
        "No [-pneumothorax]. [+Pneumonia].",
        "No [-pneumothorax] after drainage of the [+pleural effusion].",
        "No opacity is seen to suggest [-pneumonia].",
        "Neither [-pneumothorax] nor [-pneumonia].",
        "[+CT] did not show [-pneumonia], [-atelectasis] or [-scarring].",
        "[-Pleural effusion] or [-pneumothorax] is not seen.",
        "[-Pneumothorax] and [-pneumonia] are absent.",
        "The [-pneumothorax] has resolved.",
        "Resolved [-pneumonia] with some [+scarring].",
        "After removal of the drain, a [+pneumothorax] is seen.",
        "She denies [-pneumonia] and has [+scoliosis].",
        "No change in the [+pleural effusion].",
        "The [+pleural effusion] is not large.",
        "The [+hiatal hernia] is not well seen.",
        "Follow up to ensure resolution of the [+pneumonia].",
        "A mass mimicking [-pneumonia].",
        "Findings consistent with [+pneumonia].",
        "This may represent [?atelectasis].",
        "[?Atelectasis] versus [?scarring].",
        "There is [+cardiomegaly] and [?pneumonia] cannot be excluded.",
        "Possible [?pneumonia] with a [+pleural effusion].",
        "[?Pneumonia] is unlikely.",
        "[?Pneumonia]?",
        "An opacity (possibly [?pneumonia]) and [+scoliosis].",
        "If a fracture is suspected, obtain more views.",
        "Subtle fractures may not be visible.",
        "[-Pneumothorax]: none\n[+Pleural effusion]: small\nNo [-fracture]\n[+Cardiomegaly]",
        "No evidence of\n[-pneumothorax] or\n[-pleural effusion].",
        "no [-pneumothorax]\n\n[+scoliosis]",
        "No [-cyst] in the [+liver].",
        "No [+renal] [-cyst].",
        "The left [-kidney] is absent.",
        "No [-pleural] or [-pericardial effusion].",
        "The [-heart is not enlarged].",
        "The [?heart may be enlarged].",
        "[-Heart size is normal].",
        "A non-[-enlarged heart].",
        "The [+heart is stable and mildly enlarged].",
        "[+Aortic] [+atherosclerotic] [+calcification].",
        "💡 Ｎｏ [-PNEUMOTHORAX];\u00a0small [+pleural\u00a0effusions].",
    ],
)
def test_status(tagger, marked):
    text = MARKED.sub(r"\2", marked)
    expected = [(words, STATUSES[sign]) for sign, words in MARKED.findall(marked)]
    assert [(text[tag.start : tag.end], tag.status) for tag in tagger.tag(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("two liver tumours", [("liver tumours", "Liver Neoplasms")]),
        ("hepatic neoplasms", [("hepatic neoplasms", "Liver Neoplasms")]),
        ("Neoplasm, hepatic.", [("Neoplasm, hepatic", "Liver Neoplasms")]),
        ("a neoplasm, hepatic steatosis", [("neoplasm", "Neoplasms"), ("hepatic", "Liver")]),
        ("pneumothoraces", [("pneumothoraces", "Pneumothorax")]),
        ("Meniere’s disease", [("Meniere’s disease", "Ménière's Disease")]),
        ("AIDS", [("AIDS", "Acquired Immunodeficiency Syndrome")]),
        ("hearing aids", []),
        ("the head of the pancreas (arrow head)", []),
        ("the heart is enlarged", [("heart is enlarged", "Cardiomegaly")]),
        ("rib fractures", [("rib fractures", "Rib Fractures"), ("fractures", "Fractures, Bone")]),
        ("the liver. Tumor", [("liver", "Liver"), ("Tumor", "Neoplasms")]),
        ("scoliosis", []),
        ("", []),
    ],
)
def test_matches_in_a_vocabulary(vocabulary, text, expected):
    assert words_and_names(Tagger(vocabulary), text) == expected


def test_a_cue_inside_a_name_is_no_cue(vocabulary):
    assert [tag.status for tag in Tagger(vocabulary).tag("Non-Hodgkin lymphoma and carcinoma")] == ["present"] * 2


def test_own_grammars_add_synonyms(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "version: 1\nrules:\n"
        "  - {id: own.heart, role: finding, why: A local name., terms: {cor bovinum: {words: [cor bovinum], "
        "mesh: D006332}}, examples: {match: ['[cor bovinum]'], no_match: [cor]}}\n"
    )
    tagger = Tagger(checker=numvte.Checker(grammars=[tmp_path]))
    assert tagger.tag("No cor bovinum") == [Tag("D006332", "Cardiomegaly", 3, 14, "absent")]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("An adenocarcinoma.", "present"),
        ("Possible adenocarcinoma.", "uncertain"),
        ("No adenocarcinoma.", None),
        ("No carcinoma.", "absent"),
        ("No carcinoma on the left. A carcinoma on the right.", "present"),
        ("A tumor.", None),
    ],
)
def test_label(vocabulary, text, label):
    tagger = Tagger(vocabulary)
    assert tagger.label(tagger.tag(text), vocabulary.find("Carcinoma")) == label


def test_a_tagger_pickles(tagger):
    assert words_and_names(pickle.loads(pickle.dumps(tagger)), "scarred") == [("scarred", "Cicatrix")]


def test_wrong_types(tagger):
    with pytest.raises(TypeError, match="must be a str"):
        tagger.tag(None)
    with pytest.raises(TypeError, match="load_vocabulary"):
        Tagger("desc2024.xml")
