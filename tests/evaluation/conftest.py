import json
import threading
from dataclasses import replace
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from numvte.cli import main
from numvte.evaluation.downloads import DOWNLOADS


@pytest.fixture(autouse=True)
def mirror(tmp_path_factory, monkeypatch):
    """A loopback server in place of the public one, and an empty cache, so that no test reaches the network."""
    root, store, requests = tmp_path_factory.mktemp("mirror"), tmp_path_factory.mktemp("cache"), []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requests.append(self.path)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("NUMVTE_MIRROR", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("NUMVTE_CACHE", str(store))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield SimpleNamespace(root=root, cache=store, requests=requests)
        server.shutdown()


@pytest.fixture
def publish(mirror, monkeypatch):
    """Serve `content` as a named split, and pin the split to its hash."""

    def publish(name, content):
        download = replace(DOWNLOADS[name], sha256=sha256(content.encode()).hexdigest())
        monkeypatch.setitem(DOWNLOADS, name, download)
        file = mirror.root / download.repository / download.commit / download.path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode())
        return file

    return publish


@pytest.fixture
def jsonl(tmp_path):
    def write(name, rows):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        return path

    return write


@pytest.fixture
def command(capsys):
    """`numvte eval`, for its text, its JSON or its error."""

    def run(status, arguments):
        actual = main(["eval", *map(str, arguments), "--resamples", "200"])
        captured = capsys.readouterr()
        assert actual == status, captured.err
        return captured

    def scores(*arguments):
        result = json.loads(run(0, [*arguments, "--json"]).out)
        tables = {key: table["rows"] for key, table in result.pop("tables").items()}
        return SimpleNamespace(**result, tables=tables, row=partial(_only_row, tables))

    return SimpleNamespace(
        text=lambda *arguments: run(0, arguments).out, scores=scores, error=lambda *arguments: run(2, arguments).err
    )


def _only_row(tables, key, **cells):
    """The one row with these cells, each estimate reduced to its value."""
    (row,) = [row for row in tables[key] if cells.items() <= row.items()]
    return {column: cell["value"] if isinstance(cell, dict) else cell for column, cell in row.items()}
