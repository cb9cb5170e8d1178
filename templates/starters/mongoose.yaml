# Change these ships or add your own, then run: bogey build
# To see every field and house rule, run: bogey rules mgt2
game: mongoose

# Take the # off a line to use it.
# paper: a4
# rules: {mgt2: {stealth_tl: yes}}

# A scene says who is where. The tracker of every build offers it.
# If you rename or delete a ship below, change or delete it here too.
scenes:
  - name: The false merchant
    ruleset: mgt2
    gm_notes: The Harrier closes to Medium, then orders them to stand to.
    ships:
      - {ship: Second Chance, state: broadcasting}
      - {ship: Red Harrier, transponder: yes, distance: 50k, bearing: 35, movement: -10k}

# Put quotes round text that has a # or a colon in it.
ships:
  - name: Second Chance
    like: Free Trader          # starts from this bundled ship
    player: yes                # its files go in the players directory
    operator: The astrogator
    skill: 1                   # Electronics (sensors)
    edu: 9

  - name: Red Harrier
    tl: 13
    sensors: improved
    stealth: enhanced
    thrust: 4
    appears_as: Far trader     # what the players' sensors report, true or false
    transponder_name: Lady Margaret
    clues:                     # good scans earn these, in order
      - It runs far too hot for a merchant.
      - Those cargo doors are turret covers.
    gm_notes: A raider that poses as a merchant.
