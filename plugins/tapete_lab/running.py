"""Playing an experiment's batches here, in worker processes or on a cluster, to the same result."""

from __future__ import annotations

import logging
import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from typing import Any

from tapete import TapeteError, Text
from tapete.cli import need_extra
from tapete_lab.experiment import Experiment
from tapete_lab.tally import Tally, play_batch

BATCH = 10
"""Fixed, and merged in order, so that sums come out the same however the work is shared."""
MAX_RESTARTS = 3
CLUSTER_PATIENCE = 60
"""Seconds to wait while a cluster has no workers."""

Batches = Generator[list[Tally], None, None]

_DIED = Text("The worker processes keep dying.", "Los procesos de trabajo mueren una y otra vez.")
_LOST = Text("the scheduler was lost.", "se perdió el planificador.")
_CLUSTER = Text(
    "The cluster at {address} failed: {error}", "El clúster en {address} falló: {error}"
)


def run(experiment: Experiment, games: int, jobs: int, cluster: str | None) -> Batches:
    """Each batch's tallies, in order."""
    if cluster:
        return _on_cluster(pickle.dumps(experiment), games, cluster)
    if jobs > 1 and games > BATCH:
        return _in_processes(pickle.dumps(experiment), games, min(jobs, -(-games // BATCH)))
    return (play_batch(experiment, numbers) for numbers in _batches(0, games))


def _batches(start: int, games: int) -> Iterator[range]:
    return (range(first, min(first + BATCH, games)) for first in range(start, games, BATCH))


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Experiment:
    experiment: Experiment = pickle.loads(packed)
    return experiment


def _work(packed: bytes, numbers: range) -> list[Tally]:
    return play_batch(_unpacked(packed), numbers)


def _in_order(
    submit: Callable[[range], Any], batches: Iterator[range], ahead: int
) -> Iterator[Any]:
    """Futures, with only so many outstanding, so that memory stays flat."""
    waiting: deque[Any] = deque()
    for numbers in batches:
        waiting.append(submit(numbers))
        if len(waiting) >= ahead:
            yield waiting.popleft()
    yield from waiting


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()


def _in_processes(packed: bytes, games: int, jobs: int) -> Batches:
    done = 0
    for _ in range(MAX_RESTARTS):
        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(
            min(jobs, 61), multiprocessing.get_context("spawn"), _prepare_worker
        )

        def submit(numbers: range, pool: ProcessPoolExecutor = pool) -> Any:
            # A worker that is still starting would die of Ctrl-C, so it inherits a deaf ear.
            deaf = hasattr(signal, "pthread_sigmask")
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if deaf else ()
            try:
                return pool.submit(_work, packed, numbers)
            finally:
                if deaf:
                    signal.pthread_sigmask(signal.SIG_SETMASK, before)

        try:
            for future in _in_order(submit, _batches(done, games), 4 * jobs):
                yield future.result()
                done += BATCH
            return
        except BrokenProcessPool:
            continue
        finally:
            if done < games:
                for worker in set(multiprocessing.active_children()) - others:
                    worker.kill()
            pool.shutdown()
    raise TapeteError(_DIED)


def _on_cluster(packed: bytes, games: int, address: str) -> Batches:
    need_extra("cluster", "distributed")
    import distributed

    dask: Any = distributed
    # Dask logs a traceback for each failure, and we say what failed.
    for name in ("distributed", "distributed.client", "tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    try:
        with dask.Client(address, timeout=15, set_as_default=False) as client:
            ahead = 4 * max(8, sum(client.nthreads().values()))
            futures = _in_order(
                lambda n: client.submit(_work, packed, n, pure=False), _batches(0, games), ahead
            )
            for future in futures:
                yield _patiently(client, future)
    except TapeteError:
        raise
    except CancelledError as error:
        raise TapeteError(_CLUSTER.format(address=address, error=_LOST)) from error
    except Exception as error:  # Dask has no common base for its failures.
        raise TapeteError(_CLUSTER.format(address=address, error=error)) from error


def _patiently(client: Any, future: Any) -> Any:
    """Dask plays a lost worker's batches again elsewhere, but would wait for ever with none."""
    while True:
        try:
            return future.result(timeout=5)
        except TimeoutError:
            client.wait_for_workers(1, timeout=CLUSTER_PATIENCE)
