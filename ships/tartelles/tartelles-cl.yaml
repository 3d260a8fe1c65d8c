ship: tartelles-cl
name: Light Cruiser
type: CL
empire: Tartelles
game: sfb
points: 118
year: 164
size_class: 3
move_cost: 2/3
turn_mode: C
breakdown: 5-6
explosion: 14
docking: 6
command_rating: 6
crew: 32
boarding_parties: 8
shields: [28, 22, 20, 18]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 2
  forward_hull: 6
  aft_hull: 6
  left_warp: 12
  right_warp: 12
  impulse: 4
  apr: 2
  battery: 3
  lab: 2
  transporter: 2
  tractor: 2
  shuttle: 2
  probe: 1
weapons:
  - 3 HDR FA
  - 2 BLH FA+L
  - 2 BLH FA+R
  - 2 BLL 360
sensor: [6, 6, 5, 3, 1, 0]
scanner: [0, 0, 1, 3, 5, 9]
damage_control: [4, 4, 2, 2, 2, 0]
excess_damage: 5
refits:
  - name: Plus
    year: 170
    points: +6
    changes:
      - {add: weapons, value: 1 BLL LS}
      - {add: weapons, value: 1 BLL RS}
      - {set: systems.battery, to: 4}
description: >-
  A wartime hull that gives up laboratories and depth for speed. It dictates the range against anything
  that outguns it.
