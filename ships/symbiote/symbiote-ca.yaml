ship: symbiote-ca
name: Heavy Cruiser
type: CA
empire: Symbiote
game: sfb
points: 150
year: 163
size_class: 3
move_cost: 1
turn_mode: C
breakdown: 5-6
explosion: 17
docking: 7
command_rating: 8
crew: 38
boarding_parties: 10
shields: [30, 28, 26, 26]
systems:
  bridge: 2
  flag_bridge: 1
  emergency_bridge: 1
  aux_control: 2
  center_hull: 20
  left_warp: 8
  center_warp: 16
  right_warp: 8
  impulse: 4
  apr: 3
  battery: 4
  lab: 4
  transporter: 3
  tractor: 2
  shuttle: 3
  probe: 1
weapons:
  - 4 SVC FA
  - 2 SPP FX
  - 2 SPP LS
  - 2 SPP RS
sensor: [6, 6, 5, 3, 1, 0]
scanner: [0, 0, 1, 3, 5, 9]
damage_control: [4, 4, 2, 2, 2, 0]
excess_damage: 7
refits:
  - name: Reserve
    year: 170
    points: +9
    changes:
      - {set: systems.battery, to: 6}
      - {add: weapons, value: 2 SPP RX}
description: >-
  The largest Symbiote ship, and so also the flagship. Holding four armed cannon costs as much as arming
  them: it must pick its moment.
