"""Sheets and problems as the preview page lists them."""

import io
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any

from cardgen.build.inputs import Inputs
from cardgen.build.sheet_printer import SheetPrinter
from cardgen.decoding import decoded
from cardgen.documents.carried_weapons import carried_weapons, designs_by_empire
from cardgen.documents.entry import SheetEntry
from cardgen.documents.kinds import KINDS
from cardgen.library.problems import Problem

MOST_PROBLEMS = 100
LINES_AROUND = 2
LONGEST_LINE = 300
# For the kinds whose titles do not say what they are.
KIND_NAMES = {"reference": "Reference", "text": "Text", "scenarios": "Scenario", "counters": "Counters"}


def sheet_listings(printer: SheetPrinter) -> list[dict[str, Any]]:
    """From their definitions alone, since drafting 500 sheets for their titles would take seconds."""
    carriers = defaultdict(list)
    for empire, fleet in designs_by_empire(printer.library).items():
        for weapon in carried_weapons(fleet, printer.library):
            carriers[weapon.source.digest].append(empire)
    entries = sorted(printer.entries.values(), key=lambda entry: list(KINDS).index(entry.kind))
    return [_sheet_listing(entry, carriers[entry.subject.source.digest]) for entry in entries]


def _sheet_listing(entry: SheetEntry, carriers: list[str]) -> dict[str, Any]:
    game = getattr(entry.subject, "game", "").upper()
    details = [KIND_NAMES.get(entry.kind), entry.empire, entry.code, game]
    label = getattr(entry.subject, "label", "")
    return {
        "sheetId": entry.sheet_id,
        "kind": entry.kind,
        "title": entry.title,
        "detail": " · ".join(filter(None, details)),
        # The filter takes these as whole words, so that CA does not find every cannon.
        "names": list(filter(None, [entry.code, label, entry.empire, *carriers])),
        "file": entry.subject.source.tree.file,
    }


def problem_listing(problems: Iterable[Problem], inputs: Inputs) -> list[dict[str, object]]:
    """Errors first, each with the numbered lines around it."""

    @cache
    def lines_of(file: str) -> list[str]:
        content = b"" if file.lower().endswith(".xlsx") else inputs.content_of(file) or b""
        return [line.rstrip("\n")[:LONGEST_LINE] for line in io.StringIO(decoded(content), newline=None)]

    listed: list[dict[str, object]] = []
    for problem in sorted(problems, key=lambda problem: problem.severity != "error")[:MOST_PROBLEMS]:
        file, line, _ = problem.place
        first = max(line - LINES_AROUND, 1)
        source = list(enumerate(lines_of(file)[first - 1 : line + LINES_AROUND], first))
        listed.append({**problem.as_json(), "source": source})
    return listed
