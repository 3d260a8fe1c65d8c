craft: admin
name: Admin shuttle
game: sfb
kind: shuttle
speed: 6
damage: 6
weapons: [1 PH-3 360]
