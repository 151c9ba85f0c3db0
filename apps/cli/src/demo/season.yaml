# The demo league. Its players are fictional, and its dates are moved so that the season ends as it is seeded.
league: The Cindral Reach Crusade
visibility: public
confirmationHours: 8760
steps:
  - { do: force, name: Ashen Host, faction: NECRONS, player: Ada Demo }
  - do: unit
    force: Ashen Host
    name: Senekh the Unsleeping
    datasheet: Overlord
    points: 85
    models: 1
    keywords: [CHARACTER, INFANTRY]
    weapons: [Staff of light]
  - do: requisition
    force: Ashen Host
    name: renowned-heroes
    unit: Senekh the Unsleeping
    enhancement: Crown of Cinders
    points: 100
  - do: unit
    force: Ashen Host
    name: The Dust Phalanx
    datasheet: Necron Warriors
    points: 90
    models: 10
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Gauss flayer]
  - do: unit
    force: Ashen Host
    name: The Cinder Guard
    datasheet: Immortals
    points: 150
    models: 10
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Tesla carbine]
  - do: unit
    force: Ashen Host
    name: Wardens of the Ninth Tomb
    datasheet: Lychguard
    points: 170
    models: 10
    keywords: [INFANTRY]
    weapons: [Warscythe]
  - do: unit
    force: Ashen Host
    name: The Long Silence
    datasheet: Doomsday Ark
    points: 200
    models: 1
    keywords: [VEHICLE]
    weapons: [Doomsday cannon]
  - do: unit
    force: Ashen Host
    name: Ember Wings
    datasheet: Tomb Blades
    points: 150
    models: 6
    keywords: [MOUNTED]
    weapons: [Twin gauss blaster]

  - { do: force, name: Rustjaw Mob, faction: ORKS, player: Bram Sample }
  - do: unit
    force: Rustjaw Mob
    name: Rustjaw
    datasheet: Warboss
    points: 75
    models: 1
    keywords: [CHARACTER, INFANTRY]
    weapons: [Power klaw]
  - do: unit
    force: Rustjaw Mob
    name: Da Lads
    datasheet: Boyz
    points: 85
    models: 10
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Choppa]
  - do: unit
    force: Rustjaw Mob
    name: Da Uvver Lads
    datasheet: Boyz
    points: 170
    models: 20
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Choppa]
  - do: unit
    force: Rustjaw Mob
    name: Da Big Teef
    datasheet: Nobz
    points: 210
    models: 10
    keywords: [INFANTRY]
    weapons: [Power klaw]
  - do: unit
    force: Rustjaw Mob
    name: Kettle
    datasheet: Battlewagon
    points: 160
    models: 1
    keywords: [VEHICLE]
    weapons: [Deff rolla]
  - do: unit
    force: Rustjaw Mob
    name: Da Dust Kickers
    datasheet: Warbikers
    points: 140
    models: 6
    keywords: [MOUNTED]
    weapons: [Twin dakkagun]

  - { do: force, name: Vigil of Thorns, faction: ADEPTA SORORITAS, player: Cleo Example }
  - do: unit
    force: Vigil of Thorns
    name: Canoness Ilsabet Vray
    datasheet: Canoness
    points: 60
    models: 1
    keywords: [CHARACTER, INFANTRY]
    weapons: [Blessed blade]
  - do: unit
    force: Vigil of Thorns
    name: The Briar Choir
    datasheet: Battle Sisters Squad
    points: 105
    models: 10
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Boltgun]
  - do: unit
    force: Vigil of Thorns
    name: The Last Candles
    datasheet: Retributor Squad
    points: 125
    models: 5
    keywords: [INFANTRY]
    weapons: [Multi-melta]
  - do: unit
    force: Vigil of Thorns
    name: Thornwings
    datasheet: Seraphim Squad
    points: 170
    models: 10
    keywords: [INFANTRY]
    weapons: [Bolt pistol]
  - do: unit
    force: Vigil of Thorns
    name: Evensong
    datasheet: Exorcist
    points: 190
    models: 1
    keywords: [VEHICLE]
    weapons: [Exorcist missile launcher]
  - do: unit
    force: Vigil of Thorns
    name: The Three Vows
    datasheet: Paragon Warsuits
    points: 210
    models: 3
    keywords: [VEHICLE, WALKER]
    weapons: [Paragon war blade]

  - { do: force, name: Ninth Kessarine, faction: ASTRA MILITARUM, player: Dov Placeholder }
  - do: unit
    force: Ninth Kessarine
    name: Major Oren Tallis
    datasheet: Cadian Castellan
    points: 55
    models: 1
    keywords: [CHARACTER, INFANTRY]
    weapons: [Power weapon]
  - do: requisition
    force: Ninth Kessarine
    name: renowned-heroes
    unit: Major Oren Tallis
    enhancement: Kessarine Field Glass
    points: 70
  - do: unit
    force: Ninth Kessarine
    name: First Platoon
    datasheet: Cadian Shock Troops
    points: 65
    models: 10
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Lasgun]
  - do: unit
    force: Ninth Kessarine
    name: The Mudlarks
    datasheet: Cadian Shock Troops
    points: 120
    models: 20
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Lasgun]
  - do: unit
    force: Ninth Kessarine
    name: The Quiet Tenth
    datasheet: Kasrkin
    points: 110
    models: 10
    keywords: [INFANTRY]
    weapons: [Hot-shot lasgun]
  - do: unit
    force: Ninth Kessarine
    name: Stubborn Aunt
    datasheet: Rogal Dorn Battle Tank
    points: 240
    models: 1
    keywords: [VEHICLE]
    weapons: [Oppressor cannon]
  - do: unit
    force: Ninth Kessarine
    name: Kessarine Lancers
    datasheet: Attilan Rough Riders
    points: 120
    models: 10
    keywords: [MOUNTED]
    weapons: [Hunting lance]

  - { do: force, name: The Pale Tide, faction: TYRANIDS, player: Esme Fictive }
  - do: unit
    force: The Pale Tide
    name: The Drowned Voice
    datasheet: Winged Tyranid Prime
    points: 65
    models: 1
    keywords: [CHARACTER, INFANTRY]
    weapons: [Prime talons]
  - do: unit
    force: The Pale Tide
    name: The First Wave
    datasheet: Termagants
    points: 60
    models: 10
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Fleshborer]
  - do: unit
    force: The Pale Tide
    name: The Undertow
    datasheet: Hormagaunts
    points: 130
    models: 20
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Hormagaunt talons]
  - do: unit
    force: The Pale Tide
    name: The Pale Cousins
    datasheet: Genestealers
    points: 150
    models: 10
    keywords: [INFANTRY]
    weapons: [Claws and talons]
  - do: unit
    force: The Pale Tide
    name: Breakwater
    datasheet: Tyrannofex
    points: 200
    models: 1
    keywords: [MONSTER]
    weapons: [Rupture cannon]
  - do: unit
    force: The Pale Tide
    name: The Fog Bell
    datasheet: Zoanthropes
    points: 200
    models: 6
    keywords: [INFANTRY]
    weapons: [Warp blast]

  - { do: force, name: Lantern Wardens, faction: ADEPTUS ASTARTES, player: Finn Mockup }
  - do: unit
    force: Lantern Wardens
    name: Captain Edric Marrow
    datasheet: Captain
    points: 80
    models: 1
    keywords: [CHARACTER, INFANTRY]
    weapons: [Master-crafted power weapon]
  - do: unit
    force: Lantern Wardens
    name: First Watch
    datasheet: Intercessor Squad
    points: 80
    models: 5
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Bolt rifle]
  - do: unit
    force: Lantern Wardens
    name: The Wickbearers
    datasheet: Hellblaster Squad
    points: 115
    models: 5
    keywords: [INFANTRY]
    weapons: [Plasma incinerator]
  - do: unit
    force: Lantern Wardens
    name: The Doorwardens
    datasheet: Terminator Squad
    points: 185
    models: 5
    keywords: [INFANTRY]
    weapons: [Power fist]
  - do: unit
    force: Lantern Wardens
    name: Brother Halvard
    datasheet: Redemptor Dreadnought
    points: 210
    models: 1
    keywords: [VEHICLE, WALKER]
    weapons: [Redemptor fist]
  - do: unit
    force: Lantern Wardens
    name: The Lamplighters
    datasheet: Outrider Squad
    points: 80
    models: 3
    keywords: [MOUNTED]
    weapons: [Twin bolt rifle]

  - { do: force, name: Starfall Covenant, faction: AELDARI, player: Gita Pretend }
  - do: unit
    force: Starfall Covenant
    name: Ylthra Duskseer
    datasheet: Farseer
    points: 80
    models: 1
    keywords: [CHARACTER, INFANTRY]
    weapons: [Witchblade]
  - do: requisition
    force: Starfall Covenant
    name: renowned-heroes
    unit: Ylthra Duskseer
    enhancement: The Dusk Mirror
    points: 95
  - do: unit
    force: Starfall Covenant
    name: The Orchard Keepers
    datasheet: Guardian Defenders
    points: 100
    models: 11
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Shuriken catapult]
  - do: unit
    force: Starfall Covenant
    name: Shrine of the Still Pool
    datasheet: Dire Avengers
    points: 150
    models: 10
    keywords: [INFANTRY]
    weapons: [Avenger shuriken catapult]
  - do: unit
    force: Starfall Covenant
    name: The Remembered
    datasheet: Wraithguard
    points: 190
    models: 5
    keywords: [INFANTRY]
    weapons: [Wraithcannon]
  - do: unit
    force: Starfall Covenant
    name: Winter Sun
    datasheet: Fire Prism
    points: 170
    models: 1
    keywords: [VEHICLE]
    weapons: [Prism cannon]
  - do: unit
    force: Starfall Covenant
    name: The Swifts
    datasheet: Windriders
    points: 160
    models: 6
    keywords: [MOUNTED]
    weapons: [Scatter laser]

  - { do: force, name: The Weeping Bell, faction: DEATH GUARD, player: Hal Stand-in }
  - do: unit
    force: The Weeping Bell
    name: Morbus Quill
    datasheet: Lord of Virulence
    points: 90
    models: 1
    keywords: [CHARACTER, INFANTRY]
    weapons: [Heavy plague fist]
  - do: unit
    force: The Weeping Bell
    name: The Seven Mourners
    datasheet: Plague Marines
    points: 95
    models: 5
    keywords: [INFANTRY, BATTLELINE]
    weapons: [Plague boltgun]
  - do: unit
    force: The Weeping Bell
    name: The Congregation
    datasheet: Poxwalkers
    points: 100
    models: 20
    keywords: [INFANTRY]
    weapons: [Improvised weapon]
  - do: unit
    force: The Weeping Bell
    name: The Pallbearers
    datasheet: Deathshroud Terminators
    points: 220
    models: 6
    keywords: [INFANTRY]
    weapons: [Manreaper]
  - do: unit
    force: The Weeping Bell
    name: Slow Toll
    datasheet: Plagueburst Crawler
    points: 180
    models: 1
    keywords: [VEHICLE]
    weapons: [Plagueburst mortar]
  - do: unit
    force: The Weeping Bell
    name: Little Sorrow
    datasheet: Foetid Bloat-drone
    points: 90
    models: 1
    keywords: [VEHICLE]
    weapons: [Fleshmower]

  # Week 1
  - do: battle
    id: week-1-table-1
    size: incursion
    mission: Secure the Tunnels
    playedAt: 2026-01-06T19:30:00Z
    sides:
      - force: Ashen Host
        vp: 87
        marked: Ember Wings
        units:
          - { name: Senekh the Unsleeping, kills: 1 }
          - { name: The Dust Phalanx, outOfAction: 5 }
          - { name: The Cinder Guard }
          - { name: Wardens of the Ninth Tomb, kills: 1, outOfAction: 1, scar: Fatigued }
          - { name: The Long Silence, kills: 1 }
          - { name: Ember Wings, kills: 2 }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: Senekh the Unsleeping }] }
      - force: The Weeping Bell
        vp: 43
        marked: Slow Toll
        units:
          - { name: Morbus Quill, kills: 1, outOfAction: 1, scar: Deep Scars }
          - { name: The Seven Mourners, outOfAction: 6 }
          - { name: The Congregation, kills: 1 }
          - { name: The Pallbearers, outOfAction: 4 }
          - { name: Slow Toll, kills: 2 }
          - { name: Little Sorrow, outOfAction: 3 }
  - do: battle
    id: week-1-table-2
    size: incursion
    mission: Secure the Tunnels
    playedAt: 2026-01-07T19:30:00Z
    sides:
      - force: Rustjaw Mob
        vp: 48
        marked: Rustjaw
        units:
          - { name: Rustjaw, kills: 1 }
          - { name: Da Lads, outOfAction: 3 }
          - { name: Da Uvver Lads, kills: 1 }
          - { name: Da Big Teef }
          - { name: Kettle, kills: 3, outOfAction: 6 }
          - { name: Da Dust Kickers }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Da Dust Kickers }] }
      - force: Starfall Covenant
        vp: 38
        marked: Shrine of the Still Pool
        units:
          - { name: Ylthra Duskseer }
          - { name: The Orchard Keepers }
          - { name: Shrine of the Still Pool, kills: 1 }
          - { name: The Remembered, outOfAction: 1, scar: Fatigued }
          - { name: Winter Sun, kills: 1, outOfAction: 1, scar: Deep Scars }
          - { name: The Swifts }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: The Swifts }] }
  - do: battle
    id: week-1-table-3
    size: incursion
    mission: Secure the Tunnels
    playedAt: 2026-01-08T19:30:00Z
    sides:
      - force: Vigil of Thorns
        vp: 54
        marked: Canoness Ilsabet Vray
        units:
          - { name: Canoness Ilsabet Vray }
          - { name: The Briar Choir, outOfAction: 5 }
          - { name: The Last Candles }
          - { name: Thornwings, kills: 1, outOfAction: 5 }
          - { name: Evensong, kills: 2, outOfAction: 5 }
          - { name: The Three Vows, outOfAction: 1, scar: Crippling Damage }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: The Last Candles }] }
      - force: Lantern Wardens
        vp: 72
        marked: Captain Edric Marrow
        units:
          - { name: Captain Edric Marrow, outOfAction: 4 }
          - { name: First Watch }
          - { name: The Wickbearers, outOfAction: 1, scar: Crippling Damage }
          - { name: The Doorwardens, kills: 1 }
          - { name: Brother Halvard, kills: 3 }
          - { name: The Lamplighters, kills: 2 }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: First Watch }] }
  - do: battle
    id: week-1-table-4
    size: incursion
    mission: Secure the Tunnels
    playedAt: 2026-01-09T19:30:00Z
    sides:
      - force: Ninth Kessarine
        vp: 56
        marked: The Quiet Tenth
        units:
          - { name: Major Oren Tallis, kills: 1 }
          - { name: First Platoon, outOfAction: 4 }
          - { name: The Mudlarks, outOfAction: 2 }
          - { name: The Quiet Tenth, kills: 2 }
          - { name: Stubborn Aunt, kills: 2, outOfAction: 1, scar: Crippling Damage }
          - { name: Kessarine Lancers }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: Kessarine Lancers }] }
      - force: The Pale Tide
        vp: 55
        marked: The Undertow
        units:
          - { name: The Drowned Voice, kills: 1, outOfAction: 5 }
          - { name: The First Wave, outOfAction: 3 }
          - { name: The Undertow, kills: 2 }
          - { name: The Pale Cousins }
          - { name: Breakwater, kills: 1, outOfAction: 2 }
          - { name: The Fog Bell, outOfAction: 2 }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: The Pale Cousins }] }

  # Week 2
  - do: battle
    id: week-2-table-1
    size: incursion
    mission: Kicking the Nest
    playedAt: 2026-01-13T19:30:00Z
    sides:
      - force: Ashen Host
        vp: 75
        marked: The Long Silence
        units:
          - { name: Senekh the Unsleeping }
          - { name: The Dust Phalanx }
          - { name: The Cinder Guard }
          - { name: Wardens of the Ninth Tomb, kills: 1, outOfAction: 2 }
          - { name: The Long Silence, kills: 3 }
          - { name: Ember Wings }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: Ember Wings }] }
      - force: Starfall Covenant
        vp: 60
        marked: Ylthra Duskseer
        units:
          - { name: Ylthra Duskseer, outOfAction: 1, scar: Fatigued }
          - { name: The Orchard Keepers, outOfAction: 3 }
          - { name: Shrine of the Still Pool, outOfAction: 2 }
          - { name: The Remembered, kills: 1, outOfAction: 2 }
          - { name: Winter Sun, kills: 1 }
          - { name: The Swifts, kills: 1, outOfAction: 5 }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Winter Sun }] }
  - {
      do: honour,
      force: Ashen Host,
      unit: The Long Silence,
      weapon: Doomsday cannon,
      modifications: [Precise, Armour Piercing],
    }
  - { do: honour, force: Ashen Host, unit: Ember Wings, trait: Mounted Guerrillas }
  - { do: requisition, force: Ashen Host, name: increase-supply-limit }
  - do: unit
    force: Ashen Host
    name: Old Patience
    datasheet: Canoptek Doomstalker
    points: 145
    models: 1
    keywords: [VEHICLE, WALKER]
    weapons: [Doomsday blaster]
  - { do: requisition, force: Starfall Covenant, name: repair-and-recuperate, unit: Ylthra Duskseer, scar: Fatigued }
  - do: battle
    id: week-2-table-2
    size: incursion
    mission: Kicking the Nest
    playedAt: 2026-01-14T19:30:00Z
    sides:
      - force: The Weeping Bell
        vp: 65
        marked: Morbus Quill
        units:
          - { name: Morbus Quill, kills: 2, outOfAction: 2 }
          - { name: The Seven Mourners }
          - { name: The Congregation }
          - { name: The Pallbearers, kills: 2, outOfAction: 1, scar: Deep Scars }
          - { name: Slow Toll, kills: 1 }
          - { name: Little Sorrow }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: The Seven Mourners }] }
      - force: Lantern Wardens
        vp: 61
        marked: Captain Edric Marrow
        units:
          - { name: Captain Edric Marrow, outOfAction: 6 }
          - { name: First Watch, outOfAction: 1, scar: Fatigued }
          - { name: The Wickbearers }
          - { name: The Doorwardens, kills: 2, outOfAction: 5 }
          - { name: Brother Halvard, kills: 1 }
          - { name: The Lamplighters }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: The Lamplighters }] }
  - { do: honour, force: The Weeping Bell, unit: Morbus Quill, trait: Death Incarnate }
  - {
      do: honour,
      force: The Weeping Bell,
      unit: Slow Toll,
      weapon: Plagueburst mortar,
      modifications: [Brutal, Precise],
    }
  - { do: honour, force: Lantern Wardens, unit: Captain Edric Marrow, trait: Shadow Stalker }
  - do: battle
    id: week-2-table-3
    size: incursion
    mission: Kicking the Nest
    playedAt: 2026-01-15T19:30:00Z
    sides:
      - force: Rustjaw Mob
        vp: 83
        marked: Kettle
        units:
          - { name: Rustjaw, kills: 1 }
          - { name: Da Lads }
          - { name: Da Uvver Lads, kills: 1 }
          - { name: Da Big Teef }
          - { name: Kettle, kills: 2 }
          - { name: Da Dust Kickers }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: Rustjaw }] }
      - force: The Pale Tide
        vp: 69
        marked: The Undertow
        units:
          - { name: The Drowned Voice, outOfAction: 2 }
          - { name: The First Wave, outOfAction: 1, scar: Deep Scars }
          - { name: The Undertow, kills: 1 }
          - { name: The Pale Cousins }
          - { name: Breakwater, kills: 1 }
          - { name: The Fog Bell }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: The Pale Cousins }] }
  - { do: honour, force: Rustjaw Mob, unit: Rustjaw, trait: Deadly Combatant }
  - { do: honour, force: Rustjaw Mob, unit: Kettle, trait: Auto-repair Nodes }
  - { do: honour, force: The Pale Tide, unit: The Undertow, trait: Only the Swift Survive }
  - { do: honour, force: The Pale Tide, unit: The Pale Cousins, trait: Vanguard Espionage }
  - { do: requisition, force: The Pale Tide, name: increase-supply-limit }
  - do: unit
    force: The Pale Tide
    name: Harbourbane
    datasheet: Screamer-Killer
    points: 145
    models: 1
    keywords: [MONSTER]
    weapons: [Screamer-Killer talons]
  - do: battle
    id: week-2-table-4
    size: incursion
    mission: Kicking the Nest
    playedAt: 2026-01-16T19:30:00Z
    sides:
      - force: Vigil of Thorns
        vp: 58
        marked: Evensong
        units:
          - { name: Canoness Ilsabet Vray }
          - { name: The Briar Choir }
          - { name: The Last Candles, outOfAction: 6 }
          - { name: Thornwings, kills: 1 }
          - { name: Evensong, kills: 2 }
          - { name: The Three Vows }
      - force: Ninth Kessarine
        vp: 81
        marked: Major Oren Tallis
        units:
          - { name: Major Oren Tallis }
          - { name: First Platoon, outOfAction: 4 }
          - { name: The Mudlarks, outOfAction: 3 }
          - { name: The Quiet Tenth, kills: 1 }
          - { name: Stubborn Aunt, kills: 3 }
          - { name: Kessarine Lancers }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: Kessarine Lancers }] }
  - { do: honour, force: Vigil of Thorns, unit: Evensong, trait: Reinforced Superstructure }
  - { do: honour, force: Ninth Kessarine, unit: The Quiet Tenth, trait: Resolute Veterans }
  - { do: honour, force: Ninth Kessarine, unit: Kessarine Lancers, trait: High-speed Gunnery }

  # Week 3
  - do: battle
    id: week-3-table-1
    size: strike-force
    mission: Bio-sample Acquisition
    playedAt: 2026-01-20T19:30:00Z
    sides:
      - force: Ashen Host
        vp: 91
        marked: Wardens of the Ninth Tomb
        units:
          - { name: Senekh the Unsleeping }
          - { name: The Dust Phalanx }
          - { name: The Cinder Guard }
          - { name: Wardens of the Ninth Tomb, kills: 2 }
          - { name: The Long Silence, kills: 2 }
          - { name: Ember Wings }
          - { name: Old Patience, outOfAction: 1, scar: Deep Scars }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Ember Wings }] }
      - force: Lantern Wardens
        vp: 55
        marked: Captain Edric Marrow
        units:
          - { name: Captain Edric Marrow, kills: 1, outOfAction: 3 }
          - { name: First Watch }
          - { name: The Wickbearers, kills: 1 }
          - { name: The Doorwardens, outOfAction: 2 }
          - { name: Brother Halvard, outOfAction: 5 }
          - { name: The Lamplighters, outOfAction: 4 }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: The Wickbearers }] }
  - { do: honour, force: Ashen Host, unit: Wardens of the Ninth Tomb, trait: Only the Swift Survive }
  - { do: requisition, force: Lantern Wardens, name: increase-supply-limit }
  - do: unit
    force: Lantern Wardens
    name: Far Beacon
    datasheet: Gladiator Lancer
    points: 160
    models: 1
    keywords: [VEHICLE]
    weapons: [Lancer laser destroyer]
  - do: battle
    id: week-3-table-2
    size: incursion
    mission: Bio-sample Acquisition
    playedAt: 2026-01-21T19:30:00Z
    sides:
      - force: Starfall Covenant
        vp: 40
        marked: Shrine of the Still Pool
        units:
          - { name: Ylthra Duskseer }
          - { name: The Orchard Keepers, outOfAction: 3 }
          - { name: Shrine of the Still Pool, kills: 1, outOfAction: 1, scar: Crippling Damage }
          - { name: The Remembered, kills: 1, outOfAction: 1, scar: Crippling Damage }
          - { name: Winter Sun, kills: 1 }
          - { name: The Swifts, kills: 1 }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Ylthra Duskseer }] }
      - force: The Pale Tide
        vp: 71
        marked: The Drowned Voice
        units:
          - { name: The Drowned Voice, outOfAction: 4 }
          - { name: The First Wave, outOfAction: 4 }
          - { name: The Undertow }
          - { name: The Pale Cousins, kills: 2, outOfAction: 6 }
          - { name: Breakwater, kills: 2, outOfAction: 6 }
          - { name: The Fog Bell, kills: 2 }
          - { name: Harbourbane }
  - { do: honour, force: Starfall Covenant, unit: Ylthra Duskseer, trait: Shadow Stalker }
  - { do: honour, force: Starfall Covenant, unit: Shrine of the Still Pool, trait: Battle-scarred Resistance }
  - { do: honour, force: Starfall Covenant, unit: Winter Sun, weapon: Prism cannon, modifications: [Precise, Brutal] }
  - {
      do: requisition,
      force: Starfall Covenant,
      name: repair-and-recuperate,
      unit: Shrine of the Still Pool,
      scar: Crippling Damage,
    }
  - { do: honour, force: The Pale Tide, unit: The Drowned Voice, trait: Born Hunter }
  - do: battle
    id: week-3-table-3
    size: incursion
    mission: Bio-sample Acquisition
    playedAt: 2026-01-22T19:30:00Z
    confirmed: false
    sides:
      - force: The Weeping Bell
        vp: 60
        marked: Morbus Quill
        units:
          - { name: Morbus Quill, kills: 1 }
          - { name: The Seven Mourners }
          - { name: The Congregation, kills: 1 }
          - { name: The Pallbearers, kills: 2 }
          - { name: Slow Toll, kills: 1, outOfAction: 1, scar: Deep Scars }
          - { name: Little Sorrow, outOfAction: 1, scar: Deep Scars }
      - force: Ninth Kessarine
        vp: 47
        marked: Stubborn Aunt
        units:
          - { name: Major Oren Tallis }
          - { name: First Platoon }
          - { name: The Mudlarks }
          - { name: The Quiet Tenth, outOfAction: 3 }
          - { name: Stubborn Aunt, kills: 1, outOfAction: 3 }
          - { name: Kessarine Lancers, kills: 1, outOfAction: 6 }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Major Oren Tallis }] }
  - do: dispute
    battle: week-3-table-3
    force: Ninth Kessarine
    statement: My 10 VP for a painted army were left off the score.
  - do: amend
    battle: week-3-table-3
    reason: Both players agree that the army was painted. Its 10 VP are added.
    sides:
      - force: The Weeping Bell
        vp: 60
        marked: Morbus Quill
        units:
          - { name: Morbus Quill, kills: 1 }
          - { name: The Seven Mourners }
          - { name: The Congregation, kills: 1 }
          - { name: The Pallbearers, kills: 2 }
          - { name: Slow Toll, kills: 1, outOfAction: 1, scar: Deep Scars }
          - { name: Little Sorrow, outOfAction: 1, scar: Deep Scars }
      - force: Ninth Kessarine
        vp: 57
        marked: Stubborn Aunt
        units:
          - { name: Major Oren Tallis }
          - { name: First Platoon }
          - { name: The Mudlarks }
          - { name: The Quiet Tenth, outOfAction: 3 }
          - { name: Stubborn Aunt, kills: 1, outOfAction: 3 }
          - { name: Kessarine Lancers, kills: 1, outOfAction: 6 }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Major Oren Tallis }] }
  - { do: honour, force: Ninth Kessarine, unit: Major Oren Tallis, trait: Born Hunter }
  - { do: honour, force: Ninth Kessarine, unit: Stubborn Aunt, trait: Focused Gunners }
  - do: battle
    id: week-3-table-4
    size: incursion
    mission: Bio-sample Acquisition
    playedAt: 2026-01-23T19:30:00Z
    sides:
      - force: Rustjaw Mob
        vp: 71
        marked: Kettle
        units:
          - { name: Rustjaw }
          - { name: Da Lads }
          - { name: Da Uvver Lads, kills: 1, outOfAction: 4 }
          - { name: Da Big Teef, kills: 1 }
          - { name: Kettle, kills: 2, outOfAction: 2 }
          - { name: Da Dust Kickers, outOfAction: 4 }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: Da Big Teef }] }
      - force: Vigil of Thorns
        vp: 88
        marked: Evensong
        units:
          - { name: Canoness Ilsabet Vray, kills: 1 }
          - { name: The Briar Choir }
          - { name: The Last Candles, kills: 1 }
          - { name: Thornwings, kills: 1 }
          - { name: Evensong, kills: 3 }
          - { name: The Three Vows, outOfAction: 3 }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: Evensong }] }
  - { do: requisition, force: Rustjaw Mob, name: increase-supply-limit }
  - do: unit
    force: Rustjaw Mob
    name: Clanka
    datasheet: Deff Dread
    points: 130
    models: 1
    keywords: [VEHICLE, WALKER]
    weapons: [Dread klaw]
  - { do: honour, force: Vigil of Thorns, unit: Canoness Ilsabet Vray, trait: Bio-acid Burns }

  # Week 4
  - do: battle
    id: week-4-table-1
    size: strike-force
    mission: Rotting Biomass
    playedAt: 2026-01-27T19:30:00Z
    sides:
      - force: Ashen Host
        vp: 68
        marked: Senekh the Unsleeping
        units:
          - { name: Senekh the Unsleeping, kills: 1 }
          - { name: The Dust Phalanx }
          - { name: The Cinder Guard, kills: 1 }
          - { name: Wardens of the Ninth Tomb, kills: 1 }
          - { name: The Long Silence }
          - { name: Ember Wings, kills: 1 }
          - { name: Old Patience }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: Wardens of the Ninth Tomb }] }
      - force: The Pale Tide
        vp: 60
        marked: The Undertow
        units:
          - { name: The Drowned Voice }
          - { name: The First Wave }
          - { name: The Undertow, kills: 2 }
          - { name: The Pale Cousins, kills: 1, outOfAction: 6 }
          - { name: Breakwater }
          - { name: The Fog Bell, outOfAction: 4 }
          - { name: Harbourbane, outOfAction: 5 }
  - { do: honour, force: Ashen Host, unit: Senekh the Unsleeping, trait: Bio-acid Burns }
  - { do: requisition, force: Ashen Host, name: repair-and-recuperate, unit: Wardens of the Ninth Tomb, scar: Fatigued }
  - do: battle
    id: week-4-table-2
    size: incursion
    mission: Rotting Biomass
    playedAt: 2026-01-28T19:30:00Z
    sides:
      - force: Lantern Wardens
        vp: 68
        marked: Captain Edric Marrow
        units:
          - { name: Captain Edric Marrow }
          - { name: First Watch, outOfAction: 3 }
          - { name: The Wickbearers, kills: 2, outOfAction: 5 }
          - { name: The Doorwardens, outOfAction: 3 }
          - { name: Brother Halvard, outOfAction: 6 }
          - { name: The Lamplighters }
          - { name: Far Beacon }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: The Lamplighters }] }
      - force: Ninth Kessarine
        vp: 77
        marked: The Mudlarks
        units:
          - { name: Major Oren Tallis, kills: 1 }
          - { name: First Platoon }
          - { name: The Mudlarks, kills: 2 }
          - { name: The Quiet Tenth }
          - { name: Stubborn Aunt, kills: 2 }
          - { name: Kessarine Lancers, outOfAction: 3 }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: Stubborn Aunt }] }
  - { do: honour, force: Lantern Wardens, unit: Captain Edric Marrow, relic: Master-crafted Armour }
  - { do: honour, force: Lantern Wardens, unit: First Watch, trait: Only the Swift Survive }
  - { do: honour, force: Lantern Wardens, unit: The Wickbearers, trait: Vanguard Espionage }
  - { do: honour, force: Lantern Wardens, unit: The Lamplighters, trait: Tireless Raiders }
  - { do: honour, force: Ninth Kessarine, unit: The Mudlarks, trait: Battle-scarred Resistance }
  - do: battle
    id: week-4-table-3
    size: incursion
    mission: Rotting Biomass
    playedAt: 2026-01-29T19:30:00Z
    sides:
      - force: Starfall Covenant
        vp: 50
        marked: Winter Sun
        units:
          - { name: Ylthra Duskseer, outOfAction: 1, scar: Fatigued }
          - { name: The Orchard Keepers, outOfAction: 3 }
          - { name: Shrine of the Still Pool, outOfAction: 4 }
          - { name: The Remembered, outOfAction: 3 }
          - { name: Winter Sun, kills: 4 }
          - { name: The Swifts, outOfAction: 5 }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: Winter Sun }] }
      - force: Vigil of Thorns
        vp: 52
        marked: Canoness Ilsabet Vray
        units:
          - { name: Canoness Ilsabet Vray, kills: 2, outOfAction: 5 }
          - { name: The Briar Choir }
          - { name: The Last Candles }
          - { name: Thornwings, kills: 2 }
          - { name: Evensong, kills: 2 }
          - { name: The Three Vows }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: The Three Vows }] }
  - {
      do: honour,
      force: Starfall Covenant,
      unit: The Swifts,
      weapon: Scatter laser,
      modifications: [Brutal, Armour Piercing],
    }
  - { do: requisition, force: Starfall Covenant, name: increase-supply-limit }
  - do: unit
    force: Starfall Covenant
    name: Grandfather Ash
    datasheet: Wraithlord
    points: 140
    models: 1
    keywords: [MONSTER, WALKER]
    weapons: [Ghostglaive]
  - { do: honour, force: Vigil of Thorns, unit: The Last Candles, trait: Headhunters }
  - {
      do: honour,
      force: Vigil of Thorns,
      unit: The Three Vows,
      weapon: Paragon war blade,
      modifications: [Precise, Armour Piercing],
    }
  - { do: requisition, force: Vigil of Thorns, name: increase-supply-limit }
  - do: unit
    force: Vigil of Thorns
    name: Matins
    datasheet: Immolator
    points: 115
    models: 1
    keywords: [VEHICLE]
    weapons: [Immolation flamers]
  - do: battle
    id: week-4-table-4
    size: incursion
    mission: Rotting Biomass
    playedAt: 2026-01-30T19:30:00Z
    sides:
      - force: The Weeping Bell
        vp: 65
        marked: Morbus Quill
        units:
          - { name: Morbus Quill, kills: 1, outOfAction: 1, scar: Crippling Damage }
          - { name: The Seven Mourners }
          - { name: The Congregation }
          - { name: The Pallbearers, kills: 1 }
          - { name: Slow Toll, kills: 1 }
          - { name: Little Sorrow, outOfAction: 3 }
      - force: Rustjaw Mob
        vp: 66
        marked: Da Big Teef
        units:
          - { name: Rustjaw, outOfAction: 3 }
          - { name: Da Lads }
          - { name: Da Uvver Lads }
          - { name: Da Big Teef, kills: 4 }
          - { name: Kettle, kills: 2, outOfAction: 1, scar: Fatigued }
          - { name: Da Dust Kickers }
          - { name: Clanka }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Da Big Teef }] }
  - { do: honour, force: The Weeping Bell, unit: The Seven Mourners, trait: Only the Swift Survive }
  - {
      do: honour,
      force: Rustjaw Mob,
      unit: Da Big Teef,
      weapon: Power klaw,
      modifications: [Heirloom, Finely Balanced],
    }
  - { do: honour, force: Rustjaw Mob, unit: Da Dust Kickers, trait: Encircling Raptors }

  # Week 5
  - do: battle
    id: week-5-table-1
    size: strike-force
    mission: Insurgency
    playedAt: 2026-02-03T19:30:00Z
    sides:
      - force: Ashen Host
        vp: 78
        marked: Senekh the Unsleeping
        units:
          - { name: Senekh the Unsleeping }
          - { name: The Dust Phalanx }
          - { name: The Cinder Guard }
          - { name: Wardens of the Ninth Tomb, kills: 3, outOfAction: 3 }
          - { name: The Long Silence, kills: 3 }
          - { name: Ember Wings, outOfAction: 4 }
          - { name: Old Patience }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: The Dust Phalanx }] }
      - force: Ninth Kessarine
        vp: 58
        marked: Major Oren Tallis
        units:
          - { name: Major Oren Tallis, kills: 1 }
          - { name: First Platoon, outOfAction: 6 }
          - { name: The Mudlarks, kills: 1, outOfAction: 2 }
          - { name: The Quiet Tenth }
          - { name: Stubborn Aunt, kills: 1, outOfAction: 5 }
          - { name: Kessarine Lancers, kills: 1, outOfAction: 3 }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: The Quiet Tenth }] }
  - { do: honour, force: Ashen Host, unit: The Dust Phalanx, trait: Resolute Veterans }
  - { do: requisition, force: Ashen Host, name: repair-and-recuperate, unit: Old Patience, scar: Deep Scars }
  - { do: requisition, force: Ninth Kessarine, name: increase-supply-limit }
  - do: unit
    force: Ninth Kessarine
    name: Final Notice
    datasheet: Leman Russ Battle Tank
    points: 175
    models: 1
    keywords: [VEHICLE]
    weapons: [Battle cannon]
  - do: battle
    id: week-5-table-2
    size: incursion
    mission: Insurgency
    playedAt: 2026-02-04T19:30:00Z
    sides:
      - force: The Pale Tide
        vp: 83
        marked: The Pale Cousins
        units:
          - { name: The Drowned Voice }
          - { name: The First Wave, outOfAction: 5 }
          - { name: The Undertow, outOfAction: 2 }
          - { name: The Pale Cousins, kills: 1 }
          - { name: Breakwater }
          - { name: The Fog Bell, kills: 1 }
          - { name: Harbourbane }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: The Drowned Voice }] }
      - force: Vigil of Thorns
        vp: 83
        marked: Canoness Ilsabet Vray
        units:
          - { name: Canoness Ilsabet Vray, kills: 3 }
          - { name: The Briar Choir, outOfAction: 4 }
          - { name: The Last Candles }
          - { name: Thornwings }
          - { name: Evensong, kills: 1 }
          - { name: The Three Vows, outOfAction: 4 }
          - { name: Matins }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: Evensong }] }
  - {
      do: honour,
      force: The Pale Tide,
      unit: Breakwater,
      weapon: Rupture cannon,
      modifications: [Finely Balanced, Precise],
    }
  - { do: honour, force: The Pale Tide, unit: The Fog Bell, trait: Obdurate Obedience }
  - { do: honour, force: Vigil of Thorns, unit: Canoness Ilsabet Vray, relic: Biosplint Gland }
  - { do: honour, force: Vigil of Thorns, unit: Thornwings, trait: Vanguard Espionage }
  - { do: honour, force: Vigil of Thorns, unit: Evensong, trait: Archeotech Power Cell }
  - do: battle
    id: week-5-table-3
    size: incursion
    mission: Insurgency
    playedAt: 2026-02-05T19:30:00Z
    sides:
      - force: Lantern Wardens
        vp: 66
        marked: The Doorwardens
        units:
          - { name: Captain Edric Marrow }
          - { name: First Watch }
          - { name: The Wickbearers, kills: 1 }
          - { name: The Doorwardens, kills: 3 }
          - { name: Brother Halvard, outOfAction: 2 }
          - { name: The Lamplighters, outOfAction: 5 }
          - { name: Far Beacon }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: First Watch }] }
      - force: Rustjaw Mob
        vp: 53
        marked: Rustjaw
        units:
          - { name: Rustjaw, kills: 1, outOfAction: 2 }
          - { name: Da Lads, outOfAction: 2 }
          - { name: Da Uvver Lads, outOfAction: 5 }
          - { name: Da Big Teef, kills: 1, outOfAction: 1, scar: Deep Scars }
          - { name: Kettle, kills: 2 }
          - { name: Da Dust Kickers, outOfAction: 6 }
          - { name: Clanka }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: Clanka }] }
  - { do: honour, force: Lantern Wardens, unit: The Doorwardens, trait: Headhunters }
  - {
      do: honour,
      force: Lantern Wardens,
      unit: Brother Halvard,
      weapon: Redemptor fist,
      modifications: [Precise, Brutal],
    }
  - { do: honour, force: Rustjaw Mob, unit: Da Uvver Lads, trait: Battle-scarred Resistance }
  - { do: requisition, force: Rustjaw Mob, name: repair-and-recuperate, unit: Da Big Teef, scar: Deep Scars }
  - do: battle
    id: week-5-table-4
    size: strike-force
    mission: Insurgency
    playedAt: 2026-02-06T19:30:00Z
    sides:
      - force: Starfall Covenant
        vp: 69
        marked: Ylthra Duskseer
        units:
          - { name: Ylthra Duskseer, outOfAction: 4 }
          - { name: The Orchard Keepers }
          - { name: Shrine of the Still Pool }
          - { name: The Remembered, kills: 1 }
          - { name: Winter Sun, kills: 4 }
          - { name: The Swifts, kills: 1 }
          - { name: Grandfather Ash }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: The Orchard Keepers }] }
      - force: The Weeping Bell
        vp: 43
        marked: Slow Toll
        units:
          - { name: Morbus Quill, outOfAction: 6 }
          - { name: The Seven Mourners }
          - { name: The Congregation, outOfAction: 2 }
          - { name: The Pallbearers, kills: 1, outOfAction: 3 }
          - { name: Slow Toll, kills: 2, outOfAction: 5 }
          - { name: Little Sorrow, outOfAction: 3 }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: The Seven Mourners }] }
  - {
      do: honour,
      force: Starfall Covenant,
      unit: The Orchard Keepers,
      weapon: Shuriken catapult,
      modifications: [Finely Balanced, Master-worked],
    }
  - { do: honour, force: Starfall Covenant, unit: The Remembered, trait: Vanguard Espionage }
  - { do: honour, force: The Weeping Bell, unit: The Pallbearers, trait: Headhunters }
  - { do: requisition, force: The Weeping Bell, name: increase-supply-limit }
  - do: unit
    force: The Weeping Bell
    name: Brother Canker
    datasheet: Helbrute
    points: 130
    models: 1
    keywords: [VEHICLE, WALKER]
    weapons: [Helbrute fist]
  - { do: requisition, force: The Weeping Bell, name: repair-and-recuperate, unit: Morbus Quill, scar: Deep Scars }

  # Week 6
  - do: battle
    id: week-6-table-1
    size: strike-force
    mission: Scattered Supplies
    playedAt: 2026-02-10T19:30:00Z
    sides:
      - force: Ashen Host
        vp: 89
        marked: Senekh the Unsleeping
        units:
          - { name: Senekh the Unsleeping, kills: 2, outOfAction: 3 }
          - { name: The Dust Phalanx }
          - { name: The Cinder Guard }
          - { name: Wardens of the Ninth Tomb, kills: 1 }
          - { name: The Long Silence, kills: 2 }
          - { name: Ember Wings }
          - { name: Old Patience }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: The Cinder Guard }] }
      - force: Vigil of Thorns
        vp: 80
        marked: The Last Candles
        units:
          - { name: Canoness Ilsabet Vray, outOfAction: 6 }
          - { name: The Briar Choir, outOfAction: 1, scar: Crippling Damage }
          - { name: The Last Candles, kills: 2 }
          - { name: Thornwings }
          - { name: Evensong, kills: 2, outOfAction: 1, scar: Fatigued }
          - { name: The Three Vows, outOfAction: 1, scar: Fatigued }
          - { name: Matins, outOfAction: 1, scar: Deep Scars }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: The Last Candles }] }
  - { do: honour, force: Ashen Host, unit: Senekh the Unsleeping, relic: Biosplint Gland }
  - { do: honour, force: Ashen Host, unit: The Cinder Guard, trait: Only the Swift Survive }
  - { do: requisition, force: Ashen Host, name: fresh-recruits, unit: The Dust Phalanx, models: 20, points: 180 }
  - {
      do: honour,
      force: Vigil of Thorns,
      unit: The Briar Choir,
      weapon: Boltgun,
      modifications: [Armour Piercing, Brutal],
    }
  - do: battle
    id: week-6-table-2
    size: incursion
    mission: Scattered Supplies
    playedAt: 2026-02-11T19:30:00Z
    sides:
      - force: Ninth Kessarine
        vp: 71
        marked: Stubborn Aunt
        units:
          - { name: Major Oren Tallis, outOfAction: 4 }
          - { name: First Platoon, outOfAction: 6 }
          - { name: The Mudlarks, kills: 2 }
          - { name: The Quiet Tenth }
          - { name: Stubborn Aunt, kills: 3, outOfAction: 2 }
          - { name: Kessarine Lancers }
          - { name: Final Notice }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: The Quiet Tenth }] }
      - force: Rustjaw Mob
        vp: 46
        marked: Rustjaw
        units:
          - { name: Rustjaw, outOfAction: 4 }
          - { name: Da Lads, outOfAction: 6 }
          - { name: Da Uvver Lads }
          - { name: Da Big Teef, outOfAction: 3 }
          - { name: Kettle, kills: 2 }
          - { name: Da Dust Kickers, kills: 1, outOfAction: 1, scar: Crippling Damage }
          - { name: Clanka }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: Clanka }] }
  - { do: honour, force: Ninth Kessarine, unit: First Platoon, weapon: Lasgun, modifications: [Master-worked, Brutal] }
  - { do: honour, force: Ninth Kessarine, unit: Stubborn Aunt, trait: Auto-repair Nodes }
  - { do: requisition, force: Ninth Kessarine, name: fresh-recruits, unit: First Platoon, models: 20, points: 130 }
  - { do: honour, force: Rustjaw Mob, unit: Rustjaw, relic: Biosplint Gland }
  - { do: honour, force: Rustjaw Mob, unit: Da Lads, trait: Resolute Veterans }
  - { do: honour, force: Rustjaw Mob, unit: Kettle, trait: Blessed Hull }
  - { do: honour, force: Rustjaw Mob, unit: Clanka, weapon: Dread klaw, modifications: [Master-worked, Precise] }
  - { do: requisition, force: Rustjaw Mob, name: fresh-recruits, unit: Da Lads, models: 20, points: 170 }
  - do: battle
    id: week-6-table-3
    size: incursion
    mission: Scattered Supplies
    playedAt: 2026-02-12T19:30:00Z
    sides:
      - force: The Pale Tide
        vp: 79
        marked: Breakwater
        units:
          - { name: The Drowned Voice, outOfAction: 6 }
          - { name: The First Wave }
          - { name: The Undertow }
          - { name: The Pale Cousins, kills: 1, outOfAction: 2 }
          - { name: Breakwater, kills: 3 }
          - { name: The Fog Bell }
          - { name: Harbourbane, outOfAction: 2 }
      - force: The Weeping Bell
        vp: 79
        marked: Morbus Quill
        units:
          - { name: Morbus Quill, outOfAction: 6 }
          - { name: The Seven Mourners }
          - { name: The Congregation, outOfAction: 6 }
          - { name: The Pallbearers, outOfAction: 6 }
          - { name: Slow Toll, kills: 1 }
          - { name: Little Sorrow, kills: 1 }
          - { name: Brother Canker, outOfAction: 1, scar: Crippling Damage }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: Little Sorrow }] }
  - { do: honour, force: The Pale Tide, unit: The First Wave, trait: Only the Swift Survive }
  - {
      do: honour,
      force: The Pale Tide,
      unit: The Undertow,
      weapon: Hormagaunt talons,
      modifications: [Finely Balanced, Brutal],
    }
  - { do: requisition, force: The Pale Tide, name: fresh-recruits, unit: The First Wave, models: 20, points: 120 }
  - { do: honour, force: The Weeping Bell, unit: Morbus Quill, relic: Master-crafted Armour }
  - { do: honour, force: The Weeping Bell, unit: The Congregation, trait: Resolute Veterans }
  - { do: honour, force: The Weeping Bell, unit: Little Sorrow, trait: Reinforced Superstructure }
  - do: battle
    id: week-6-table-4
    size: strike-force
    mission: Scattered Supplies
    playedAt: 2026-02-13T19:30:00Z
    sides:
      - force: Lantern Wardens
        vp: 87
        marked: Brother Halvard
        units:
          - { name: Captain Edric Marrow }
          - { name: First Watch }
          - { name: The Wickbearers }
          - { name: The Doorwardens, kills: 1 }
          - { name: Brother Halvard, kills: 3, outOfAction: 6 }
          - { name: The Lamplighters, kills: 1 }
          - { name: Far Beacon }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: Far Beacon }] }
      - force: Starfall Covenant
        vp: 66
        marked: Ylthra Duskseer
        units:
          - { name: Ylthra Duskseer }
          - { name: The Orchard Keepers }
          - { name: Shrine of the Still Pool, kills: 1 }
          - { name: The Remembered, kills: 1 }
          - { name: Winter Sun, kills: 2 }
          - { name: The Swifts, outOfAction: 1, scar: Fatigued }
          - { name: Grandfather Ash, outOfAction: 4 }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: Ylthra Duskseer }] }
  - { do: requisition, force: Lantern Wardens, name: fresh-recruits, unit: First Watch, models: 10, points: 160 }
  - { do: honour, force: Starfall Covenant, unit: Ylthra Duskseer, relic: Master-crafted Armour }
  - { do: honour, force: Starfall Covenant, unit: Winter Sun, trait: Focused Gunners }

  # Week 7
  - do: battle
    id: week-7-table-1
    size: strike-force
    mission: Against the Swarm
    playedAt: 2026-02-17T19:30:00Z
    sides:
      - force: Ashen Host
        vp: 65
        marked: Senekh the Unsleeping
        units:
          - { name: Senekh the Unsleeping, outOfAction: 6 }
          - { name: The Dust Phalanx }
          - { name: The Cinder Guard, kills: 1, outOfAction: 4 }
          - { name: Wardens of the Ninth Tomb, kills: 2, outOfAction: 6 }
          - { name: The Long Silence, kills: 1 }
          - { name: Ember Wings }
          - { name: Old Patience }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: The Long Silence }] }
      - force: Rustjaw Mob
        vp: 73
        marked: Da Big Teef
        units:
          - { name: Rustjaw, kills: 2 }
          - { name: Da Lads, outOfAction: 1, scar: Crippling Damage }
          - { name: Da Uvver Lads, kills: 1 }
          - { name: Da Big Teef, kills: 3 }
          - { name: Kettle }
          - { name: Da Dust Kickers }
          - { name: Clanka }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Clanka }] }
  - { do: honour, force: Ashen Host, unit: The Long Silence, trait: Blessed Hull }
  - { do: honour, force: Rustjaw Mob, unit: Da Big Teef, trait: Battle-scarred Resistance }
  - do: battle
    id: week-7-table-2
    size: incursion
    mission: Against the Swarm
    playedAt: 2026-02-18T19:30:00Z
    sides:
      - force: Vigil of Thorns
        vp: 79
        marked: Canoness Ilsabet Vray
        units:
          - { name: Canoness Ilsabet Vray }
          - { name: The Briar Choir }
          - { name: The Last Candles, kills: 1, outOfAction: 4 }
          - { name: Thornwings, kills: 1 }
          - { name: Evensong, kills: 1 }
          - { name: The Three Vows, kills: 1 }
          - { name: Matins }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: Canoness Ilsabet Vray }] }
      - force: The Weeping Bell
        vp: 60
        marked: Little Sorrow
        units:
          - { name: Morbus Quill }
          - { name: The Seven Mourners }
          - { name: The Congregation, outOfAction: 1, scar: Deep Scars }
          - { name: The Pallbearers, kills: 1 }
          - { name: Slow Toll }
          - { name: Little Sorrow, kills: 2, outOfAction: 3 }
          - { name: Brother Canker }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Morbus Quill }] }
  - do: battle
    id: week-7-table-3
    size: strike-force
    mission: Against the Swarm
    playedAt: 2026-02-19T19:30:00Z
    sides:
      - force: Ninth Kessarine
        vp: 82
        marked: Major Oren Tallis
        units:
          - { name: Major Oren Tallis }
          - { name: First Platoon }
          - { name: The Mudlarks, kills: 2, outOfAction: 3 }
          - { name: The Quiet Tenth, kills: 2, outOfAction: 5 }
          - { name: Stubborn Aunt, kills: 1 }
          - { name: Kessarine Lancers }
          - { name: Final Notice, outOfAction: 4 }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Major Oren Tallis }] }
      - force: Starfall Covenant
        vp: 52
        marked: Ylthra Duskseer
        units:
          - { name: Ylthra Duskseer, outOfAction: 3 }
          - { name: The Orchard Keepers, outOfAction: 6 }
          - { name: Shrine of the Still Pool }
          - { name: The Remembered }
          - { name: Winter Sun, kills: 1 }
          - { name: The Swifts, kills: 1 }
          - { name: Grandfather Ash, outOfAction: 3 }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Shrine of the Still Pool }] }
  - { do: honour, force: Ninth Kessarine, unit: Major Oren Tallis, relic: Master-crafted Armour }
  - { do: honour, force: Starfall Covenant, unit: Shrine of the Still Pool, trait: Headhunters }
  - do: battle
    id: week-7-table-4
    size: strike-force
    mission: Against the Swarm
    playedAt: 2026-02-20T19:30:00Z
    sides:
      - force: The Pale Tide
        vp: 74
        marked: The Pale Cousins
        units:
          - { name: The Drowned Voice, kills: 1 }
          - { name: The First Wave }
          - { name: The Undertow, kills: 1, outOfAction: 6 }
          - { name: The Pale Cousins, kills: 2 }
          - { name: Breakwater, kills: 1 }
          - { name: The Fog Bell, outOfAction: 6 }
          - { name: Harbourbane }
      - force: Lantern Wardens
        vp: 56
        marked: Captain Edric Marrow
        units:
          - { name: Captain Edric Marrow }
          - { name: First Watch }
          - { name: The Wickbearers, kills: 2 }
          - { name: The Doorwardens, outOfAction: 3 }
          - { name: Brother Halvard, kills: 1, outOfAction: 5 }
          - { name: The Lamplighters }
          - { name: Far Beacon, outOfAction: 3 }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: Captain Edric Marrow }] }
  - {
      do: honour,
      force: The Pale Tide,
      unit: The Pale Cousins,
      weapon: Claws and talons,
      modifications: [Brutal, Finely Balanced],
    }
  - { do: honour, force: Lantern Wardens, unit: Far Beacon, trait: Archeotech Power Cell }

  # Week 8
  - do: battle
    id: week-8-table-1
    size: strike-force
    mission: The Gathering Shroud
    playedAt: 2026-02-24T19:30:00Z
    sides:
      - force: Ashen Host
        vp: 53
        marked: Wardens of the Ninth Tomb
        units:
          - { name: Senekh the Unsleeping }
          - { name: The Dust Phalanx }
          - { name: The Cinder Guard }
          - { name: Wardens of the Ninth Tomb, kills: 2, outOfAction: 4 }
          - { name: The Long Silence, kills: 1 }
          - { name: Ember Wings, outOfAction: 5 }
          - { name: Old Patience, outOfAction: 5 }
      - force: Lantern Wardens
        vp: 59
        marked: Captain Edric Marrow
        units:
          - { name: Captain Edric Marrow }
          - { name: First Watch }
          - { name: The Wickbearers, kills: 1 }
          - { name: The Doorwardens, kills: 2 }
          - { name: Brother Halvard, kills: 2 }
          - { name: The Lamplighters }
          - { name: Far Beacon }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: First Watch }] }
  - do: battle
    id: week-8-table-2
    size: incursion
    mission: The Gathering Shroud
    playedAt: 2026-02-25T19:30:00Z
    sides:
      - force: Vigil of Thorns
        vp: 80
        marked: Thornwings
        units:
          - { name: Canoness Ilsabet Vray }
          - { name: The Briar Choir }
          - { name: The Last Candles, kills: 1 }
          - { name: Thornwings, kills: 2 }
          - { name: Evensong, kills: 1 }
          - { name: The Three Vows, kills: 1 }
          - { name: Matins }
      - force: Ninth Kessarine
        vp: 40
        marked: Major Oren Tallis
        units:
          - { name: Major Oren Tallis, kills: 1 }
          - { name: First Platoon, outOfAction: 6 }
          - { name: The Mudlarks, kills: 1 }
          - { name: The Quiet Tenth, kills: 1, outOfAction: 5 }
          - { name: Stubborn Aunt, kills: 1, outOfAction: 4 }
          - { name: Kessarine Lancers }
          - { name: Final Notice }
        agendas:
          - { name: Critical Objectives, achievements: [{ unit: Final Notice }] }
  - do: battle
    id: week-8-table-3
    size: strike-force
    mission: The Gathering Shroud
    playedAt: 2026-02-26T19:30:00Z
    confirmed: false
    sides:
      - force: Rustjaw Mob
        vp: 69
        marked: Da Uvver Lads
        units:
          - { name: Rustjaw }
          - { name: Da Lads, outOfAction: 2 }
          - { name: Da Uvver Lads, kills: 1, outOfAction: 4 }
          - { name: Da Big Teef, kills: 1, outOfAction: 1, scar: Crippling Damage }
          - { name: Kettle, kills: 1 }
          - { name: Da Dust Kickers, kills: 1, outOfAction: 6 }
          - { name: Clanka }
      - force: Starfall Covenant
        vp: 72
        marked: Ylthra Duskseer
        units:
          - { name: Ylthra Duskseer, kills: 4, outOfAction: 4 }
          - { name: The Orchard Keepers }
          - { name: Shrine of the Still Pool }
          - { name: The Remembered, outOfAction: 2 }
          - { name: Winter Sun }
          - { name: The Swifts, kills: 1 }
          - { name: Grandfather Ash, outOfAction: 6 }
        agendas:
          - { name: Cleanse Infestation, achievements: [{ unit: Shrine of the Still Pool }] }
  - do: dispute
    battle: week-8-table-3
    force: Starfall Covenant
    statement: We scored the centre marker twice in the last round. Could an organiser look at it?
  - do: battle
    id: week-8-table-4
    size: strike-force
    mission: The Gathering Shroud
    playedAt: 2026-02-27T19:30:00Z
    confirmed: false
    sides:
      - force: The Pale Tide
        vp: 81
        marked: The Pale Cousins
        units:
          - { name: The Drowned Voice }
          - { name: The First Wave }
          - { name: The Undertow, kills: 1, outOfAction: 1, scar: Crippling Damage }
          - { name: The Pale Cousins, kills: 3 }
          - { name: Breakwater, kills: 2 }
          - { name: The Fog Bell, outOfAction: 2 }
          - { name: Harbourbane }
        agendas:
          - { name: Forward Observers, achievements: [{ unit: The Pale Cousins }] }
      - force: The Weeping Bell
        vp: 76
        marked: Morbus Quill
        units:
          - { name: Morbus Quill }
          - { name: The Seven Mourners, outOfAction: 5 }
          - { name: The Congregation, kills: 2, outOfAction: 5 }
          - { name: The Pallbearers, kills: 2 }
          - { name: Slow Toll, outOfAction: 6 }
          - { name: Little Sorrow }
          - { name: Brother Canker, outOfAction: 5 }
