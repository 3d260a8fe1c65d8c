ship: aurora-cl
name: Light Cruiser
type: CL
empire: Aurora
game: fc
points: 118
year: 165
size_class: 3
move_cost: 3/4
turn_mode: C
turn_modes: [2, 4, 4]  # Our own numbers for this letter.
provisional: [turn_modes]
marines: 8
frame: 5
damage_control: 4
shields: [26, 22, 20, 20]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 2
  forward_hull: 6
  aft_hull: 6
  left_warp: 12
  right_warp: 12
  impulse: 4
  reactor: 2
  battery: 3
  lab: 4
  transporter: 2
  tractor: 2
  shuttle: 2
  probe: 1
weapons:
  - 3 PHOT FA
  - 2 PH-1 FH
  - 1 PH-1 LS
  - 1 PH-1 RS
  - 2 PH-3 360
  - 1 SRC LS
  - 1 SRC RS
fleet_scale:
  points: 60
  changes:
    - {set: move_cost, to: 3/8}
    - {set: marines, to: 4}
    - {set: frame, to: 3}
    - {set: damage_control, to: 2}
    - {set: shields, to: [13, 11, 10, 10]}
    - set: systems
      to:
        bridge: 1
        emergency_bridge: 1
        aux_control: 1
        forward_hull: 3
        aft_hull: 3
        left_warp: 6
        right_warp: 6
        impulse: 2
        reactor: 1
        battery: 2
        lab: 2
        transporter: 1
        tractor: 1
        shuttle: 1
        probe: 1
    - set: weapons
      to: [2 PHOT FA, 1 PH-1 FH, 1 PH-1 360, 1 PH-3 360, 1 SRC RH]
description: >-
  Built for long patrols alone, with enough of everything and a surplus of nothing.
