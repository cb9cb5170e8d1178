name: Convoy at the ice moon
ruleset: mgt2
when: {dm: -1}
ships:
  - {ship: Long Listener, state: thrusting, when: {edge: boon}}
  - {ship: Far Trader, name: Old Faithful, side: ours, distance: -5k, state: broadcasting}
  - {ship: Nightjar, distance: long, state: dark, set: {skill: 3}}
  - {ship: Light Fighter, distance: 50k, count: 4, distances: {Old Faithful: 30k}}
