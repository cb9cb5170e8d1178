name: Something in the cave
ruleset: cold-dark
gm_notes: In bad conditions each success gives a third, so two successes find four of the seven.
when: {conditions: bad}
ships:
  - Pale Lantern
  - ship:
      name: Cave dwellers
      appears_as: Unknown life-forms
      clues:
        - They are warmer than the rock around them.
        - They move together, like a pack.
        - One of them is wearing a crew locator.
    count: 7
