name: Running the blockade
ruleset: d6
ships:
  - {ship: Quiet Margin, mode: passive, cover: asteroids}
  - {ship: Imperial I Star Destroyer, mode: search, distance: 90}
  - {ship: TIE/ln Fighter, mode: scan, distance: 18, count: 4}
  - {ship: Lambda Shuttle, state: silent, distance: 10}
