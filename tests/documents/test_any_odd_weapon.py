"""Any mixture of a chart's keys is either refused with a problem, or prints and fires."""

from contextlib import suppress
from random import Random

import pytest

from cardgen.cli.fire_details import details_of
from cardgen.cli.fire_report import answer_json, answer_text
from cardgen.documents.forms.weapons import arming_costs
from cardgen.documents.weapons.card_table import card_table, card_tables
from cardgen.documents.weapons.page import weapon_sheet
from cardgen.documents.weapons.procedure import procedure_entries
from cardgen.library.mount import Mount
from cardgen.rules.weapons.figures import average_damage
from cardgen.rules.weapons.mounted import Refused, mounted
from cardgen.rules.weapons.query import ask
from cardgen.rules.weapons.shots import Shot
from tests.documents.test_weapon_values import fragments
from tests.support import opened

WEAPON_KEYS = [
    "columns: target {speed}",
    "family: Odd ones",
    "seeking: yes",
    "pseudo: yes",
    "unknown_energy: yes",
    "damage_by_true_range: yes",
    "hit_modifier: {size_class_3: -9}",
    "fires_as: [PL-F]",
    "paid_on_firing: yes",
    "capacitor: {holds: 4}",
    "shots: 3",
    "compare_with: PL-R",
    "equipment: [UIM]",
]
MODE_KEYS = [
    "rounding: up",
    "scores: '{web}'",
    "effect: '{glows}'",
    "envelops: weakest",
    "seeking: no",
    "max_true_range: 3",
    "min_true_range: 2",
    "energy_loss: {0-3: 2}",
    "flight: {speed: 8, turns: 1}",
    "targets: [drone]",
    "feedback: {2: 1}",
    "hold: 1",
    "with: {UIM: {2: 1-6}}",
]
ARMING = ["", "arm: 2", "arm: 1-3", "arm: any", "arm: 1+2", "arm: 1+any"]
HITS = ["", "hit: 1-4", "hit: ROW", "hit: {0-2: 1-5, 3-20: 1}", "hit: {7-9: 1}", "hit: {0-9: '-'}"]
CHARTS = [
    "effect: hums",
    "launches: 2 PL-F",
    "damage: ROW",
    "damage: {ship: ROW, drone: ROW}",
    "by_energy: {1: ROW, 3: ROW}",
    "by_energy: {drone: {2: ROW}, size_class_3: {1: ROW}}",
    "rolls: {1-2: ROW, 3-6: ROW}",
    "rolls: {ship: {1-6: ROW}, drone: {1-3: ROW, 4-6: ROW}}",
    "damage: ROW, printed_rows: {More: ROW}",
]
CELLS = ["4", "0", "'-'", "1+2+1", "1/2 x energy", "1d6", "kill"]


def odd_weapon(random, label):
    ranges = random.choice([[], ["0-1", "2-5"], ["1", "2-4", "5+"]])

    def filled(text, cells):
        while "ROW" in text:
            row = [random.choice(cells) for _ in ranges]
            text = text.replace("ROW", f"[{', '.join(row)}]" if row else random.choice(cells), 1)
        return text

    def mode(charts):
        chart = filled(random.choice(charts), CELLS)
        hit = "" if "rolls" in chart else filled(random.choice(HITS), ["1-3", "1-5", "'-'"])
        more = [key for key in random.sample(MODE_KEYS, random.randrange(3)) if key[:6] != chart[:6]]
        return ", ".join(filter(None, [chart, hit, random.choice(ARMING), *more]))

    modes = [f"  standard: {{{mode(CHARTS)}}}"]
    if random.random() < 0.6:
        modes.append(f"  other: {{{mode([*CHARTS, *['based_on: standard, times: 1/2'] * 5])}}}")
    head = [f"weapon: {label}", "game: sfb", *([f"ranges: [{', '.join(ranges)}]"] if ranges else [])]
    return "\n".join([*head, *random.sample(WEAPON_KEYS, random.randrange(4)), "modes:", *modes])


def exercise(weapon, library):
    gun = mounted(weapon, library)
    fragments(weapon_sheet(weapon, library))
    card_table(weapon, library, [Mount.model_validate({"mount": "1 X FA", "range": "3"})])
    procedure_entries(weapon, library), arming_costs(weapon, library), average_damage(gun, 2)
    for name in [*(way.name for way in gun.ways), "pseudo"]:
        for shot in (Shot(0), Shot(2, 7, column=3), Shot(3, target="drone", ecm=9)):
            with suppress(Refused):
                answer = ask(gun, shot, name)
                details = details_of(gun, shot, answer.aimed, None, None)
                (
                    answer_json(answer, 1, None, details),
                    answer_text(weapon, shot, answer, 1, None, details, True),
                )


@pytest.mark.parametrize("seed", range(2))
def test_what_passes_its_checks_prints_and_fires(tmp_path, seed):
    random = Random(seed)
    texts = {f"W{number}": odd_weapon(random, f"W{number}") for number in range(40)}
    library = opened(tmp_path, *texts.values()).library
    sound = [library.armoury["sfb"][label] for label in texts if label in library.armoury["sfb"]]
    assert len(sound) > 20
    for weapon in sound:
        exercise(weapon, library)
    printed = [label for labels, _ in card_tables({}, sound, library) for label in labels]
    assert sorted(printed) == sorted(weapon.label for weapon in sound)
