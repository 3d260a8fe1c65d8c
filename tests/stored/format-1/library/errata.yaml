erratum: E-1
date: 2026-03-01
why: A stored erratum, with each verb.
changes:
  - {weapon: HDR, set: modes.standard.damage.3-4, from: 7, to: 6}
  - {ship: tartelles-ca, add: systems.lab, value: 2}
  - {ship: tartelles-ca, remove: notes}
  - {ship: aurora-bc, replace: weapons, from: 2 PH-3 360, to: 2 PH-2 360}
