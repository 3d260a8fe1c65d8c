"""A library's own templates, CSS and SVG can ask for endless work, so they run in a worker with limits."""

import atexit
from collections.abc import Callable
from typing import TypeVar

from cardgen.library.problems import Place, Problem, ProblemsError
from cardgen.library.reading.files import TEMPLATES
from cardgen.output.style import HouseStyle
from cardgen.worker import Limits, OverLimit, Worker

Result = TypeVar("Result")
# For a batch that usually takes a fifth of a second and 150 MB.
LIMITS = Limits(seconds=10, megabytes=700)
RUNS_CODE = (".css", ".html", ".svg")

_worker: Worker | None = None
_in_worker = False
_runaways: dict[str, Problem] = {}
"""By style. One is slow to catch, and each of 500 ships would run into it again."""


def suspects(style: HouseStyle) -> list[str]:
    """The library's files that could run away."""
    pictures = [
        name for name, content in style.assets.items() if b"<" in content[:8] or name.endswith(".svg")
    ]
    own = sorted(style.own, key=lambda name: not name.lower().endswith(RUNS_CODE))
    return [*(TEMPLATES + name for name in own), *pictures]


def is_limited() -> bool:
    return _in_worker


def within_limits(function: Callable[..., Result], style: HouseStyle, *arguments: object) -> Result:
    """Calls a module-level function with the style and the arguments."""
    if not suspects(style):
        return function(style, *arguments)
    if style.digest not in _runaways:
        try:
            with (worker := _ready_worker()).limited(LIMITS):
                result: Result = worker.call(_run_limited, function, style, *arguments)
                return result
        except OverLimit as over:
            _runaways[style.digest] = _runaway(style, over)
    raise ProblemsError([_runaways[style.digest]])


def _run_limited(function: Callable[..., Result], *arguments: object) -> Result:
    global _in_worker
    _in_worker = True
    return function(*arguments)


def _ready_worker() -> Worker:
    global _worker
    if not (_worker and _worker.is_ready):
        _stop_worker()
        _worker = Worker(preload="cardgen.output.pdf.batch_renderer")
    return _worker


@atexit.register
def _stop_worker() -> None:
    if _worker:
        _worker.stop()


def _runaway(style: HouseStyle, over: OverLimit) -> Problem:
    file, _, line = over.activity.rpartition(":")
    if file:
        return Problem(Place(file, int(line)), "runaway-template", f"this takes more than {over.limit}")
    files = suspects(style)
    message, fix = f"a panel takes more than {over.limit} to draw", f"simplify {' or '.join(files[:5])}"
    return Problem(Place(style.prefix + files[0]), "runaway-template", message, fix)
