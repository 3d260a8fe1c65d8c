weapon: HDR
name: Heavy disruptor
game: sfb
rule: E01TH
text: heavy-disruptor.md
description: The Tartelles heavy weapon, slower to arm than a disruptor and harder hitting.
compare_with: DISR
boxes: lettered (E01TH.11)
destroyed_on: torpedo (E01TH.12)
repair: 10 (E01TH.13)
provisional: [chart, ecm_for]
ecm_for: {drone: 4 (FD1.52)}
seeking: no (E01TH.31)
dice: 1d6 (E01TH.32)
narrow_salvo: yes (E01TH.33)
equipment: none (E01TH.33)
ranges:     [  0,   1,   2, 3-4, 5-8, 9-15, 16-22, 23-30]
modes:
  standard:
    arm: 2+2 (E01TH.21)
    hold: 1 (E01TH.22)
    min_true_range: 1 (E01TH.44)
    hit:    [  -, 1-5, 1-5, 1-4, 1-4,  1-4,   1-3,   1-2]
    damage: [  -,   9,   8,   7,   6,    5,     4,     3]
  overload:
    arm: 2+4 (E01TH.41)
    reserve: yes (E01TH.41)
    hold: 2 (E01TH.45)
    max_true_range: 8 (E01TH.43)
    feedback: {0: 3 (E01TH.44)}
    hit:    [1-6 (E01TH.44), 1-5, 1-5, 1-4, 1-4, -, -, -]
    damage (E01TH.42): [ 14,  14,  12,  11,   9,    -,     -,     -]
reminders:
  - {rule: E01TH.33, text: "Overloads and standard loads may share a narrow salvo."}
rulings:
  - {rule: FD1.52, why: "Its rules treat it as a disruptor, so a drone gains ECM against it."}
  - {rule: E01TH.41, why: "Overload energy goes in on the last turn of arming, or from reserve into an armed or held load. It cannot be taken back."}
  - {rule: E01TH.43, why: "An overload within its true range may fire whatever the effective range. Past its last band it uses the standard roll to hit and that band’s damage."}
  - {rule: E01TH.44, why: "Only an overload may fire at range 0, as with a disruptor."}
examples:
  - rule: E01TH.11
    name: Each box is armed and fired by itself
    boxes: {A: {}, B: {}}
    play:
      - turn: {energy: 2, times: 2}
      - fire: {box: A, range: 2}
      - fire: {box: A, range: 2}
        expect: refused
      - fire: {box: B, range: 2}
  - rule: E01TH.21
    play:
      - turn: {energy: 4}
        expect: refused
      - turn: {energy: 2}
      - fire: {range: 2}
        expect: refused
      - turn: {energy: 2}
      - fire: {range: 2}
        expect: {mode: standard, energy: 4}
  - rule: E01TH.21
    name: The two turns are consecutive
    play:
      - turn: {energy: 2}
      - turn: {energy: 0}
      - turn: {energy: 2}
        expect: {armed: false}
  - rule: E01TH.22
    play:
      - turn: {energy: 2, times: 2}
      - turn: {energy: 1, times: 2}
        expect: {armed: true}
      - discharge: {}
        expect: {armed: false}
  - rule: E01TH.32
    name: ECM shifts the roll
    play:
      - turn: {energy: 2, times: 2}
      - fire: {range: 2, effective_range: 4, ecm: 4}
        expect: {shift: 2}
  - rule: E01TH.33
    name: A standard load and an overload in one narrow salvo
    boxes: {A: {}, B: {}}
    play:
      - turn: {energy: 2, times: 2}
      - reserve: {box: B, energy: 2}
      - fire: {narrow: yes, range: 2}
  - rule: E01TH.33
    name: No UIM
    boxes: {A: {with: [UIM]}}
    play:
      - turn: {energy: 2, times: 2}
      - fire: {range: 2}
        expect: refused
  - rule: E01TH.41
    name: A held load is overloaded from reserve, for good
    play:
      - turn: {energy: 2, times: 2}
      - turn: {energy: 1}
      - reserve: {energy: 2}
      - fire: {mode: standard, range: 2}
        expect: refused
      - fire: {range: 2}
        expect: {mode: overload}
  - rule: E01TH.42
    name: An overload has its own row
    play:
      - turn: {energy: 2}
      - turn: {energy: 4}
      - fire: {range: 2}
        expect: {mode: overload}
  - rule: E01TH.43
    play:
      - turn: {energy: 2}
      - turn: {energy: 4}
      - fire: {range: 9}
        expect: refused
      - fire: {range: 8, effective_range: 9}
  - rule: E01TH.44
    play:
      - turn: {energy: 2, times: 2}
      - fire: {range: 0}
        expect: refused
      - reserve: {energy: 2}
      - fire: {range: 0, roll: 6}
        expect: {hit: true, feedback: 3}
  - rule: E01TH.44
    name: ECM can spoil the automatic hit
    play:
      - turn: {energy: 2}
      - turn: {energy: 4}
      - fire: {range: 0, ecm: 1, roll: 6}
        expect: {hit: false, feedback: 0}
  - rule: E01TH.45
    play:
      - turn: {energy: 2}
      - turn: {energy: 4}
      - turn: {energy: 1}
        expect: refused
      - turn: {energy: 2}
      - fire: {range: 2}
        expect: {mode: overload}
