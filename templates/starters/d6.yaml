# Change these ships or add your own, then run: bogey build
# To see every field and house rule, run: bogey rules d6
game: d6

# Take the # off a line to use it.
# paper: a4
# rules: {d6: {ties_succeed: yes}}

# Put quotes round text that has a # or a colon in it.
ships:
  - name: Second Chance
    like: YT-1300 Transport    # starts from this bundled ship
    player: yes                # its files go in the players folder
    operator: The co-pilot
    skill: 4D+1
    comms: 3D+2

  - name: Red Harrier
    passive: 20/0D
    scan: 40/1D
    search: 60/2D
    focus: 3/3D
    mask: 1D
    gm_notes: Waits among the asteroids, running silent.
