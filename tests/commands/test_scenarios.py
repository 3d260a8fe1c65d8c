"""A scenario is checked by line, drawn as it is written, and packed whole."""

import json
import random
import re
from math import dist, sqrt
from pathlib import Path

import pytest

from cardgen.build.open_library import open_library
from cardgen.documents.catalogue import catalogue
from cardgen.documents.scenarios.hex_map import centre
from cardgen.library.hexes import Hex, MapSize
from cardgen.library.resolving.force import scenario_sides
from cardgen.library.scenario import Terrain
from cardgen.library.vocabulary import TERRAIN
from tests.commands.volumes import FRIGATE, made
from tests.reading import page_texts, run
from tests.support import CRUISER, library_of, opened, write_library

RAIDER = """\
ship: raider
like: test-ca
name: Raider
type: RD
empire: Pirates
points: 100/80
year: 165
refits:
  - {name: B, year: 170, points: +7, changes: [{add: systems.apr, value: 2}]}
  - {name: K, year: 168, points: +3, changes: [{add: systems.lab, value: 1}]}
"""
RAID = """\
scenario: SL1
name: Raid
game: sfb
year: 172
turns: 6
map: 12 x 10
terrain:
  - {kind: planet, name: Depot, hex: 0605}
sides:
  - name: Guards
    weapon_status: ws-1
    ships:
      - {ship: test-ca=Iron Duke, hex: 0507, facing: b, speed: 10}
  - name: Pirates
    weapon_status: 3
    objective: Burn the depot.
    ships:
      - {ship: "raider+K:2", hex: 1102, facing: E, arrives: 2}
"""
SHIPS = CRUISER, RAIDER, FRIGATE


def test_sides_have_their_refits_numbers_and_starts(tmp_path):
    library = library_of(tmp_path, RAID, *SHIPS)
    ships = [ship for side in scenario_sides(library.scenarios["SL1"], library) for ship in side.ships]
    assert [(s.number, s.name, s.ship.points.combat, s.start.hex, s.start.weapon_status) for s in ships] == [
        (1, "Iron Duke", 125, (5, 7), "I"),
        (2, "RD #1", 80 + 7 + 3, (11, 2), "III"),
        (3, "RD #2", 80 + 7 + 3, (11, 2), "III"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "code", "words"),
    [
        ("hex: 0507", "hex: 1311", 13, "off-map", "0101 to 1210"),
        ("hex: 0507", "hex: 0511", 13, "off-map", "the column comes first"),
        ("hex: 0507", "hex: 0500", 13, "off-map", "0500"),
        ("hex: 0605", "hex: 1305", 8, "off-map", "1305"),
        ("hex: 0605", "hex: 0605-0706", 8, "bad-hex", "radius"),
        ("hex: 0605", f"radius: 9, hex: [{'0605, ' * 199}]", 7, "over-limit", "20,000"),
        ("hex: 0507", "hex: 57", 13, "bad-hex", "like 0525"),
        ("facing: b", "facing: G", 13, "bad-value", "clockwise"),
        ("year: 172", "year: 169", 18, "not-in-service", "the B refit of raider enters service in Y170"),
        ("test-ca=", "test-ac=", 13, "unknown-ship", "did you mean test-ca?"),
        ("raider+K", "raider+Z", 18, "unknown-refit", "it has B and K"),
        ("test-ca=", "rim-ff=", 13, "wrong-game-ship", "Federation Commander"),
        ("arrives: 2", "arrives: 7", 18, "bad-count", "lasts 6 turns"),
        ("speed: 10", "speed: 32", 13, "bad-count", "0 to 31"),
        ("ws-1", "IV", 11, "bad-value", "0, I, II or III"),
        ("name: Pirates", "name: guards", 14, "repeated-id", "already a side"),
        ("12 x 10", "100 x 10", 6, "over-limit", "99"),
        ("K:2", "K:200", 18, "over-limit", "200 ships"),
        ("turns: 6", "scale: fleet", 5, "bad-value", "no Fleet scale"),
    ],
)
def test_a_mistake_is_reported_once_on_its_line(tmp_path, old, new, line, code, words):
    (problem,) = opened(tmp_path, RAID.replace(old, new), *SHIPS).problems
    assert (Path(problem.place.file).name, problem.place.line, problem.code) == ("1.yaml", line, code)
    assert words in str(problem)


def test_a_ship_may_not_be_later_than_the_year(tmp_path):
    early = RAID.replace("raider+K", "raider")
    assert not opened(tmp_path / "a", early.replace("172", "165"), *SHIPS).problems
    (problem,) = opened(tmp_path / "b", early.replace("172", "164"), *SHIPS).problems
    assert "raider enters service in Y165" in problem.message


def test_a_faulty_ship_is_not_also_called_unknown(tmp_path):
    problems = opened(tmp_path, RAID, CRUISER, RAIDER.replace("like: test-ca", "like: nothing")).problems
    assert [Path(problem.place.file).name for problem in problems] == ["3.yaml"]


def test_neighbours_lie_one_hex_away_in_the_direction_of_each_facing():
    ways = [(0, -2), (3, -1), (3, 1), (0, 2), (-3, 1), (-3, -1)]
    for spot in (Hex(5, 25), Hex(6, 25)):
        x, y = centre(spot)
        for neighbour, (across, down) in zip(spot.neighbours(), ways, strict=True):
            assert dist(centre(neighbour), (x + across / 2, y + down * sqrt(3) / 2)) < 0.01
    assert centre(Hex(2, 1))[1] > centre(Hex(1, 1))[1]


@pytest.mark.parametrize("radius", range(5))
def test_terrain_covers_a_hexagon_of_hexes(radius):
    terrain = Terrain.model_validate({"kind": "dust", "hex": ["1010"], "radius": str(radius)})
    assert len(terrain.covers(MapSize(20, 20))) == 1 + 3 * radius * (radius + 1)


@pytest.fixture(scope="module")
def raid(tmp_path_factory):
    files = {"raid.md": "**(SL1.1) Loot:** The depot holds nine crates."}
    return write_library(tmp_path_factory.mktemp("raid"), RAID + "text: raid.md", *SHIPS, files=files)


def test_a_pack_has_the_whole_evening_in_order(raid, tmp_path):
    pages = page_texts(made("pack", raid, tmp_path / "a.pdf", "--scenario", "sl1"))
    sheet = pages[0]
    assert re.search(r"Guards 125 points.*Iron Duke.*0507 B 10 I . 125", sheet)
    assert re.search(r"Pirates 180 points.*RD #1.*B and K refits 1102 E . III Turn 2 90", sheet)
    assert {"0101", "1210", "2–3"} <= set(sheet.split())
    marks = [
        "nine crates",
        "Total 125 points",
        "Iron Duke",
        "Arrives on turn 2, hex 1102, facing E, weapon status III.",
        "RD #2",
        "Sequence of play",
        "Counters",
    ]
    place = 0
    for mark in marks:
        place = next(n for n, page in enumerate(pages) if n > place and mark in page)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--scenario", "SL2"], "no scenario SL2; did you mean SL1?"),
        (["raider", "--scenario", "SL1"], "leave out raider"),
        (["--scenario", "SL1", "--scale", "fleet"], "leave out --scale"),
        ([], "at least one ship"),
    ],
)
def test_a_wrong_request_is_explained(raid, tmp_path, words, said):
    result = run("pack", raid, *words, "-o", tmp_path / "a.pdf")
    assert result.exit_code
    assert said in result.output


def built(library, out):
    result = run("build", library, "-o", out, "--sheets", "scenarios", "--jobs", "1", "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["built"]


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        ("{ship: raider, set: refits.K.points, to: 4}", "Pirates 182 points"),
        ("{scenario: SL1, set: sides.Guards.ships.1.hex, from: 0507, to: 0408}", "0408 B 10"),
        ("{ship: raider, set: crew, to: 41}", None),
    ],
)
def test_an_erratum_reprints_a_scenario_only_if_it_shows(tmp_path, change, shown):
    library, sheet = write_library(tmp_path / "lib", RAID, *SHIPS), "scenarios/SL1.pdf"
    assert built(library, tmp_path / "out") == [sheet]
    (library / "e.yaml").write_text(f"{{erratum: E-1, date: 2027-01-01, changes: [{change}]}}")
    assert built(library, tmp_path / "out") == ([sheet] if shown else [])
    assert (shown or "First issue") in page_texts(tmp_path / "out" / sheet)[0]
    built(library, tmp_path / "clean")
    assert (tmp_path / "out" / sheet).read_bytes() == (tmp_path / "clean" / sheet).read_bytes()
    assert ("scenarios/SL1" in run("diff", library, "--since", "2026-12-31").output) == bool(shown)


def any_scenario(name, chance):
    columns, rows = (chance.choice([1, 2, 7, 20, 55, 99]) for _ in "xy")

    def spot():
        return f"{chance.randint(1, columns):02}{chance.randint(1, rows):02}"

    def words(most):
        return " ".join(chance.choices(["<b>", "W" * 30, "a", "dust &", "{{ x }}"], k=99))[
            : chance.randint(1, most)
        ]

    def ship():
        start = {"hex": spot(), "facing": chance.choice("ABCDEF"), "arrives": chance.randint(1, 3)}
        start = dict(chance.sample([*start.items(), ("note", words(600))], chance.randint(0, 4)))
        return {"ship": f"{chance.choice(['raider+B', 'test-ca'])}:{chance.randint(1, 4)}", **start}

    terrain = [
        {"kind": chance.choice([*TERRAIN, words(120)]), "hex": spot(), "radius": chance.choice([0, 1, 20])}
        for _ in range(chance.randint(0, 4))
    ]
    sides = [
        {
            "name": f"{n} {words(110)}",
            "objective": words(600),
            "ships": [ship() for _ in range(chance.randint(1, 3))],
        }
        for n in range(chance.randint(1, 4))
    ]
    head = {"scenario": name, "name": words(120), "game": "sfb", "map": f"{columns}x{rows}"}
    return json.dumps(head | {"terrain": terrain, "sides": sides})


@pytest.mark.parametrize("theme", ["colour", "large"])
def test_any_scenario_that_passes_the_check_prints(tmp_path, theme):
    chance = random.Random(theme)
    library = write_library(tmp_path / "lib", *SHIPS, *(any_scenario(f"S{n}", chance) for n in range(4)))
    result = run(
        "build", library, "-o", tmp_path / "out", "--sheets", "scenarios", "--theme", theme, "--jobs", "1"
    )
    assert result.exit_code == 0, result.output
    assert len(list((tmp_path / "out/scenarios").glob("*.pdf"))) == 4


@pytest.mark.parametrize(("game", "name"), [("sfb", "SL1"), ("fc", "border war")])
def test_the_starter_is_sound(tmp_path, game, name):
    folder = tmp_path / "fleet"
    run("new", folder, "--game", game)
    assert run("new", "scenario", name, "--name", "Yes: no", "--library", folder).exit_code == 0
    library = open_library(str(folder)).or_raise(strict=True).library
    assert catalogue(library)[f"scenarios/{name}"].sheet().title == f"Yes: no ({name})"
    assert library.scenarios[name].text in library.texts


def test_the_manuals_example_is_sound(tmp_path):
    root = Path(__file__).parents[2]
    page = (root / "docs/how-to/scenarios.md").read_text("utf-8")
    texts = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    files = {
        path.relative_to(root / "ships").as_posix(): path.read_bytes()
        for path in (root / "ships").rglob("*.*")
        if path.suffix != ".pyc" and path.is_file()
    }
    library = opened(tmp_path, *texts, files=files).or_raise(strict=True).library
    assert library.scenarios["SL3"].sides[1].ships[1].arrives == 2
