# Change these ships or add your own, then run: bogey build
# To see every field and house rule, run: bogey rules d6
game: d6

# Take the # off a line to use it.
# paper: a4
# rules: {d6: {ties_succeed: yes}}

# A scene says who is where. The tracker of every build offers it.
# If you rename or delete a ship below, change or delete it here too.
scenes:
  - name: Ambush from behind
    ruleset: d6
    gm_notes: A Search of the front arc cannot find the Harrier.
    ships:
      - {ship: Second Chance, mode: search, arc: front}
      - {ship: Red Harrier, mode: passive, distance: 20, bearing: back, movement: -4}

# Put quotes round text that has a # or a colon in it.
ships:
  - name: Second Chance
    like: YT-1300 Transport    # starts from this bundled ship
    player: yes                # its files go in the players directory
    operator: The co-pilot
    skill: 4D+1
    comms: 3D+2

  - name: Red Harrier
    passive: 20/0D
    scan: 40/1D
    search: 60/2D
    focus: 3/3D
    mask: 1D
    appears_as: Light freighter  # what the players' sensors report
    transponder_name: Honest Profit
    clues:                     # good rolls earn these, in order
      - Its engines are far too big for its hull.
      - That transponder code belongs to a ship that was scrapped.
    gm_notes: Creeps up on freighters with only its passive sensors on.
