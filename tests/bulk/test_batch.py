import itertools
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import numvte
from numvte.batch import check_blind_many, check_many, count_many

PAIRS = [(f"CT shows {number} liver cysts.", "There are twenty-one 2 cm cysts.") for number in range(2, 60)]
TEXTS = [premise for premise, _ in PAIRS]


@pytest.mark.parametrize("jobs", [1, 2])
def test_many_is_one_at_a_time(jobs):
    assert list(check_many(PAIRS, "closed", jobs=jobs)) == [numvte.check(*pair, "closed") for pair in PAIRS]
    assert list(check_blind_many(TEXTS, jobs=jobs)) == list(map(numvte.check_blind, TEXTS))
    assert [count.total.min for count in count_many(TEXTS, jobs=jobs)] == list(range(2, 60))


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_endless_source(jobs):
    counts = count_many((f"CT shows {number} cysts." for number in itertools.count(2)), jobs=jobs)
    assert [count.total.min for count in itertools.islice(counts, 3)] == [2, 3, 4]


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("bad", [("A cyst.", None), {"premise": "a", "claim": "b"}, "ab", ("a", "b", "c"), None])
def test_a_bad_item_raises_in_its_turn_or_takes_its_place(bad, jobs):
    verdicts = check_many([PAIRS[0], bad, PAIRS[1]], jobs=jobs)
    assert next(verdicts).premise == TEXTS[0]
    with pytest.raises(numvte.InputError, match="pair 2"):
        next(verdicts)
    found = check_many([PAIRS[0], bad, PAIRS[1]], jobs=jobs, return_errors=True)
    assert list(map(type, found)) == [numvte.Verdict, numvte.InputError, numvte.Verdict]


def test_one_text_is_not_read_letter_by_letter():
    with pytest.raises(numvte.InputError, match="one text at a time"):
        count_many("Two cysts.")


def test_spawned_workers_as_on_windows_and_macos():
    script = (
        "import multiprocessing; from numvte.batch import count_many; multiprocessing.set_start_method('spawn');"
        "print([count.total.min for count in count_many(['Two cysts.', 'Three cysts.'], jobs=2)])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[2, 3]\n"


def test_a_checker_pickles_and_is_shared_by_threads():
    checker = pickle.loads(pickle.dumps(numvte.Checker()))
    with ThreadPoolExecutor(8) as threads:
        found = list(threads.map(lambda pair: checker.check(*pair), PAIRS * 4))
    assert found == list(check_many(PAIRS * 4))
