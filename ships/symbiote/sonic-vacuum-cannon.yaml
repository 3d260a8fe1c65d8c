weapon: SVC
name: Sonic vacuum cannon
game: sfb
rule: E02TH
text: sonic-vacuum-cannon.md
description: The Symbiote heavy weapon. It hits hard, but small targets are difficult for it.
compare_with: PHOT
boxes: lettered (E02TH.11)
destroyed_on: torpedo (E02TH.12)
repair: 10 (E02TH.13)
provisional: [chart]
seeking: no (E02TH.31)
dice: 1d6 (E02TH.32)
narrow_salvo: yes (E02TH.33)
target_ecm: {per_size_class: 1/2 (E02TH.34), plus: 1 (E02TH.34)}
ranges:     [0-1,   2, 3-4, 5-8, 9-12, 13-22]
modes:
  standard:
    arm: 2+2+2 (E02TH.21)
    hold: 2 (E02TH.22)
    hit:    [1-6, 1-6, 1-5, 1-4,  1-3,   1-2]
    damage: [ 13,  13,  12,  12,   11,    10]
  fastload:
    name: Fast load
    arm: 2+3 (E02TH.21)
    hold: never (E02TH.21)
    feedback: {0: 1 (E02TH.44)}
    hit:    [1-6, 1-6, 1-5, 1-4,  1-3,   1-2]
    damage: [  9,   9,   8,   8,    7,     7]
  overload:
    arm: 2+2+4 (E02TH.41)
    reserve: yes (E02TH.41)
    hold: never (E02TH.22)
    max_true_range: 8 (E02TH.43)
    feedback: {0: 4 (E02TH.44)}
    hit:    [1-6, 1-6, 1-5, 1-4,    -,     -]
    damage (E02TH.42): [ 18,  17,  16,  16,    -,     -]
reminders:
  - {rule: E02TH.33, text: "Overloads and other loads may share a narrow salvo."}
  - {rule: E02TH.34, text: "The ECM for size is natural ECM, and adds to any other."}
rulings:
  - {rule: FD1.52, why: "Its own rule for a target’s size takes the place of the ECM that drones gain."}
  - {rule: E02TH.21, why: "A fast load is fired on its second turn or lost."}
  - {rule: E02TH.34, why: "Halve the size class and round up first; the bonus is added afterwards."}
  - {rule: E02TH.41, why: "Overload energy goes in on the last turn of arming, or from reserve into an armed or held load. It cannot be taken back."}
  - {rule: E02TH.43, why: "An overload within its true range may fire whatever the effective range. Past its last band it uses the standard roll to hit and that band’s damage."}
  - {rule: E02TH.44, why: "The lesser feedback is a fast load’s. There is no fast overload, even from reserve."}
  - {rule: E02TH.44, why: "No minimum range is stated, so every mode may fire at range 0."}
examples:
  - rule: E02TH.21
    play:
      - turn: {energy: 2, times: 2}
      - fire: {range: 2}
        expect: refused
      - turn: {energy: 2}
      - fire: {range: 0}
        expect: {mode: standard, energy: 6}
  - rule: E02TH.21
    name: A fast load does not keep
    play:
      - turn: {energy: 2}
      - turn: {energy: 3}
        expect: {armed: true}
      - turn: {energy: 2}
      - fire: {range: 2}
        expect: refused
  - rule: E02TH.22
    play:
      - turn: {energy: 2, times: 3}
      - turn: {energy: 1}
        expect: refused
      - turn: {energy: 2}
        expect: {armed: true}
  - rule: E02TH.22
    name: An overload does not keep
    play:
      - turn: {energy: 2, times: 2}
      - turn: {energy: 4}
      - turn: {energy: 2}
      - fire: {range: 2}
        expect: refused
  - rule: E02TH.33
    name: A standard load and an overload in one narrow salvo
    boxes: {A: {}, B: {}}
    play:
      - turn: {energy: 2, times: 3}
      - reserve: {box: B, energy: 2}
      - fire: {narrow: yes, range: 2}
  - rule: E02TH.34
    boxes: {A: {}, B: {}, C: {}}
    play:
      - turn: {energy: 2, times: 3}
      - fire: {box: A, range: 2, size_class: 2}
        expect: {ecm: 2}
      - fire: {box: B, range: 2, size_class: 3, ecm: 1}
        expect: {ecm: 4, shift: 2}
      - fire: {box: C, range: 2, target: drone}
        expect: {ecm: 5}
  - rule: E02TH.41
    name: A held load is overloaded from reserve, for good
    play:
      - turn: {energy: 2, times: 4}
      - reserve: {energy: 2}
      - fire: {mode: standard, range: 2}
        expect: refused
      - fire: {range: 2}
        expect: {mode: overload}
  - rule: E02TH.42
    name: An overload has its own row
    play:
      - turn: {energy: 2, times: 2}
      - turn: {energy: 4}
      - fire: {range: 2}
        expect: {mode: overload}
  - rule: E02TH.43
    play:
      - turn: {energy: 2, times: 2}
      - turn: {energy: 4}
      - fire: {range: 9}
        expect: refused
      - fire: {range: 8, effective_range: 9}
  - rule: E02TH.44
    name: A fast load cannot be overloaded, and has its own feedback
    play:
      - turn: {energy: 2}
      - turn: {energy: 3}
      - reserve: {energy: 2}
        expect: refused
      - fire: {range: 0, roll: 1}
        expect: {mode: fastload, feedback: 1}
  - rule: E02TH.44
    play:
      - turn: {energy: 2, times: 2}
      - turn: {energy: 4}
      - fire: {range: 0, roll: 1}
        expect: {feedback: 4}
  - rule: E02TH.45
    overruled: >-
      An overload cannot be held. E02TH.22 says so and was written for this weapon, whereas this clause
      was carried over from the heavy disruptor.
    play:
      - turn: {energy: 2, times: 2}
      - turn: {energy: 4}
      - turn: {energy: 2}
      - fire: {range: 2}
        expect: {mode: overload}
