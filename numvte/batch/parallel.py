"""An ordered, lazy map over worker processes."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from numvte.errors import InputError, NumvteError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_MAX_CHUNK = 64
_CHUNKS_A_JOB = 3
_WORKER_DIED = (
    "a worker process ended before its work was done. It may have run out of memory: try fewer jobs. "
    'In a script, start the work under `if __name__ == "__main__":`'
)

_function: Callable[[Any], Any]  # set in each worker


def ordered_map(
    function: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int = 1
) -> Generator[tuple[_Item, _Result], None, None]:
    """Each item with `function(item)`, in order. `function` should return its errors: one that it raises costs a chunk.

    `Pool.imap` and `Executor.map` read all the items at once. This reads only a few chunks ahead.
    """
    if not isinstance(jobs, int) or jobs < 1:
        raise InputError(f"jobs must be a whole number from 1, not {jobs!r}")
    return ((item, function(item)) for item in items) if jobs == 1 else _in_processes(function, iter(items), jobs)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_processes(
    function: Callable[[_Item], _Result], items: Iterator[_Item], jobs: int
) -> Generator[tuple[_Item, _Result], None, None]:
    pending: deque[tuple[list[_Item], Future[list[_Result]]]] = deque()
    failure = None
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(function,))
    try:
        for chunk in _chunks(items, jobs):
            if isinstance(chunk, Exception):
                failure = chunk  # the items before it still get their results
                break
            pending.append((chunk, pool.submit(_work, chunk)))
            while pending and (len(pending) > jobs * _CHUNKS_A_JOB or pending[0][1].done()):
                chunk, future = pending.popleft()
                yield from zip(chunk, future.result(), strict=True)
        for chunk, future in pending:
            yield from zip(chunk, future.result(), strict=True)
    except BrokenProcessPool as error:
        raise NumvteError(_WORKER_DIED) from error
    finally:
        pool.shutdown(cancel_futures=True)
    if failure:
        raise failure


def _chunks(items: Iterator[_Item], jobs: int) -> Iterator[list[_Item] | Exception]:
    """Chunks that start small, so that a few slow items are shared out too; then the source's error, if any."""
    chunk: list[_Item] = []
    sent = 0
    try:
        for item in items:
            chunk.append(item)
            if len(chunk) >= min(1 + sent // jobs, _MAX_CHUNK):
                yield chunk
                chunk, sent = [], sent + 1
    except Exception as error:
        yield chunk
        yield error
    else:
        if chunk:
            yield chunk


def _start_worker(function: Callable[[Any], Any]) -> None:
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the parent ends the work
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker whose parent was killed would wait for work forever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(chunk: list[Any]) -> list[Any]:
    return [_function(item) for item in chunk]
