# Figures from fan references, not the rulebooks. Where your own book differs, it wins.
game: classic
ships:
  - name: Scout/Courier
    class: Type S
    tons: 100
    thrust: 2
    power_plant: A
    computer: 1bis
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Free Trader
    class: Type A
    tons: 200
    thrust: 1
    power_plant: A
    computer: 1
    sensors: standard
    source: Fan references

  - name: Far Trader
    class: Type A2
    tons: 200
    thrust: 1
    power_plant: B
    computer: 1bis
    sensors: standard
    source: Fan references

  - name: Subsidized Merchant
    class: Type R
    tons: 400
    thrust: 1
    power_plant: C
    computer: 1
    sensors: standard
    source: Fan references

  - name: Subsidized Liner
    class: Type M
    tons: 600
    thrust: 1
    power_plant: J
    computer: 3
    sensors: standard
    source: Fan references

  - name: Yacht
    class: Type Y
    tons: 200
    thrust: 1
    power_plant: A
    computer: 1
    sensors: standard
    source: Fan references

  - name: Safari Ship
    class: Type K
    tons: 200
    thrust: 1
    power_plant: B
    computer: 1bis
    sensors: standard
    source: Fan references

  - name: Patrol Cruiser
    class: Type T
    tons: 400
    thrust: 4
    power_plant: H
    computer: 3
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Mercenary Cruiser
    class: Type C
    tons: 800
    thrust: 3
    power_plant: M
    computer: 5
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Express Boat Tender
    class: Type XT
    tons: 1000
    thrust: 1
    power_plant: H
    computer: 3
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Lab Ship
    class: Type L
    tons: 400
    thrust: 1
    power_plant: D
    computer: 2
    sensors: standard
    source: Fan references; unconfirmed

  - name: Seeker
    class: Type J
    tons: 100
    thrust: 2
    power_plant: A
    computer: 1bis
    sensors: standard
    source: Fan references; unconfirmed

  - name: Corsair
    class: Type P
    tons: 400
    thrust: 3
    power_plant: F
    computer: 2
    sensors: standard
    source: Fan references; unconfirmed

  - name: Donosev Survey Scout
    tons: 400
    thrust: 2
    power_plant: F
    computer: 5
    sensors: military
    active_array: challenging
    source: Fan references; unconfirmed

  - name: Express Boat
    class: Type X
    tons: 100
    thrust: 0
    computer: 4
    sensors: military
    active_array: challenging
    source: Fan references

  - name: System Defense Boat
    class: Type SB
    tons: 400
    thrust: 6
    computer: 5fib
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Fighter
    tons: 10
    thrust: 6
    computer: 1
    sensors: military
    active_array: challenging
    source: Fan references

  - name: Adroit Pursuit
    like: Far Trader
    class: Type A2
    player: yes
    operator: Luukhan Pershiire
    skills: Navigation-2
    detect: 1
    programs: Maneuver, Target, Gunner Interact
    source: The worked example in Supplement Four's sensor rules
