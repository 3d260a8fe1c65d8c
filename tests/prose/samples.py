"""A small supplement: one weapon, and its rules."""

from tests.support import CRUISER, opened

LANCE = """\
weapon: GL
name: Gravity lance
game: sfb
rule: EV1.0
text: lance.md
destroyed_on: torpedo
repair: 8 (EV1.1)
ranges: [0-2, 3-4, 5-8]
modes:
  standard:
    arm: 2 + 2 (EV1.21)
    hold: 0.5 (EV1.22)
    hit: [1-5, 4, 1-3]
    damage: [8, 7, 5]
  overload: {based_on: standard, times: 3/2, rounding: down, max_true_range: 8}
"""
RULES = """\
# (EV1.0) Gravity lance

**(EV1.1) Repair:** A lance takes eight points to mend.

## (EV1.2) Arming

**(EV1.21) Procedure:** It is armed with {{ GL.modes.standard.arm }} points.

**(EV1.22) Holding:** A charge is
held for {{ GL.modes.standard.hold }} a turn. Compare (EV1.21) and (G10.0).

## (EV1.3) Firing

**(EV1.31) Damage:** A hit scores 8 points at close range.

{{ table GL }}
"""


def erratum(*changes, name="E-1", date="2027-03-01", rule=""):
    lines = [f"erratum: {name}", f"date: {date}", "why: It was wrong.", *[f"rule: {rule}"] * bool(rule)]
    return "\n".join([*lines, *["changes:"] * bool(changes), *(f"  - {{{each}}}" for each in changes), ""])


def supplement(folder, *texts, rules=RULES, lance=LANCE, files=None, as_of=None):
    files = {"lance.yaml": lance, "ship.yaml": CRUISER, "lance.md": rules} | (files or {})
    return opened(folder, *texts, files=files, as_of=as_of)


def found(result):
    """The file, line and code of each problem."""
    problems = (problem for problem in result.problems if problem.code != "unknown-empire")
    return [(each.place.file.rpartition("/")[2], each.place.line, each.code) for each in problems]
