# A scene says who is where. The tracker of every build offers it.
# These ships come with Bogey. Put the names of your own in their place, or delete this file.
name: Ambush in the rings
ruleset: ct-simple
gm_notes: The corsair closes in silence until it is found.
ships:
  - {ship: Free Trader, state: active}
  - {ship: Corsair, state: silent, distance: 70k, bearing: back, movement: -10k}
