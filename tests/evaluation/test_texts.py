import json

import pytest

from numvte.errors import InputError
from numvte.evaluation.texts import look_up


def test_roco_is_read_without_quoting_and_only_the_needed_split_is_downloaded(mirror, publish):
    publish("roco-test", 'ROCO_00001\t "Target sign\u2028in one mass\nROCO_00002\t Two cysts.\r\nROCO_00003\t Other.\n')
    texts, files = look_up(["ROCO_00001", "ROCO_00002"], [])
    assert texts == {"ROCO_00001": '"Target sign\u2028in one mass', "ROCO_00002": "Two cysts."}
    assert [file.name for file in files] == ["roco-test.txt"]
    assert len(mirror.requests) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_roco_is_decoded_as_rows_are(tmp_path, encoding):
    (tmp_path / "captions.txt").write_text("ROCO_00001\t 2\u20134 cysts.\nROCO_00002\t A mass.\n", encoding)
    assert look_up(["ROCO_00001"], [tmp_path / "captions.txt"])[0] == {"ROCO_00001": "2\u20134 cysts."}


def test_each_id_is_found_in_its_own_source(publish):
    publish("roco-test", "ROCO_00001\t One cyst.\n")
    publish("roco-validation", "ROCO_00009\t Nine cysts.\n")
    publish("medvte-train", json.dumps({"fig_id": 4, "hypothesis_id": 0, "hypothesis": "Four cysts."}))
    texts, _ = look_up(["ROCO_00009", "medvte-4-0", "ROCO_00404", "mine"], [])
    assert texts == {"ROCO_00009": "Nine cysts.", "medvte-4-0": "Four cysts."}


def test_local_files_spare_the_download(mirror, jsonl, tmp_path):
    own = jsonl("texts.jsonl", [{"id": "ROCO_00001", "text": "One cyst."}, {"id": 7, "caption": "Two cysts."}])
    reports = tmp_path / "reports.csv"
    reports.write_text('uid,findings,impression\n2,"One nodule, left.",No mass.\n4,,Clear lungs.\n6.0,A cyst.,\n8,,\n')
    texts, _ = look_up(["ROCO_00001", "7", "openi-2", "openi-4", "openi-6", "openi-8"], [own, reports])
    assert texts == {
        "ROCO_00001": "One cyst.",
        "7": "Two cysts.",
        "openi-2": "One nodule, left. No mass.",
        "openi-4": "Clear lungs.",
        "openi-6": "A cyst.",
    }
    assert not mirror.requests


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"id": "a", "text": "One cyst."}, {"id": "a", "text": "Two cysts."}], "two different texts"),
        ([{"name": "a", "text": "One cyst."}], "texts.jsonl:1: expected 'id' and 'text'"),
        ([{"uid": 2, "findings": "One cyst."}], "an Open-i report needs 'impression'"),
        ([{"id": "a", "text": 3}], "texts.jsonl:1: 'text' is a number"),
    ],
)
def test_a_bad_file_of_texts_is_refused(jsonl, rows, message):
    with pytest.raises(InputError, match=message):
        look_up(["a"], [jsonl("texts.jsonl", rows)])
