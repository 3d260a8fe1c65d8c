ship: aurora-bc
name: Battlecruiser
type: BC
empire: Aurora
game: fc
points: 172
year: 173
size_class: 3
move_cost: 1
turn_mode: D
turn_modes: [2, 4, 5]
marines: 14
frame: 8
damage_control: 6
shields: [34, 30, 26, 26]
systems:
  bridge: 2
  flag_bridge: 2
  emergency_bridge: 2
  aux_control: 2
  forward_hull: 12
  aft_hull: 8
  left_warp: 16
  right_warp: 16
  impulse: 4
  reactor: 4
  battery: 5
  lab: 6
  transporter: 4
  tractor: 2
  shuttle: 4
  probe: 1
weapons:
  - 4 PHOT FA
  - 4 PH-1 FH
  - 2 PH-1 LS
  - 2 PH-1 RS
  - 2 PH-3 360
  - 1 SRC LS
  - 1 SRC RS
refits:
  - name: Tachyon missile
    year: 180
    points: +10
    changes:
      - {add: weapons, value: 2 TM}
fleet_scale:
  points: 87
  changes:
    - {set: move_cost, to: 1/2}
    - {set: marines, to: 7}
    - {set: frame, to: 4}
    - {set: damage_control, to: 3}
    - {set: shields, to: [17, 15, 13, 13]}
    - set: systems
      to:
        bridge: 1
        flag_bridge: 1
        emergency_bridge: 1
        aux_control: 1
        forward_hull: 6
        aft_hull: 4
        left_warp: 8
        right_warp: 8
        impulse: 2
        reactor: 2
        battery: 3
        lab: 3
        transporter: 2
        tractor: 1
        shuttle: 2
        probe: 1
    - set: weapons
      to: [2 PHOT FA, 2 PH-1 FH, 1 PH-1 LS, 1 PH-1 RS, 1 PH-3 360, 1 SRC LS, 1 SRC RS]
description: >-
  The flagship of the Auroran Navy. Its refit turns the neighbours’ tachyon missiles against them.
