"""The page's script scores a volley as the rules do, worked here straight from the game's printed chart."""

import random
from pathlib import Path

import pytest
import yaml

import cardgen.games
from tests.commands.playing import device, play_page, run_of
from tests.support import write_library

SHIP = """\
ship: target
name: Target
game: sfb
size_class: 3
move_cost: 1
turn_mode: C
shields: [6, 5, 4, 3]
systems: {bridge: 2, flag_bridge: 1, forward_hull: 3, center_hull: 2, aft_hull: 2, left_warp: 4,
  right_warp: 4, center_warp: 2, impulse: 2, battery: 2, lab: 2, shuttle: 2, cargo: 2, armor: 3,
  transporter: 2}
weapons: [2 PH-1 FA, 1 PH-3 RS, 2 PHOT FA, 1 DRN-A]
sensor: [6, 3, 0]
scanner: [0, 3, 9]
damage_control: [2, 2, 0]
excess_damage: 3
"""
FC_SHIP = """\
ship: small
name: Small
game: fc
move_cost: 1/2
turn_mode: B
shields: [5, 5, 5, 5]
systems: {bridge: 1, forward_hull: 2, aft_hull: 2, left_warp: 4, right_warp: 4, impulse: 2,
  lab: 2, battery: 1}
weapons: [1 PH-1 FA]
frame: 3
damage_control: 2
"""
# Made up, to show the form.
FC_ROW = [
    *("lab/tractor", "phaser/drone", "impulse/lab", "forward_hull/aft_hull", "left_warp/right_warp"),
    *("tractor/drone", "battery/impulse", "bridge/lab", "right_warp/left_warp", "aft_hull/frame"),
]
FC_ROWS = {roll: FC_ROW[roll:9] + FC_ROW[:roll] + FC_ROW[9:] for roll in range(1, 7)}
FC_CHART = yaml.safe_dump({"rules": "fc", "damage_allocation": {"rows": FC_ROWS}}, sort_keys=False)

FORWARD, STARBOARD = ["weapon.1 PH-1 FA", "weapon.2 PH-1 FA"], ["weapon.3 PH-3 RS"]
TORPEDOES, RACKS = ["weapon.A PHOT FA", "weapon.B PHOT FA"], ["weapon.C DRN-A"]
# By shield: the phasers that bear on all that it faces, and those that bear on some of it.
BEARING = {
    0: (FORWARD, STARBOARD),
    1: (STARBOARD, FORWARD),
    2: (STARBOARD, []),
    3: ([], STARBOARD),
    4: ([], []),
    5: ([], FORWARD),
    None: (FORWARD + STARBOARD, []),
}
STAND_INS = {
    "forward_hull": ["center_hull"],
    "aft_hull": ["center_hull"],
    "any_warp": ["left_warp", "center_warp", "right_warp"],
    "excess_damage": ["cargo"],
}
# Takes the same choices as `pick`, and reports what it was offered.
IN_THE_PAGE = """([key, volleys]) => {
  const { hits } = DATA.ships.find((ship) => ship.key === key);
  const marked = new Set();
  return volleys.map(([points, shield, rolls]) => {
    const offers = [];
    const { volley } = beginVolley(hits, marked, points, shield);
    const choose = (hit) => {
      const next = hit.choices.map((n) => unmarked(hits.targets[n].boxes, marked)[0]);
      offers.push(next.toSorted());
      if (hit.mayPass && offers.length % 2) return PASS;
      return hit.choices[next.indexOf(next.toSorted()[offers.length % next.length])];
    };
    scoreVolley(hits, marked, volley, { roll: () => rolls.shift(), choose });
    return [[...marked].sort(), offers, volley.destroyed];
  });
}"""


class Paper:
    """A ship as a player with a pencil keeps it."""

    def __init__(self, text, **tracks):
        ship = yaml.safe_load(text)
        shields = [*ship["shields"], ship["shields"][2], ship["shields"][1]]
        self.counts = ship["systems"] | tracks | {f"shield_{n}": s for n, s in enumerate(shields, 1)}
        self.marked, self.offers = set(), []

    def next_box(self, key):
        boxes = (f"{key}.{n}" for n in range(1, self.counts.get(key, 0) + 1))
        return [box for box in boxes if box not in self.marked][:1]

    def strip(self, key, points):
        while points and (box := self.next_box(key)):
            self.marked.update(box)
            points -= 1
        return points

    def pick(self, boxes, may_pass=False):
        """Marks one of those that are left. False if there is none."""
        left = sorted(set(boxes) - self.marked)
        if len(left) > 1 or (left and may_pass):
            self.offers.append(left)
        if not left or (may_pass and len(self.offers) % 2):
            return False
        self.marked.add(left[len(self.offers) % len(left)])
        return True


def sfb_volley(paper, chart, points, shield, rolls):
    points = paper.strip("armor", points if shield is None else paper.strip(f"shield_{shield + 1}", points))
    (sure, partly), scored_once = BEARING[shield], set()
    weapons = {"phaser": sure + partly, "torpedo": TORPEDOES, "drone": RACKS}
    weapons["any_weapon"] = FORWARD + STARBOARD + TORPEDOES + RACKS
    for roll in rolls[:points]:
        for column, cell in enumerate(chart[roll]):
            result = cell.rstrip("*")
            boxes = [box for key in (result, *STAND_INS.get(result, ())) for box in paper.next_box(key)]
            may_pass = result == "phaser" and paper.marked.issuperset(sure)
            if (roll, column) not in scored_once and paper.pick(weapons.get(result, boxes), may_pass):
                scored_once |= {(roll, column)} if cell.endswith("*") else set()
                break
        else:
            return True
    return False


def fc_volley(paper, points, shield, rolls):
    points = paper.strip(f"shield_{shield + 1}", points)
    for cell in (cell for roll in rolls for cell in FC_ROWS[roll]):
        if not points:
            break
        for result in cell.split("/"):
            if paper.pick(["weapon.1 PH-1 FA"] if result == "phaser" else paper.next_box(result)):
                points -= 1
                break
    return points > 0


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("volleys")
    library = write_library(folder / "library", SHIP, FC_SHIP, FC_CHART)
    with device(browser) as open_tab:
        yield open_tab(play_page(library, folder / "play.html", "target", "small"))


def agree(page, key, paper, volleys, score):
    """Whether the ship ends up destroyed."""
    for volley, scored in zip(volleys, page.evaluate(IN_THE_PAGE, [key, volleys]), strict=True):
        paper.offers = []
        destroyed = score(*volley)
        assert scored == [sorted(paper.marked), paper.offers, destroyed], volley
    return destroyed


def test_seeded_sfb_volleys_agree_with_the_printed_chart(page):
    game = Path(cardgen.games.__file__).with_name("sfb") / "game.yaml"
    chart, fates = yaml.safe_load(game.read_text(encoding="utf-8"))["damage_allocation"]["rows"], set()
    for seed in range(150):
        dice = random.Random(seed)
        # The last box of each rating track is never lost.
        paper = Paper(SHIP, sensor=2, scanner=2, damage_control=2, excess_damage=3)
        # Every roll is as likely here, to try the rare rows as well.
        volleys = [
            (dice.randint(1, 25), dice.choice(list(BEARING)), [dice.randint(2, 12) for _ in range(25)])
            for _ in range(5)
        ]
        fates.add(agree(page, "target", paper, volleys, lambda *v, p=paper: sfb_volley(p, chart, *v)))
    assert fates == {True, False}


def test_seeded_fc_volleys_agree_with_a_supplied_chart(page):
    fates = set()
    for seed in range(60):
        dice, paper = random.Random(seed), Paper(FC_SHIP, frame=3)
        volleys = [
            (dice.randint(1, 18), dice.randrange(6), [dice.randint(1, 6) for _ in range(40)])
            for _ in range(3)
        ]
        fates.add(agree(page, "small", paper, volleys, lambda *v, p=paper: fc_volley(p, *v)))
    assert fates == {True, False}


def test_a_starred_result_is_scored_once_a_volley_and_again_in_the_next(page):
    first, second = page.evaluate(IN_THE_PAGE, ["target", [(6, None, [2, 2, 2]), (1, None, [2])]])
    assert set(first[0]) == run_of("armor", 3) | {"bridge.1", "flag_bridge.1", "sensor.1"}
    assert set(second[0]) - set(first[0]) == {"bridge.2"}
