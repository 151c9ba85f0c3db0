# A hand-entered datasheet: names and figures only. See ../catalogue-formats.md.
# The figures are Games Workshop's, as Wahapedia lists them. The unit's size and the prices of the melee list are as
# BSData's horus-heresy-3rd-edition records them.
edition: The Horus Heresy 3rd Edition
faction: Imperialis Militia
datasheets:
  - name: Discipline Master Cadre
    keywords: [Command]
    eachModelIsAUnit: true
    sizes:
      - { minModels: 1, maxModels: 6, points: 30, pointsPerExtraModel: 30 }
    wargear: [Militia pistol, Frag grenades]
    rules: [Among the Ranks, Instil Order, Irregulars]
    models:
      - name: Discipline Master
        keywords: [Infantry]
        characteristics:
          { M: 6, WS: 4, BS: 3, S: 3, T: 3, W: 2, I: 3, A: 2, LD: 8, CL: 8, WP: 7, IN: 6, SAV: 5+, INV: 5+ }
      - name: Mounted Discipline Master
        keywords: [Cavalry]
        rules: [Outflank, Bulky (2), Impact (S)]
        characteristics:
          { M: 12, WS: 4, BS: 3, S: 3, T: 3, W: 2, I: 3, A: 2, LD: 8, CL: 8, WP: 7, IN: 6, SAV: 5+, INV: 5+ }
    options:
      - name: Mount
        per: model
        gives: model
        choices: [{ name: Mounted Discipline Master, points: 10 }]
      - name: Pistol exchange
        per: model
        gives: wargear
        replaces: Militia pistol
        lists: [Militia Officer Weapons]
      - name: Second weapon
        per: model
        gives: wargear
        lists: [Militia Officer Weapons, Militia Melee Weapons]
      - name: Assault weapon
        per: model
        gives: wargear
        lists: [Militia Assault Weapons]
      - name: Officer of the Line
        per: model
        gives: rule
        max: 1
        choices: [{ name: Officer of the Line (3), points: 20 }]
    lists:
      - name: Militia Officer Weapons
        choices:
          - { name: Militia pistol, points: 0 }
          - { name: Laspistol, points: 1 }
          - { name: Bolt pistol, points: 2 }
          - { name: Blast pistol, points: 3 }
          - { name: Needle pistol, points: 5 }
          - { name: Hand flamer, points: 5 }
          - { name: Plasma pistol, points: 5 }
          - { name: Charnabal weapon, points: 5 }
          - { name: Power weapon, points: 10 }
          - { name: Power fist, points: 15 }
      - name: Militia Melee Weapons
        choices:
          - { name: Close combat weapon, points: 0 }
          - { name: Chainsword, points: 2 }
          - { name: Chainaxe, points: 2 }
      - name: Militia Assault Weapons
        choices:
          - { name: Militia rifle, points: 0 }
          - { name: Militia carbine, points: 0 }
          - { name: Militia shotgun, points: 0 }
          - { name: Las-lock, points: 1 }
          - { name: Lasrifle, points: 1 }
          - { name: Bolter, points: 3 }
    weapons:
      - name: Militia pistol
        kind: ranged
        characteristics: { R: 8, FP: 1, RS: 3, AP: '-', D: 1 }
        abilities: [Pistol]
      - name: Laspistol
        kind: ranged
        characteristics: { R: 12, FP: 1, RS: 3, AP: '-', D: 1 }
        abilities: [Pistol]
      - name: Bolt pistol
        kind: ranged
        characteristics: { R: 12, FP: 1, RS: 4, AP: 5, D: 1 }
        abilities: [Pistol]
      - name: Blast pistol
        kind: ranged
        characteristics: { R: 9, FP: 2, RS: 4, AP: 4, D: 1 }
        abilities: [Pistol, Rending (6+), Shred (6+)]
      - name: Needle pistol
        kind: ranged
        characteristics: { R: 12, FP: 2, RS: 2, AP: '-', D: 1 }
        abilities: [Poisoned (3+), Pistol, Pinning (1)]
      - name: Hand flamer
        kind: ranged
        characteristics: { R: Template, FP: 1, RS: 3, AP: '-', D: 1 }
        abilities: [Template, Pistol]
      - name: Plasma pistol - Sustained fire
        kind: ranged
        characteristics: { R: 12, FP: 1, RS: 6, AP: 4, D: 1 }
        abilities: [Pistol, Breaching (6+)]
      - name: Plasma pistol - Maximal fire
        kind: ranged
        characteristics: { R: 12, FP: 1, RS: 7, AP: 4, D: 1 }
        abilities: [Pistol, Breaching (5+), Overload (1)]
      - name: Frag grenades
        kind: ranged
        characteristics: { R: 6, FP: 1, RS: 3, AP: 6, D: 1 }
        abilities: [Blast (3")]
      - name: Militia rifle
        kind: ranged
        characteristics: { R: 24, FP: 1, RS: 3, AP: '-', D: 1 }
        abilities: [Heavy (FP)]
      - name: Militia carbine
        kind: ranged
        characteristics: { R: 18, FP: 1, RS: 3, AP: '-', D: 1 }
      - name: Militia shotgun
        kind: ranged
        characteristics: { R: 8, FP: 1, RS: 4, AP: '-', D: 1 }
      - name: Las-lock
        kind: ranged
        characteristics: { R: 18, FP: 1, RS: 4, AP: 6, D: 1 }
      - name: Lasrifle - Volley
        kind: ranged
        characteristics: { R: 30, FP: 1, RS: 3, AP: 6, D: 1 }
        abilities: [Heavy (FP)]
      - name: Bolter
        kind: ranged
        characteristics: { R: 24, FP: 2, RS: 4, AP: 5, D: 1 }
      - name: Charnabal sabre
        kind: melee
        characteristics: { IM: +1, AM: A, SM: S, AP: '-', D: 1 }
        abilities: [Breaching (6+), Duellist's Edge (1)]
      - name: Charnabal tabar
        kind: melee
        characteristics: { IM: I, AM: A, SM: +1, AP: '-', D: 1 }
        abilities: [Breaching (6+), Duellist's Edge (1)]
      - name: Power sword
        kind: melee
        characteristics: { IM: I, AM: A, SM: S, AP: 3, D: 1 }
        abilities: [Breaching (6+)]
      - name: Power axe
        kind: melee
        characteristics: { IM: -1, AM: A, SM: +1, AP: 3, D: 1 }
        abilities: [Breaching (5+)]
      - name: Power maul
        kind: melee
        characteristics: { IM: -1, AM: A, SM: +2, AP: 3, D: 1 }
        abilities: [Breaching (6+)]
      - name: Power lance
        kind: melee
        characteristics: { IM: +1, AM: A, SM: S, AP: 3, D: 1 }
        abilities: [Precision (6+)]
      - name: Power fist
        kind: melee
        characteristics: { IM: -3, AM: A, SM: +4, AP: 2, D: 2 }
      - name: Close combat weapon
        kind: melee
        characteristics: { IM: I, AM: A, SM: S, AP: '-', D: 1 }
      - name: Chainsword
        kind: melee
        characteristics: { IM: I, AM: A, SM: S, AP: 5, D: 1 }
        abilities: [Shred (6+)]
      - name: Chainaxe
        kind: melee
        characteristics: { IM: -1, AM: A, SM: +1, AP: 5, D: 1 }
        abilities: [Shred (6+)]
