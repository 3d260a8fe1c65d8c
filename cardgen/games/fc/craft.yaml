craft: admin
name: Shuttle
game: fc
kind: shuttle
speed: 8
damage: 6
provisional: [speed, damage]
