ship: aurora-ff
name: Frigate
type: FF
empire: Aurora
game: fc
points: 70
year: 160
size_class: 4
move_cost: 1/2
turn_mode: B
turn_modes: [2, 3, 4]
marines: 6
frame: 3
damage_control: 2
shields: [18, 16, 16, 16]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  forward_hull: 3
  aft_hull: 3
  left_warp: 7
  right_warp: 7
  impulse: 3
  reactor: 1
  battery: 2
  lab: 2
  transporter: 1
  tractor: 1
  shuttle: 2
  probe: 1
weapons:
  - 2 PHOT FA
  - 1 PH-1 FH
  - 1 PH-2 LS
  - 1 PH-2 RS
  - 1 SRC RH
fleet_scale:
  points: 35
  changes:
    - {set: move_cost, to: 1/4}
    - {set: marines, to: 3}
    - {set: frame, to: 2}
    - {set: damage_control, to: 1}
    - {set: shields, to: [9, 8, 8, 8]}
    - set: systems
      to:
        bridge: 1
        emergency_bridge: 1
        forward_hull: 2
        aft_hull: 1
        left_warp: 4
        right_warp: 4
        impulse: 1
        battery: 1
        lab: 1
        transporter: 1
        tractor: 1
        shuttle: 1
        probe: 1
    - set: weapons
      to: [1 PHOT FA, 1 PH-1 FH, 1 PH-2 360, 1 SRC RH]
description: >-
  A picket whose single cannon faces aft, where the missiles will be once it has done its job.
