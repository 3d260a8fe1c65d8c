"""Works out which files a build's folder should hold, and prints those that may have changed."""

from collections.abc import Callable
from dataclasses import dataclass, field

from cardgen.build.folder.book_record import book_record, has_every_ship
from cardgen.build.folder.files import OutputFolder
from cardgen.build.folder.manifest import Manifest, Record
from cardgen.build.folder.records import (
    built_as_pdf,
    definition_record,
    printed_definitions,
    printed_files,
    sources_behind,
)
from cardgen.build.options import Selection, simplified
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.build.worker_pool import WorkerPool
from cardgen.errors import CardgenError

Progress = Callable[[int, int], None]
"""Called with the sheets done and the sheets to do."""


@dataclass
class BuildPlan:
    manifest: Manifest
    built: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)

    def enter(self, path: str, record: Record, is_new: bool) -> None:
        # As when page 2 of the ship `a` is a picture, and there is a ship `a-2`.
        if other := self.manifest.files.get(path):
            raise CardgenError(f"{other['sheet']} and {record['sheet']} would both be {path}; rename one")
        self.manifest.files[path] = record
        (self.built if is_new else self.unchanged).append(path)


def plan_build(
    printer: SheetPrinter,
    selection: Selection,
    output: OutputFolder,
    receive: Callable[[str, bytes], None],
    pool: WorkerPool,
    progress: Progress,
) -> BuildPlan:
    """`receive` is given each file that differs from the one in the folder."""
    sheet_ids, old = printer.sheet_ids(selection), output.manifest
    # It starts with the files that the selection leaves alone, and `plan.enter` adds the rest.
    files = {path: record for path, record in old.files.items() if not _selected(selection, record)}
    if selection.only and not sheet_ids and len(files) == len(old.files):
        raise CardgenError(f"no sheet matches --only {' '.join(selection.only)}")
    selections = simplified([*(old.selections if files else ()), selection])
    plan = BuildPlan(
        Manifest(
            files, _definitions(printer, sheet_ids, old, bool(files), has_every_ship(selections)), selections
        )
    )
    if has_every_ship([selection]):
        plan.manifest.book = book_record(printer.opened)
    elif files:
        plan.manifest.book = old.book

    def is_in_place(path: str, record: Record) -> bool:
        return output.spelled_before(path) in (path, None) and output.holds(path, record)

    to_print = []
    for sheet_id in sheet_ids:
        records: dict[str, Record] | None = printer.recall(printed_files, sheet_id)
        if records and all(is_in_place(path, record) for path, record in records.items()):
            for path, record in records.items():
                plan.enter(path, record, is_new=False)
        else:
            to_print.append(sheet_id)

    if to_print:
        progress(0, len(to_print))
    renders = not all(built_as_pdf(printer, sheet_id) for sheet_id in to_print)
    for done, (sheet_id, printed) in enumerate(pool.print_each(printer, to_print, printed_files, renders), 1):
        printer.remember(printed_files, sheet_id, {path: record for path, (_, record) in printed.items()})
        for path, (content, record) in printed.items():
            plan.enter(path, record, is_new := not is_in_place(path, record))
            if is_new:
                receive(path, content)
        progress(done, len(to_print))

    dropped = [path for path in old.files if path not in files]
    plan.removed = [path for path in dropped if output.holds(path, old.files[path])]
    kept = {*dropped, *old.edited} - {*plan.removed, *files}
    plan.manifest.edited = frozenset(path for path in kept if (output.folder / path).is_file())
    return plan


def _selected(selection: Selection, record: Record) -> bool:
    return selection.takes(record["kind"], record["sheet"])


def _definitions(
    printer: SheetPrinter, sheet_ids: list[str], old: Manifest, keep_others: bool, is_whole_library: bool
) -> dict[str, Record]:
    records = dict(old.definitions) if keep_others else {}
    printed = printed_definitions(printer, sheet_ids)
    for name, source in sources_behind(printer, sheet_ids).items():
        earlier = old.definitions.get(name, {})
        if source.digest not in printed and "data" not in records.get(name, {}):
            records[name] = {"digest": source.digest}
        elif "data" in earlier and earlier["digest"] == source.digest:
            records[name] = earlier
        else:
            records[name] = definition_record(source, is_whole_library)
    return records
