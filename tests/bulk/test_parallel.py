import itertools
import multiprocessing
import os

import pytest

from numvte.batch.parallel import ordered_map
from numvte.errors import InputError, NumvteError


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("length", [0, 1, 5000])
def test_order(jobs, length):
    assert list(ordered_map(str, range(length), jobs)) == [(number, str(number)) for number in range(length)]


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_endless_source_is_read_only_a_little_ahead(jobs):
    source = itertools.count()
    results = ordered_map(str, source, jobs)
    assert len(list(itertools.islice(results, 10_000))) == 10_000
    results.close()
    assert next(source) < 10_500
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_items_before_a_failing_source_get_their_results(jobs):
    def source():
        yield from range(101)
        raise OSError("the disk is gone")

    found = []
    with pytest.raises(OSError, match="the disk is gone"):
        for item, _ in ordered_map(str, source(), jobs):
            found.append(item)
    assert found == list(range(101))


def test_a_dead_worker_is_an_error_and_no_hang():
    with pytest.raises(NumvteError, match="worker process ended"):
        list(ordered_map(os._exit, [1, 1, 1], 2))


@pytest.mark.parametrize("jobs", [0, -1, 1.5, None])
def test_bad_jobs_are_refused_at_once(jobs):
    with pytest.raises(InputError, match="jobs"):
        ordered_map(str, [], jobs)
