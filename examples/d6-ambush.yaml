name: Ambush from behind
ruleset: d6
gm_notes: The shuttle is bait. While the operator searches ahead, the interceptors close from astern.
ships:
  - {ship: Quiet Margin, mode: search, arc: front}
  - ship: Lambda Shuttle
    mode: passive
    distance: 45
    bearing: 10
    set:
      transponder_name: Relief Flight Nine
      clues:
        - It calls for help, but shows no damage.
        - That transponder code was retired a year ago.
  - {ship: TIE Interceptor, count: 2, mode: search, distance: 55, bearing: back, movement: -11}
  - {ship: Carrack Cruiser, distance: 70, bearing: left, arrives: 4}
