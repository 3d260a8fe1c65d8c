"""manifest.json: which files a build wrote, and from what definitions."""

import json
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from cardgen.build.options import Selection, simplified
from cardgen.documents.kinds import KINDS
from cardgen.errors import CardgenError

MANIFEST = "manifest.json"
FORMAT = 2
FORMAT_1_KINDS = ("cards", "tables", "reference", "forms")
"""A manifest with sheets of no other kind is written as format 1, which earlier releases can read."""
SHEET_FOLDERS = tuple(kind.folder for kind in KINDS.values())

Record = dict[str, Any]


@dataclass
class Manifest:
    files: dict[str, Record] = field(default_factory=dict)
    """By path within the build."""
    definitions: dict[str, Record] = field(default_factory=dict)
    """By name. One that the sheets only mention has a digest and no data."""
    selections: tuple[Selection, ...] = (Selection(),)
    """What the builds into this folder asked for. It names nothing that they left out."""
    edited: frozenset[str] = frozenset()
    """Files that cardgen once wrote, and left in place only because they had been edited."""
    book: Record = field(default_factory=dict)
    """Digests of the errata and pictures. It is empty unless every ship was built."""

    def asked_for(self, kind: str, sheet_id: str) -> bool:
        return any(selection.takes(kind, sheet_id) for selection in self.selections)

    @cached_property
    def encoded(self) -> bytes:
        """A line an entry, so that it compares well in version control."""

        def lines(records: dict[str, Record]) -> str:
            return ",\n".join(f"{json.dumps(name)}: {json.dumps(records[name])}" for name in sorted(records))

        has_old_kinds = all(record["kind"] in FORMAT_1_KINDS for record in self.files.values())
        is_format_1 = has_old_kinds and all("data" in record for record in self.definitions.values())
        return (
            f'{{"generator": "cardgen", "format": {1 if is_format_1 else FORMAT},\n'
            f'"selections": {json.dumps([asdict(selection) for selection in self.selections])},\n'
            f'"edited": {json.dumps(sorted(self.edited))},\n'
            f'"book": {{\n{lines(self.book)}\n}},\n'
            f'"files": {{\n{lines(self.files)}\n}},\n'
            f'"definitions": {{\n{lines(self.definitions)}\n}}}}\n'
        ).encode()


def _is_sheet_path(path: str) -> bool:
    """A manifest says what may be deleted, so it must not be able to point anywhere else."""
    parts = PurePosixPath(path).parts
    is_plain = len(parts) == 2 and not set(path) & set("\\:\0")
    return is_plain and parts[0] in SHEET_FOLDERS and path.endswith((".pdf", ".png"))


def _selections(data: Record) -> tuple[Selection, ...]:
    if "selections" in data:
        return tuple(
            Selection(*(tuple(map(str, s[key])) for key in ("kinds", "only"))) for s in data["selections"]
        )
    # Release 0.1.0 listed the sheets that it left out.
    partial_folders = {str(sheet_id).partition("/")[0] for sheet_id in data.get("left_out", ())}
    selections = []
    for kind, folder in ((kind, KINDS[kind].folder) for kind in FORMAT_1_KINDS):
        names = sorted({r["sheet"].partition("/")[2] for r in data["files"].values() if r["kind"] == kind})
        if folder not in partial_folders or names:
            selections.append(Selection((kind,), tuple(names) if folder in partial_folders else ()))
    return simplified(selections)


def read_manifest(folder: Path, file_name: str = MANIFEST) -> Manifest | None:
    path = folder / file_name
    if not path.exists():
        return None
    try:
        data = json.loads(path.read_bytes())
        if data["generator"] == "cardgen" and data["format"] > FORMAT:
            raise CardgenError(f"{path} is from a newer cardgen (format {data['format']}); upgrade cardgen")
        manifest = Manifest(
            dict(data["files"]),
            dict(data["definitions"]),
            _selections(data),
            frozenset(map(str, data.get("edited", ()))),
            dict(data.get("book", {})),
        )
        is_sound = all(
            _is_sheet_path(name) and all(isinstance(record[key], str) for key in ("sha256", "kind", "sheet"))
            for name, record in manifest.files.items()
        ) and all("digest" in record for record in manifest.definitions.values())
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        is_sound = False
    if not is_sound:
        raise CardgenError(f"{path} is damaged, or is not cardgen's; move it away, or use another folder")
    return manifest
