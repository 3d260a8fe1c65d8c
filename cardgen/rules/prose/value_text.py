"""A value of a definition as a player writes it: ½, 2+2, 1–4, 100/80."""

from fractions import Fraction

from pydantic import BaseModel

from cardgen.library.base import Definition, Shorthand
from cardgen.library.craft import Carried
from cardgen.library.mount import Mount
from cardgen.library.nodes import Node
from cardgen.library.numbers import amount_text
from cardgen.library.problems import Invalid, KeyPath
from cardgen.library.resolving.paths import in_chart_row
from cardgen.library.ship import CloakCost, Points
from cardgen.library.weapons.cells import Band, Damage, Dice, Energy
from cardgen.library.weapons.mode import Launches
from cardgen.library.weapons.rows import BandRow
from cardgen.library.weapons.weapon import Weapon

DASH = "–"
_ABSENT = object()


def value_text(definition: Definition, path: KeyPath, node: Node | None) -> str:
    """It comes from the model, as a table's does. `node` is what was typed, if anything. Raises Invalid."""
    value = _at(definition, path)
    if node is None and value in (None, _ABSENT, "", (), {}):
        raise Invalid("bad-path", "is not given")
    if node and node.entries and not isinstance(value, Shorthand):
        keys = ", ".join(node.entries)
        raise Invalid("bad-path", "holds several values", f"add one of {keys} to the path")
    if isinstance(definition, Weapon) and path[0] == "modes" and path[2:3] in (("hit",), ("with",)):
        # A roll to hit starts from the lowest that the dice can show.
        cells = value if type(value) is tuple else (value,)
        value = tuple(Band(definition.dice.rolls[0], c.high) if isinstance(c, Band) else c for c in cells)
    elif isinstance(definition, Weapon) and in_chart_row(path) and type(value) is tuple:
        rounding = definition.modes[str(path[1])].rounding
        value = tuple(cell.rounded(rounding) if isinstance(cell, Damage) else cell for cell in value)
    return _spelled(value, node)


def _at(value: object, path: KeyPath) -> object:
    rows = value if type(value) is tuple else (value,)
    if rows and isinstance(rows[0], BandRow):
        return _in_rows(rows, path)
    if not path:
        return value
    step, inner = path[0], dict[object, object]()
    if isinstance(value, BaseModel):
        inner = {info.alias or key: getattr(value, key) for key, info in type(value).model_fields.items()}
    elif isinstance(value, dict):
        inner = {key.typed if isinstance(key, Band) else str(key): each for key, each in value.items()}
    elif isinstance(value, tuple):
        inner = dict(enumerate(value))
    return _at(inner[step], path[1:]) if step in inner else _ABSENT


def _in_rows(rows: tuple[BandRow[object], ...], path: KeyPath) -> object:
    for row in rows:
        if path == row.keys:
            return row.cells
        for column, cell in enumerate(row.cells):
            if path == row.path(column):
                return (cell,)
    return _ABSENT


def _spelled(value: object, node: Node | None = None) -> str:
    typed = node.text if node else ""
    match value:
        case bool():
            return "yes" if value else "no"
        case int() if typed:
            # The model holds 5 for a breakdown of 5-6, and for a refit of +5 points.
            return typed.replace("-", DASH)
        case int() | Fraction():
            return amount_text(value)
        case Band() | Damage() | Dice() | Energy():
            return str(value)
        case Points() | CloakCost():
            return "/".join(dict.fromkeys(_spelled(part) for _, part in value if part is not None))
        case Mount() | Carried() | Launches():
            parts = [getattr(value, key, None) for key in ("count", "weapon", "arc", "craft")]
            return " ".join(str(part) for part in parts if part)
        case BaseModel() if typed:
            return typed
        case BaseModel() | dict():
            raise Invalid("bad-path", "holds several values", "name one of them in the path")
        case (first, *_) if type(first) is tuple:
            raise Invalid("bad-path", "holds several rows", "name one of them in the path")
        case (first, *_):
            between = "+" if isinstance(first, Energy) else ", "
            return between.join(map(_spelled, value))
        case str() if value.isupper() or not typed:
            return " ".join(value.split())
    return " ".join(node.spelled().strip("[]").split()) or "none" if node else DASH
