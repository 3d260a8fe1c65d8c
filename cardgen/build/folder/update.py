"""Brings a folder of sheets up to date with a library. Cheap to import, for a build with no change."""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from cardgen.build.folder.files import JOURNAL, STAGING, OutputFolder, locked, sha256_of
from cardgen.build.folder.manifest import MANIFEST
from cardgen.build.inputs import Inputs, library_folder, read_inputs
from cardgen.build.options import Options, Selection
from cardgen.build.worker_pool import WorkerPool
from cardgen.cache import Cache
from cardgen.digests import digest, digest_bytes
from cardgen.output.template_files import originals_digest

# Under this key is a digest of the last build's errata. Until it is in the cache, no fragment is either,
# and even one ship is much work.
LAST_ERRATA = "last errata"


class BuildRequest(NamedTuple):
    location: str
    folder: Path
    options: Options = Options()
    selection: Selection = Selection()
    jobs: int | None = None
    dry_run: bool = False


class BuildResult(NamedTuple):
    """Paths within the folder. On a dry run, what a build would do."""

    built: list[str]
    unchanged: list[str]
    removed: list[str]
    was_current: bool


def build(
    request: BuildRequest,
    say: Callable[[str], None] = lambda message: None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> BuildResult:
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
                return BuildResult([], sorted(hashes.keys() - {MANIFEST}), [], was_current=True)
        # An erratum usually changes numbers, whose digits are rendered already. It is only a guess.
        errata = digest([text for text in inputs.own.files.values() if b"erratum" in text])
        last_errata = memory.get(LAST_ERRATA)
        with WorkerPool(request.jobs, inputs, request.options) as pool:
            pool.start_early(is_first_build=not last_errata, will_render=last_errata in (None, errata))
            result, hashes, warnings = _rebuild(request, inputs, pool, say, progress)
        memory.put(key, (hashes, warnings))
        memory.put(LAST_ERRATA, errata)
        return result


def _rebuild(
    request: BuildRequest,
    inputs: Inputs,
    pool: WorkerPool,
    say: Callable[[str], None],
    progress: Callable[[int, int], None],
) -> tuple[BuildResult, dict[str, str], list[str]]:
    from cardgen.build.folder.ownership import refuse_another_library, remember_builder
    from cardgen.build.folder.plan import plan_build
    from cardgen.build.open_library import open_library
    from cardgen.build.sheet_printer import SheetPrinter

    opened = open_library(request.location, request.options.as_of, inputs).or_raise()
    warnings = [str(problem) for problem in opened.problems]
    for warning in warnings:
        say(warning)
    printer, output = SheetPrinter(opened, request.options), OutputFolder(request.folder)
    old_manifest = sha256_of(request.folder / MANIFEST)
    inputs.require_definitions(request.location)
    refuse_another_library(output.manifest, request.folder, request.location, printer.entries)
    with nullcontext() if request.dry_run else output.staging():
        receive = (lambda path, content: None) if request.dry_run else output.stage
        plan = plan_build(printer, request.selection, output, receive, pool, progress)
        if not request.dry_run:
            output.commit(plan.manifest, plan.removed, say)
            remember_builder(plan.manifest, request.location)
    hashes = {path: plan.manifest.files[path]["sha256"] for path in (*plan.built, *plan.unchanged)}
    hashes[MANIFEST] = digest_bytes(plan.manifest.encoded)
    was_current = not plan.built and not plan.removed and old_manifest == hashes[MANIFEST]
    return (
        BuildResult(sorted(plan.built), sorted(plan.unchanged), sorted(plan.removed), was_current),
        hashes,
        warnings,
    )
