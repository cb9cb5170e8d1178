# A scene says who is where. The tracker of every build offers it.
# These ships come with Bogey. Put the names of your own in their place, or delete this file.
name: The false merchant
ruleset: mgt2
gm_notes: The corvette closes to Medium, then orders them to stand to.
ships:
  - {ship: Free Trader, state: broadcasting}
  - ship: Patrol Corvette
    transponder: yes
    distance: 50k
    bearing: 35
    movement: -10k
    set:                       # its disguise, for this scene only
      appears_as: Far trader
      transponder_name: Lady Margaret
