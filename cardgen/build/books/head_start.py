"""Starts a worker for a large book before this process loads anything. Cheap to import."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cardgen.build.inputs import Inputs, read_inputs
from cardgen.build.options import Options
from cardgen.build.worker_pool import WorkerPool


class HeadStart(NamedTuple):
    inputs: Inputs
    pool: WorkerPool
    """Its workers print from those inputs."""


@contextmanager
def head_start(location: str, options: Options, jobs: int | None) -> Iterator[HeadStart]:
    inputs = read_inputs(location)
    with WorkerPool(jobs, inputs, options) as pool:
        pool.start_early()
        yield HeadStart(inputs, pool)
