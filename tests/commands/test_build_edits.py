"""After any run of edits, a build equals a clean one, and each footer names the sheet's last erratum."""

import json
import shutil
import subprocess
import sys
from random import Random

import pytest

from cardgen.build.open_library import open_library
from cardgen.documents.catalogue import catalogue
from tests.commands.inventions import BOW_ARC, CARRIER, DART, MINE_LAYER, POD
from tests.reading import build, files_in, text_of
from tests.support import CRUISER, write_library

SHIP = CRUISER.replace("4 PH-1 FA", "4 GUN FA")
ESCORT = """\
ship: escort
name: Escort
game: fc
move_cost: 1/2
turn_mode: B
damage_control: 2
shields: [10, 10, 10, 10]
systems: {bridge: 2, left_warp: 8, right_warp: 8, impulse: 2}
weapons: [2 PH-1 FA]
"""
GUN = """\
weapon: GUN
game: sfb
like: PH-1
name: Gun
fires_as: [PH-3]
repair_as: [PH-2]
compare_with: RIVAL
"""
RIVAL = """\
weapon: RIVAL
name: Rival
game: sfb
chart: rival.csv
modes: {standard: {arm: 2}}
"""
EMPIRE = "empire: Testers\nemblem: emblem.svg\n"


def picture(path):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 30"><path d="{path}"/></svg>'


def patch(label, values):
    return f"{{weapon: {label}, game: sfb, like: {label}, {values}}}"


def errata(name, *changes):
    """None, or one of the changes on one of two dates."""
    dates = (f"2027-01-0{name[-1]}", f"2027-02-0{9 - int(name[-1])}")
    return [None, *(f"{{erratum: {name}, date: {d}, changes: [{c}]}}" for c in changes for d in dates)]


BLOCK, WEDGE = picture("M0 0h20v30h-20z"), picture("M6 0h8l6 30h-20z")
# What each file may hold, starting with the first. None is no file.
VERSIONS = {
    "ship.yaml": [SHIP, SHIP.replace("lab: 4", "lab: 5"), SHIP.replace("2 PH-3 360", "2 PH-2 360")],
    "escort.yaml": [ESCORT, None, ESCORT + "empire: Testers"],
    "gun.yaml": [GUN, GUN + "repair: 7", GUN + "provisional: [chart]"],
    "rival.yaml": [RIVAL, RIVAL.replace("name: Rival", "name: Foe")],
    "rival.csv": [f"Range,0-2,3-8\nHit,1-5,1-3\nDamage,{n},4\n" for n in (6, 9)],
    "lesser.yaml": [None, patch("PH-3", "modes: {standard: {arm: 1/4}}"), patch("PH-2", "repair: 1")],
    "empire.yaml": [EMPIRE, None, EMPIRE + "colour: '#802020'", EMPIRE + "hull: old.svg"],
    "emblem.svg": [BLOCK, WEDGE],
    "logo.svg": [BLOCK, WEDGE],
    "old.svg": [BLOCK, WEDGE],
    "new.svg": [BLOCK, WEDGE],
    "cardgen.yaml": ["logo: logo.svg", None, "notice: Ours.", "paper: a4"],
    "rules.yaml": [None, "{rules: sfb, life_support: {3: 2}}", "{rules: sfb, records: {shuttle_damage: 5}}"],
    "templates/styles/mine.css": [None, "h2 { color: #800000 }"],
    "e1.yaml": errata(
        "E-1", "{ship: test-ca, set: crew, to: 30}", "{ship: test-ca, set: description, to: X}"
    ),
    "e2.yaml": errata(
        "E-2", "{rules: sfb, set: life_support.3, to: 2}", "{rules: sfb, set: fire_control, to: 2}"
    ),
    "e3.yaml": errata(
        "E-3",
        "{weapon: PH-3, game: sfb, set: modes.standard.arm, to: 1/4}",
        "{weapon: PH-2, game: sfb, set: repair, to: 2}",
        "{weapon: RIVAL, set: name, to: Enemy}",
    ),
    "e4.yaml": errata("E-4", "{ship: test-ca, set: layout.hull, to: new.svg}"),
}
SHOCK = "[{title: Shock, rows: [[Roll, 1-3, 4-6], [Damage, 1, 2]]}]"
INVENTED = {
    "cruiser.yaml": [CRUISER],
    "carrier.yaml": [
        CARRIER.replace(SHOCK, "[shock.csv]").replace(old, new)
        for old, new in (("", ""), ("needs: none, ", ""), ("Decoys: 4", "Decoys: 3"))
    ],
    "shock.csv": [f"Roll,1-3,4-6\nDamage,{n},2\n" for n in (1, 3)],
    "system.yaml": [MINE_LAYER, MINE_LAYER.replace("each: 2", "each: 3"), MINE_LAYER + "form_line: Mines"],
    "arc.yaml": [BOW_ARC, BOW_ARC.replace("FX, astern", "FA, astern")],
    "craft.yaml": [DART, DART.replace("PH-3 FA", "PH-2 FA")],
    "pod.yaml": [POD, POD.replace("Cargo Pod", "Supply Pod")],
    "e5.yaml": errata("E-5", "{craft: dart, set: speed, to: 15}"),
    "e6.yaml": errata("E-6", "{craft: admin, game: sfb, set: damage, to: 7}"),
    "e7.yaml": errata("E-7", "{system: lab, game: sfb, set: label, to: SCI}"),
    "e8.yaml": errata("E-8", "{arc: FX, game: sfb, add: covers, value: LR}"),
    "e3.yaml": errata("E-3", "{ship: pod, set: name, to: Freight Pod}"),
    "e4.yaml": errata("E-4", "{ship: test-cv, set: tables.1.rows.2.3, to: 4}"),
}
SHEETS = [part for name in ("test-ca", "escort", "gun", "testers", "sfb") for part in ("--only", name)]
# Builds with other options, which the next usual one must undo.
DETOURS = [
    "--sheets cards",
    "--sheets forms,tables --as-of 2027-01-31",
    "--sheets cards --theme low-ink",
    "--sheets cards --format png --dpi 72",
]


class Publisher:
    def __init__(self, folder, monkeypatch, versions=VERSIONS):
        self.library, self.out, self.clean = folder / "library", folder / "out", folder / "clean"
        self.monkeypatch, self.files = monkeypatch, {}
        for name, choices in versions.items():
            self.save(name, choices[0])

    def save(self, name, content):
        self.files[name] = content
        if content is None:
            (self.library / name).unlink(missing_ok=True)
        else:
            write_library(self.library, files={name: content})

    def assert_as_clean(self, *options, new_process=False):
        build(self.library, self.out, *options)
        shutil.rmtree(self.clean, ignore_errors=True)
        with self.monkeypatch.context() as patched:
            patched.setenv("CARDGEN_CACHE_DIR", str(self.clean / "cache"))
            if new_process:
                command = ["build", self.library, "-o", self.clean / "out", "--jobs", "1", *options]
                subprocess.run([sys.executable, "-m", "cardgen", *command], check=True)
            else:
                build(self.library, self.clean / "out", *options)
        ours, clean = files_in(self.out), files_in(self.clean / "out")
        assert [path for path in ours | clean if ours.get(path) != clean.get(path)] == []

    def assert_true_revisions(self):
        """Against every edition of every sheet, made afresh."""
        opened = open_library(str(self.library))
        editions = [catalogue(opened.edition(n)) for n in range(len(opened.errata) + 1)]
        for path, record in json.loads((self.out / "manifest.json").read_text())["files"].items():
            codes = [entries[record["sheet"]].sheet().code for entries in editions]
            touches = [
                f"Rev. {e.id} · {e.date}" for n, e in enumerate(opened.errata) if codes[n] != codes[n + 1]
            ]
            assert (touches[-1] if touches else "First issue") in text_of(self.out / path), path


@pytest.fixture
def publisher(tmp_path, monkeypatch):
    return Publisher(tmp_path, monkeypatch)


def test_a_random_run_of_edits(publisher):
    """Each file is edited once. Those that restyle every sheet go in groups, as they cost the most."""
    random = Random(1)
    restyling = (
        ("emblem.svg", "logo.svg"),
        ("old.svg", "new.svg", "cardgen.yaml", "templates/styles/mine.css"),
    )
    steps = [*restyling, *([name] for name in VERSIONS if not any(name in group for group in restyling))]
    build(publisher.library, publisher.out, *SHEETS)
    for names in random.sample(steps, len(steps)):
        for name in names:
            publisher.save(name, random.choice([v for v in VERSIONS[name] if v != publisher.files[name]]))
        if random.random() < 0.3:
            build(publisher.library, publisher.out, *SHEETS, *random.choice(DETOURS).split())
        publisher.assert_as_clean(*SHEETS)
        publisher.assert_true_revisions()
    publisher.assert_as_clean(*SHEETS, new_process=True)


def test_a_random_run_of_edits_to_systems_arcs_craft_pods_and_typed_tables(tmp_path, monkeypatch):
    publisher, random = Publisher(tmp_path, monkeypatch, INVENTED), Random(2)
    sheets = [part for name in ("test-cv", "pod", "testers") for part in ("--only", name)]
    edited = [name for name, versions in INVENTED.items() if versions[1:]]
    build(publisher.library, publisher.out, *sheets)
    for name in random.sample(edited, len(edited)):
        publisher.save(name, random.choice(INVENTED[name][1:]))
        publisher.assert_as_clean(*sheets)
        publisher.assert_true_revisions()


def test_an_erratum_to_a_games_charts_is_named_while_it_changes_the_card(publisher):
    for version, stamp in ((1, "Rev. E-2 · 2027-01-02"), (2, "Rev. E-2 · 2027-02-07"), (0, "First issue")):
        publisher.save("e2.yaml", VERSIONS["e2.yaml"][version])
        build(publisher.library, publisher.out, "--only", "test-ca")
        assert stamp in text_of(publisher.out / "ships/test-ca.pdf")
        assert stamp in text_of(publisher.out / "forms/test-ca.pdf")


def test_an_outline_that_only_an_earlier_edition_has_still_counts(publisher):
    card = ("--only", "test-ca", "--sheets", "cards")
    publisher.save("empire.yaml", None)
    publisher.save("ship.yaml", SHIP + "layout: {hull: old.svg}")
    publisher.save("e4.yaml", VERSIONS["e4.yaml"][1])
    for outline, stamp in ((BLOCK, "First issue"), (WEDGE, "Rev. E-4")):
        publisher.save("old.svg", outline)
        build(publisher.library, publisher.out, *card)
        assert stamp in text_of(publisher.out / "ships/test-ca.pdf")


def test_each_bundled_sheet_is_the_same_from_its_sources_as_from_the_whole_library():
    library = open_library("@bundled").library
    for sheet_id, entry in catalogue(library).items():
        if entry.kind == "cards" or entry.kind == "forms":
            assert entry.make(library).code == entry.sheet().code, sheet_id
