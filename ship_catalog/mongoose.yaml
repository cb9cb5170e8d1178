# Figures from fan references, not the rulebooks. Where your own book differs, it wins.
game: mongoose
ships:
  - name: Scout/Courier
    appears_as: Scout/courier
    tons: 100
    tl: 12
    thrust: 2
    sensors: military
    source: Fan references

  - name: Seeker
    appears_as: Seeker
    tons: 100
    tl: 12
    thrust: 2
    sensors: military
    source: Fan references

  - name: Free Trader
    appears_as: Free trader
    tons: 200
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references

  - name: Far Trader
    appears_as: Far trader
    tons: 200
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references

  - name: Safari Ship
    appears_as: Safari ship
    tons: 200
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references

  - name: Yacht
    appears_as: Yacht
    tons: 200
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references

  - name: Laboratory Ship
    appears_as: Laboratory ship
    tons: 400
    tl: 12
    thrust: 2
    sensors: improved
    source: Fan references

  - name: Patrol Corvette
    appears_as: Patrol corvette
    tons: 400
    tl: 12
    thrust: 4
    sensors: military
    source: Fan references

  - name: Mercenary Cruiser
    appears_as: Mercenary cruiser
    tons: 800
    tl: 12
    thrust: 3
    sensors: military
    source: Fan references

  - name: Subsidised Merchant
    appears_as: Subsidised merchant
    tons: 400
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references; unconfirmed

  - name: Subsidised Liner
    appears_as: Subsidised liner
    tons: 600
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references; unconfirmed

  - name: Light Fighter
    appears_as: Light fighter
    tons: 10
    tl: 12
    thrust: 6
    sensors: military
    source: Fan references; unconfirmed

  - name: Nightjar
    class: Stealth courier
    appears_as: Courier
    tons: 200
    tl: 14
    thrust: 4
    sensors: military
    countermeasures: suite
    stealth: enhanced
    skill: 1
    comms: 1
    gm_notes: Opens the range as soon as it is found, to break contact.
    source: An original design for Bogey

  - name: Long Listener
    class: Deep survey picket
    appears_as: Survey ship
    player: yes
    tons: 300
    tl: 13
    thrust: 2
    sensors: advanced
    skill: 1
    edu: 10
    int: 8
    notes: Half of her hull is antenna.
    source: An original design for Bogey

  - name: Old Kettle
    class: Ore hauler
    appears_as: Ore hauler
    tons: 600
    tl: 9
    thrust: 1
    sensors: basic
    skill: unskilled
    source: An original design for Bogey

  - name: White Noise
    class: Electronic warfare escort
    appears_as: Escort
    tons: 400
    tl: 15
    thrust: 5
    sensors: advanced
    signal_processing: enhanced
    countermeasures: military
    skill: 2
    comms: 2
    int: 9
    source: An original design for Bogey
