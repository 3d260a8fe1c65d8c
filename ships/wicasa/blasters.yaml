weapon: BLH
like: PH-1
destroyed_on: phaser (E04TH.2)
aliases: [BH (E04TH.1)]
name: Heavy blaster
game: sfb
rule: E04TH
text: heavy-blaster.md
description: Takes the place of the phaser-1 in several navies, and differs only in its chart and repair.
compare_with: PH-1
provisional: [chart]
repair_as: [BLL (E04TH.21)]
ranges:  [0, 1, 2, 3, 4, 5, 6-8, 9-15, 16-25, 26-50]
modes:
  standard:
    rolls:
      1: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
      2: [ 9, 8, 7, 6, 5, 4, 3, 2, 1, 1]
      3: [ 7, 6, 6, 5, 4, 4, 3, 1, 0, 0]
      4: [ 6, 5, 4, 4, 4, 3, 2, 0, 0, 0]
      5: [ 5, 4, 3, 3, 3, 2, 1, 0, 0, 0]
      6: [ 4, 3, 3, 2, 1, 1, 0, 0, 0, 0]
reminders:
  - {rule: E04TH.21, text: "It cannot be repaired as a phaser."}
rulings:
  - {rule: E04TH, why: "Nothing bars it from firing as a phaser-3, so it may, at that weapon’s cost and on that weapon’s chart."}
examples:
  - rule: E04TH.1
    name: It fires from the phaser capacitor, and may fire as a phaser-3
    play:
      - turn: {energy: 1}
      - turn: {energy: 0}
      - fire: {mode: PH-3, range: 1}
        expect: {stored: 1/2}
      - fire: {mode: PH-3, range: 1}
        expect: refused
  - rule: E04TH.21
    boxes: {A: {}, B: {}}
    play:
      - repair: {as: PH-3}
        expect: refused
      - repair: {box: A}
        expect: {cost: 5}
      - repair: {box: B, as: BLL}
        expect: {cost: 2}
---
weapon: BLL
like: PH-3
destroyed_on: phaser (E05TH.2)
aliases: [BL (E05TH.1)]
name: Light blaster
game: sfb
rule: E05TH
text: light-blaster.md
description: Takes the place of the phaser-3 in several navies, and differs only in its chart and repair.
compare_with: PH-3
provisional: [chart]
repair_as: none (E05TH.21)
ranges:  [0, 1, 2, 3, 4-8, 9-15]
modes:
  standard:
    rolls:
      1: [5, 5, 4, 3, 1, 1]
      2: [5, 4, 4, 2, 1, 0]
      3: [4, 4, 3, 1, 0, 0]
      4: [4, 4, 3, 1, 0, 0]
      5: [3, 3, 2, 0, 0, 0]
      6: [3, 2, 1, 0, 0, 0]
examples:
  - rule: E05TH.1
    name: It fires from the phaser capacitor
    play:
      - turn: {energy: 1/2}
      - turn: {energy: 0}
      - fire: {range: 1}
        expect: {stored: 0}
  - rule: E05TH.21
    play:
      - repair: {as: PH-3}
        expect: refused
      - repair: {}
        expect: {cost: 2}
