ship: manitutanka-cv
like: manitutanka-ca
name: Strike Carrier
type: CV
points: 152/138
year: 171
crew: 48
boarding_parties: 10
deck_crews: 8
carries: [8 kestrel, 2 admin]
shields: [34, 28, 24, 22]
systems:
  aft_hull: 10
  lab: 2
  tractor: 3
  shuttle: 10
weapons:
  - 1 EC FA+L
  - 1 EC FA+R
  - 2 BLH FX
  - 1 BLH LS
  - 1 BLH RS
  - 2 BLL LS
  - 2 BLL RS
refits: []
notes:
  - The point value does not include the fighters.
description: >-
  A heavy cruiser that trades two cannon for a flight deck and eight fighters.
