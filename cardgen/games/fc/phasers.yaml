weapon: PH-1
name: Phaser-1
game: fc
destroyed_on: phaser
repair: 4 (5G)
paid_on_firing: yes
fires_as: [PH-3]
ranges:  [0, 1, 2, 3, 4, 5, 6-8, 9-15, 16-25]
modes:
  standard:
    arm: 1
    rolls:
      1: [9, 8, 7, 6, 5, 5, 4, 3, 2]
      2: [8, 7, 6, 5, 5, 4, 3, 2, 1]
      3: [7, 5, 5, 4, 4, 4, 3, 1, 0]
      4: [6, 4, 4, 4, 4, 3, 2, 0, 0]
      5: [5, 4, 4, 4, 3, 3, 1, 0, 0]
      6: [4, 4, 3, 3, 2, 2, 0, 0, 0]
---
weapon: PH-2
name: Phaser-2
game: fc
compare_with: PH-1
destroyed_on: phaser
repair: 4 (5G)
provisional: [ranges.16-25]      # that the last band ends at 25
paid_on_firing: yes
fires_as: [PH-3]
ranges:  [0, 1, 2, 3, 4-8, 9-15, 16-25]
modes:
  standard:
    arm: 1
    rolls:
      1: [6, 5, 5, 4, 3, 2, 1]
      2: [6, 5, 4, 4, 2, 1, 1]
      3: [6, 4, 4, 4, 1, 1, 0]
      4: [5, 4, 4, 3, 1, 0, 0]
      5: [5, 4, 3, 3, 0, 0, 0]
      6: [5, 3, 3, 3, 0, 0, 0]
---
weapon: PH-3
name: Phaser-3
game: fc
destroyed_on: phaser
repair: 4 (5G)
paid_on_firing: yes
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
game: fc
compare_with: PH-3
provisional: [chart, shots, modes.standard.arm]
shots: 4
modes:
  standard:
    arm: 1/4
---
weapon: PH-4
name: Phaser-4
game: fc
compare_with: PH-1
destroyed_on: phaser
repair: 4 (5G)
provisional: [modes.standard.arm, ranges.18-25]
bases_only: yes
paid_on_firing: yes
ranges:  [0-3, 4-5, 6, 7, 8, 9, 10, 11-13, 14-17, 18-25]
modes:
  standard:
    arm: 2
    rolls:
      1: [20, 20, 20, 15, 12, 10, 8, 6, 5, 4]
      2: [20, 20, 15, 12, 11,  9, 8, 6, 4, 3]
      3: [20, 15, 12, 11, 10,  8, 7, 5, 4, 2]
      4: [20, 15, 11, 10,  9,  8, 6, 4, 3, 1]
      5: [15, 12, 10,  9,  8,  7, 5, 3, 2, 0]
      6: [15, 10,  9,  8,  7,  6, 5, 3, 1, 0]
