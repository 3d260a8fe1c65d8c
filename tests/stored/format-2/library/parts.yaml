system: mine_layer
name: Mine layer
label: LAYER
game: sfb
destroyed_on: shuttle
section: aft
repair: 4 (M2.1)
track: {name: Mines, each: 2}
---
arc: BFX
game: sfb
covers: [FX, astern]
---
craft: dart
name: Dart
game: sfb
speed: 12
damage: 9
crippled: 6
dfr: 3
points: 9
weapons: [2 PH-3 FA]
stores: {DRN: 2, Chaff: 1}
