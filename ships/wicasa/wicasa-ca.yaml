ship: wicasa-ca
name: Heavy Cruiser
type: CA
empire: Wicasa
game: sfb
points: 152
year: 162
size_class: 3
move_cost: 1
turn_mode: C
breakdown: 5-6
explosion: 17
docking: 7
command_rating: 8
crew: 38
boarding_parties: 12
shields: [28, 28, 26, 22]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 2
  forward_hull: 8
  aft_hull: 8
  left_warp: 15
  right_warp: 15
  impulse: 4
  apr: 2
  battery: 4
  lab: 4
  transporter: 3
  tractor: 3
  shuttle: 4
  probe: 1
weapons:
  - 1 PL-G FP
  - 1 PL-F LP
  - 1 PL-F RP
  - 2 BLH FX
  - 3 BLH LS
  - 3 BLH RS
  - 2 BLL 360
sensor: [6, 6, 5, 3, 1, 0]
scanner: [0, 0, 1, 3, 5, 9]
damage_control: [4, 4, 2, 2, 2, 0]
excess_damage: 6
refits:
  - name: Torpedo
    year: 171
    points: +10
    changes:
      - {replace: weapons, from: 1 PL-G FP, to: 1 PL-S FP}
      - {set: systems.apr, to: 4}
description: >-
  A broadside ship: it fires one side, turns, and presents a fresh shield and three fresh blasters.
