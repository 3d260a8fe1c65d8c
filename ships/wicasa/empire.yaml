empire: Wicasa
hull: spindle
colour: "#5b2a7a"
emblem: trident
text: history.md
description: >-
  The Wicasa use blasters in place of phasers. These designs carry many of them, backed by plasma
  torpedoes that herd an opponent into a broadside.
