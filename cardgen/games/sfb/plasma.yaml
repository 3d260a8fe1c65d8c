weapon: PL-R
name: Type-R plasma torpedo
game: sfb
family: Plasma torpedoes
compare_with: PL-S
destroyed_on: torpedo (D4.21)
repair: 20 (D9.7)
provisional: [modes.shotgun.launches, modes.shotgun.reserve, modes.enveloping.reserve]
seeking: yes
pseudo: yes
rolling_delay: 2
fires_as: [PL-S, PL-G, PL-F]
damage_by_true_range: yes
ecm_for: {drone: 4 (FD1.52)}
ranges:     [0-10, 11-15, 16-20, 21-25, 26-28, 29, 30]
modes:
  standard:
    arm: 2+2+5
    hold: never (FP2.12)
    hold_note: except by a starbase
    damage: [  50,    35,    25,    20,    10,  5,  1]
    flight: {speed: 32}
  bolt:
    based_on: standard
    times: 1/2
    rounding: down
    seeking: no
    hit: {0-5: 1-4, 6-10: 1-3, 11-20: 1-2, 21-30: 1}
    feedback: {0: 12 1/2}
  enveloping:
    based_on: standard
    arm: 2+2+10
    reserve: no
    times: 2
    envelops: evenly
    flight: {speed: 32}
  shotgun:
    arm: 2+2+10
    reserve: no
    launches: 5 PL-F
notes:
  - Every two points of phaser damage take one off the warhead.
  - It guides itself, has turn mode 1 and 3 ECCM, and may make one HET in 32 impulses.
  - With 2+2 paid, it may add 2 of reserve power and launch a type F at once.
---
weapon: PL-S
name: Type-S plasma torpedo
game: sfb
family: Plasma torpedoes
compare_with: PL-G
destroyed_on: torpedo (D4.21)
repair: 15 (D9.7)
provisional: [modes.shotgun.launches, modes.shotgun.reserve, modes.enveloping.reserve]
seeking: yes
pseudo: yes
rolling_delay: 2
fires_as: [PL-G, PL-F]
damage_by_true_range: yes
ecm_for: {drone: 4 (FD1.52)}
ranges:     [0-10, 11-15, 16-20, 21-23, 24, 25]
modes:
  standard:
    arm: 2+2+4
    hold: 2
    damage: [  30,    22,    15,    10,  5,  1]
    flight: {speed: 32}
  bolt:
    based_on: standard
    times: 1/2
    rounding: down
    seeking: no
    hit: {0-5: 1-4, 6-10: 1-3, 11-20: 1-2, 21-30: 1}
    feedback: {0: 7 1/2}
  enveloping:
    based_on: standard
    arm: 2+2+8
    reserve: no
    times: 2
    envelops: evenly
    flight: {speed: 32}
  shotgun:
    arm: 2+2+8
    reserve: no
    launches: 3 PL-F
notes:
  - Every two points of phaser damage take one off the warhead.
  - It guides itself, has turn mode 1 and 3 ECCM, and may make one HET in 32 impulses.
  - With 2+2 paid, it may add 2 of reserve power and launch a type F at once.
---
weapon: PL-G
name: Type-G plasma torpedo
game: sfb
family: Plasma torpedoes
compare_with: PL-S
destroyed_on: torpedo (D4.21)
repair: 10 (D9.7)
provisional: [modes.shotgun.launches, modes.shotgun.reserve, modes.enveloping.reserve]
seeking: yes
pseudo: yes
rolling_delay: 2
fires_as: [PL-F]
damage_by_true_range: yes
ecm_for: {drone: 4 (FD1.52)}
ranges:     [0-10, 11-15, 16-18, 19, 20]
modes:
  standard:
    arm: 2+2+3
    hold: 1
    damage: [  20,    15,    10,  5,  1]
    flight: {speed: 32}
  bolt:
    based_on: standard
    times: 1/2
    rounding: down
    seeking: no
    hit: {0-5: 1-4, 6-10: 1-3, 11-20: 1-2, 21-30: 1}
    feedback: {0: 5}
  enveloping:
    based_on: standard
    arm: 2+2+6
    reserve: no
    times: 2
    envelops: evenly
    flight: {speed: 32}
  shotgun:
    arm: 2+2+6
    reserve: no
    launches: 2 PL-F
notes:
  - Every two points of phaser damage take one off the warhead.
  - It guides itself, has turn mode 1 and 3 ECCM, and may make one HET in 32 impulses.
  - With 2+2 paid, it may add 2 of reserve power and launch a type F at once.
---
weapon: PL-F
name: Type-F plasma torpedo
game: sfb
family: Plasma torpedoes
compare_with: PL-G
destroyed_on: torpedo (D4.21)
repair: 5 (D9.7)
seeking: yes
pseudo: yes
rolling_delay: 1
damage_by_true_range: yes
ecm_for: {drone: 4 (FD1.52)}
ranges:     [0-5, 6-10, 11-12, 13-14, 15]
modes:
  standard:
    arm: 1+1+3
    hold: 0 (FP2.41)
    hold_as_lesser: 1 (FP2.41)
    damage: [ 20,   15,    10,     5,  1]
    flight: {speed: 32}
  bolt:
    based_on: standard
    times: 1/2
    rounding: down
    seeking: no
    hit: {0-5: 1-4, 6-10: 1-3, 11-20: 1-2, 21-30: 1}
    feedback: {0: 5}
notes:
  - Every two points of phaser damage take one off the warhead.
  - It guides itself, has turn mode 1 and 3 ECCM, and may make one HET in 32 impulses.
---
weapon: PL-M
name: Type-M plasma torpedo
game: sfb
family: Plasma torpedoes
compare_with: PL-S
destroyed_on: torpedo (D4.21)
provisional: [ranges, modes.standard.damage, modes.bolt.feedback]
seeking: yes
pseudo: yes
unknown_energy: yes
damage_by_true_range: yes
ecm_for: {drone: 4 (FD1.52)}
ranges:     [0-10, 11-15, 16-20, 21-25, 26-28, 29, 30]
modes:
  standard:
    damage: [  40,    30,    20,    15,    10,  5,  1]
    flight: {speed: 32}
  bolt:
    based_on: standard
    times: 1/2
    rounding: down
    seeking: no
    hit: {0-5: 1-4, 6-10: 1-3, 11-20: 1-2, 21-30: 1}
    feedback: {0: 10}
notes:
  - Every two points of phaser damage take one off the warhead.
  - It guides itself, has turn mode 1 and 3 ECCM, and may make one HET in 32 impulses.
---
weapon: PL-D
name: Type-D plasma rack
game: sfb
family: Plasma torpedoes
compare_with: PL-F
destroyed_on: torpedo (D4.323)
provisional: [ranges, modes.standard.damage, modes.bolt.feedback]
seeking: yes
unknown_energy: yes
ammunition: {rounds: unknown}
damage_by_true_range: yes
ecm_for: {drone: 4 (FD1.52)}
ranges:     [0-5, 6-10, 11-12, 13-14, 15]
modes:
  standard:
    damage: [ 10,    8,     5,     2,  1]
    flight: {speed: 32}
  bolt:
    based_on: standard
    times: 1/2
    rounding: down
    seeking: no
    hit: {0-5: 1-4, 6-10: 1-3, 11-20: 1-2, 21-30: 1}
    feedback: {0: 2 1/2}
notes:
  - Every two points of phaser damage take one off the warhead.
  - It guides itself, has turn mode 1 and 3 ECCM, and may make one HET in 32 impulses.
reminders:
  - {text: See the rules for a type-D rack’s capacity and rate of fire.}
