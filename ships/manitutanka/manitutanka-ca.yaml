ship: manitutanka-ca
name: Heavy Cruiser
type: CA
empire: Manitutanka
game: sfb
points: 142
year: 161
size_class: 3
move_cost: 1
turn_mode: B
breakdown: 5-6
explosion: 17
docking: 7
command_rating: 8
crew: 42
boarding_parties: 14
shields: [34, 26, 20, 18]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 2
  security: 2
  forward_hull: 7
  aft_hull: 9
  left_warp: 15
  right_warp: 15
  impulse: 4
  apr: 5
  battery: 4
  lab: 4
  transporter: 4
  tractor: 2
  shuttle: 2
  probe: 1
weapons:
  - 2 EC FA+L
  - 2 EC FA+R
  - 2 BLH FX
  - 1 BLH LS
  - 1 BLH RS
  - 2 BLL RX
sensor: [6, 6, 5, 3, 1, 0]
scanner: [0, 0, 1, 3, 5, 9]
damage_control: [4, 4, 2, 2, 2, 0]
excess_damage: 6
refits:
  - name: Shield
    year: 167
    points: +6
    changes:
      - {set: shields, to: [34, 28, 24, 22]}
  - name: Blaster
    year: 173
    points: +8
    changes:
      - {replace: weapons, from: 2 BLL RX, to: 2 BLH RX}
description: >-
  Wide cannon mounts and a tight turn keep all four guns bearing through a knife fight. The rear shields
  are the price.
