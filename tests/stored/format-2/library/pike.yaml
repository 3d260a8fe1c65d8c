weapon: PK
name: Ion pike
game: sfb
rule: E9.0
text: pike.md
destroyed_on: torpedo
ranges: [0-2, 3-4]
modes:
  standard: {arm: 2+2 (E9.21), hold: 1 (E9.22), hit: [1-5, 1-3], damage: [9, 7]}
