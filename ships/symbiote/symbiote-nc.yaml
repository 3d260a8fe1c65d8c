# A system and an arc of the library's own, and the ship that has them. See docs/reference/systems-and-arcs.md.
system: spore_vat
name: spore vat
label: VAT
game: sfb
family: system
destroyed_on: lab
section: aft
numbered: yes
arc: WAKE
energy: 2
form_line: Spore vats
track: {name: Spore clouds, each: 3}
tables:
  - title: Spore cloud
    rows:
      - [Range, 0–1, 2–3, 4–5]
      - [Kills a drone on, 1–5, 1–3, 1]
      - [ECM for the ship, 3, 2, 1]
    note: A vat with 2 energy may release one cloud a turn, at a target in its arc. The ECM lasts 8 impulses.
---
arc: WAKE
game: sfb
covers: [RA, row 60, row 300]
shown_on: ship
---
ship: symbiote-nc
name: Nursery Cruiser
type: NC
empire: Symbiote
game: sfb
points: 121
year: 173
size_class: 3
move_cost: 2/3
turn_mode: C
breakdown: 4-6
explosion: 13
docking: 6
command_rating: 5
data: {Brood: 3rd}
crew: 28
boarding_parties: 6
carries: [2 admin]
shields: [26, 24, 22, 22]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  center_hull: 12
  left_warp: 12
  right_warp: 12
  impulse: 3
  apr: 3
  battery: 3
  lab: 4
  transporter: 2
  tractor: 2
  shuttle: 2
  probe: 1
  spore_vat: 3
weapons:
  - 2 SVC FA
  - 2 SPP FX
  - 2 PH-3 WAKE
tracks: {Seedlings: 6}
hit_and_run: [Brood queen]
sensor: [6, 6, 4, 2, 0]
scanner: [0, 0, 2, 5, 9]
damage_control: [4, 4, 2, 2, 0]
excess_damage: 5
description: >-
  It carries the next generation of Symbiote hulls as seedlings, and covers its retreat with clouds of spores.
