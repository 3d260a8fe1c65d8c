"""Invented definitions that the tests of this stage share."""

from tests.support import CRUISER

LANCE = """\
weapon: LNC
name: Lance (heavy)
game: sfb
rule: X1
destroyed_on: torpedo (X1.12)
repair: 10 (X1.13)
aliases: [LANCE]
provisional: [chart]
ranges: [0, 1, 2, 3-4, 5-8]
modes:
  standard:
    arm: 2+2 (X1.21)
    hold: 1 (X1.22)
    hit: [-, 1-5, 1-5, 1-4, 1-3]
    damage: [-, 9, 8, 7, 6]
  overload:
    arm: 2+4 (X1.41)
    hold: 2 (X1.45)
    hit: [1-6, 1-5, 1-5, 1-4, -]
    damage: [14, 14, 12, 11, -]
"""

BEAM = """\
weapon: BM
name: Beam
game: sfb
destroyed_on: phaser
ranges: [0, 1, 2-5]
modes:
  standard:
    arm: 1
    rolls: {1: [6, 5, 4], 2-3: [5, 4, 3], 4-6: [4, 3, 0]}
"""

LANCER = CRUISER.replace("4 PH-1 FA", "2 LNC FA").replace("2 PH-3 360", "2 BM 360")
FLEET = (LANCER, LANCE, BEAM)


def erratum(*changes, number="E-1", date="2027-03-01"):
    return f"erratum: {number}\ndate: {date}\nwhy: Playtests (2027).\nchanges:\n" + "".join(
        f"  - {{{change}}}\n" for change in changes
    )


def found(library):
    """Each problem as code, file and line."""
    return [(p.code, p.place.file.rpartition("/")[2], p.place.line) for p in library.problems]


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1
