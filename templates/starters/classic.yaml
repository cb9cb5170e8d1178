# Change these ships or add your own, then run: bogey build
# To see every field and house rule, run: bogey rules ct-simple
game: classic

# Take the # off a line to use it.
# paper: a4
# rulesets: [ct-simple]
# rules: {ct-simple: {dm_cap: 6}}

# A scene says who is where. The tracker of every build offers it.
# If you rename or delete a ship below, change or delete it here too.
scenes:
  - name: Ambush in the rings
    ruleset: ct-simple
    gm_notes: The Harrier closes in silence until it is found.
    ships:
      - {ship: Second Chance, state: active}
      - {ship: Red Harrier, state: silent, distance: 70k, bearing: back, movement: -10k}

# Put quotes round text that has a # or a colon in it.
ships:
  - name: Second Chance
    like: Free Trader          # starts from this bundled ship
    player: yes                # its files go in the players directory
    operator: The navigator
    skills: Navigation-1, Pilot-2
    detect: 1

  - name: Red Harrier
    computer: 3
    sensors: military
    power_plant: H             # the Book 2 drive letter
    skills: Sensor Ops-2
    appears_as: Patrol cruiser # what the players' sensors report
    clues:                     # good rolls earn these, in order
      - It is matching your course.
      - Its naval markings have been painted over.
    gm_notes: Waits in the rings with its transponder off.
