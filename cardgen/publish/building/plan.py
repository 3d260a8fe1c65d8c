"""Works out what a build's folder should hold, printing only the sheets that it may not hold already."""

from collections.abc import Callable
from dataclasses import dataclass, field

from cardgen.cache import Cache
from cardgen.errors import CardgenError
from cardgen.publish.building.manifest import Manifest, Record
from cardgen.publish.building.output import Output, sha256_of
from cardgen.publish.building.records import definition_name, definition_record, printed_files
from cardgen.publish.options import Selection
from cardgen.publish.printer import Printer
from cardgen.publish.workers import Crew

Progress = Callable[[int, int], None]
"""Called with the sheets done and the sheets to do."""


@dataclass
class Plan:
    manifest: Manifest
    built: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


def plan_build(
    printer: Printer,
    selection: Selection,
    output: Output,
    receive: Callable[[str, bytes], None],
    crew: Crew,
    progress: Progress,
) -> Plan:
    """`receive` is given each file that differs from the one in the folder."""
    stems = printer.stems(selection)
    if (
        selection.only
        and not stems
        and not any(_selected(selection, r) for r in output.known_files().values())
    ):
        raise CardgenError(f"no sheet matches --only {' '.join(selection.only)}")
    options = printer.options
    # What each sheet came to when it was last printed from these very inputs.
    memory = Cache("files", printer.press.style.digest, printer.paper, printer.theme, options.finish())
    files = {
        path: record for path, record in output.manifest.files.items() if not _selected(selection, record)
    }
    plan = Plan(Manifest(files, _definitions(printer, stems, output.manifest, keep_others=bool(files))))

    def enter(path: str, record: Record, among: list[str]) -> None:
        if path in files:
            raise CardgenError(
                f"{files[path]['sheet']} and {record['sheet']} would both be {path}; rename one"
            )
        files[path] = record
        among.append(path)

    def in_place(path: str, record: Record) -> bool:
        return bool(sha256_of(output.folder / path) == record["sha256"])

    to_print = []
    for stem in stems:
        records: dict[str, Record] | None = memory.get(printer.revisions.history(stem))
        if records and all(in_place(path, record) for path, record in records.items()):
            for path, record in records.items():
                enter(path, record, plan.unchanged)
        else:
            to_print.append(stem)

    for done, (stem, printed) in enumerate(crew.print_each(printer, to_print, printed_files), 1):
        memory.put(printer.revisions.history(stem), {path: record for path, (_, record) in printed.items()})
        for path, (content, record) in printed.items():
            if in_place(path, record):
                enter(path, record, plan.unchanged)
            else:
                enter(path, record, plan.built)
                receive(path, content)
        progress(done, len(to_print))

    gone = [
        path
        for path, record in output.known_files().items()
        if path not in files and _selected(selection, record)
    ]
    plan.removed = [path for path in gone if output.is_ours(path)]
    return plan


def _selected(selection: Selection, record: Record) -> bool:
    return selection.takes(record["kind"], record["sheet"])


def _definitions(printer: Printer, stems: list[str], old: Manifest, keep_others: bool) -> dict[str, Record]:
    sources = {id(source): source for stem in stems for source in printer.entries[stem].sources}
    records = dict(old.definitions) if keep_others else {}
    for source in sources.values():
        name = definition_name(source)
        is_same = name in old.definitions and old.definitions[name]["digest"] == source.digest
        records[name] = old.definitions[name] if is_same else definition_record(source)
    return records
