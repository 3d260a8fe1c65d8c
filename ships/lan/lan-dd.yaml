ship: lan-dd
name: Destroyer
type: DD
empire: Lan
game: sfb
points: 92
year: 158
size_class: 4
move_cost: 1/2
turn_mode: B
breakdown: 5-6
explosion: 11
docking: 4
command_rating: 5
crew: 22
boarding_parties: 6
shields: [22, 20, 18, 18]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  forward_hull: 4
  aft_hull: 6
  left_warp: 9
  right_warp: 9
  impulse: 3
  apr: 2
  battery: 3
  lab: 2
  transporter: 2
  tractor: 1
  shuttle: 2
  probe: 1
weapons:
  - 3 EPC FA
  - 2 PH-1 FX
  - 1 PH-2 LS
  - 1 PH-2 RS
sensor: [6, 6, 4, 2, 0]
scanner: [0, 0, 2, 5, 9]
damage_control: [2, 2, 2, 2, 0]
excess_damage: 5
refits:
  - name: Anti-drone
    year: 170
    points: +4
    changes:
      - {add: weapons, value: {mount: 1 ADD, rounds: 12}}
description: >-
  The Commonwealth’s most numerous warship. Squadrons fire together on one shield from beyond overload
  range.
