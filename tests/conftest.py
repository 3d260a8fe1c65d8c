import gc
import os
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests share one cache, and never the user's."""
    os.environ["CARDGEN_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def few_workers():
    """The tests fill every core already, so a small library is printed in the test's own process."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cardgen.build.worker_pool.WORK_OF_A_SHARED_SHEET", 1)
        yield


@pytest.fixture(scope="module", autouse=True)
def full_collection(modules=count(1)):  # noqa: B008 - one counter for the whole run
    """A command leaves its old garbage for the end of its process, and a test process runs thousands."""
    yield
    if next(modules) % 10 == 0:
        gc.collect()
