ship: wicasa-tug
name: Fleet Tug
type: TUG
empire: Wicasa
game: sfb
points: 112/76
year: 155
size_class: 3
move_cost: 1
turn_mode: D
breakdown: 3-6
het_boxes: 0
explosion: 14
docking: 8
command_rating: 6
crew: 22
boarding_parties: 4
carries: [2 admin]
pods: [wicasa-pod]
shields: [24, 22, 20, 20]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  forward_hull: 4
  aft_hull: 6
  left_warp: 14
  right_warp: 14
  impulse: 3
  apr: 1
  battery: 2
  lab: 2
  transporter: 3
  tractor: 4
  shuttle: 2
  probe: 1
weapons:
  - 2 BLH FX
  - 1 BLL LS
  - 1 BLL RS
  - 1 OPT RA
sensor: [6, 5, 3, 0]
scanner: [0, 1, 3, 9]
damage_control: [4, 2, 2, 0]
excess_damage: 5
tables:
  - title: Pods carried
    rows:
      - [Pods, 0, 1, 2]
      - [Move cost, 1, 1, 1½]
      - [Turn mode, D, D, E]
description: >-
  A cruiser’s engines on a frigate’s hull, with clamps for two pods. It sails with one unless the route is safe.
---
ship: wicasa-pod
name: Supply Pod
type: POD
empire: Wicasa
game: sfb
unit: pod
points: 28/20
year: 155
size_class: 4
docking: 4
crew: 6
boarding_parties: 2
t_bombs: 0
shields: [8, 8, 8, 8]
systems:
  center_hull: 2
  cargo: 20
  repair: 4
  apr: 6
  battery: 1
  transporter: 1
weapons:
  - 2 BLL 360
excess_damage: 2
description: >-
  Stores and a workshop for a squadron far from home, with reactors and two blasters to discourage boarders.
