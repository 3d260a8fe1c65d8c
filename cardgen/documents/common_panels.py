"""Panels that sheets of every kind use."""

from collections.abc import Iterable, Sequence

from cardgen.documents.model import Divisible, Panel, fragment


def page_title(title: str, kicker: str = "", aside: str = "") -> Panel:
    return Panel("header", fragment("panels/page_title", title=title, kicker=kicker, aside=aside))


def table_panels(
    title: str,
    head: Sequence[str],
    rows: Iterable[Sequence[str]],
    span: int,
    remark: str = "",
    note: str = "",
    text_columns: Sequence[int] = (),
) -> list[Panel]:
    """None if there are no rows. Cells are centred and kept on one line, but for those in `text_columns`."""
    table = fragment(
        "panels/table",
        title=title,
        remark=remark,
        head=tuple(head),
        rows=tuple(map(tuple, rows)),
        note=note,
        text_columns=tuple(text_columns),
    )
    return [Panel(f"{title.lower()} table", Divisible(table, "rows"), span)] if table.data["rows"] else []
