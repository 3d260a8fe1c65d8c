"""Turns a Markdown file into rows: one for each paragraph, item of a list, table or picture."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from cardgen.documents.article import ArticleRow, title_block
from cardgen.documents.model import fragment
from cardgen.documents.prose.runs import Run, clause_part, number_and_words, plain, runs_of
from cardgen.documents.prose.tables import markdown_tables, weapon_tables
from cardgen.documents.rows import runs as packed
from cardgen.library.edition import Library
from cardgen.library.prose.markdown import WEAPON_TABLE, parsed
from cardgen.library.prose.model import Passage, Prose

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

# The space above each, in points.
PARAGRAPH, CLAUSE, ITEM, FIGURE = 4.5, 6, 2, 9
HEADINGS = {1: 20, 2: 13, 3: 10, 4: 8}
# A text starts on a new page, unless all of it or this much fits.
UNDER_TITLE = 280
ABOVE_CHAPTER = 34
DEEPEST = 5
LONGEST_TITLE, LONGEST_HEADING = 44, 200
BULLETS = "•–·"
# A row is set again for each column that it crosses, so a very long one is made into several.
MOST_LETTERS, MOST_LINES = 6000, 100


class Indent(NamedTuple):
    depth: int = 0
    quoted: bool = False


def prose_rows(prose: Prose, library: Library, titled: bool = False) -> list[ArticleRow]:
    """For an Article, in two columns. `library` is the whole edition.

    If it is `titled`, its first heading runs across the page, as does any other of level 1.
    """
    below = sorted({tag for tag in _heading_tags(prose)[titled:] if not (titled and tag == "h1")})
    levels = {tag: min(level, max(HEADINGS)) for level, tag in enumerate(below, 2)}
    rows: list[ArticleRow] = []
    for passage in prose.passages:
        setter = _Setter(prose, library, {} if titled and not rows else levels)
        own = list(
            setter.struck(passage) if passage.struck else setter.blocks(parsed(passage.markdown), Indent())
        )
        parts = (clause_part(passage.number),) if passage.number else ()
        for number, row in enumerate(own):
            least = CLAUSE if parts and not number else 0
            if rows and rows[-1].across != "column" and not rows[-1].heads:
                least = FIGURE
            rows.append(row._replace(parts=parts, margin=passage.errata, space=max(row.space, least)))
    return rows


def _is_heading(node: "SyntaxTreeNode") -> bool:
    """A line of dashes makes a heading of the whole paragraph above it, which is seldom meant."""
    return node.type == "heading" and len(node.children[0].content) <= LONGEST_HEADING


def _heading_tags(prose: Prose) -> list[str]:
    nodes = (node for passage in prose.passages for node in parsed(passage.markdown).children)
    return [node.tag for node in nodes if _is_heading(node)]


def title_runs(prose: Prose, library: Library) -> tuple[Run, ...]:
    """A file's title is the heading that it opens with, if that is of level 1 or above all its others."""
    nodes = parsed(prose.passages[0].markdown).children if prose.passages else []
    if not nodes or not _is_heading(nodes[0]) or prose.passages[0].struck:
        return ()
    is_title = nodes[0].tag == "h1" or all(nodes[0].tag < tag for tag in _heading_tags(prose)[1:])
    return runs_of(nodes[0], library) if is_title else ()


def clause_title(clause: Passage, library: Library) -> str:
    """Its heading, the bold words that it opens with, or else its first few."""
    if clause.struck:
        return "Struck"
    runs = runs_of(parsed(clause.markdown).children[0], library)
    words = plain(takewhile(lambda run: run.bold or not run.text.strip(), runs[1:])).rstrip(":.")
    words = (words or number_and_words(runs)[1]).lstrip(":–— ")
    return textwrap.shorten(words, LONGEST_TITLE, placeholder="…")


def heading_row(runs: Sequence[Run], level: int) -> ArticleRow:
    heading = fragment("prose/heading", runs=tuple(runs), level=level)
    if level == 1:
        return ArticleRow(heading, HEADINGS[1], True, needs=UNDER_TITLE, topic=plain(runs))
    return ArticleRow(heading, HEADINGS[level], True, across="column")


def title_row(title: str, kicker: str) -> ArticleRow:
    """Of a chapter."""
    return heading_row([Run(title)], 1)._replace(content=title_block(title, kicker), space=ABOVE_CHAPTER)


class _Setter(NamedTuple):
    prose: Prose
    library: Library
    levels: dict[str, int]
    """By tag. Any other heading is a title."""

    def struck(self, passage: Passage) -> Iterator[ArticleRow]:
        """Its number stays, so that a reference to it still leads somewhere."""
        number = Run(f"({passage.number})", kind="number")
        yield _paragraph((number, Run(f" Struck by erratum {passage.errata[-1]}.")), Indent(), "struck")

    def blocks(self, parent: "SyntaxTreeNode", indent: Indent) -> Iterator[ArticleRow]:
        for node in parent.children:
            match node.type:
                case "heading" if _is_heading(node):
                    if runs := runs_of(node, self.library):
                        level = self.levels.get(node.tag, 1) if parent.is_root else max(HEADINGS)
                        yield heading_row(runs, level)
                    yield from self._pictures(node)
                case "paragraph" | "heading":
                    for runs in _in_parts(runs_of(node, self.library)):
                        row = _paragraph(runs, indent)
                        # "As follows:" stays with what follows.
                        leads_in = plain(runs).endswith(":") and len(plain(runs)) < 200
                        yield row._replace(heads=leads_in, space=ITEM if node.hidden else PARAGRAPH)
                    yield from self._pictures(node)
                case "bullet_list" | "ordered_list":
                    yield from self._items(node, indent)
                case "blockquote":
                    yield from self.blocks(node, indent._replace(quoted=True))
                case "fence" | "code_block":
                    lines = node.content.expandtabs(4).rstrip().split("\n")
                    for first in range(0, len(lines), MOST_LINES):
                        for runs in _in_parts((Run("\n".join(lines[first : first + MOST_LINES])),)):
                            yield _paragraph(runs, indent, "verbatim")
                case "table":
                    for table in markdown_tables(node, self.library):
                        yield ArticleRow(table, FIGURE, across="either")
                    yield from self._pictures(node)
                case "hr":
                    yield ArticleRow(fragment("prose/break"), FIGURE, across="column")
            if node.type == WEAPON_TABLE:
                for chart in weapon_tables(node.content, self.library):
                    yield ArticleRow(chart, FIGURE, across="either", floats=True)

    def _items(self, listed: "SyntaxTreeNode", outer: Indent) -> Iterator[ArticleRow]:
        indent = outer._replace(depth=min(outer.depth + 1, DEEPEST))
        for number, item in enumerate(listed.children, int(listed.attrs.get("start", 1))):
            marker = f"{number}." if listed.type == "ordered_list" else BULLETS[outer.depth % len(BULLETS)]
            rows = list(self.blocks(item, indent))
            opening = getattr(rows[0].content, "data", {}) if rows else {}
            if opening.get("marker") == "":
                rows[0] = rows[0]._replace(
                    content=fragment("prose/paragraph", **opening | {"marker": marker})
                )
            else:
                yield _paragraph((), indent, marker=marker)
            yield from rows

    def _pictures(self, node: "SyntaxTreeNode") -> Iterator[ArticleRow]:
        for image in node.walk():
            if image.type == "image" and (file := self.prose.pictures.get(str(image.attrs["src"]))):
                picture = fragment(
                    "prose/picture", file=file, caption=plain(runs_of(image, self.library))[:300]
                )
                is_wide = str(image.attrs.get("title")).casefold() == "wide"
                yield ArticleRow(picture, FIGURE, across="page" if is_wide else "column", floats=True)


def _paragraph(runs: Sequence[Run], indent: Indent, role: str = "", marker: str = "") -> ArticleRow:
    # A justified line that ends early, or before an address, would be full of holes.
    is_ragged = any(run.kind == "break" or "://" in run.text for run in runs)
    data = {"runs": tuple(runs), "role": role or "ragged" * is_ragged, "marker": marker, **indent._asdict()}
    return ArticleRow(fragment("prose/paragraph", **data), PARAGRAPH, across="column")


def _in_parts(whole: Sequence[Run]) -> Iterator[tuple[Run, ...]]:
    def cut(text: str) -> list[str]:
        if len(text) <= MOST_LETTERS:
            return [text]
        return textwrap.wrap(text, MOST_LETTERS, replace_whitespace=False, drop_whitespace=False)

    def letters(run: Run) -> int:
        return len(run.text) + (MOST_LETTERS // MOST_LINES if run.kind == "break" else 0)

    short = (run._replace(text=text) for run in whole for text in cut(run.text))
    return map(tuple, packed(short, letters, MOST_LETTERS))
