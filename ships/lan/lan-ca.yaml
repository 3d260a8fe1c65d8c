ship: lan-ca
name: Heavy Cruiser
type: CA
empire: Lan
game: sfb
points: 146
year: 160
size_class: 3
move_cost: 1
turn_mode: C
breakdown: 5-6
explosion: 17
docking: 7
command_rating: 8
crew: 40
boarding_parties: 10
shields: [28, 26, 24, 24]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 2
  forward_hull: 8
  aft_hull: 8
  left_warp: 15
  right_warp: 15
  impulse: 4
  apr: 4
  battery: 5
  lab: 6
  transporter: 3
  tractor: 2
  shuttle: 4
  probe: 1
weapons:
  - 2 EPC FA+L
  - 2 EPC FA+R
  - 2 PH-1 FH
  - 2 PH-1 LS
  - 2 PH-1 RS
  - 2 PH-3 RH
sensor: [6, 6, 5, 3, 1, 0]
scanner: [0, 0, 1, 3, 5, 9]
damage_control: [4, 4, 2, 2, 2, 0]
excess_damage: 6
refits:
  - name: Anti-drone
    year: 170
    points: +6
    changes:
      - {add: weapons, value: {mount: 1 ADD, rounds: 12}}
      - {set: systems.battery, to: 6}
description: >-
  Cannon in the wings let it fire while slipping past at an angle. Deep batteries pay for pulsed fire
  when an enemy finally gets close.
