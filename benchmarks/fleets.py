"""Libraries to time: a generated fleet, or a sample of an imported one."""

import random
import re
from pathlib import Path

import yaml

# Heavy weapons, then phasers, then racks.
ARMOURIES = {
    "Alder": (["PHOT"], ["PH-1", "PH-3", "PH-G"], ["DRN-A", "ADD"]),
    "Birch": (["DISR"], ["PH-1", "PH-2", "PH-3"], ["DRN-B", "ADD"]),
    "Cedar": (["PL-F", "PL-G", "PL-S"], ["PH-1", "PH-3"], []),
    "Damson": (["FUS", "HB"], ["PH-2", "PH-G"], []),
    "Elder": (["HDR", "EC"], ["BLH", "BLL"], []),
}
ARC_PAIRS = [("LS", "RS"), ("LF+L", "RF+R"), ("L+LR", "R+RR"), ("FA", "RA"), ("FH", "360"), ("FX", "RX")]
# Type, size class, move cost, and size beside a cruiser's.
HULLS = [
    ("FF", 4, "1/3", 0.4),
    ("DD", 4, "1/2", 0.6),
    ("CL", 3, "2/3", 0.8),
    ("CA", 3, "1", 1),
    ("DN", 2, "3/2", 1.6),
]
CRUISER = {
    "bridge": 2, "emergency_bridge": 1, "aux_control": 2, "forward_hull": 10, "aft_hull": 8, "impulse": 4,
    "apr": 4, "battery": 4, "lab": 4, "transporter": 3, "tractor": 2, "shuttle": 3, "probe": 1,
}  # fmt: skip
ROLES = ["Escort", "Scout", "Strike", "Command", "Patrol", "Survey", "Assault", "Fast", "Heavy", "War"]


def _ship(number, chance):
    empire = chance.choice(list(ARMOURIES))
    heavy, phasers, racks = ARMOURIES[empire]
    kind, size_class, move_cost, size = chance.choice(HULLS)

    def about(usual):
        return max(1, round(usual * size * chance.uniform(0.7, 1.3)))

    weapons = [f"{about(3)} {chance.choice(heavy)} FA"]
    for pair in chance.sample(ARC_PAIRS, chance.randint(1, 3)):
        count, phaser = about(2), chance.choice(phasers)
        weapons += [f"{count} {phaser} {arc}" for arc in pair]
    weapons += [f"{about(1.5)} {rack}" for rack in racks if chance.random() < 0.5]
    warp = about(15) + 2
    return {
        "ship": f"{empire.lower()}-{number}",
        "name": f"{chance.choice(ROLES)} {chance.choice(ROLES)} Mark {number}",
        "type": kind + chance.choice("ABCDEGKLMRSVX"),
        "empire": empire,
        "game": "sfb",
        "points": about(140),
        "year": chance.randint(130, 200),
        "size_class": size_class,
        "move_cost": move_cost,
        "turn_mode": chance.choice("ABCDE"),
        "breakdown": chance.choice(["4-6", "5-6", "6"]),
        "crew": about(40),
        "boarding_parties": about(12),
        "shields": [about(28) + 4, about(24) + 4, about(20) + 4, about(18) + 4],
        "systems": {key: about(n) for key, n in CRUISER.items()} | {"left_warp": warp, "right_warp": warp},
        "weapons": weapons,
        "sensor": [6, 6, 5, 3, 1, 0][chance.randint(0, 1) :],
        "scanner": [0, 0, 1, 3, 5, 9][chance.randint(0, 1) :],
        "damage_control": [4, 4, 2, 2, 2, 0][chance.randint(0, 2) :],
        "excess_damage": about(6),
    }


def generate(folder: Path, ships: int, seed: int) -> Path:
    folder.mkdir(parents=True)
    chance = random.Random(seed)
    for number in range(ships):
        ship = _ship(number, chance)
        (folder / f"{ship['ship']}.yaml").write_text(yaml.safe_dump(ship, sort_keys=False), encoding="utf-8")
    return folder


def thin_out(folder: Path, ships: int, seed: int) -> None:
    """Keeps a random sample of a library that has a file for each ship."""
    files = [path for path in sorted(folder.rglob("*.yaml")) if re.search(rb"(?m)^ship:", path.read_bytes())]
    for path in random.Random(seed).sample(files, max(0, len(files) - ships)):
        path.unlink()
