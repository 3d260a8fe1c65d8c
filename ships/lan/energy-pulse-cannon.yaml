weapon: EPC
name: Energy pulse cannon
game: sfb
rule: E07TH
text: energy-pulse-cannon.md
description: The Lan heavy weapon. Its damage does not fall with range, and it has wide and pulsed modes.
compare_with: DISR
boxes: lettered (E07TH.11)
destroyed_on: torpedo (E07TH.12)
repair: 8 (E07TH.13)
provisional: [chart, ecm_for]
ecm_for: {drone: 4 (FD1.52)}
seeking: no (E07TH.31)
dice: 1d6 (E07TH.32)
ranges:  [0, 1-2, 3-8, 9-15, 16-22, 23-30]
modes:
  standard:
    arm: 2 (E07TH.21)
    reserve: yes (E07TH.21)
    hold: never (E07TH.22)
    min_true_range: 1 (E07TH.31)
    hit: [-, 1-5, 1-4,  1-3,   1-2,     1]
    damage: 4 (E07TH.32)
  wide:
    name: Wide disbursement
    arm: 2 (E07TH.41)
    hold: never (E07TH.22)
    min_true_range: 9 (E07TH.42)
    hit: [-,   -,   -,  1-5,   1-4,   1-3]
    damage: 2 (E07TH.43)
  pulsed:
    arm: 4 (E07TH.51)
    reserve: yes (E07TH.51)
    hold: never (E07TH.22)
    shots: 2 (E07TH.52)
    refire: 4 (E07TH.52)
    min_true_range: 1 (E07TH.31)
    max_true_range: 8 (E07TH.53)
    hit: [-, 1-5, 1-4,    -,     -,     -]
    damage: 4 (E07TH.32)
reminders:
  - {rule: E07TH.22, text: "An unfired load is lost, but that is no shot and brings no delay."}
  - {rule: E07TH.41, text: "Choose wide when you fire, not when you arm."}
  - {rule: E07TH.51, text: "Once armed for pulses, it fires in no other mode."}
rulings:
  - {rule: FD1.52, why: "Its rules treat it as a disruptor, so a drone gains ECM against it."}
  - {rule: E07TH.31, why: "Like a disruptor that is not overloaded, it cannot fire at range 0."}
  - {rule: E07TH.52, why: "No damage is given for a pulse, so each that hits scores the standard amount."}
examples:
  - rule: E07TH.21
    name: Reserve power alone will arm it
    play:
      - turn: {energy: 0}
      - reserve: {energy: 2}
      - fire: {range: 2}
        expect: {mode: standard}
  - rule: E07TH.22
    name: An unfired load is lost, and delays nothing
    play:
      - turn: {energy: 2}
      - turn: {energy: 0}
      - fire: {range: 2}
        expect: refused
      - reserve: {energy: 2}
      - fire: {impulse: 1, range: 2}
  - rule: E07TH.31
    name: A disruptor's minimum range and delay
    play:
      - turn: {energy: 2}
      - fire: {range: 0}
        expect: refused
      - fire: {impulse: 29, range: 1}
      - turn: {energy: 2}
      - fire: {impulse: 4, range: 1}
        expect: refused
      - fire: {impulse: 5, range: 1}
  - rule: E07TH.32
    play:
      - turn: {energy: 2}
      - fire: {range: 9, roll: 1}
        expect: {damage: 4}
  - rule: E07TH.41
    name: Wide is chosen when firing
    play:
      - turn: {energy: 2}
      - fire: {mode: wide, range: 9, roll: 1}
        expect: {damage: 2}
  - rule: E07TH.42
    play:
      - turn: {energy: 2}
      - fire: {mode: wide, range: 8, effective_range: 10}
        expect: refused
  - rule: E07TH.51
    play:
      - turn: {energy: 2}
      - reserve: {energy: 2}
      - fire: {mode: standard, range: 2}
        expect: refused
      - fire: {range: 2}
        expect: {mode: pulsed}
  - rule: E07TH.52
    play:
      - turn: {energy: 4}
      - fire: {impulse: 1, range: 2, roll: 1}
        expect: {damage: 4}
      - fire: {impulse: 4, range: 2}
        expect: refused
      - fire: {impulse: 5, range: 2}
      - fire: {impulse: 20, range: 2}
        expect: refused
  - rule: E07TH.53
    play:
      - turn: {energy: 4}
      - fire: {range: 9}
        expect: refused
      - fire: {range: 8, effective_range: 9}
