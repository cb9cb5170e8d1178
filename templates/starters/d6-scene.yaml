# A scene says who is where. The tracker of every build offers it.
# These ships come with Bogey. Put the names of your own in their place, or delete this file.
name: Ambush from behind
ruleset: d6
gm_notes: A Search of the front arc cannot find the fighter.
ships:
  - {ship: YT-1300 Transport, mode: search, arc: front}
  - {ship: TIE/ln Fighter, mode: passive, distance: 20, bearing: back, movement: -4}
