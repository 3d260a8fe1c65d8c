weapon: PH-1
name: Phaser-1
game: sfb
rule: E2.0
destroyed_on: phaser (D4.21)
repair: 5 (D9.7)
capacitor: {shared: yes (H6), turns: 25}
salvo_group: phaser (E1.6)
fires_as: [PH-3 (E2.25)]
ranges:  [0, 1, 2, 3, 4, 5, 6-8, 9-15, 16-25, 26-50, 51-75]
modes:
  standard:
    arm: 1
    rolls:
      1: [9, 8, 7, 6, 5, 5, 4, 3, 2, 1, 1]
      2: [8, 7, 6, 5, 5, 4, 3, 2, 1, 1, 0]
      3: [7, 5, 5, 4, 4, 4, 3, 1, 0, 0, 0]
      4: [6, 4, 4, 4, 4, 3, 2, 0, 0, 0, 0]
      5: [5, 4, 4, 4, 3, 3, 1, 0, 0, 0, 0]
      6: [4, 4, 3, 3, 2, 2, 0, 0, 0, 0, 0]
---
weapon: PH-2
name: Phaser-2
game: sfb
rule: E2.0
compare_with: PH-1
destroyed_on: phaser (D4.21)
repair: 4 (D9.7)
capacitor: {shared: yes (H6), turns: 25}
salvo_group: phaser (E1.6)
fires_as: [PH-3 (E2.25)]
ranges:  [0, 1, 2, 3, 4-8, 9-15, 16-30, 31-50]
modes:
  standard:
    arm: 1
    rolls:
      1: [6, 5, 5, 4, 3, 2, 1, 1]
      2: [6, 5, 4, 4, 2, 1, 1, 0]
      3: [6, 4, 4, 4, 1, 1, 0, 0]
      4: [5, 4, 4, 3, 1, 0, 0, 0]
      5: [5, 4, 3, 3, 0, 0, 0, 0]
      6: [5, 3, 3, 3, 0, 0, 0, 0]
---
weapon: PH-3
name: Phaser-3
game: sfb
rule: E2.0
destroyed_on: phaser (D4.21)
repair: 2 (D9.7)
capacitor: {shared: yes (H6), turns: 25}
salvo_group: phaser (E1.6)
ranges:  [0, 1, 2, 3, 4-8, 9-15]
modes:
  standard:
    arm: 1/2
    rolls:
      1: [4, 4, 4, 3, 1, 1]
      2: [4, 4, 4, 2, 1, 0]
      3: [4, 4, 4, 1, 0, 0]
      4: [4, 4, 3, 0, 0, 0]
      5: [4, 3, 2, 0, 0, 0]
      6: [3, 3, 1, 0, 0, 0]
---
weapon: PH-G
like: PH-3
name: Gatling phaser
game: sfb
rule: E2.0
compare_with: PH-3
repair: 6 (D9.7)
shots: 4
refire: 0 (E1.5)
burst: {shots: 4 (E2.151), impulses: 8}
provisional: [burst]
modes:
  standard:
    arm: 1/4
---
weapon: PH-4
name: Phaser-4
game: sfb
rule: E2.0
compare_with: PH-1
destroyed_on: phaser (D4.21)
repair: 10 (D9.7)
bases_only: warn (E2.14)
capacitor: {shared: yes (H6), turns: 25}
salvo_group: phaser (E1.6)
fires_as: [PH-1 (E2.25), PH-2 (E2.25), PH-3 (E2.25)]
ranges:  [0-3, 4-5, 6, 7, 8, 9, 10, 11-13, 14-17, 18-25, 26-40, 41-70, 71-100]
modes:
  standard:
    arm: 2
    rolls:
      1: [20, 20, 20, 15, 12, 10, 8, 6, 5, 4, 3, 2, 1]
      2: [20, 20, 15, 12, 11,  9, 8, 6, 4, 3, 2, 1, 0]
      3: [20, 15, 12, 11, 10,  8, 7, 5, 4, 2, 1, 0, 0]
      4: [20, 15, 11, 10,  9,  8, 6, 4, 3, 1, 0, 0, 0]
      5: [15, 12, 10,  9,  8,  7, 5, 3, 2, 0, 0, 0, 0]
      6: [15, 10,  9,  8,  7,  6, 5, 3, 1, 0, 0, 0, 0]
