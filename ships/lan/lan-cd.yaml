ship: lan-cd
name: Drone Cruiser
type: CD
empire: Lan
game: sfb
points: 118
year: 164
size_class: 3
move_cost: 2/3
turn_mode: C
breakdown: 5-6
seeking_control: double
explosion: 15
docking: 6
command_rating: 6
crew: 32
boarding_parties: 8
carries: [2 admin]
shields: [26, 22, 20, 20]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  forward_hull: 4
  aft_hull: 8
  cargo: 4
  left_warp: 12
  right_warp: 12
  impulse: 3
  apr: 1
  battery: 3
  lab: 2
  transporter: 2
  tractor: 2
  shuttle: 2
  probe: 1
weapons:
  - 1 EPC FA
  - {mount: 4 DRN-A, reloads: 1}
  - 2 PH-1 FX
  - 1 PH-3 LS
  - 1 PH-3 RS
sensor: [6, 6, 4, 2, 0]
scanner: [0, 0, 2, 5, 9]
damage_control: [4, 2, 2, 2, 0]
excess_damage: 5
refits:
  - name: Shield
    year: 167
    points: +5
    changes:
      - {set: shields, to: [26, 24, 24, 24]}
  - name: Rack
    needs: none
    year: 169
    points: +6
    changes:
      - {replace: weapons, from: 4 DRN-A, to: {mount: 4 DRN-B, reloads: 1}}
  - name: Escort
    needs: [Shield]
    year: 172
    points: +4
    changes:
      - {add: weapons, value: {mount: 1 ADD, rounds: 12}}
description: >-
  A light cruiser that gives up all but one cannon for drone racks, and a hold full of spares. Yards fitted
  its new racks and its new shields in whichever order the parts arrived.
