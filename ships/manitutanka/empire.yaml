empire: Manitutanka
hull: hammerhead
colour: "#8a3b12"
emblem: bolt
always_carries: [EC]
text: history.md
description: >-
  The electron cannon fires up to four times a turn from its own capacitor. Manitutanka captains stay
  close and keep their bows on the enemy, wearing a shield down shot by shot.
