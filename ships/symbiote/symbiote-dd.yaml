ship: symbiote-dd
name: Destroyer
type: DD
empire: Symbiote
game: sfb
points: 90
year: 157
size_class: 4
move_cost: 1/2
turn_mode: B
breakdown: 5-6
explosion: 11
docking: 4
command_rating: 5
crew: 20
boarding_parties: 6
shields: [22, 20, 20, 18]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  center_hull: 12
  center_warp: 18
  impulse: 2
  apr: 2
  battery: 2
  lab: 2
  transporter: 1
  tractor: 1
  shuttle: 2
  probe: 1
weapons:
  - 2 SVC FA
  - 2 SPP FX
  - 1 SPP LS
  - 1 SPP RS
sensor: [6, 6, 4, 2, 0]
scanner: [0, 0, 2, 5, 9]
damage_control: [2, 2, 2, 2, 0]
excess_damage: 5
refits:
  - name: Stern phaser
    year: 169
    points: +4
    changes:
      - {add: weapons, value: 1 SPP RX}
description: >-
  Even shields and a deep hull let the destroyer circle an opponent while its cannon charge.
