# Two example errata, against a provisional chart and a ship of this library's own. See docs/errata.md.
erratum: SF-1
date: 2026-09-15
why: >-
  A hit from the sonic vacuum cannon lost almost nothing at its longest range, which rewarded a Symbiote
  captain for never closing.
changes:
  - {weapon: SVC, set: modes.standard.damage.13-22, from: 10, to: 8}
---
erratum: SF-2
date: 2026-11-02
why: >-
  Fighting at knife range calls for reserve power, so the Manitutanka cruiser hull gains two batteries. The
  Strike Carrier is built on that hull, and gains them too.
changes:
  - {ship: manitutanka-ca, set: systems.battery, from: 4, to: 6}
