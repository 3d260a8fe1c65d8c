"""`tables: [FILE]`: the file's cells take the place of its name, so that errata and manifests see them."""

from collections.abc import Iterator, Mapping

from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, KeyPath, Problem, ProblemsError
from cardgen.library.reading.assets import spreadsheet_named
from cardgen.library.reading.expected_values import shape_of
from cardgen.library.reading.files import CHART_SUFFIXES, Folder
from cardgen.library.reading.spelling import respelled
from cardgen.library.scalars import snake
from cardgen.library.typed_table import TypedTable

KEY = "tables"
OPERANDS = ("value", "from", "to")


def with_table_files(tree: Node, homes: Mapping[str, Folder]) -> Node:
    """The same tree if it names no such file."""
    problems: list[Problem] = []
    for path in _table_paths(tree):
        table = tree.nearest(path)[0]
        if table.text.lower().endswith(CHART_SUFFIXES) or "file" in map(snake, table.entries):
            try:
                tree = tree.put(path, _read(table, homes))
            except ProblemsError as error:
                problems += error.problems
        elif table.text and path[0] == KEY:
            fix = f"name a {' or '.join(CHART_SUFFIXES)} file, or give it a title and rows"
            problems.append(table.problem("bad-table", f"{table.text} is not a table", fix))
    if problems:
        raise ProblemsError(problems)
    return tree


def _table_paths(tree: Node) -> Iterator[KeyPath]:
    """The document's own tables, and those that its refits and its Fleet side add or take away."""
    lists: list[KeyPath] = [(KEY,)]
    refits = tree.under("refits").items
    owners: list[KeyPath] = [("fleet_scale",), *(("refits", index) for index in range(len(refits)))]
    for owner in owners:
        for index, change in enumerate(tree.under(*owner, "changes").items):
            steps = change.without(*OPERANDS).entries.values()
            if any(snake(each.text).split(".")[0] == KEY and each.text.count(".") < 2 for each in steps):
                lists += ((*owner, "changes", index, operand) for operand in OPERANDS)
    for path in lists:
        if (node := tree.find(*path)) and isinstance(node.value, list):
            yield from ((*path, index) for index in range(len(node.value)))
        elif node:
            yield path


def _read(typed: Node, homes: Mapping[str, Folder]) -> Node:
    from cardgen.library.reading.table_file import read_typed_table

    problems: list[Problem] = []
    table = respelled(
        typed if typed.entries else typed.holding({"file": typed}), shape_of(TypedTable), problems
    )
    if "rows" in table.entries:
        message = "the table has both a file and rows"
        problems.append(table.entries["rows"].problem("bad-table", message, "keep one or the other"))
    if problems:
        raise ProblemsError(problems)
    name = table.entries.get("file", table)
    folder = homes[name.file]
    content, file = spreadsheet_named(folder, name)
    try:
        read = read_typed_table(content, file.file, table.text_of("sheet"))
    except Invalid as fault:
        raise ProblemsError([file.explain(fault)]) from None
    read = respelled(read, shape_of(TypedTable), problems).stamped(name.erratum, name.provisional)
    if problems:
        raise ProblemsError(problems)
    return table.holding(read.entries | table.without("file", "sheet").entries)
