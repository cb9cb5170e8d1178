game: cold-dark
ships:
  - name: Archimedes Survey Ship
    appears_as: Survey ship
    scanner_type: advanced
    attention: 3
    brains: 2
    scanners: 2
    source: Pool from an example in the scanner rules; the split is ours

  - name: Deep Space Survey Ship
    appears_as: Deep space survey ship
    scanner_type: advanced
    attention: 2
    brains: 3
    scanners: 2
    source: Pool from an example in the scanner rules; the split is ours

  - name: Raider
    appears_as: Raider
    scanner_type: advanced
    attention: 2
    brains: 2
    scanners: 3
    gm_notes: Calls for backup unless it is jammed.
    source: Pool from an example in the scanner rules; the split is ours

  - name: Pale Lantern
    class: Salvage tender
    appears_as: Salvage tender
    player: yes
    scanner_type: advanced
    attention: 3
    brains: 4
    scanners: 2
    notes: Her scanner is the newest thing aboard.
    source: An original design for Bogey

  - name: Grit Mule
    class: Ore barge
    appears_as: Ore barge
    scanner_type: simple
    attention: 2
    brains: 2
    scanners: 0
    source: An original design for Bogey
