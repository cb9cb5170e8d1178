name: Something in the belt
ruleset: mgt2
ships:
  - {ship: Long Listener, state: thrusting, active: yes}
  - {ship: Nightjar, state: dark, distance: 20k}
  - {ship: Light Fighter, state: drifting, distance: 50k, count: 4}
  - {ship: Old Kettle, state: broadcasting, distance: 1200k}
