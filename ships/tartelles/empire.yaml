empire: Tartelles
hull: wedge
colour: "#1f4e79"
emblem: chevron
always_carries: [HDR]
never_carries: [PH-1, PH-2, PH-3, PH-4, PH-G]
text: history.md
description: >-
  Tartelles ships are built around the heavy disruptor, with blasters where others have phasers. They
  spend one turn arming behind a strong forward shield and the next closing to fire.
