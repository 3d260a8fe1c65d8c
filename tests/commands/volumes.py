"""A small library of both games, and ways to read a book back."""

import pikepdf
import pypdfium2

from tests.reading import run
from tests.support import CRUISER, write_library

NOTICE = "Made by fans, for fans."
SETTINGS = f"title: Rim Wars\nauthor: Ann O'Neil\nnotice: {NOTICE}\n"
EMPIRE = "{empire: Testers, emblem: star, description: They test things to destruction.}"
SCOUT = """\
ship: test-sc
like: test-ca
name: Scout
type: SC
points: 100/80
description: It sees <b>everything</b> & says little.
weapons: [2 PH-2 FA]
refits:
  - {name: Plus, points: +9, changes: [{add: weapons, value: 1 ADD}]}
"""
FRIGATE = """\
ship: rim-ff
name: Frigate
type: FF
empire: Rim
game: fc
points: 70
size_class: 4
move_cost: 1/2
turn_mode: B
turn_modes: [2, 3, 4]
marines: 6
frame: 3
damage_control: 2
shields: [15, 10, 10, 10]
systems: {bridge: 1, forward_hull: 3, left_warp: 6, right_warp: 6, impulse: 2, battery: 1}
weapons: [2 PH-1 FA]
fleet_scale:
  points: 35
  changes: [{set: shields, to: [8, 5, 5, 5]}]
"""
ESCORTS = "{ship: rim-de, like: rim-ff, name: Escort, points: 75}\n---\n" + (
    "{ship: rim-dd, like: rim-ff, name: Destroyer, points: 90}"
)
ERRATUM = """\
erratum: E-7
date: 2027-03-01
why: The labs were miscounted.
changes: [{ship: test-ca, set: systems.lab, from: 4, to: 6}]
"""


def two_fleets(folder, files=None):
    texts = (CRUISER, EMPIRE, SCOUT, FRIGATE, ESCORTS, ERRATUM)
    return write_library(folder, *texts, files={"cardgen.yaml": SETTINGS, **(files or {})})


def made(command, library, file, *options):
    result = run(command, library, "-o", file, *options)
    assert result.exit_code == 0, result.output
    return file


def links(file, page):
    """The words under each link on a page, and the page that it leads to. Pages count from 0."""
    text = pypdfium2.PdfDocument(file)[page].get_textpage()
    with pikepdf.open(file) as pdf:
        return [
            (
                " ".join(text.get_text_bounded(*map(float, link.Rect)).split()),
                pikepdf.Page(link.Dest[0]).index,
            )
            for link in pdf.pages[page].Annots
        ]


def picture(file, page, scale=1):
    return pypdfium2.PdfDocument(file)[page].render(scale=scale).to_pil().convert("L")
