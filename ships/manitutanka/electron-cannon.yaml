weapon: EC
name: Electron cannon
game: sfb
rule: E03TH
text: electron-cannon.md
description: The Manitutanka heavy weapon, which fires several light shots a turn from its own capacitor.
compare_with: DISR
boxes: lettered (E03TH.1)
destroyed_on: torpedo
repair: 8
provisional: [chart, destroyed_on, repair, refire]
capacitor: {holds: 4 (E03TH.21), turns: 25 (E03TH.22)}
shots: 4 (E03TH.31)
refire: 4 (E03TH.31)
dice: 1d6 (E03TH.32)
narrow_salvo: yes (E03TH.33)
barred_modes: [overload (E03TH.4)]
ranges:     [  0, 1-2, 3-4, 5-8, 9-15, 16-22]
modes:
  standard:
    arm: 1 (E03TH.21)
    reserve: yes (E03TH.31)
    hit:    [1-5, 1-4, 1-4, 1-3,  1-2,   1-2]
    damage: [  3,   3,   2,   2,    2,     1]
reminders:
  - {rule: E03TH.31, text: "Reserve power may pay for a shot when the capacitor is empty."}
rulings:
  - {rule: E03TH, why: "No cost is given for a shot, so a full capacitor pays for exactly a turn’s shots. Nor does the text give the delay between shots, the repair cost or the damage class."}
  - {rule: E03TH.4, why: "It has no overload. That is how we read the original's last section, which has the wrong number."}
examples:
  - rule: E03TH.21
    play:
      - turn: {energy: 5}
        expect: refused
      - turn: {energy: 4}
      - fire: {range: 2}
        expect: {stored: 3}
      - turn: {energy: 2}
        expect: refused
      - turn: {energy: 1}
        expect: {stored: 4}
  - rule: E03TH.22
    play:
      - turn: {energy: 1}
      - turn: {energy: 0, times: 25}
        expect: {stored: 1}
      - turn: {energy: 0}
        expect: {stored: 0}
  - rule: E03TH.31
    name: Reserve power keeps it firing, to the turn's limit
    play:
      - turn: {energy: 3}
      - fire: {range: 2}
      - fire: {range: 2}
      - fire: {range: 2}
      - fire: {range: 2}
        expect: refused
      - reserve: {energy: 2}
      - fire: {range: 2}
      - fire: {range: 2}
        expect: refused
  - rule: E03TH.33
    boxes: {A: {}, B: {}}
    play:
      - turn: {energy: 1}
      - fire: {narrow: yes, range: 2}
  - rule: E03TH.4
    play:
      - turn: {energy: 4}
      - fire: {mode: overload, range: 2}
        expect: refused
