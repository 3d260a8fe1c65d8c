"""Writes a library from YAML texts, and opens it."""

from textwrap import dedent

from cardgen.build.open_library import open_library

CRUISER = """\
ship: test-ca
name: Heavy Cruiser
type: CA
empire: Testers
game: sfb
points: 125
size_class: 3
move_cost: 1
turn_mode: C
breakdown: 5-6
crew: 40
boarding_parties: 10
shields: [30, 24, 20, 18]
systems:
  bridge: 2
  forward_hull: 10
  aft_hull: 6
  left_warp: 15
  right_warp: 15
  impulse: 4
  battery: 4
  lab: 4
  shuttle: 4
weapons:
  - 4 PH-1 FA
  - 2 PH-3 360
sensor: [6, 6, 5, 3, 1, 0]
scanner: [0, 0, 1, 3, 5, 9]
damage_control: [4, 4, 2, 2, 2, 0]
excess_damage: 6
"""


def write_library(folder, *texts, files=None):
    """The texts become 1.yaml, 2.yaml and so on. `files` maps other paths to their text or bytes."""
    numbered = {f"{number}.yaml": text for number, text in enumerate(texts, 1)}
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in (numbered | (files or {})).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder


def opened(folder, *texts, files=None, as_of=None):
    return open_library(str(write_library(folder, *texts, files=files)), as_of)


def library_of(folder, *texts, files=None, as_of=None):
    """The Library, which must have no errors."""
    return opened(folder, *texts, files=files, as_of=as_of).or_raise().library


def codes(folder, *texts, files=None):
    """The code of each problem, in order of file and line."""
    return [problem.code for problem in opened(folder, *texts, files=files).problems]
