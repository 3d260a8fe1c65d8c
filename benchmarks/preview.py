"""Times `cardgen serve` from a save until the new picture of the card has arrived."""

import re
import subprocess
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from benchmarks.edits import add_lab
from benchmarks.timing import CARDGEN, Timing, median


def save_to_picture(library: Path, ship: str, file: Path, runs: int) -> Timing:
    command = [CARDGEN, "serve", library, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]

            def get(path):
                return build_opener(ProxyHandler({})).open(address + path, timeout=30).read()

            def show():
                get(f"sheets/ships/{ship}.json")
                get(f"sheets/ships/{ship}.png?page=1&width=1600")

            def save():
                version = get("version").decode().strip('"')
                start = time.perf_counter()
                add_lab(file)
                get(f"version?after={version}")
                show()
                return Timing(time.perf_counter() - start, 0)

            show()
            return median(runs, save)
        finally:
            server.terminate()
