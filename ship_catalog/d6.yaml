# Figures from fan references, not the rulebooks. Where your own book differs, it wins.
game: d6
ships:
  - name: X-wing
    appears_as: X-wing starfighter
    space: 8
    scale: starfighter
    passive: 25/0D
    scan: 50/1D
    search: 75/2D
    focus: 3/4D
    source: Fan references

  - name: Y-wing
    appears_as: Y-wing starfighter
    space: 7
    scale: starfighter
    passive: 20/0D
    scan: 35/1D
    search: 40/2D
    focus: 2/3D
    source: Fan references

  - name: A-wing
    appears_as: A-wing starfighter
    space: 12
    scale: starfighter
    passive: 30/0D
    scan: 50/1D
    search: 75/2D
    focus: 4/4D+1
    source: Fan references

  - name: B-wing
    appears_as: B-wing starfighter
    space: 6
    scale: starfighter
    passive: 30/0D
    scan: 50/1D
    search: 75/2D
    focus: 4/4D+1
    source: Fan references

  - name: Z-95 Headhunter
    appears_as: Z-95 Headhunter
    space: 7
    scale: starfighter
    passive: 15/0D
    scan: 25/1D
    search: 40/2D
    focus: 1/2D
    source: Fan references

  - name: TIE/ln Fighter
    appears_as: TIE fighter
    space: 10
    scale: starfighter
    passive: 20/0D
    scan: 40/1D
    search: 60/2D
    focus: 3/3D
    source: Fan references

  - name: TIE Bomber
    appears_as: TIE bomber
    space: 6
    scale: starfighter
    passive: 20/0D
    scan: 35/1D
    search: 50/2D
    focus: 3/2D+2
    source: Fan references

  - name: TIE Interceptor
    appears_as: TIE interceptor
    space: 11
    scale: starfighter
    passive: 25/1D
    scan: 40/2D
    search: 60/3D
    focus: 4/3D+2
    source: Fan references

  - name: YT-1300 Transport
    appears_as: YT-1300 light freighter
    space: 4
    scale: starfighter
    passive: 10/0D
    scan: 25/1D
    search: 40/2D
    focus: 2/3D
    source: Fan references

  - name: Millennium Falcon
    appears_as: YT-1300 light freighter
    space: 8
    scale: starfighter
    passive: 30/1D
    scan: 60/2D
    search: 75/3D
    focus: 4/4D
    skill: 4D+2
    source: Fan references

  - name: Lambda Shuttle
    appears_as: Lambda-class shuttle
    space: 5
    scale: starfighter
    passive: 20/0D
    scan: 40/1D
    search: 80/2D
    focus: 4/2D+2
    source: Fan references; unconfirmed

  - name: Corellian Gunship
    appears_as: Corellian gunship
    space: 7
    scale: capital
    passive: 20/0D
    scan: 40/0D
    search: 80/1D
    focus: 2/2D
    skill: 3D
    source: Fan references

  - name: CR90 Corvette
    appears_as: Corellian corvette
    space: 6
    scale: capital
    passive: 40/1D
    scan: 80/2D
    search: 100/3D
    focus: 5/4D
    skill: 3D+1
    source: Fan references

  - name: Carrack Cruiser
    appears_as: Carrack-class cruiser
    space: 8
    scale: capital
    passive: 30/0D
    scan: 50/1D
    search: 100/2D
    focus: 4/3D
    skill: 4D+1
    source: Fan references

  - name: MC80 Star Cruiser
    appears_as: Mon Calamari star cruiser
    space: 6
    scale: capital
    passive: 40/1D
    scan: 60/2D
    search: 120/3D
    focus: 5/4D
    skill: 3D+1
    source: Fan references

  - name: Victory II Star Destroyer
    appears_as: Victory-class Star Destroyer
    space: 6
    scale: capital
    passive: 40/1D
    scan: 70/2D
    search: 150/3D
    focus: 4/3D+2
    skill: 3D+2
    source: Fan references

  - name: Imperial I Star Destroyer
    appears_as: Imperial-class Star Destroyer
    space: 6
    scale: capital
    passive: 50/1D
    scan: 100/3D
    search: 200/4D
    focus: 6/4D+2
    skill: 4D
    source: Fan references; unconfirmed

  - name: Quiet Margin
    class: Modified light freighter
    appears_as: Light freighter
    player: yes
    scale: starfighter
    passive: 20/0D
    scan: 40/1D
    search: 60/2D
    focus: 3/3D
    mask: 2D
    skill: 4D+1
    comms: 3D+2
    space: 6
    notes: A smuggler with a sensor mask that appears on no manifest.
    source: An original design for Bogey
