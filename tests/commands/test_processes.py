"""Builds as real processes: in parallel, interrupted, at once, and on a machine without Pango."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.reading import build, files_in
from tests.support import CRUISER, write_library

SHIPS = 48
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through /proc")


def start(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "cardgen", *map(str, arguments)],
        env=os.environ | {name: str(value) for name, value in environment.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def finish(process):
    """Returns only when every worker has gone too, since they hold the same pipes."""
    _, messages = process.communicate(timeout=120)
    assert "Traceback" not in messages
    return process.returncode, messages


def a_worker_of(process):
    while process.poll() is None:
        for child in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split():
            if b"cardgen.worker" in Path(f"/proc/{child}/cmdline").read_bytes():
                return int(child)
        time.sleep(0.01)
    raise AssertionError("the build started no worker")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    ships = (
        CRUISER.replace("test-ca", f"ship-{n}").replace("lab: 4", f"lab: {n % 9 + 1}") for n in range(SHIPS)
    )
    return write_library(tmp_path_factory.mktemp("library"), *ships)


def building(library, out, jobs=2, **environment):
    return start("build", library, "-o", out, "--sheets", "cards", "--jobs", jobs, **environment)


@pytest.fixture(scope="module")
def clean(library, tmp_path_factory):
    out = tmp_path_factory.mktemp("clean")
    assert finish(building(library, out, jobs=1))[0] == 0
    return files_in(out)


def test_bytes_depend_on_no_jobs_cache_locale_time_zone_or_hash_seed(library, clean, tmp_path):
    elsewhere = {"TZ": "Asia/Tokyo", "LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONHASHSEED": 7}
    cache = tmp_path / "cache"
    scratch = write_library(tmp_path / "scratch")
    assert (
        finish(building(library, tmp_path / "a", CARDGEN_CACHE_DIR=cache, TMPDIR=scratch, **elsewhere))[0]
        == 0
    )
    assert list(scratch.iterdir()) == []
    assert files_in(tmp_path / "a") == clean

    for number, path in enumerate(path for path in sorted(cache.rglob("*")) if path.is_file()):
        content = path.read_bytes()
        path.write_bytes([content[:-9], b"", content[:20] + b"?" + content[21:], content][number % 4])
    assert finish(building(library, tmp_path / "b", CARDGEN_CACHE_DIR=cache))[0] == 0
    assert files_in(tmp_path / "b") == clean


def test_an_edit_rendered_by_a_waiting_worker_prints_as_in_a_clean_build(library, tmp_path):
    copy, out = shutil.copytree(library, tmp_path / "library"), tmp_path / "out"
    assert finish(building(copy, out))[0] == 0
    (copy / "1.yaml").write_text(
        (copy / "1.yaml").read_text().replace("Heavy Cruiser", "Renamed 艦"), "utf-8"
    )
    assert "1.yaml:2:7: error [missing-glyph]" in finish(building(copy, out))[1]
    (copy / "1.yaml").write_text((copy / "1.yaml").read_text("utf-8").replace("艦", "Ω"), "utf-8")
    assert "1 built" in finish(building(copy, out))[1]
    build(copy, tmp_path / "clean", "--sheets", "cards", "--only", "ship-0")
    assert (out / "ships/ship-0.pdf").read_bytes() == (tmp_path / "clean/ships/ship-0.pdf").read_bytes()


def test_two_builds_at_once_take_turns(library, clean, tmp_path):
    both = [building(library, tmp_path / "out", jobs=1) for _ in range(2)]
    assert [finish(process)[0] for process in both] == [0, 0]
    assert files_in(tmp_path / "out") == clean


@on_linux
@pytest.mark.parametrize(
    ("victim", "message"), [("worker", "was killed"), ("all", "Aborted"), ("parent", "")]
)
def test_a_stopped_build_leaves_no_process_and_the_next_is_clean(library, clean, tmp_path, victim, message):
    process = building(library, tmp_path / "out", CARDGEN_CACHE_DIR=tmp_path / "cache")
    worker = a_worker_of(process)
    if victim == "all":
        os.killpg(process.pid, signal.SIGINT)
    else:
        time.sleep(0.3)
        os.kill(worker if victim == "worker" else process.pid, signal.SIGKILL)
    status, messages = finish(process)
    assert status != 0 and message in messages
    assert not list((tmp_path / "out").rglob("*.pdf"))
    assert finish(building(library, tmp_path / "out", jobs=1))[0] == 0
    assert files_in(tmp_path / "out") == clean


def test_without_pango_check_works_and_build_says_how_to_get_it(library, tmp_path):
    broken = write_library(tmp_path / "path", files={"weasyprint.py": "raise OSError('cannot load library')"})
    environment = {"PYTHONPATH": broken, "CARDGEN_CACHE_DIR": tmp_path / "cache"}
    assert finish(start("check", library, **environment))[0] == 0
    status, messages = finish(building(library, tmp_path / "out", **environment))
    assert status == 1 and all(word in messages for word in ("apt install", "brew install", "conda-forge"))
    assert not (tmp_path / "out").exists()
