ship: lan-sc
like: lan-dd
name: Scout
type: SC
points: 110/84
year: 162
systems:
  apr: 4
  lab: 4
  special_sensor: 2
weapons:
  - 1 EPC FA
  - 2 PH-1 FX
  - 1 PH-3 LS
  - 1 PH-3 RS
destroyed_on: {special_sensor: [torpedo, phaser]}
refits: []
description: >-
  A destroyer with special sensors in place of two cannon. It is costly to build and poor in a duel, but
  no squadron sails without one.
