ship: tartelles-dd
name: Destroyer
type: DD
empire: Tartelles
game: sfb
points: 92
year: 160
size_class: 4
move_cost: 1/2
turn_mode: B
breakdown: 5-6
explosion: 11
docking: 4
command_rating: 5
crew: 24
boarding_parties: 8
shields: [24, 20, 16, 16]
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
  battery: 2
  lab: 2
  transporter: 2
  tractor: 1
  shuttle: 2
  probe: 1
weapons:
  - 2 HDR FA
  - 2 BLH FX
  - 1 BLH LS
  - 1 BLH RS
  - 2 BLL 360
sensor: [6, 6, 4, 2, 0]
scanner: [0, 0, 2, 5, 9]
damage_control: [2, 2, 2, 2, 0]
excess_damage: 5
refits:
  - name: Plus
    year: 168
    points: +5
    changes:
      - {set: shields, to: [24, 22, 20, 20]}
description: >-
  The smallest Tartelles ship that can overload both disruptors and still keep station with the
  cruisers.
