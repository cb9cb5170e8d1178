# Figures from fan references, not the rulebooks. Where your own book differs, it wins.
game: classic
ships:
  - name: Scout/Courier
    class: Type S
    appears_as: Scout/courier
    tons: 100
    thrust: 2
    power_plant: A
    computer: 1bis
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Free Trader
    class: Type A
    appears_as: Free trader
    tons: 200
    thrust: 1
    power_plant: A
    computer: 1
    sensors: standard
    source: Fan references

  - name: Far Trader
    class: Type A2
    appears_as: Far trader
    tons: 200
    thrust: 1
    power_plant: B
    computer: 1bis
    sensors: standard
    source: Fan references

  - name: Subsidized Merchant
    class: Type R
    appears_as: Subsidized merchant
    tons: 400
    thrust: 1
    power_plant: C
    computer: 1
    sensors: standard
    source: Fan references

  - name: Subsidized Liner
    class: Type M
    appears_as: Subsidized liner
    tons: 600
    thrust: 1
    power_plant: J
    computer: 3
    sensors: standard
    source: Fan references

  - name: Yacht
    class: Type Y
    appears_as: Yacht
    tons: 200
    thrust: 1
    power_plant: A
    computer: 1
    sensors: standard
    source: Fan references

  - name: Safari Ship
    class: Type K
    appears_as: Safari ship
    tons: 200
    thrust: 1
    power_plant: B
    computer: 1bis
    sensors: standard
    source: Fan references

  - name: Patrol Cruiser
    class: Type T
    appears_as: Patrol cruiser
    tons: 400
    thrust: 4
    power_plant: H
    computer: 3
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Mercenary Cruiser
    class: Type C
    appears_as: Mercenary cruiser
    tons: 800
    thrust: 3
    power_plant: M
    computer: 5
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Express Boat Tender
    class: Type XT
    appears_as: Express boat tender
    tons: 1000
    thrust: 1
    power_plant: H
    computer: 3
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Lab Ship
    class: Type L
    appears_as: Laboratory ship
    tons: 400
    thrust: 1
    power_plant: D
    computer: 2
    sensors: standard
    source: Fan references; unconfirmed

  - name: Seeker
    class: Type J
    appears_as: Seeker
    tons: 100
    thrust: 2
    power_plant: A
    computer: 1bis
    sensors: standard
    source: Fan references; unconfirmed

  - name: Corsair
    class: Type P
    appears_as: Corsair
    tons: 400
    thrust: 3
    power_plant: F
    computer: 2
    sensors: standard
    source: Fan references; unconfirmed

  - name: Donosev Survey Scout
    appears_as: Survey scout
    tons: 400
    thrust: 2
    power_plant: F
    computer: 5
    sensors: military
    active_array: challenging
    source: Fan references; unconfirmed

  - name: Express Boat
    class: Type X
    appears_as: Express boat
    tons: 100
    thrust: 0
    computer: 4
    sensors: military
    active_array: challenging
    source: Fan references

  - name: System Defense Boat
    class: Type SB
    appears_as: System defense boat
    tons: 400
    thrust: 6
    computer: 5fib
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Fighter
    appears_as: Fighter
    tons: 10
    thrust: 6
    computer: 1
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Adroit Pursuit
    like: Far Trader
    class: Type A2
    appears_as: Far trader
    player: yes
    operator: Luukhan Pershiire
    skills: Navigation-2
    detect: 1
    programs: Maneuver, Target, Gunner Interact
    source: The worked example in Supplement Four's sensor rules
