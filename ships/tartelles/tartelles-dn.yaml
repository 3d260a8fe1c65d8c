ship: tartelles-dn
name: Dreadnought
type: DN
empire: Tartelles
game: sfb
points: 218
year: 169
size_class: 2
move_cost: 3/2
turn_mode: E
breakdown: 3-6
explosion: 26
docking: 10
command_rating: 10
crew: 58
boarding_parties: 18
shields: [44, 36, 32, 32]
systems:
  bridge: 3
  flag_bridge: 2
  emergency_bridge: 1
  aux_control: 2
  forward_hull: 12
  center_hull: 4
  aft_hull: 12
  left_warp: 15
  center_warp: 15
  right_warp: 15
  impulse: 6
  apr: 6
  battery: 6
  lab: 6
  transporter: 4
  tractor: 3
  shuttle: 4
  probe: 1
weapons:
  - 6 HDR FA
  - 2 BLH FX
  - 3 BLH LS
  - 3 BLH RS
  - 4 BLL 360
sensor: [6, 6, 6, 5, 4, 2, 1, 0]
scanner: [0, 0, 0, 1, 2, 4, 6, 9]
damage_control: [6, 4, 4, 4, 2, 2, 2, 0]
excess_damage: 12
refits:
  - name: Stern battery
    year: 175
    points: +8
    changes:
      - {add: weapons, value: 2 BLH RX}
      - {set: systems.apr, to: 8}
description: >-
  Six heavy disruptors on a hull that turns like a planet. Its captains fire three each turn, so that
  there is never a safe moment to approach.
