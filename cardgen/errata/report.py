"""A comparison as text for a terminal, and as JSON."""

from collections.abc import Iterable, Iterator, Sequence

from cardgen.documents.phrases import joined
from cardgen.errata.compare import Comparison
from cardgen.errata.values.reported import ReportedChange, page_list
from cardgen.plurals import counted

MOST_CONSEQUENCES = 40
REMARKS = {
    "new": "new",
    "revision": "only its revision differs",
    "look": "only its look differs",
}
PLAIN_SIGNS = {
    "→": "->", "–": "-", "“": '"', "”": '"', "×": "x", "…": "...", "Ω": "Omega",
    "½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4",
}  # fmt: skip


def as_json(comparison: Comparison) -> dict[str, object]:
    def records(changes: Sequence[ReportedChange]) -> list[dict[str, object]]:
        return [{"text": change.text, **change._asdict()} for change in changes]

    return {
        "changes": records([*comparison.changes, *comparison.rewordings]),
        "consequences": records(comparison.consequences),
        "errata": [{"id": e.id, "date": e.date.isoformat(), "why": e.why} for e in comparison.errata],
        "reprint": comparison.reprint,
        "removed": comparison.baseline.removed,
        "stale_clauses": [{**c._asdict(), "place": str(c.place)} for c in comparison.stale],
        "book": _book_record(comparison),
    }


def _book_record(comparison: Comparison) -> dict[str, object] | None:
    if not (book := comparison.book):
        return None
    sheets = (sheet for sheet in comparison.reprints if sheet.sheet_id in book.pages_of_sheets)
    return {
        "pages": book.count,
        "old_pages": book.old_count,
        "reprint": book.reprint,
        "changed": book.changed,
        "renumbered": book.renumbered,
        "files": {path: book.pages_of_sheets[sheet.sheet_id] for sheet in sheets for path in sheet.paths},
    }


def as_text(sections: Iterable[Sequence[str]], encoding: str) -> str:
    """Signs that the encoding lacks, as a Windows code page lacks the arrow, are spelled out."""
    lacking = {ord(sign): plain for sign, plain in PLAIN_SIGNS.items() if not sign.encode(encoding, "ignore")}
    return "\n\n".join("\n  ".join(section).translate(lacking) for section in sections)


def what_changed(comparison: Comparison) -> Iterator[list[str]]:
    """Each section is a heading and its lines. These need not wait for the book to be laid out."""
    since, follows = comparison.baseline.name, comparison.consequences
    if comparison.changes:
        yield [f"Changes since {since}:", *(change.text for change in comparison.changes)]
    else:
        yield [f"No value has changed since {since}."]
    if comparison.rewordings:
        yield ["Wording, with [-struck-] and {+inserted+} words:", *(c.text for c in comparison.rewordings)]
    if comparison.stale:
        lines = (
            f"({c.number}) at {c.place}: {c.subject} {c.path} went from {c.was} to {c.now}"
            for c in comparison.stale
        )
        yield ["These clauses may still give the old value:", *lines]
    if follows:
        more = len(follows) - MOST_CONSEQUENCES
        rest = [f"and {more} more, which --json and the bulletin list"] if more > 0 else []
        yield ["What follows:", *(change.text for change in follows[:MOST_CONSEQUENCES]), *rest]


def what_to_reprint(comparison: Comparison) -> Iterator[list[str]]:
    remarks = {
        path: joined([REMARKS.get(sheet.reason), comparison.place_in_book(sheet)], "; ")
        for sheet in comparison.reprints
        for path in sheet.paths
    }
    paths = [f"{path} ({remark})" if remark else path for path, remark in sorted(remarks.items())]
    steps = comparison.book.instructions() if comparison.book else []
    nothing = "No sheet to reprint." if steps or comparison.rewordings else "Nothing to reprint."
    yield [f"Reprint ({len(paths)}):", *paths] if paths else [nothing]
    if removed := comparison.baseline.removed:
        yield [f"Withdrawn ({len(removed)}):", *removed]
    if comparison.book and steps:
        places = {f"({c.rule}) is on {page_list(c.pages)}.": None for c in comparison.rewordings if c.pages}
        yield [f"In the book, which has {counted(comparison.book.count, 'page')}:", *steps, *places]
