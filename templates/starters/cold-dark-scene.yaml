# A scene says who is where. The tracker of every build offers it.
# The first ship comes with Bogey. Put the name of your own in its place, or delete this file.
name: Something in the cave
ruleset: cold-dark
gm_notes: In bad conditions, two successes find four of the seven.
ships:
  - Pale Lantern
  - ship:                      # it need not be in the catalog
      name: Cave dwellers
      appears_as: Unknown life-forms
      clues: [They are warm., They move as a pack., One of them wears a crew locator.]
    count: 7
    conditions: bad
