ship: lan-ff
name: Frigate
type: FF
empire: Lan
game: sfb
points: 65
year: 154
size_class: 4
move_cost: 1/3
turn_mode: A
breakdown: 5-6
explosion: 8
docking: 3
command_rating: 3
crew: 14
boarding_parties: 4
shields: [16, 16, 14, 14]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  forward_hull: 3
  aft_hull: 3
  left_warp: 6
  right_warp: 6
  impulse: 2
  apr: 1
  battery: 2
  lab: 2
  transporter: 1
  tractor: 1
  shuttle: 2
  probe: 1
weapons:
  - 2 EPC FA
  - 2 PH-2 FX
  - 1 PH-3 LS
  - 1 PH-3 RS
sensor: [6, 5, 3, 0]
scanner: [0, 1, 3, 9]
damage_control: [2, 2, 2, 0]
excess_damage: 4
refits:
  - name: Phaser
    year: 168
    points: +3
    changes:
      - {replace: weapons, from: 2 PH-2 FX, to: 2 PH-1 FX}
description: >-
  A patrol ship that is as useful at fifteen hexes as at five, and much safer.
