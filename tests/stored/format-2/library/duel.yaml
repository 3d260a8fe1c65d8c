scenario: S1
name: Duel
game: sfb
text: duel.md
sides:
  - {name: Blue, ships: [{ship: test-ca=Ajax, hex: "0101", facing: B, speed: 10}]}
  - {name: Red, ships: [{ship: test-cv+K, hex: "2020", facing: F}]}
