"""Puts provisional marks on values, so that a value which is overridden loses its mark."""

from collections.abc import Iterator

from cardgen.library.nodes import Node
from cardgen.library.problems import Invalid, KeyPath
from cardgen.library.reading.expected_values import Expected
from cardgen.library.resolving.paths import locate
from cardgen.library.weapons.mode import CHART_ROWS

KEY = "provisional"


def chart_paths(tree: Node) -> list[KeyPath]:
    """A row that is one value with its own rule number comes from the text, not from the chart."""
    rows = [("modes", mode, row) for mode in tree.under("modes").entries for row in CHART_ROWS]
    return [
        path for path in [("ranges",), *rows] if (node := tree.find(*path)) and not (node.text and node.rule)
    ]


def marked(tree: Node, shape: Expected, mark: Node, provisional: bool = True) -> Node:
    """The tree with the values that `mark` names made provisional, or confirmed."""
    listing = tree.entries.get(KEY) or mark.holding([])
    if "weapon" in tree.entries and mark.text.lower() == "chart":
        paths = chart_paths(tree)
    else:
        spot = locate(tree, shape, mark.spelled())
        if spot.node is None and spot.shape.has_default:
            # A default has no node to carry its mark, so the list keeps it.
            dotted = _dotted(spot.path)
            others = [other for other in listing.items if other.text != dotted]
            return tree.put(
                (KEY,), listing.holding([*others, mark.holding(dotted)] if provisional else others)
            )
        tree, paths = spot.tree, [spot.path] if spot.node else []
    if not paths:
        raise Invalid("bad-path", f"{mark.text} is marked provisional, but is not given", "give it a value")
    for path in paths:
        tree = tree.put(path, tree.nearest(path)[0].stamped(provisional=provisional))
        for depth in () if provisional else range(1, len(path)):
            parent = tree.nearest(path[:depth])[0]
            if parent.provisional:
                tree = tree.put(path[:depth], confirmed(parent))
    return tree if tree.entries.get(KEY) is listing else tree.put((KEY,), listing)


def confirmed(node: Node) -> Node:
    """The node without its own mark. What is inside it keeps its marks."""
    copy = node.holding(node.value)
    copy.provisional = False
    return copy


def with_marks_listed(tree: Node) -> Node:
    """Fills in `provisional` with the path of each value that still has its mark."""
    listing = tree.entries.get(KEY)
    if listing is None:
        return tree
    paths = [_dotted(path) for path in _marked_paths(tree.without(KEY), ())]
    paths += [default.text for default in listing.items if not tree.find(*default.text.split("."))]
    return tree.put((KEY,), listing.holding([listing.holding(path) for path in paths]) if paths else None)


def _dotted(path: KeyPath) -> str:
    return ".".join(map(str, path))


def _marked_paths(node: Node, path: KeyPath) -> Iterator[KeyPath]:
    if node.provisional:
        yield path
    else:
        for step, child in node.children():
            if child.provisional or type(child.value) is not str:
                yield from _marked_paths(child, (*path, step))
