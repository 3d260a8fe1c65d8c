weapon: DRN
name: Drone rack
game: fc
destroyed_on: drone
repair: 4 (5G)
arcs: none
seeking: yes
ammunition: {rounds: 4}
modes:
  standard:
    damage: 12
    flight: {speed: 24, destroyed_by: 4}
notes:
  - A drone flies for the rest of the turn of launch and three turns more.
---
weapon: ADD
name: Anti-drone
game: fc
rule: 4E
destroyed_on: drone
repair: 4 (5G)
provisional: [chart, ammunition.reload]
arcs: none
ammunition: {rounds: 12, reload: 4}
impulse_track: yes
shots: 8
refire: 1
ranges: [0]
modes:
  defensive:
    phase: defensive (1E2c)
    hit: 1-4
    damage: {drone: kill}
notes:
  - It fires before phasers, and only at drones that are aimed at its own ship.
  - Offensive fire and fire at shuttles differ between editions, and are not included here.
