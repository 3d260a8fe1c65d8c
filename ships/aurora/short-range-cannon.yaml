weapon: SRC
name: Short-range cannon
game: fc
rule: 4ΩM
text: short-range-cannon.md
description: An Auroran anti-drone with a powered shell, which can also hurt ships and tachyon missiles.
compare_with: PH-3
destroyed_on: drone (4ΩM1a)
repair: 4 (4ΩM1a)
provisional: [ammunition.reload]
arcs: [LS (4ΩM1a), RS, FH, RH]
ammunition:
  rounds: 12 (4ΩM1b)
  reload: 4 (4ΩM1d)
impulse_track: yes (4ΩM1b)
paid_on_firing: yes (4ΩM1a)
shots: 8 (4ΩM1a)
refire: 1 (4ΩM1a)
barred_modes: [overload (4ΩM1c)]
ranges: [0, 1-2]
modes:
  defensive:
    phase: defensive (4ΩM2)
    arm: 1/2 (4ΩM2b)
    targets: [drone (4ΩM2a), tachyon_missile, suicide_shuttle]
    max_true_range: 0 (4ΩM2)
    hit: [1-4 (4ΩM2b), -]
    damage:
      drone: 8 (4ΩM2c)
      tachyon_missile: 8 (4ΩM2c)
      suicide_shuttle: 6 (4ΩM2c)
  offensive:
    phase: offensive (4ΩM3)
    arm: 1/2 (4ΩM1a)
    max_true_range: 2 (4ΩM3a)
    hit: 1-3 (4ΩM3b)
    damage:
      drone: 6 (4ΩM3b)
      tachyon_missile: 6 (4ΩM3b)
      shuttle: 4 (4ΩM3b)
      ship: 2 (4ΩM3b)
notes:
  - In all else it is an anti-drone (4ΩM1), but it takes no other ammunition and shares no rack (4ΩM1b).
  - Phasers may go on to fire at whatever survives its defensive shot (4ΩM2d).
reminders:
  - {rule: 4ΩM1e, text: "A tachyon missile counts as a drone, not a shuttle, but takes damage by its own row."}
rulings:
  - {rule: 4ΩM1a, why: "An impulse’s one shot is taken in either fire phase, not in both."}
  - {rule: 4ΩM1a, why: "The arcs that count as a hemisphere are LS, RS, FH and RH."}
  - {rule: 4ΩM1d, why: "Repair points refill a mount once it is empty. See 4E1d in your rulebook for how many."}
  - {rule: 4ΩM2, why: "No range is stated. Defensive shots are at seeking weapons that have arrived, so at range 0."}
  - {rule: 4ΩM2b, why: "Where this step names the anti-drone, read the cannon."}
  - {rule: 4ΩM3b, why: "No cost is stated, so an offensive shot pays the usual one of 4ΩM1a."}
  - {rule: 4ΩM3, why: "By the worked example, 12 damage destroys a T-era tachyon missile. No other era’s figure is known."}
examples:
  - rule: 4ΩM1
    name: Like an anti-drone, it needs no arming
    play:
      - fire: {target: drone, range: 0}
        expect: {mode: defensive}
  - rule: 4ΩM1a
    name: One shot an impulse, across both fire phases
    play:
      - fire: {impulse: 1, phase: defensive, target: drone, range: 0}
        expect: {energy: 1/2}
      - fire: {impulse: 1, phase: offensive, range: 1}
        expect: refused
      - fire: {impulse: 2, phase: offensive, range: 1}
        expect: {energy: 1}
  - rule: 4ΩM1a
    name: Disabled and repaired
    play:
      - damaged: {by: torpedo}
        expect: refused
      - damaged: {by: drone}
      - fire: {mode: offensive, range: 1}
        expect: refused
      - repair: {}
        expect: {cost: 4}
  - rule: 4ΩM1b
    play:
      - fire: {mode: offensive, range: 1}
        expect: {rounds: 11}
  - rule: 4ΩM1c
    play:
      - fire: {mode: overload, range: 1}
        expect: refused
  - rule: 4ΩM1d
    name: Only an empty mount is refilled
    boxes: {A: {rounds: 2}}
    play:
      - fire: {mode: offensive, range: 1}
      - reload: {}
        expect: refused
      - fire: {mode: offensive, range: 1}
      - fire: {mode: offensive, range: 1}
        expect: refused
      - reload: {}
        expect: {rounds: 2}
  - rule: 4ΩM1e
    name: A tachyon missile is a drone to it, not a shuttle
    play:
      - fire: {mode: offensive, target: tachyon_missile, range: 1, roll: 1}
        expect: {damage: 6}
      - fire: {mode: offensive, target: shuttle, range: 1, roll: 1}
        expect: {damage: 4}
  - rule: 4ΩM2a
    boxes: {A: {arc: LS}}
    play:
      - fire: {phase: defensive, target: ship, range: 0}
        expect: refused
      - fire: {phase: defensive, target: fighter, range: 0}
        expect: refused
      - fire: {phase: defensive, target: drone, range: 0, bearing: 60}
        expect: refused
      - fire: {phase: defensive, target: suicide_shuttle, range: 0, bearing: 240, roll: 4}
        expect: {damage: 6}
  - rule: 4ΩM2d
    name: What survives is left to the phasers
    play:
      - fire: {phase: defensive, target: tachyon_missile, takes: 12, range: 0, roll: 5}
        expect: {hit: false, remaining: 12}
  - rule: 4ΩM3a
    play:
      - fire: {phase: offensive, range: 3}
        expect: refused
      - fire: {phase: offensive, range: 2, roll: 3}
        expect: {damage: 2}
      - fire: {phase: offensive, target: fighter, range: 2, roll: 4}
        expect: {hit: false}
  - rule: 4ΩM3
    name: The Auroran battlecruiser against two tachyon missiles
    boxes: {port: {arc: LS}, starboard: {arc: RS}}
    play:                        # shield 3 faces bearing 120, and shield 6 bearing 300
      - fire: {box: port, impulse: 1, phase: defensive, target: tachyon_missile, range: 0, bearing: 120}
        expect: refused
      - fire: {box: starboard, impulse: 1, phase: defensive, target: tachyon_missile, takes: 12, range: 0, bearing: 120, roll: 4}
        expect: {hit: true, energy: 1/2, damage: 8, remaining: 4, rounds: 11}
      - fire: {box: port, impulse: 1, phase: offensive, target: tachyon_missile, range: 1, bearing: 300, roll: 3}
        expect: {hit: true, energy: 1/2, damage: 6, rounds: 11}
