system: bridge
name: bridge
label: BRDG
game: fc
family: control
steers: yes
position: 0.18
on_keel: yes
usual_boxes: [3, 6, 8, 8]
---
system: flag_bridge
name: flag bridge
label: FLAG
game: fc
family: control
steers: yes
position: 0.22
usual_boxes: [1, 2, 2, 4]
---
system: emergency_bridge
name: emergency bridge
label: EMER
game: fc
family: control
aliases: [emer bridge, emergency]
steers: yes
position: 0.57
pairs_with: aux_control
usual_boxes: [1, 2, 2, 4]
---
system: aux_control
name: auxiliary control
label: AUX
game: fc
family: control
aliases: [aux con, auxiliary]
steers: yes
position: 0.57
usual_boxes: [1, 2, 2, 4]
---
system: forward_hull
name: forward hull
label: F HULL
game: fc
family: hull
aliases: [fwd hull, fore hull, front hull]
position: 0.32
usual_boxes: [6, 8, 10, 10]
---
system: center_hull
name: center hull
label: C HULL
game: fc
family: hull
aliases: [centre hull, hull]
position: 0.56
usual_boxes: [6, 8, 10, 10]
---
system: aft_hull
name: aft hull
label: R HULL
game: fc
family: hull
aliases: [rear hull]
position: 0.7
usual_boxes: [6, 8, 10, 10]
---
system: cargo
name: cargo
label: CARGO
game: fc
family: hull
position: 0.66
---
system: barracks
name: barracks
label: BRKS
game: fc
family: hull
position: 0.63
---
system: armor
name: armor
label: ARMOR
game: fc
family: hull
aliases: [armour]
position: 0.12
---
system: left_warp
name: left warp
label: L WARP
game: fc
family: power
power: warp
engine: left
position: 0.85
pairs_with: right_warp
---
system: center_warp
name: center warp
label: C WARP
game: fc
family: power
aliases: [centre warp]
power: warp
engine: center
position: 0.88
on_keel: yes
---
system: right_warp
name: right warp
label: R WARP
game: fc
family: power
power: warp
engine: right
position: 0.85
---
system: impulse
name: impulse
label: IMP
game: fc
family: power
power: impulse
position: 1
on_keel: yes
usual_boxes: [2, 4, 6, 8]
---
system: reactor
name: reactor
label: REAC
game: fc
family: power
power: reactor
position: 0.76
usual_boxes: [2, 4, 6, 8]
---
system: battery
name: battery
label: BTTY
game: fc
family: battery
aliases: [batteries, batt, bat]
power: battery
position: 0.36
usual_boxes: [2, 4, 6, 8]
---
system: lab
name: lab
label: LAB
game: fc
family: system
position: 0.36
pairs_with: battery
usual_boxes: [2, 4, 6, 8]
---
system: transporter
name: transporter
label: TRAN
game: fc
family: system
aliases: [trans]
position: 0.26
pairs_with: tractor
usual_boxes: [2, 4, 6, 8]
---
system: tractor
name: tractor
label: TRAC
game: fc
family: system
aliases: [tractor beam]
position: 0.26
usual_boxes: [2, 2, 4, 6]
---
system: shuttle
holds_craft: yes
name: shuttle bay
label: SHTL
game: fc
family: system
aliases: [shttl]
position: 0.82
usual_boxes: [2, 4, 6, 8]
---
system: probe
name: probe launcher
label: PRB
game: fc
family: system
position: 0.42
usual_boxes: [1, 2, 2, 4]
---
system: repair
name: repair
label: REPAIR
game: fc
family: system
aliases: [rep]
position: 0.68
---
system: special_sensor
name: special sensor
label: SEN
game: fc
family: system
position: 0.14
numbered: yes
---
system: front_absorber
name: front power absorber
label: F PA
game: fc
family: system
aliases: [forward absorber, front pa, forward pa]
destroyed_on: drone
position: 0.1
on_keel: yes
energy: 1/2
notes:
  - Each front absorber holds 10 points, and costs 1/2 a turn.
provisional: [destroyed_on, energy, notes.1]
---
system: rear_absorber
name: rear power absorber
label: R PA
game: fc
family: system
aliases: [aft absorber, rear pa, aft pa]
destroyed_on: drone
position: 0.8
on_keel: yes
energy: 1/2
notes:
  - Each rear absorber holds 10 points, and costs 1/2 a turn.
provisional: [destroyed_on, energy, notes.1]
