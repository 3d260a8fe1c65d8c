# The ships that `cardgen new ship` starts from, in either game. They are our own examples, not published ships.
frigate:
  name: Frigate
  type: FF
  points: 70
  size_class: 4
  move_cost: 1/3
  turn_mode: A
  turn_modes: [2, 3, 4]
  breakdown: 5-6
  crew: 18
  troops: 6
  shields: [20, 16, 14, 12]
  systems: {bridge: 2, emergency_bridge: 1, aux_control: 1, forward_hull: 3, aft_hull: 3, left_warp: 6, right_warp: 6,
    impulse: 2, reactor: 1, battery: 2, lab: 2, transporter: 1, tractor: 1, shuttle: 2, probe: 1}
  weapons: [2 PHOT FA, 1 PH-1 FH, 1 PH-2 LS, 1 PH-2 RS]
  sensor: [6, 5, 2, 0]
  scanner: [0, 2, 4, 9]
  damage_control: [2, 2, 0]
  frame: 4
destroyer:
  name: Destroyer
  type: DD
  points: 95
  size_class: 4
  move_cost: 1/2
  turn_mode: B
  turn_modes: [2, 3, 4]
  breakdown: 5-6
  crew: 24
  troops: 8
  shields: [24, 20, 18, 16]
  systems: {bridge: 2, emergency_bridge: 1, aux_control: 1, forward_hull: 5, aft_hull: 4, left_warp: 9, right_warp: 9,
    impulse: 3, reactor: 2, battery: 2, lab: 2, transporter: 2, tractor: 1, shuttle: 2, probe: 1}
  weapons: [2 PHOT FA, 2 PH-1 FH, 1 PH-1 LS, 1 PH-1 RS, 2 PH-3 360]
  sensor: [6, 6, 4, 2, 0]
  scanner: [0, 1, 2, 4, 9]
  damage_control: [2, 2, 2, 0]
  frame: 4
light-cruiser:
  name: Light Cruiser
  type: CL
  points: 115
  size_class: 3
  move_cost: 3/4
  turn_mode: C
  turn_modes: [2, 3, 5]
  breakdown: 5-6
  crew: 34
  troops: 8
  shields: [28, 22, 20, 18]
  systems: {bridge: 2, emergency_bridge: 1, aux_control: 2, forward_hull: 7, aft_hull: 6, left_warp: 12, right_warp: 12,
    impulse: 4, reactor: 2, battery: 3, lab: 4, transporter: 2, tractor: 2, shuttle: 2, probe: 1}
  weapons: [3 PHOT FA, 2 PH-1 FH, 2 PH-2 LS, 2 PH-2 RS, 2 PH-3 360]
  sensor: [6, 6, 4, 2, 0]
  scanner: [0, 1, 2, 4, 9]
  damage_control: [4, 2, 2, 2, 0]
  frame: 5
cruiser:
  name: Heavy Cruiser
  type: CA
  points: 135
  size_class: 3
  move_cost: 1
  turn_mode: D
  turn_modes: [2, 4, 5]
  breakdown: 5-6
  crew: 42
  troops: 12
  shields: [32, 26, 22, 20]
  systems: {bridge: 2, emergency_bridge: 1, aux_control: 2, forward_hull: 9, aft_hull: 8, left_warp: 15, right_warp: 15,
    impulse: 4, reactor: 3, battery: 4, lab: 4, transporter: 3, tractor: 2, shuttle: 4, probe: 1}
  weapons: [4 PHOT FA, 2 PH-1 FX, 2 PH-1 LS, 2 PH-1 RS, 2 PH-3 360]
  sensor: [6, 6, 5, 4, 2, 0]
  scanner: [0, 0, 1, 2, 4, 9]
  damage_control: [4, 4, 2, 2, 0]
  frame: 6
dreadnought:
  name: Dreadnought
  type: DN
  points: 215
  size_class: 2
  move_cost: 3/2
  turn_mode: E
  turn_modes: [3, 5, 6]
  breakdown: 3-6
  crew: 56
  troops: 16
  shields: [42, 36, 34, 30]
  systems: {bridge: 3, flag_bridge: 2, emergency_bridge: 2, aux_control: 2, forward_hull: 12, center_hull: 6,
    aft_hull: 10, left_warp: 16, center_warp: 14, right_warp: 16, impulse: 6, reactor: 4, battery: 6, lab: 6,
    transporter: 4, tractor: 4, shuttle: 6, probe: 1}
  weapons: [6 PHOT FA, 4 PH-1 FX, 3 PH-1 LS, 3 PH-1 RS, 4 PH-3 360]
  sensor: [6, 6, 6, 5, 4, 2, 0]
  scanner: [0, 0, 0, 1, 2, 4, 9]
  damage_control: [6, 4, 4, 2, 2, 2, 0]
  frame: 10
base:
  name: Base Station
  type: BS
  points: 130
  size_class: 3
  move_cost:
  crew: 60
  troops: 14
  shields: [26, 26, 26, 26]
  systems: {bridge: 3, emergency_bridge: 1, aux_control: 2, center_hull: 18, cargo: 12, repair: 12, reactor: 24,
    battery: 6, lab: 6, transporter: 3, tractor: 3, shuttle: 6, probe: 1}
  weapons: [3 PH-4 360, 6 PH-1 360, 6 PH-3 360]
  sensor: [6, 6, 6, 4, 2, 0]
  scanner: [0, 0, 1, 2, 4, 9]
  damage_control: [6, 4, 4, 2, 2, 0]
  frame: 9
