"""A saved battle: the file that a play page writes, and that it and `pack --damage` read."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cardgen.decoding import decoded
from cardgen.library.problems import KeyPath, Place, Problem, ProblemsError
from cardgen.library.resolving.force import ForceShip

FORMAT, VERSION = "cardgen battle", 1
MOST_BYTES = 5_000_000
MOST_TURNS, MOST_LOG_LINES, LONGEST_ENTRY, LONGEST_NOTES, LONGEST_LINE = 999, 1000, 40, 5000, 1000

Line = Annotated[str, Field(max_length=LONGEST_LINE)]
Turn = Annotated[int, Field(ge=1, le=MOST_TURNS)]


class Saved(BaseModel):
    """The page checks a file against this model's schema, so the two accept the same files."""

    model_config = ConfigDict(strict=True, extra="forbid")


class Force(Saved):
    """As it was given on the command line."""

    ships: list[Annotated[str, Field(max_length=50_000)]] = Field(default=[], max_length=200)
    scenario: Line = ""
    scale: Literal["squadron", "fleet"] = "squadron"


class LogLine(Saved):
    turn: Turn
    text: Line


class ShipRecord(Saved):
    marked: list[Line] = Field(default=[], max_length=20_000)
    """The ids of its ticked boxes: see card_boxes.py."""
    written: dict[str, Annotated[str, Field(pattern="^[!-~]{1,3}$")]] = {}
    """By a box's id, what is written in it, such as a rack's load."""
    destroyed: bool = False
    energy: dict[str, dict[str, Annotated[str, Field(max_length=LONGEST_ENTRY)]]] = {}
    """By turn and then by line, as it was typed."""
    absorbed: dict[str, dict[str, Annotated[int, Field(ge=0)]]] = {}
    """By turn and then by line, the points of damage that its reinforcement has stopped."""
    notes: str = Field(default="", max_length=LONGEST_NOTES)
    log: list[LogLine] = Field(default=[], max_length=MOST_LOG_LINES)


class Battle(Saved):
    format: Literal["cardgen battle"]
    version: Literal[1]
    title: Line = ""
    force: Force
    turn: Turn = 1
    ships: dict[str, ShipRecord] = Field(max_length=1000)
    """By the keys that `ship_keys` gives."""


def ship_keys(units: Sequence[ForceShip]) -> list[str]:
    """Such as lan-dd, lan-dd=Ajax or lan-dd #2. None depends on the other designs in the force."""
    keys, seen = [], Counter[str]()
    for unit in units:
        ship = unit.design.ship
        # A nameless copy is called after its type, which an erratum may change.
        is_nameless = not unit.name or re.fullmatch(rf"{re.escape(ship.type or ship.name)} #\d+", unit.name)
        key = ship.id if is_nameless else f"{ship.id}={unit.name}"
        seen[key] += 1
        keys.append(f"{key} #{seen[key]}" if seen[key] > 1 else key)
    return keys


def read_battle(path: Path) -> Battle:
    with path.open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise _refusal(path, 1, f"a saved battle is at most {MOST_BYTES // 1_000_000} MB")
    text = decoded(content)
    try:
        return Battle.model_validate_json(text)
    except ValidationError as error:
        faults = {fault["loc"]: fault for fault in error.errors(include_input=False)}
    at, fault = next(iter(faults.items()))
    if fault["type"] == "json_invalid":
        line = re.search(r"at line (\d+)", fault["msg"])
        raise _refusal(path, int(line[1]) if line else 1, f"this is not a saved battle ({fault['msg']})")
    if not at or ("format",) in faults:
        raise _refusal(path, 1, "this is not a saved battle")
    if ("version",) in faults:
        message = f"this cardgen reads saved battles of version {VERSION}, and the file's is another"
        raise _refusal(path, _line_of(("version",), text), message, "upgrade cardgen")
    raise _refusal(path, _line_of(at, text), f"{'.'.join(map(str, at))[:200]}: {fault['msg']}")


def _refusal(path: Path, line: int, message: str, fix: str = "") -> ProblemsError:
    fix = fix or "use a file from the Save button of a page that `cardgen play` wrote"
    return ProblemsError([Problem(Place(str(path), line), "bad-battle", message, fix)])


def _line_of(at: KeyPath, text: str) -> int:
    """A JSON parser keeps no lines, but the same text is also YAML."""
    line = 0
    with suppress(yaml.YAMLError, LookupError):
        node: Any = yaml.compose(text, yaml.CBaseLoader)
        for step in at:
            is_mapping = isinstance(node, yaml.MappingNode)
            node = ({key.value: value for key, value in node.value} if is_mapping else node.value)[step]
            line = node.start_mark.line
    return line + 1
