weapon: SPP
like: PH-1
destroyed_on: phaser (E06TH.2)
name: Semi plasmatic phaser
game: sfb
rule: E06TH
text: semi-plasmatic-phaser.md
description: The Symbiote phaser-1, with its own chart and a poor aim at small targets.
compare_with: PH-1
boxes: numbered (E06TH.1)
provisional: [chart]
repair_as: none (E06TH.21)
fires_as: none (E06TH.22)
target_ecm:
  per_size_class: 1/2 (E06TH.23)
  plus: 1 (E06TH.23)
  size_classes: 6-7 (E06TH.23)
  shuttles_use_dfr: yes (E06TH.23)
ranges:  [0, 1, 2, 3, 4-5, 6-8, 9-15, 16-25, 26-40]
modes:
  standard:
    rolls:
      1: [9, 8, 7, 6, 5, 4, 3, 2, 1]
      2: [8, 7, 6, 6, 5, 3, 2, 1, 1]
      3: [7, 6, 6, 5, 4, 3, 1, 0, 0]
      4: [7, 6, 5, 4, 4, 2, 0, 0, 0]
      5: [6, 5, 4, 4, 3, 1, 0, 0, 0]
      6: [5, 4, 4, 3, 2, 0, 0, 0, 0]
reminders:
  - {rule: E06TH.23, text: "The ECM for size is natural ECM, and adds to any other."}
rulings:
  - {rule: E06TH.23, why: "Halve the size class, or a shuttle’s or fighter’s DFR, and round up first; the bonus is added afterwards. Larger targets gain nothing."}
examples:
  - rule: E06TH.1
    name: It fires from the phaser capacitor
    play:
      - turn: {energy: 1}
      - turn: {energy: 0}
      - fire: {range: 2}
        expect: {stored: 0}
  - rule: E06TH.21
    play:
      - repair: {as: PH-3}
        expect: refused
      - repair: {}
        expect: {cost: 5}
  - rule: E06TH.22
    play:
      - turn: {energy: 1}
      - fire: {mode: PH-3, range: 1}
        expect: refused
  - rule: E06TH.23
    boxes: {A: {}, B: {}, C: {}}
    play:
      - turn: {energy: 1}
      - fire: {box: A, range: 2, size_class: 5}
        expect: {ecm: 0}
      - fire: {box: B, range: 2, target: drone}
        expect: {ecm: 5}
      - fire: {box: C, range: 2, target: fighter, dfr: 3}
        expect: {ecm: 3}
