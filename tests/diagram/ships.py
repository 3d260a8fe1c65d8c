"""Ships for the diagram's tests: a plain cruiser, and generated ones of 10 to 750 boxes."""

from dataclasses import replace
from functools import cache

from hypothesis import strategies as st

from cardgen.build.open_library import open_library
from cardgen.diagram.blueprint import blueprint_of
from cardgen.diagram.hulls.styles import STYLES
from cardgen.diagram.layout import diagram_from
from cardgen.library.edition import Design
from cardgen.library.ship import Ship

GAMES = open_library("@bundled").library.games
SHIP_STYLES = [name for name in STYLES if name not in ("radial", "pod", "module", "gunboat")]
CRUISER = {
    "ship": "test",
    "name": "Test",
    "game": "sfb",
    "shields": [30, 24, 20, 20],
    "systems": {
        "bridge": 2,
        "emergency_bridge": 1,
        "aux_control": 2,
        "forward_hull": 10,
        "aft_hull": 8,
        "left_warp": 15,
        "right_warp": 15,
        "impulse": 4,
        "apr": 2,
        "battery": 4,
        "lab": 4,
        "transporter": 2,
        "tractor": 2,
        "shuttle": 4,
        "probe": 1,
    },
    "weapons": ["4 PHOT FA", "2 PH-1 LF+L", "2 PH-1 RF+R", "2 PH-3 360", "2 PH-2 RA"],
}


@cache
def bundled():
    return open_library("@bundled").library


def ship(**changes):
    return Ship.model_validate(CRUISER | changes)


def with_systems(**counts):
    return {"systems": CRUISER["systems"] | counts}


def design(*refits, **changes):
    """Each refit is given as the keys of the ship that it changes."""
    changes["refits"] = [{"name": f"R{n}"} for n in range(1, len(refits) + 1)]
    stages = [changes]
    for refit in refits:
        stages.append(stages[-1] | refit)
    first, *later = (ship(**stage) for stage in stages)
    return Design(first, tuple(later))


def lay_out(design, library, fleet_scale=False):
    return diagram_from(blueprint_of(design, library, fleet_scale))


def drawn(design, **assets):
    return lay_out(design, replace(bundled(), assets={f"{name}.svg": svg for name, svg in assets.items()}))


def groups(diagram, key):
    return [group for group in diagram.groups if group.key == key]


def middle(diagram, key=None, mark=None):
    """Of those boxes: how far to starboard of the keel, and how far from the top."""
    boxes = [
        (group.x + cell.column + 0.5, group.y + cell.row + 0.5)
        for group in diagram.groups
        for cell in group.cells
        if group.key == key or cell.mark == mark
    ]
    xs, ys = zip(*boxes, strict=True)
    return round(sum(xs) / len(xs) - diagram.width / 2, 2), sum(ys) / len(ys)


_LABELS = ["PH-1", "PH-2", "PH-3", "PH-G", "PHOT", "DISR", "ADD", "PL-S", "ΩΨΦ", "ЖЩЮ-12", "WWWWWWWW"]
_ARCS = [
    "",
    "FA",
    "FX",
    "FH",
    "RA",
    "RX",
    "360",
    "LS",
    "RS",
    "LF+L",
    "RF+R",
    "L+LR",
    "R+RR",
    "LP",
    "RP",
    "L+R",
]
_UNCHARTED = ["LQ", "RQ", "KQX", "FQLX", "SQBR"]


@st.composite
def _fits(draw, boxes, game):
    systems = GAMES[game].systems
    mount = st.tuples(st.integers(1, 4), st.sampled_from(_LABELS), st.sampled_from(_ARCS + _UNCHARTED))
    count = draw(st.integers(0, min(25, boxes // 6)))
    mounts = draw(st.lists(mount, min_size=count, max_size=count))
    keys = draw(st.permutations(list(systems)))[: draw(st.integers(1, min(len(systems), boxes // 3)))]
    shares = {key: draw(st.sampled_from([1, 2, 3, 5, 12])) for key in keys}
    spare = boxes - sum(count for count, _, _ in mounts) - len(keys)
    systems = {key: 1 + spare * share // sum(shares.values()) for key, share in shares.items()}
    systems[keys[0]] += spare + len(keys) - sum(systems.values())
    return {
        "systems": systems,
        "weapons": [" ".join(map(str, mount)) for mount in mounts],
        "shields": draw(st.lists(st.integers(0, min(90, 10 + boxes // 2)), min_size=6, max_size=6)),
    }


@st.composite
def designs(draw, most_boxes=750, most_refits=0):
    boxes = draw(st.integers(10, min(150, most_boxes)) | st.integers(10, most_boxes))
    game = draw(st.sampled_from(list(GAMES)))
    return design(
        *draw(st.lists(_fits(boxes, game), max_size=most_refits)),
        **draw(_fits(boxes, game)),
        game=game,
        layout={"hull": draw(st.sampled_from(list(STYLES)))},
    )
