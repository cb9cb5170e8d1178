# Figures from fan references, not the rulebooks. Where your own book differs, it wins.
game: d6
ships:
  - name: X-wing
    scale: starfighter
    passive: 25/0D
    scan: 50/1D
    search: 75/2D
    focus: 3/4D
    source: Fan references

  - name: Y-wing
    scale: starfighter
    passive: 20/0D
    scan: 35/1D
    search: 40/2D
    focus: 2/3D
    source: Fan references

  - name: A-wing
    scale: starfighter
    passive: 30/0D
    scan: 50/1D
    search: 75/2D
    focus: 4/4D+1
    source: Fan references

  - name: B-wing
    scale: starfighter
    passive: 30/0D
    scan: 50/1D
    search: 75/2D
    focus: 4/4D+1
    source: Fan references

  - name: Z-95 Headhunter
    scale: starfighter
    passive: 15/0D
    scan: 25/1D
    search: 40/2D
    focus: 1/2D
    source: Fan references

  - name: TIE/ln Fighter
    scale: starfighter
    passive: 20/0D
    scan: 40/1D
    search: 60/2D
    focus: 3/3D
    source: Fan references

  - name: TIE Bomber
    scale: starfighter
    passive: 20/0D
    scan: 35/1D
    search: 50/2D
    focus: 3/2D+2
    source: Fan references

  - name: TIE Interceptor
    scale: starfighter
    passive: 25/1D
    scan: 40/2D
    search: 60/3D
    focus: 4/3D+2
    source: Fan references

  - name: YT-1300 Transport
    scale: starfighter
    passive: 10/0D
    scan: 25/1D
    search: 40/2D
    focus: 2/3D
    source: Fan references

  - name: Millennium Falcon
    scale: starfighter
    passive: 30/1D
    scan: 60/2D
    search: 75/3D
    focus: 4/4D
    skill: 4D+2
    source: Fan references

  - name: Lambda Shuttle
    scale: starfighter
    passive: 20/0D
    scan: 40/1D
    search: 80/2D
    focus: 4/2D+2
    source: Fan references; unconfirmed

  - name: Corellian Gunship
    scale: capital
    passive: 20/0D
    scan: 40/0D
    search: 80/1D
    focus: 2/2D
    skill: 3D
    source: Fan references

  - name: CR90 Corvette
    scale: capital
    passive: 40/1D
    scan: 80/2D
    search: 100/3D
    focus: 5/4D
    skill: 3D+1
    source: Fan references

  - name: Carrack Cruiser
    scale: capital
    passive: 30/0D
    scan: 50/1D
    search: 100/2D
    focus: 4/3D
    skill: 4D+1
    source: Fan references

  - name: MC80 Star Cruiser
    scale: capital
    passive: 40/1D
    scan: 60/2D
    search: 120/3D
    focus: 5/4D
    skill: 3D+1
    source: Fan references

  - name: Victory II Star Destroyer
    scale: capital
    passive: 40/1D
    scan: 70/2D
    search: 150/3D
    focus: 4/3D+2
    skill: 3D+2
    source: Fan references

  - name: Imperial I Star Destroyer
    scale: capital
    passive: 50/1D
    scan: 100/3D
    search: 200/4D
    focus: 6/4D+2
    skill: 4D
    source: Fan references; unconfirmed

  - name: Quiet Margin
    class: Modified light freighter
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
