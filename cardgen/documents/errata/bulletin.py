"""The errata bulletin, and the list that goes before the slips."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.diagram.label_sizes import bold_font
from cardgen.documents.article import Article, ArticleRow, headed, title_block
from cardgen.documents.errata.redline import around_changes
from cardgen.documents.errata.rule_text import Rewording, rewording_rows
from cardgen.documents.model import Fragment, fragment
from cardgen.documents.numbers import daggered
from cardgen.documents.phrases import listed, paragraphs
from cardgen.fonts import Font
from cardgen.library.edition import Library
from cardgen.library.erratum import Erratum
from cardgen.library.settings import Settings
from cardgen.plurals import counted

LONGEST_BESIDE = 5.2
"""Ems of a value that fit its column. Longer ones go on lines of their own."""
LONGEST_VALUE = 600
ABOVE_HEADING = 16


class Amendment(NamedTuple):
    subject: str
    what: str
    old: str | None
    new: str | None
    rule: str
    provisional: bool
    was_provisional: bool
    remark: str = ""


Changes = Sequence[tuple[Erratum | None, Sequence[Amendment]]]
"""Those that no erratum made come under None."""


class Listed(NamedTuple):
    """A sheet to reprint."""

    title: str
    path: str
    old_stamp: str
    stamp: str
    remedy: str


def bulletin(
    library: Library,
    since: str,
    changes: Changes,
    rewordings: Sequence[Rewording],
    reworded: Mapping[str, str],
    consequences: Sequence[Amendment],
    reprints: Sequence[Listed],
    withdrawn: Sequence[str],
    book_steps: Sequence[str],
) -> Article:
    settings, font = library.settings, bold_font(library)
    count = sum(len(lines) for _, lines in changes) + len(rewordings)
    stale = [counted(len(reprints), "sheet")] * bool(reprints or not book_steps)
    sheets = listed([*stale, *["the book"] * bool(book_steps)])
    rows = [
        _paragraph(f"{counted(count, 'change')} since {since}, and {sheets} to bring up to date.", "lede")
    ]
    rows += errata_rows(changes, rewordings, reworded, font)
    if consequences:
        rows += [
            _heading("What follows", "averages are at a cruiser, with no EW"),
            *_table(consequences, font),
        ]
    if reprints:
        rows += [
            _heading("What to reprint", "check the revision at the foot of your sheet"),
            *_sheets(reprints),
        ]
    if withdrawn:
        rows += [_heading("Withdrawn"), *(_paragraph(text) for text in paragraphs(", ".join(withdrawn)))]
    if book_steps:
        rows.append(_heading("In the book", "the new pages are in book-pages.pdf"))
        rows += (_paragraph(text) for step in book_steps for text in paragraphs(step))
    errata = tuple(erratum for erratum, _ in changes if erratum)
    title = "Errata bulletin"
    return Article(title, title_block(title, settings.title), tuple(rows), errata)


def errata_rows(
    changes: Changes, rewordings: Sequence[Rewording], reworded: Mapping[str, str], font: Font
) -> list[ArticleRow]:
    """`reworded` leads from an erratum to its rewordings."""
    rows = []
    for erratum, lines in changes:
        if erratum:
            rows.append(_heading(f"Erratum {erratum.id}", erratum.date.isoformat()))
            # A clarification's own words are printed under its rule.
            why = erratum.why if erratum.changes else "A clarification, which changes nothing."
            rows += [_paragraph(text, "why") for text in paragraphs(why)]
        else:
            rows.append(_heading("Other changes" if len(changes) > 1 else "Changes"))
        rows += _table(lines, font) if lines else []
        if erratum and (erratum.id in reworded or not lines):
            rows.append(
                _paragraph(reworded.get(erratum.id, "No value here differs on its account."), "quiet")
            )
    if rewordings:
        rows += [_heading("Wording", "in order of rule number"), *rewording_rows(rewordings)]
    return rows


def slips_list(settings: Settings, patched: Sequence[Listed], whole: Sequence[Listed]) -> Article:
    rows = [ArticleRow(fragment("errata/slips_how", any=bool(patched)))]
    if patched:
        rows += [_heading("Sheets to patch"), *_sheets(patched)]
    if whole:
        rows += [_heading("Sheets to reprint whole", "slips would not fit them"), *_sheets(whole)]
    title = "Paste-over slips"
    return Article(title, title_block(title, settings.title), tuple(rows), ())


def _heading(text: str, remark: str = "") -> ArticleRow:
    return ArticleRow(fragment("errata/heading", text=text, remark=remark), ABOVE_HEADING, heads=True)


def _paragraph(text: str, role: str = "") -> ArticleRow:
    return ArticleRow(fragment("errata/paragraph", text=text, role=role), 4)


def _table(lines: Sequence[Amendment], font: Font) -> Iterator[ArticleRow]:
    """A subject is named once, and again at the top of a page."""
    yield (
        head := ArticleRow(
            fragment("errata/change_head", ruled=any(line.rule for line in lines)), 5, heads=True
        )
    )
    for subject, run in groupby(lines, lambda line: line.subject):
        for number, line in enumerate(run):
            yield ArticleRow(
                _change(line, "" if number else subject, font),
                on_new_page=(head, ArticleRow(_change(line, subject, font))),
            )


def _change(line: Amendment, subject: str, font: Font) -> Fragment:
    old, new = around_changes(line.old or "", line.new or "", LONGEST_VALUE)
    verb = "added" if line.old is None else "removed" if line.new is None else ""
    return fragment(
        "errata/change",
        subject=subject,
        what=f"{line.what} {verb}".strip(),
        old=daggered(old, line.was_provisional) if old else "",
        new=daggered(new, line.provisional) if new else "",
        rule=line.rule,
        remark=line.remark,
        stacked=max(map(font.ems, (old, new))) > LONGEST_BESIDE,
    )


def _sheets(sheets: Iterable[Listed]) -> list[ArticleRow]:
    head = ArticleRow(fragment("errata/sheet_head"), 5, heads=True)
    return headed(head, (ArticleRow(fragment("errata/sheet", **sheet._asdict())) for sheet in sheets))
