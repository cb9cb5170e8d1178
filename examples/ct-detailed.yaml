name: Customs at the jump limit
ruleset: ct-detailed
ships:
  - {ship: Adroit Pursuit, array: passive}
  - {ship: Patrol Cruiser, array: active, distance: 400k}
  - {ship: Seeker, distance: 120k, count: 3}
