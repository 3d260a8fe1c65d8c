"""Runs whole commands, as a user would, and times them from outside."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

CARDGEN = str(Path(sys.executable).with_name("cardgen"))
CHROMIUM_FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--no-pdf-header-footer", "--disable-pdf-tagging",
]  # fmt: skip


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    """The peak memory of its largest process."""


def timed(*command, may_fail=False) -> Timing:
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode and not may_fail:
            log.seek(0)
            raise SystemExit(f"{command} failed:\n{log.read().decode()[-2000:]}")
    return Timing(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def cardgen(*arguments, may_fail=False) -> Timing:
    return timed(CARDGEN, *arguments, may_fail=may_fail)


def chromium(page: Path) -> Timing:
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        paths = [f"--user-data-dir={profile}", f"--print-to-pdf={page.with_suffix('.pdf')}", page.as_uri()]
        return timed(browser, *CHROMIUM_FLAGS, *as_root, *paths)


def median(runs: int, measure) -> Timing:
    return sorted(measure() for _ in range(runs))[runs // 2]
