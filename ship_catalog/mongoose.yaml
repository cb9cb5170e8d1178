# Figures from fan references, not the rulebooks. Where your own book differs, it wins.
game: mongoose
ships:
  - name: Scout/Courier
    tons: 100
    tl: 12
    thrust: 2
    sensors: military
    source: Fan references

  - name: Seeker
    tons: 100
    tl: 12
    thrust: 2
    sensors: military
    source: Fan references

  - name: Free Trader
    tons: 200
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references

  - name: Far Trader
    tons: 200
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references

  - name: Safari Ship
    tons: 200
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references

  - name: Yacht
    tons: 200
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references

  - name: Laboratory Ship
    tons: 400
    tl: 12
    thrust: 2
    sensors: improved
    source: Fan references

  - name: Patrol Corvette
    tons: 400
    tl: 12
    thrust: 4
    sensors: military
    source: Fan references

  - name: Mercenary Cruiser
    tons: 800
    tl: 12
    thrust: 3
    sensors: military
    source: Fan references

  - name: Subsidised Merchant
    tons: 400
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references; unconfirmed

  - name: Subsidised Liner
    tons: 600
    tl: 12
    thrust: 1
    sensors: civilian
    source: Fan references; unconfirmed

  - name: Light Fighter
    tons: 10
    tl: 12
    thrust: 6
    sensors: military
    source: Fan references; unconfirmed

  - name: Nightjar
    class: Stealth courier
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
    tons: 600
    tl: 9
    thrust: 1
    sensors: basic
    skill: unskilled
    source: An original design for Bogey

  - name: White Noise
    class: Electronic warfare escort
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
