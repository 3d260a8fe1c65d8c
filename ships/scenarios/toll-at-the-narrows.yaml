scenario: SL1
name: Toll at the Narrows
game: sfb
year: 163
turns: 8
map: 28 x 20
text: toll-at-the-narrows.md
description: >-
  Two destroyers, an open map and one small moon: a first game for two players. A Tartelles picket means to
  collect the new toll, and a Manitutanka captain means not to pay it. We made this scenario up for cardgen.
terrain:
  - {kind: moon, name: The Tollbooth, hex: 1510, note: "See (SL1.21)."}
sides:
  - name: Tartelles
    weapon_status: III
    objective: Beat the Plain Answer, or drive it off the map (SL1.3).
    ships:
      - {ship: tartelles-dd=Due Notice, hex: 0416, facing: B, speed: 12}
  - name: Manitutanka
    weapon_status: III
    objective: Beat the Due Notice, or drive it off the map (SL1.3).
    ships:
      - {ship: manitutanka-dd=Plain Answer, hex: 2505, facing: E, speed: 12}
