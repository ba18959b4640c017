import socket

import pytest

from numvte.errors import InputError
from numvte.evaluation.downloads import DOWNLOADS, fetch, locate


def test_a_split_is_downloaded_once_from_its_pinned_commit(mirror, publish):
    publish("medvte-test", "rows\n")
    assert locate("medvte-test", "medvte").read_text() == "rows\n"
    assert locate("medvte-test", "medvte") == mirror.cache / "medvte-test.jsonl"
    assert mirror.requests == ["/ynklab/MedVTE/2b5c97c535ac821a102027f6ed35d5626b127b43/data/medvte-test.jsonl"]


def test_a_download_with_another_hash_is_refused_and_not_kept(mirror, publish):
    publish("medvte-test", "rows\n").write_text("other rows\n")
    with pytest.raises(InputError, match="another SHA-256"):
        fetch("medvte-test")
    assert not list(mirror.cache.iterdir())


def test_a_damaged_copy_is_replaced(publish):
    publish("medvte-test", "rows\n")
    fetch("medvte-test").write_text("ro")
    assert fetch("medvte-test").read_text() == "rows\n"


def test_a_missing_file_names_the_servers_answer():
    with pytest.raises(InputError, match="answered 404"):
        fetch("nlvr-dev")


def test_offline_it_says_what_to_download_and_that_advice_works(mirror, publish, monkeypatch):
    publish("medvte-train", "rows\n")
    target = mirror.cache / "medvte-train.jsonl"
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NUMVTE_MIRROR", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(InputError, match="cannot be reached") as error:
            fetch("medvte-train")
        for fact in (DOWNLOADS["medvte-train"].url, DOWNLOADS["medvte-train"].sha256, str(target)):
            assert fact in str(error.value)
        target.write_bytes(b"rows\n")
        assert fetch("medvte-train") == target


def test_a_cache_that_cannot_be_written_is_named(publish, tmp_path, monkeypatch):
    publish("medvte-test", "rows\n")
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMVTE_CACHE", str(tmp_path / "file" / "cache"))
    with pytest.raises(InputError, match="set NUMVTE_CACHE"):
        fetch("medvte-test")


def test_a_local_file_or_folder_needs_no_download(mirror, jsonl, tmp_path):
    file = jsonl("MedVTE/data/medvte-test.jsonl", [])
    assert locate(str(file), "medvte") == locate(str(tmp_path), "medvte") == file
    assert not mirror.requests


def test_a_folder_must_hold_exactly_one_split(jsonl, tmp_path):
    with pytest.raises(InputError, match="holds none of medvte-train.jsonl"):
        locate(str(tmp_path), "medvte")
    jsonl("medvte-test.jsonl", [])
    jsonl("medvte-train.jsonl", [])
    with pytest.raises(InputError, match="several splits"):
        locate(str(tmp_path), "medvte")


def test_an_unknown_name_lists_the_splits():
    with pytest.raises(InputError, match="medvte-train, medvte-test"):
        locate("medvte-dev", "medvte")


@pytest.mark.parametrize(
    ("name", "file"), [("medvte-train", "medvte/medvte-train.jsonl"), ("nlvr-dev", "nlvr/dev.json")]
)
def test_the_pinned_hashes_are_those_of_the_real_files(name, file, mirror, shared_data):
    source = shared_data / file
    (mirror.cache / f"{name}{source.suffix}").write_bytes(source.read_bytes())
    assert fetch(name).parent == mirror.cache
    assert not mirror.requests
