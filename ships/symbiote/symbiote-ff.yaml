ship: symbiote-ff
name: Frigate
type: FF
empire: Symbiote
game: sfb
points: 64
year: 155
size_class: 4
move_cost: 1/3
turn_mode: A
breakdown: 5-6
explosion: 8
docking: 3
command_rating: 3
crew: 14
boarding_parties: 4
shields: [16, 16, 16, 14]
systems:
  bridge: 1
  emergency_bridge: 1
  aux_control: 1
  center_hull: 8
  center_warp: 12
  impulse: 2
  apr: 1
  battery: 2
  lab: 1
  transporter: 1
  tractor: 1
  shuttle: 1
  probe: 1
weapons:
  - 1 SVC FA
  - 1 SPP FX
  - 1 SPP LS
  - 1 SPP RS
sensor: [6, 5, 3, 0]
scanner: [0, 1, 3, 9]
damage_control: [2, 2, 2, 0]
excess_damage: 4
refits:
  - name: Shield
    year: 167
    points: +3
    changes:
      - {set: shields, to: [20, 18, 16, 16]}
description: >-
  One cannon with an engine behind it. Frigates hunt in threes and stagger their arming, so that one is
  always loaded.
