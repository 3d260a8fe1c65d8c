weapon: TM
name: Tachyon missile launcher
game: fc
chart: none
arcs: none
boxes: rack
seeking: yes
as_target: tachyon_missile
to_kill: 12 (4ΩM3)
provisional: [to_kill]
repair: 4 (5G)
description: A launcher for large seeking missiles. Take each missile's speed and warhead from your rulebook, and write them in the launch record.
notes:
  - The 12 points are from the example in 4ΩM3, which is of a missile of era T. For another era, see your rulebook.
  - An anti-drone treats a missile as a shuttle, and a short-range cannon treats it as a drone (4ΩM1e).
  - A short-range cannon scores 8 on a missile in defensive fire (4ΩM2c), and 6 in offensive fire (4ΩM3b).
  - A launcher cannot share a rack with a short-range cannon (4ΩM1b).
