weapon: DRN-A
aliases: [DRN]
name: Type-A drone rack
game: sfb
family: Drone racks
provisional: [speed_upgrades]
destroyed_on: drone (D4.21)
repair: 3 (D9.7)
arcs: none
seeking: yes
speed_upgrades: [{speed: 20, year: 167, points: 1/2}, {speed: 32, year: 180, points: 1}]
ammunition: {rounds: 4}
modes:
  type-i:
    name: Type I
    damage: 12
    flight: {speed: 8, turns: 3, destroyed_by: 4}
  type-ii:
    name: Type II
    damage: 12
    flight: {speed: 12, turns: 2, destroyed_by: 4}
  type-iii:
    name: Type III
    damage: 12
    flight: {speed: 12, turns: 25, destroyed_by: 4}
  type-iv:
    name: Type IV
    uses: 2
    damage: 24
    flight: {speed: 8, turns: 3, destroyed_by: 6}
  type-v:
    name: Type V
    uses: 2
    damage: 24
    flight: {speed: 12, turns: 2, destroyed_by: 6}
  type-vi:
    name: Type VI
    uses: 1/2
    max_true_range: 12 (FD2.55)
    damage: {size_class_1-4: 2 (FD2.54), size_class_5: 4 (FD2.54), size_class_6-7: 8 (FD2.54)}
    flight: {speed: 12, turns: 1, destroyed_by: 3}
notes:
  - The limit on a type VI's range holds at any speed.
---
weapon: DRN-B
like: DRN-A
name: Type-B drone rack
game: sfb
ammunition: {rounds: 6}
---
weapon: DRN-C
like: DRN-A
name: Type-C drone rack
game: sfb
shots: 2
refire: 12 (FD3.3)
---
weapon: DRN-D
like: DRN-A
name: Type-D drone rack
game: sfb
provisional: [ammunition.rounds, repair]
ammunition: {rounds: 12}
---
weapon: DRN-E
like: DRN-A
name: Type-E drone rack
game: sfb
provisional: [repair]
modes: {type-i: ~, type-ii: ~, type-iii: ~, type-iv: ~, type-v: ~}
reminders:
  - {text: A type-E rack holds only type VI drones; see the rules for its rate of fire.}
---
weapon: DRN-F
like: DRN-A
name: Type-F drone rack
game: sfb
provisional: [ammunition.rounds, repair, reminders.1]
reminders:
  - {text: A pair of type-F racks launches one drone a turn between them.}
---
weapon: DRN-G
like: DRN-A
name: Type-G drone rack
game: sfb
provisional: [repair]
fires_as: [ADD]
reminders:
  - {text: "A type-G rack may hold anti-drones, two to a space."}
notes:
  - The limit on a type VI's range holds at any speed.
  - It has two reloads, or three from Y175, of which one is all anti-drones.
---
weapon: DRN-H
like: DRN-A
name: Type-H drone rack
game: sfb
provisional: [ammunition.rounds, repair]
ammunition: {rounds: 20}
---
weapon: ADD
name: Anti-drone
game: sfb
destroyed_on: drone (D4.21)
repair: 3 (D9.7)
repair_by_rounds: {12: 4}
provisional: [modes.standard.damage.shuttle]
arcs: none
ammunition: {rounds: 6, sizes: [6, 12, 30]}
shots: 32
refire: 1 (E1.5)
ignores_ew: yes
ranges:  [0,   1,   2,   3]
modes:
  standard:
    hit: [-, 1-2, 1-3, 1-4]
    damage: {drone: kill, shuttle: 1d6}
