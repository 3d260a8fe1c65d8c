ship: tartelles-bs
name: Border Station
type: BS
empire: Tartelles
game: sfb
points: 196
year: 162
size_class: 2
base: yes
explosion: 20
docking: 26
command_rating: 8
crew: 70
boarding_parties: 20
shields: [40, 40, 40, 40]
systems:
  bridge: 4
  emergency_bridge: 2
  aux_control: 2
  center_hull: 18
  cargo: 12
  armor: 8
  apr: 30
  battery: 6
  lab: 6
  transporter: 4
  tractor: 4
  shuttle: 6
  probe: 1
  repair: 12
  special_sensor: 2
weapons:
  - 2 HDR FA
  - 2 HDR L+LR
  - 2 HDR R+RR
  - 4 BLH 360
  - 2 BLH LS
  - 2 BLH RS
  - 4 BLL 360
destroyed_on: {special_sensor: phaser, repair: cargo}
sensor: [6, 6, 6, 5, 4, 2, 1, 0]
scanner: [0, 0, 0, 1, 2, 4, 6, 9]
damage_control: [6, 4, 4, 4, 2, 2, 2, 0]
excess_damage: 14
description: >-
  A repair yard and listening post. A pair of heavy disruptors covers each third of the sky, and nothing
  is spent on movement.
