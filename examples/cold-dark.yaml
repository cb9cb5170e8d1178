name: The raider runs
ruleset: cold-dark
when: {conditions: slight}
ships:
  - {ship: Pale Lantern, tail: plain}
  - {ship: Raider, tail: hidden, count: 2}
  - {ship: Grit Mule, tail: marked}
