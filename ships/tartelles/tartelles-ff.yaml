ship: tartelles-ff
name: Frigate
type: FF
empire: Tartelles
game: sfb
points: 68
year: 158
size_class: 4
move_cost: 1/3
turn_mode: A
breakdown: 5-6
explosion: 8
docking: 3
command_rating: 3
crew: 16
boarding_parties: 6
shields: [18, 16, 14, 14]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  forward_hull: 3
  aft_hull: 4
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
  - 2 HDR FA
  - 1 BLH FX
  - 1 BLH LS
  - 1 BLH RS
sensor: [6, 5, 3, 0]
scanner: [0, 1, 3, 9]
damage_control: [2, 2, 2, 0]
excess_damage: 4
refits:
  - name: Point defence
    year: 168
    points: +4
    changes:
      - {add: weapons, value: 2 BLL RX}
description: >-
  A convoy escort with half a cruiser’s punch and little to absorb the reply. It arms at a distance,
  fires once and leaves.
