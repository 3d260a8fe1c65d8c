# Example errata. Each is against a chart, a ship or a reading of our own, and none is a designer's. See docs/how-to/errata.md.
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
---
erratum: SF-3
date: 2026-12-01
why: >-
  Our wording let an electron cannon fire on the last impulse of one turn and again on the first of the next.
  The delay is our own reading, and the designer’s rule is untouched.
changes:
  - {clause: E03TH.31, replace: text, from: within a turn, to: even across the end of a turn}
---
erratum: SF-4
date: 2026-12-14
rule: E07TH.51
why: >-
  An energy pulse cannon with an unfired standard load may be raised to pulsed fire from reserve power, by
  paying only the difference. This is our reading, not the designer’s.
