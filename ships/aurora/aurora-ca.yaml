ship: aurora-ca
name: Heavy Cruiser
type: CA
empire: Aurora
game: fc
points: 146
year: 167
size_class: 3
move_cost: 1
turn_mode: D
turn_modes: [2, 4, 5]
marines: 10
frame: 6
damage_control: 4
shields: [30, 26, 24, 24]
systems:
  bridge: 2
  emergency_bridge: 2
  aux_control: 2
  forward_hull: 10
  aft_hull: 6
  left_warp: 15
  right_warp: 15
  impulse: 4
  reactor: 2
  battery: 4
  lab: 6
  transporter: 3
  tractor: 2
  shuttle: 4
  probe: 1
weapons:
  - 4 PHOT FA
  - 2 PH-1 FH
  - 2 PH-1 LS
  - 2 PH-1 RS
  - 2 PH-3 360
  - 1 SRC LS
  - 1 SRC RS
fleet_scale:
  points: 74
  changes:
    - {set: move_cost, to: 1/2}
    - {set: marines, to: 5}
    - {set: frame, to: 3}
    - {set: damage_control, to: 2}
    - {set: shields, to: [15, 13, 12, 12]}
    - set: systems
      to:
        bridge: 1
        emergency_bridge: 1
        aux_control: 1
        forward_hull: 5
        aft_hull: 3
        left_warp: 8
        right_warp: 8
        impulse: 2
        reactor: 1
        battery: 2
        lab: 3
        transporter: 2
        tractor: 1
        shuttle: 2
        probe: 1
    - set: weapons
      to: [2 PHOT FA, 1 PH-1 FH, 1 PH-1 LS, 1 PH-1 RS, 1 PH-3 360, 1 SRC RH]
description: >-
  Four photons make it a threat to anything, and a cannon on each beam frees its phasers for the attack.
