name: The false merchant
ruleset: mgt2
gm_notes: The corvette waits until they are within Medium, then calls in its fighters.
ships:
  - {ship: Long Listener, state: thrusting}
  - ship: Patrol Corvette
    state: broadcasting
    distance: 50k
    bearing: 35
    movement: -10k
    set:
      appears_as: Subsidised merchant
      transponder_name: Lady Margaret
      clues:
        - It runs far too hot for a merchant.
        - Those cargo doors are turret covers.
  - {ship: Nightjar, state: dark, distance: long, bearing: back, harder_to_find: 2}
  - {ship: Light Fighter, count: 4, distance: 30k, bearing: 35, arrives: later}
