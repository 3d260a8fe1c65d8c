weapon: TM
name: Tachyon missile launcher
game: fc
chart: none
arcs: none
boxes: rack
seeking: yes
repair: 4 (5G)
