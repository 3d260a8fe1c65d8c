craft: kestrel
name: Kestrel
game: sfb
kind: fighter
speed: 12
damage: 9
crippled: 6
dfr: 3
points: 8
weapons: [2 PH-3 FA]
stores: {DRN: 2, Chaff: 1}
---
craft: bittern
name: Bittern
game: sfb
kind: fighter
speed: 10
damage: 12
crippled: 8
dfr: 1
points: 10
weapons: [1 PH-2 FA, 1 PH-3 RA]
stores: {Chaff: 2}
