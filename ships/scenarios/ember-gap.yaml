scenario: SL2
name: The Forcing of Ember Gap
game: sfb
year: 172
turns: 8
map: 42 x 26
text: ember-gap.md
description: >-
  A Wicasa squadron and its Manitutanka escort must mark the channel through the Shoals with beacons, and get
  out before the Symbiote’s allies close it. For two to four players. We made this scenario up for cardgen.
terrain:
  - {kind: asteroids, name: The Shoals, hex: [2002, 2304, 2602, 1924, 2222, 2524], radius: 3, note: "See (SL2.21)."}
  - {kind: planet, name: Cradle, hex: 2913, radius: 1, note: "See (SL2.22)."}
  - {kind: beacon, name: The three stations, hex: [1512, 2314, 3419], note: "None is laid yet (SL2.3)."}
  - {kind: exit, name: The far mouth, hex: 4209-4218, note: "See (SL2.41)."}
sides:
  - name: The Runners
    weapon_status: III
    objective: Lay the beacons and leave by the far mouth, for victory points (SL2.5).
    ships:
      - {ship: wicasa-ca+Torpedo=Long Patience, hex: 0313, facing: B, speed: 16}
      - {ship: wicasa-dd+Swivel=Thorn, hex: 0216, facing: B, speed: 16}
      - {ship: manitutanka-dd+Blaster=Plain Answer, hex: 0310, facing: C, speed: 16}
      - {ship: manitutanka-ff=Short Word, hex: 0310, facing: C, speed: 16}
  - name: The Wardens
    weapon_status: II
    objective: Keep the Gap dark and stop the Runners, for victory points (SL2.5).
    ships:
      - {ship: symbiote-ca+Reserve=Elder Shell, hex: 3311, facing: E, speed: 8}
      - {ship: symbiote-dd+Stern phaser=Tidewatch, hex: 3216, facing: F, speed: 8}
      - {ship: tartelles-dd+Plus=Due Notice, hex: 4102, facing: E, speed: 20, weapon_status: III, arrives: 3}
      - {ship: lan-ff+Phaser=Lantern, hex: 4125, facing: F, speed: 20, weapon_status: III, arrives: 3}
