ship: aurora-dd
name: Destroyer
type: DD
empire: Aurora
game: fc
points: 95
year: 163
size_class: 4
move_cost: 1/2
turn_mode: C
turn_modes: [2, 4, 4]  # Our own numbers for this letter.
provisional: [turn_modes]
marines: 8
frame: 4
damage_control: 2
shields: [22, 20, 18, 18]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  forward_hull: 4
  aft_hull: 6
  left_warp: 9
  right_warp: 9
  impulse: 4
  reactor: 2
  battery: 2
  lab: 2
  transporter: 2
  tractor: 2
  shuttle: 2
  probe: 1
weapons:
  - 2 PHOT FA
  - 2 PH-1 FH
  - 1 PH-1 LS
  - 1 PH-1 RS
  - 1 SRC LS
  - 1 SRC RS
fleet_scale:
  points: 48
  changes:
    - {set: move_cost, to: 1/4}
    - {set: marines, to: 4}
    - {set: frame, to: 2}
    - {set: damage_control, to: 1}
    - {set: shields, to: [11, 10, 9, 9]}
    - set: systems
      to:
        bridge: 1
        emergency_bridge: 1
        forward_hull: 2
        aft_hull: 3
        left_warp: 4
        right_warp: 4
        impulse: 2
        reactor: 2
        battery: 1
        lab: 1
        transporter: 1
        tractor: 1
        shuttle: 1
        probe: 1
    - set: weapons
      to: [1 PHOT FA, 1 PH-1 FH, 1 PH-1 360, 1 SRC FH]
description: >-
  An escort with a cruiser’s missile defence and the power to run at full speed while its photons arm.
