# A club's own mission pack. docs/mission-packs.md describes every field.
id: harbour-war
version: 1
name: The Harbour War
rounds: 5
caps: { primary: 50, eachSecondary: 12, total: 100 }
battleReady: 10

missions:
  - id: the-docks
    name: The Docks
    primaries: [hold-the-quays]
    map:
      width: 60
      height: 44
      zones:
        a: [{ x: 0, y: 0 }, { x: 18, y: 0 }, { x: 18, y: 44 }, { x: 0, y: 44 }]
        b: [{ x: 42, y: 0 }, { x: 60, y: 0 }, { x: 60, y: 44 }, { x: 42, y: 44 }]
      markers:
        - { id: 1, x: 9.5, y: 22, zone: a }
        - { id: 2, x: 50.5, y: 22, zone: b }
        - { id: 3, x: 30, y: 22, centre: true }

primaries:
  - id: hold-the-quays
    name: Hold the Quays
    rules:
      - text: Markers held
        when: [command-or-final]
        rounds: [2, 3, 4, 5]
        count: { markers: { held: you } }
        points: 5
        max: 10

# With no `picks`, both players score every secondary.
secondaries:
  - id: sink-the-hulks
    name: Sink the Hulks
    rules:
      - text: Vehicles destroyed
        when: [round-end]
        count: { destroyed: { keywords: { any: [Vehicle] } } }
        points: 3
    caps: { round: 6 }
    deductions:
      - text: Your Warlord fell
        when: [battle-end]
        if: { destroyed: { own: true, keywords: { all: [Warlord] } } }
        points: 2
  - id: light-the-beacons
    name: Light the Beacons
    rules:
      - text: Beacons lit
        when: [battle-end]
        count: { fact: beacons, over: battle }
        table: [{ from: 1, points: 3 }, { from: 2, points: 7 }, { from: 3, points: 12 }]

facts:
  - id: beacons
    question: At which marker did you light a beacon this turn?
    type: markers
    asked: [turn-end]
    max: 1
    once: true
