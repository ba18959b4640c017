import gc
import os
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def shared_data():
    """The folder of public data sets, which is not part of the project. Tests that need it skip without it."""
    folder = Path(os.environ.get("NUMVTE_TEST_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("the public data sets are not here; set NUMVTE_TEST_DATA to their folder")
    return folder


@pytest.fixture(scope="session", autouse=True)
def bundled_grammars_are_read_once():
    """Hundreds of tests load the grammars. They can share the parsed files and expanded phrases, which are frozen."""
    from numvte.engine.grammar import compiled

    read, read_once = compiled.read_folder, cache(compiled.read_folder)
    bundled = set(map(compiled.bundled_folder, compiled.BUNDLED))
    wordings, spelling, spellings = compiled.wordings, compiled.Spelling, {}

    def shared_spelling(*terms):
        terms = list(map(list, terms))
        return spellings.setdefault(repr(terms), spelling(*terms))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiled, "read_folder", lambda folder: (read_once if folder in bundled else read)(folder))
        patch.setattr(compiled, "Spelling", shared_spelling)
        patch.setattr(compiled, "wordings", cache(lambda pattern, spelling: tuple(wordings(pattern, spelling))))
        yield


def pytest_collection_finish():
    """Full collections would walk every imported library again and again."""
    gc.freeze()
    gc.set_threshold(100_000)


settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")
