empire: Symbiote
hull: cone
colour: "#2f6b3a"
emblem: spiral
always_carries: [SVC]
text: history.md
description: >-
  The Symbiote fly conical hulls, none larger than a heavy cruiser. Their sonic vacuum cannon take three
  turns to arm, and semi plasmatic phasers keep the enemy honest in between.
