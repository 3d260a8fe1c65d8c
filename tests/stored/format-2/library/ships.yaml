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
  - 2 PK FA
sensor: [6, 6, 5, 3, 1, 0]
scanner: [0, 0, 1, 3, 5, 9]
damage_control: [4, 4, 2, 2, 2, 0]
excess_damage: 6
---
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
---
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
tables: [shock.csv]
parts: {Boom: {systems: {bridge: 1}, weapons: [4 PH-1 BFX]}}
pods: [pod]
refits:
  - {name: B, points: +7, changes: [{add: systems.lab, value: 2}]}
  - {name: K, needs: none, points: +3, changes: [{add: tracks.Decoys, value: 2}]}
