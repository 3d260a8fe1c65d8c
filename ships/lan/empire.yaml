empire: Lan
hull: manta
colour: "#0f6470"
emblem: rings
always_carries: [EPC]
text: history.md
description: >-
  The Lan Commonwealth relies on the energy pulse cannon, whose damage does not fall with range. Its
  ships snipe with wide shots, and switch to pulsed fire if the enemy closes.
