# Change these ships or add your own, then run: bogey build
# To see every field and house rule, run: bogey rules ct-simple
game: classic

# Take the # off a line to use it.
# paper: a4
# rulesets: [ct-simple]
# rules: {ct-simple: {dm_cap: 6}}

# Put quotes round text that has a # or a colon in it.
ships:
  - name: Second Chance
    like: Free Trader          # starts from this bundled ship
    player: yes                # its files go in the players folder
    operator: The navigator
    skills: Navigation-1, Pilot-2
    detect: 1

  - name: Red Harrier
    computer: 3
    sensors: military
    power_plant: H             # the Book 2 drive letter
    skills: Sensor Ops-2
    gm_notes: Waits in the rings with its transponder off.
