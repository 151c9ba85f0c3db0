# House rules for a club's winter Crusade. Whatever is not here stays as it is in the pack.
name: The Ashfall Crusade

force:
  startingRp: 7
  startingSupplyLimit: 1200

policies:
  honourSelection: roll-two-keep-one
  scarSelection: roll
  noEpicHeroes: true
  paintedXp: 1
  halfValueSkirmishes: true

battleSizes:
  add:
    - name: Border Raid
      before: Incursion
      points: 500
      campaignPoints: { win: 2, draw: 1, loss: 1 }

counters:
  add:
    - name: Salvage
      scope: force
      perVictory: 1
      max: 6

requisitions:
  remove:
    - Tyrannic War Veteran
  change:
    - name: Increase Supply Limit
      price: { base: 2 }
      effects: { supplyLimit: 300 }
  add:
    - name: Scrap Merchant
      summary: Trade two Salvage for 100 points of supply.
      price: { base: 0 }
      effects:
        supplyLimit: 100
        counters:
          - { id: salvage, amount: -2 }

traitTables:
  change:
    - name: Infantry units
      traits:
        replace:
          - name: Headhunters
            with:
              name: Ash Walkers
              summary: Ignores the penalties of rough ground.

relics:
  add:
    - name: Censer of Saint Éloise
      summary: Once a battle, re-roll a failed charge.
      tier: artificer

scars:
  replace:
    - name: Deep Scars
      with:
        name: Ash Lung
        summary: Takes 1 off Out of Action tests.
        outOfActionModifier: -1

agendas:
  add:
    - name: Raise the Banner
      summary: End the battle on the central objective.
      maxTimes: 1
      survivorsOnly: true
      deeds:
        - { name: Raised the banner, xp: 3 }
