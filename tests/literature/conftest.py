import pytest


@pytest.fixture
def jats(tmp_path):
    def write(body, prolog="", after=""):
        path = tmp_path / "article.nxml"
        path.write_text(f"{prolog}<article><body>{body}</body>{after}</article>", encoding="utf-8")
        return path

    return write
