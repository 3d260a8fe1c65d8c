empire: Aurora
hull: saucer
colour: "#8c1d2f"
emblem: sun
text: history.md
description: >-
  The Auroran Navy pairs photons and phasers with the short-range cannon, its answer to neighbours who
  fire tachyon missiles. Its cards are for Federation Commander, in both scales.
