"""A library with its own system, arc and craft, and a ship with every key that can hold them."""

from tests.support import CRUISER

MINE_LAYER = """\
system: mine_layer
name: Mine layer
label: LAYER
game: sfb
destroyed_on: shuttle
section: aft
repair: 4 (M2.1)
track: {name: Mines, each: 2}
"""
BOW_ARC = "{arc: BFX, game: sfb, covers: [FX, astern]}"
DART = """\
craft: dart
name: Dart
game: sfb
speed: 12
damage: 9
crippled: 6
dfr: 3
points: 9
weapons: [2 PH-3 FA]
stores: {DRN: 2, Chaff: 1}
"""
POD = """\
ship: pod
name: Cargo Pod
type: POD
game: sfb
unit: pod
size_class: 4
points: 15
shields: none
systems: {cargo: 6}
accept: [missing-track]
"""
CARRIER = """\
ship: test-cv
like: test-ca
name: Carrier
type: CV
systems: {shuttle: 6, mine_layer: 2}
weapons: [4 PH-1 BFX, 2 PH-3 360]
carries: [4 dart, 2 admin]
bays: [4, 2]
deck_crews: 4
seeking_control: double
cloak_cost: 15/4
explosion: 16
docking: 7
command_rating: 8
data: {Stealth: +2 ECM}
tracks: {Decoys: 4}
hit_and_run: [Aegis]
tables: [{title: Shock, rows: [[Roll, 1-3, 4-6], [Damage, 1, 2]]}]
parts: {Boom: {systems: {bridge: 1}, weapons: [4 PH-1 BFX]}}
pods: [pod]
refits:
  - {name: B, points: +7, changes: [{add: systems.lab, value: 2}]}
  - {name: K, needs: none, points: +3, changes: [{add: tracks.Decoys, value: 2}]}
"""
INVENTIONS = (CRUISER, MINE_LAYER, BOW_ARC, DART, POD, CARRIER)
