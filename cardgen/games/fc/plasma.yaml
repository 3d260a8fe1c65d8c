weapon: PL-G
name: Type-G plasma torpedo
game: fc
family: Plasma torpedoes
rule: 4J
destroyed_on: torpedo
repair: 4 (5G)
provisional: [modes.standard.arm, modes.standard.hold, notes.2]
seeking: yes
ranges: [0]
modes:
  standard:
    arm: 2+2+3
    hold: 1
    damage: 20
    flight: {speed: 32}
notes:
  - The warhead is given at launch. It weakens in flight, by a table (4J3b) that is not included here.
  - Every two points of phaser damage take one off the warhead.
---
weapon: PL-R
like: PL-G
name: Type-R plasma torpedo
game: fc
rule: 4J
provisional: [modes.standard.arm, modes.standard.hold, notes.2]
modes:
  standard: {arm: 2+2+5, hold: 4, damage: 50}
---
weapon: PL-S
like: PL-G
name: Type-S plasma torpedo
game: fc
rule: 4J
provisional: [modes.standard.arm, modes.standard.hold, notes.2, notes.3]
changes:
  - {add: notes, value: The warhead loses 8 on its fifth impulse of flight.}
modes:
  standard: {arm: 2+2+4, hold: 2, damage: 30}
---
weapon: PL-F
like: PL-G
name: Type-F plasma torpedo
game: fc
rule: 4J
provisional: [modes.standard.arm, notes.2]
modes:
  standard: {arm: 1+1+3, hold: 0, damage: 20}
