"""Brings a folder of sheets up to date with a library. Cheap to import, for a build with no change."""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from cardgen.cache import Cache
from cardgen.digests import digest, digest_bytes
from cardgen.publish.building.manifest import MANIFEST
from cardgen.publish.building.output import JOURNAL, STAGING, Output, locked, sha256_of
from cardgen.publish.inputs import Inputs, library_folder, read_inputs
from cardgen.publish.options import Options, Selection
from cardgen.publish.workers import SHEETS_WORTH_A_WORKER, Crew
from cardgen.render.originals import originals_digest


class Request(NamedTuple):
    location: str
    folder: Path
    options: Options = Options()
    selection: Selection = Selection()
    jobs: int | None = None
    dry_run: bool = False


class Result(NamedTuple):
    """Paths within the folder. On a dry run, what a build would do."""

    built: list[str]
    unchanged: list[str]
    removed: list[str]
    was_current: bool


def build(
    request: Request,
    say: Callable[[str], None] = lambda message: None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Result:
    with nullcontext() if request.dry_run else locked(request.folder, say):
        inputs = read_inputs(request.location)
        memory = Cache("builds", originals_digest())
        place = request.location, str(library_folder(request.location).resolve())
        key = digest(place, inputs.fingerprint(), request.options, request.selection)
        if last := memory.get(key):
            hashes, warnings = last
            is_tidy = not any((request.folder / name).exists() for name in (JOURNAL, STAGING))
            if is_tidy and all(sha256_of(request.folder / path) == sha256 for path, sha256 in hashes.items()):
                for warning in warnings:
                    say(warning)
                return Result([], sorted(hashes.keys() - {MANIFEST}), [], was_current=True)
        with Crew(request.jobs) as crew:
            # How much there is to print is not known yet, but a worker started now is ready when it is.
            crew.hire(min(len(inputs.own.files), 2 * SHEETS_WORTH_A_WORKER))
            result, hashes, warnings = _rebuild(request, inputs, crew, say, progress)
        memory.put(key, (hashes, warnings))
        return result


def _rebuild(
    request: Request,
    inputs: Inputs,
    crew: Crew,
    say: Callable[[str], None],
    progress: Callable[[int, int], None],
) -> tuple[Result, dict[str, str], list[str]]:
    from cardgen.publish.building.ownership import refuse_another_library, remember_builder
    from cardgen.publish.building.plan import plan_build
    from cardgen.publish.library import open_library
    from cardgen.publish.printer import Printer

    opened = open_library(request.location, request.options.as_of, inputs).or_raise()
    warnings = [str(problem) for problem in opened.problems]
    for warning in warnings:
        say(warning)
    printer, output = Printer(opened, request.options), Output(request.folder)
    old_manifest = sha256_of(request.folder / MANIFEST)
    inputs.require_definitions(request.location)
    refuse_another_library(output.manifest, request.folder, request.location, printer.entries)
    with nullcontext() if request.dry_run else output.staging():
        receive = (lambda path, content: None) if request.dry_run else output.stage
        plan = plan_build(printer, request.selection, output, receive, crew, progress)
        if not request.dry_run:
            output.commit(plan.manifest, plan.removed, say)
            remember_builder(plan.manifest, request.location)
    hashes = {path: plan.manifest.files[path]["sha256"] for path in (*plan.built, *plan.unchanged)}
    hashes[MANIFEST] = digest_bytes(plan.manifest.encoded)
    was_current = not plan.built and not plan.removed and old_manifest == hashes[MANIFEST]
    return (
        Result(sorted(plan.built), sorted(plan.unchanged), sorted(plan.removed), was_current),
        hashes,
        warnings,
    )
