import gzip
import os

import pytest

from numvte.errors import InputError
from numvte.files import atomic_output


def test_the_name_appears_only_at_the_end(tmp_path):
    path = tmp_path / "out.txt"
    with atomic_output(path) as stream:
        stream.write("é\r\n\ud800")
        stream.flush()
        assert not path.exists()
    assert path.read_bytes() == "é\r\n\\ud800".encode()
    assert os.listdir(tmp_path) == ["out.txt"]


@pytest.mark.parametrize("name", ["out.txt", "out.txt.gz"])
def test_an_interruption_keeps_the_older_file(tmp_path, name):
    (tmp_path / name).write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic_output(tmp_path / name) as stream:
        stream.write("new")
        raise KeyboardInterrupt
    assert (tmp_path / name).read_text() == "old"
    assert os.listdir(tmp_path) == [name]


def test_gzip_by_name(tmp_path):
    with atomic_output(tmp_path / "out.gz") as stream:
        stream.write("rows")
    assert gzip.decompress((tmp_path / "out.gz").read_bytes()) == b"rows"


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes and links")
def test_a_link_and_a_mode_are_kept(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    with atomic_output(link) as stream:
        stream.write("new")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (True, "new", 0o600)


@pytest.mark.parametrize(("name", "cause"), [("missing/out.txt", "folder does not exist"), (".", "names a folder")])
def test_a_path_that_cannot_be_written(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause), atomic_output(tmp_path / name):
        pass
