system: bridge
name: bridge
label: BRIDGE
game: sfb
family: control
steers: yes
position: 0.18
on_keel: yes
usual_boxes: [3, 6, 8, 8]
---
system: flag_bridge
name: flag bridge
label: FLAG
game: sfb
family: control
steers: yes
position: 0.22
pairs_with: security
usual_boxes: [1, 2, 2, 4]
---
system: emergency_bridge
name: emergency bridge
label: EMER
game: sfb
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
game: sfb
family: control
aliases: [aux con, auxiliary]
steers: yes
position: 0.57
usual_boxes: [1, 2, 2, 4]
---
system: security
name: security
label: SCTY
game: sfb
family: control
destroyed_on: flag_bridge
repair: 3
provisional: [destroyed_on, repair]
position: 0.22
usual_boxes: [1, 2, 2, 4]
---
system: forward_hull
name: forward hull
label: F HULL
game: sfb
family: hull
aliases: [fwd hull, fore hull, front hull]
position: 0.32
usual_boxes: [6, 8, 10, 10]
---
system: center_hull
name: center hull
label: C HULL
game: sfb
family: hull
aliases: [centre hull, hull]
position: 0.56
usual_boxes: [6, 8, 10, 10]
---
system: aft_hull
name: aft hull
label: A HULL
game: sfb
family: hull
aliases: [rear hull]
position: 0.7
usual_boxes: [6, 8, 10, 10]
---
system: cargo
name: cargo
label: CARGO
game: sfb
family: hull
position: 0.66
---
system: barracks
name: barracks
label: BRKS
game: sfb
family: hull
destroyed_on: any_hull (D4.351)
position: 0.63
---
system: armor
name: armor
label: ARMOR
game: sfb
family: hull
aliases: [armour]
position: 0.12
---
system: left_warp
name: left warp
label: L WARP
game: sfb
family: power
power: warp
engine: left
position: 0.85
pairs_with: right_warp
---
system: center_warp
name: center warp
label: C WARP
game: sfb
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
game: sfb
family: power
power: warp
engine: right
position: 0.85
---
system: impulse
name: impulse
label: IMPULSE
game: sfb
family: power
power: impulse
position: 1
on_keel: yes
usual_boxes: [2, 4, 6, 8]
---
system: apr
name: APR
label: APR
game: sfb
family: power
power: reactor
position: 0.76
pairs_with: awr
usual_boxes: [2, 4, 6, 8]
---
system: awr
name: AWR
label: AWR
game: sfb
family: power
power: reactor
also_arms: warp
destroyed_on: apr
provisional: [destroyed_on]
position: 0.76
usual_boxes: [2, 4, 6, 8]
---
system: battery
name: battery
label: BTTY
game: sfb
family: battery
aliases: [batteries, batt, bat]
power: battery
position: 0.36
usual_boxes: [2, 4, 6, 8]
---
system: lab
name: lab
label: LAB
game: sfb
family: system
position: 0.36
pairs_with: battery
usual_boxes: [2, 4, 6, 8]
---
system: transporter
name: transporter
label: TRAN
game: sfb
family: system
aliases: [trans]
position: 0.26
pairs_with: tractor
usual_boxes: [2, 4, 6, 8]
---
system: tractor
name: tractor
label: TRAC
game: sfb
family: system
aliases: [tractor beam]
position: 0.26
usual_boxes: [2, 2, 4, 6]
---
system: shuttle
holds_craft: yes
name: shuttle bay
label: SHUTTLE
game: sfb
family: system
aliases: [shttl]
position: 0.82
usual_boxes: [2, 4, 6, 8]
---
system: probe
name: probe launcher
label: PRB
game: sfb
family: system
position: 0.42
usual_boxes: [1, 2, 2, 4]
---
system: repair
name: repair
label: REPAIR
game: sfb
family: system
aliases: [rep]
destroyed_on: any_hull (D4.351)
position: 0.68
---
system: special_sensor
name: special sensor
label: SEN
game: sfb
family: system
position: 0.14
numbered: yes
# Each ship says which hits destroy them, under its own `destroyed_on`.
form_line: Sensor channels
notes:
  - >-
    Special sensors lend EW, break lock-ons, attract or identify drones, control seekers, find mines, jam for
    their own ship, or gather science or intelligence.
  - They lend a unit at most 6 ECM and 6 ECCM.
provisional: [notes.2]
---
system: mine_rack
name: mine rack
label: MINE
game: sfb
family: system
destroyed_on: shuttle
position: 0.8
usual_boxes: [2, 4, 4, 6]
track: {name: Mine racks, each: 4}
notes:
  - A large mine does 35 damage and is destroyed by 6; a T-bomb does 10 and is destroyed by 4.
provisional: [destroyed_on, track, notes.1]
---
system: mech_link
name: mech link
label: MECH
game: sfb
family: system
destroyed_on: tractor
position: 0.72
numbered: yes
usual_boxes: [2, 6, 6, 6]
notes:
  - Each mech link is a tractor that can hold a gunboat.
provisional: [destroyed_on, notes.1]
---
system: front_absorber
name: front power absorber
label: F PA
game: sfb
family: system
aliases: [forward absorber, front pa, forward pa]
destroyed_on: drone (D4.323)
position: 0.1
on_keel: yes
form_line: Front absorbers
notes:
  - See the rules for what power absorbers hold and cost.
---
system: rear_absorber
name: rear power absorber
label: R PA
game: sfb
family: system
aliases: [aft absorber, rear pa, aft pa]
destroyed_on: drone (D4.323)
position: 0.8
on_keel: yes
form_line: Rear absorbers
---
system: cloak
name: cloaking device
label: CLOAK
game: sfb
family: system
comes_with: cloak_cost
repair: 15
provisional: [repair]
tables:
  - title: Cloak
    remark: G13
    heading_rows: 0
    rows:
      - [Range,   0, 1-4, 5-10, 11-15, 16-20, 21-30, 31-40, 41+]
      - [RF,     −1,   0,    1,     2,     3,     4,     5,   6]
      - [Speed,   0, 1-4,  5-8,  9-12, 13-15, 16-17,    18, 19+]
      - [SF,     −2,   0,    1,     2,     3,     4,     5,   6]
    note: >-
      An enemy keeps lock-on on a die of at most sensor+SF−RF−4, less its EW shift; to regain it, use −10 for −4.
      Range is doubled without lock-on, then +5. In place of the EW shift, roll for each hit: 1–2 full damage,
      3–4 half, 5–6 a quarter. A fade takes 5 impulses, each worth a hex of range. A cloaked ship cannot fire or
      launch. A second cloak cost is with warp off.
