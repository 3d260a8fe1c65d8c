"""The changes after which a rebuild is timed."""

import re
from collections import Counter
from pathlib import Path

import yaml

from cardgen.build.open_library import open_library
from cardgen.documents.carried_weapons import carried_weapons

ERRATUM = "benchmark-erratum"


def _first_cell(weapon):
    """The path and value of a damage cell that is a plain number."""
    key, mode = next(iter(weapon.source.data["modes"].items()))
    rows = {f"rolls.{roll}": row for roll, row in mode.get("rolls", {}).items()} or {
        "damage": mode.get("damage")
    }
    for name, row in rows.items():
        cells = (
            dict(zip(weapon.source.data["ranges"], row, strict=True)) if isinstance(row, list) else {"": row}
        )
        for band, cell in cells.items():
            if isinstance(cell, str) and cell.isdigit():
                return f"modes.{key}.{name}.{band}".rstrip("."), int(cell)
    return None


def set_erratum(folder: Path, amount: int) -> str:
    """Adds to a damage cell of the weapon that is nearest to being on a fifth of the ships."""
    (folder / f"{ERRATUM}.yaml").unlink(missing_ok=True)
    library = open_library(str(folder)).or_raise().library
    carriers = Counter(w for design in library.designs.values() for w in carried_weapons([design], library))
    charted = [weapon for weapon in carriers if weapon.has_chart and _first_cell(weapon)]
    weapon = min(charted, key=lambda weapon: abs(carriers[weapon] - len(library.designs) / 5))
    path, value = _first_cell(weapon)
    change = {"weapon": weapon.label, "game": weapon.game, "set": path, "from": value, "to": value + amount}
    erratum = {"erratum": f"E-{amount}", "date": "2099-01-01", "why": "To be timed.", "changes": [change]}
    (folder / f"{ERRATUM}.yaml").write_text(yaml.safe_dump(erratum), encoding="utf-8")
    return f"{weapon.label}, on {carriers[weapon]} ships"


def editable_ships(folder: Path) -> list[tuple[str, Path]]:
    found = (
        (re.search(r"(?ms)^ship: *(\S+).*\blab: *\d", p.read_text("utf-8")), p)
        for p in folder.rglob("*.yaml")
    )
    return sorted((match[1], path) for match, path in found if match)


def add_lab(path: Path) -> None:
    text = path.read_text("utf-8")
    path.write_text(re.sub(r"\b(lab: *)(\d+)", lambda m: f"{m[1]}{int(m[2]) + 1}", text, count=1), "utf-8")
