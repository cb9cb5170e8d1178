name: Ambush at the gas giant
ruleset: ct-simple
ships:
  - {ship: Adroit Pursuit, state: active}
  - {ship: Corsair, state: silent-orbit, distance: 60k}
  - {ship: Fighter, distance: 300k, count: 6}
