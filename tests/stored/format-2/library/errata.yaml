erratum: E-1
date: 2026-02-01
why: An erratum that the stored build has.
changes:
  - {clause: E9.4, remove: text}
  - {clause: E9.35, add: text, value: "**Webs:** It fires through them."}
---
erratum: E-2
date: 2026-03-01
why: An erratum that came after it.
changes:
  - {weapon: PK, set: modes.standard.damage.3-4, from: 7, to: 6}
  - {ship: test-ca, add: systems.lab, value: 2}
  - {clause: E9.3, replace: text, from: "drones, shuttles", to: shuttles}
  - {craft: dart, set: speed, from: 12, to: 15}
  - {system: mine_layer, set: label, to: MINES}
  - {arc: BFX, add: covers, value: LR}
  - {scenario: S1, set: name, to: Last Duel}
---
erratum: E-3
date: 2026-04-01
rule: E9.21
why: Reserve power may be used.
