ship: tartelles-cc
like: tartelles-ca
name: Command Cruiser
type: CC
points: 158
year: 166
explosion: 18
docking: 7
command_rating: 9
crew: 44
boarding_parties: 14
shields: [34, 28, 24, 24]
systems:
  flag_bridge: 2
  apr: 4
  transporter: 3
weapons:
  - 4 HDR FA
  - 2 BLH FX
  - 2 BLH LF+L
  - 2 BLH RF+R
  - 2 BLL 360
refits:
  - name: Wide mounts
    year: 172
    points: +4
    changes:
      - {replace: weapons, from: 2 BLH LF+L, to: 2 BLH LS}
      - {replace: weapons, from: 2 BLH RF+R, to: 2 BLH RS}
description: >-
  A heavy cruiser with a flag bridge, a third pair of heavy blasters and the reactors to feed them.
