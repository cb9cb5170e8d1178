# Change these ships or add your own, then run: bogey build
# To see every field and house rule, run: bogey rules cold-dark
game: cold-dark

# Take the # off a line to use it.
# paper: a4
# rules: {cold-dark: {advanced_always_rolls: yes}}

# A scene says who is where. The tracker of every build offers it.
# If you rename or delete a ship below, change or delete it here too.
scenes:
  - name: Something in the cave
    ruleset: cold-dark
    gm_notes: In bad conditions, two successes find four of the seven.
    when: {conditions: bad}
    ships:
      - Second Chance
      - ship:                  # it need not be in the catalog
          name: Cave dwellers
          appears_as: Unknown life-forms
          clues: [They are warm., They move as a pack., One of them wears a crew locator.]
        count: 7

# Put quotes round text that has a # or a colon in it.
ships:
  - name: Second Chance
    player: yes                # its files go in the players directory
    operator: The science officer
    scanner_type: advanced
    attention: 3
    brains: 3
    scanners: 2

  - name: Red Harrier
    scanner_type: simple
    brains: 3
    scanners: 1
    appears_as: Raider         # what the players' scanner reports
    gm_notes: Calls for help as soon as it is seen.
