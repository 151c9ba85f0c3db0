/**
 * One invented army as each builder writes it: 435 points of Lantern Wardens in the Night Watch detachment. A Warden
 * Captain (100, Warlord, Beacon Mantle), ten Wardens (120), three Marsh Riders (65) and a Beacon Tank (150).
 */
const app = `Vigil Patrol (435 Points)

Lantern Wardens
Night Watch
Incursion (1,000 Points)

CHARACTERS

Warden Captain (100 Points)
  • Warlord
  • 1x Flare pistol
  • 1x Keeper’s sabre
  • Enhancements: Beacon Mantle

BATTLELINE

Warden Squad (120 Points)
  • 1x Warden Sergeant
     ◦ 1x Watch maul
  • 9x Warden
     ◦ 9x Flare rifle
     ◦ 9x Long knife

OTHER DATASHEETS

Marsh Riders (65 Points)
  • 3x Marsh Rider
     ◦ 3x Reed lance

Beacon Tank (150 Points)
  • 1x Beacon cannon
  • 2x Side flamer

Exported with App Version: v1.40.0 (1), Data Version: v600`;

const app11 = `Vigil Patrol (435 points)

Lantern Wardens
Night Watch (2 Detachment Points)
Take and Hold
Incursion (1000 points)

Attached Units
Attached Unit 1

Warden Captain (100 points)
• Attached as: Leader (Character)
  • Warlord
  • 1x Flare pistol
    1x Keeper’s sabre
  • Enhancement: Beacon Mantle

Warden Squad (120 points)
• Attached as: Bodyguard (Battleline)
  • 1x Warden Sergeant
    • 1x Watch maul
  • 9x Warden
    • 9x Flare rifle
      9x Long knife

OTHER DATASHEETS

Marsh Riders (65 points)
  • 3x Marsh Rider
    • 3x Reed lance

Beacon Tank (150 points)
  • 1x Beacon cannon
    2x Side flamer

Exported with App Version: v2.1.0 (1), Data Version: v900`;

const french = app11
  .replace('Detachment Points', 'Points de Détachement')
  .replace('Take and Hold', 'Dispositions des Forces : Prendre et Tenir')
  .replace('Attached Units\nAttached Unit 1', 'Unités Attachées\nUnité 1 Attachée')
  .replace('Attached as: Leader (Character)', 'Attachée en tant que : Meneur (Personnage)')
  .replace('Attached as: Bodyguard (Battleline)', 'Attachée en tant que : Gardes du Corps (Ligne)')
  .replace('Warlord', 'Seigneur de Guerre')
  .replace('Enhancement:', 'Optimisation :')
  .replace('OTHER DATASHEETS', 'AUTRES FICHES TECHNIQUES')
  .replace('Exported with App Version:', "Exporté avec la Version de l'Appli :");

const header = `+++++++++++++++++++++++++++++++++++++++++++++++
+ FACTION KEYWORD: Imperium - Lantern Wardens
+ DETACHMENT: Night\u00a0Watch (Keep the Flame)
+ TOTAL ARMY POINTS: 435pts
+
+ WARLORD: Char1: Warden Captain
+ ENHANCEMENT: Beacon Mantle (on Char1: Warden Captain)
+ NUMBER OF UNITS: 4
+ SECONDARY: - Bring It Down: (1x2)
+++++++++++++++++++++++++++++++++++++++++++++++
`;

const newRecruitGw = `${header}
CHARACTER

1x Warden Captain (100 pts)
• 1x Flare pistol
• 1x Keeper's sabre
• Warlord
• Beacon Mantle (+20 pts)

BATTLELINE

10x Warden Squad (120 pts)
• 1x Warden Sergeant
    • 1x Watch maul
• 9x Warden
    • 9x Flare rifle
    • 9x Long knife

OTHER DATASHEETS

3x Marsh Riders (65 pts)
• 3x Marsh Rider
    • 3x Reed lance

1x Beacon Tank (150 pts)
• 1x Beacon cannon
• 2x Side flamer`;

const wtc = `${header}
Char1: 1x Warden Captain (100 pts)
1 with Flare pistol, Keeper's sabre
  • Warlord
Enhancement: Beacon Mantle (+20 pts)

10x Warden Squad (120 pts)
• 1x Warden Sergeant
    1 with Watch maul
• 9x Warden
    9 with Flare rifle, Long knife

3x Marsh Riders (65 pts)
• 3x Marsh Rider
    3 with Reed lance

1x Beacon Tank (150 pts)
1 with Beacon cannon, 2x Side flamer`;

const compact = `${header}
Char1: 1x Warden Captain (100 pts): Warlord, Flare pistol, Keeper's sabre
Enhancement: Beacon Mantle (+20 pts)
Leading Warden Squad

10x Warden Squad (120 pts)
• 1x Warden Sergeant: Watch maul
• 9x Warden: 9 with Flare rifle, Long knife
  Attached to Warden Captain
3x Marsh Riders (65 pts): 3 with Reed lance
1x Beacon Tank (150 pts): Beacon cannon, 2x Side flamer`;

const nr = `Imperium - Lantern Wardens - Vigil Patrol - [435 pts]

# ++ Army Roster ++ [435 pts]
## Configuration
Battle Size: Incursion (1000 Point limit)
Detachment: Night Watch
Show/Hide Options

## Character [100 pts]
Warden Captain [100 pts]: Warlord, Beacon Mantle [20 pts], Flare pistol, Keeper's sabre

## Battleline [120 pts]
Warden Squad [120 pts]:
• 1x Warden Sergeant: Watch maul
• 9x Warden: Flare rifle, Long knife

## Mounted [65 pts]
Marsh Riders [65 pts]:
• 3x Marsh Rider: Reed lance

## Vehicle [150 pts]
Beacon Tank [150 pts]: Beacon cannon, 2 side flamers (2x Side flamer)`;

const battleScribe = `++ Army Roster (Imperium - Lantern Wardens) [435pts] ++

+ Configuration +

Battle Size: 1. Incursion (1000 Point limit)

Detachment: Night Watch

+ Character +

Warden Captain [100pts]: Beacon Mantle [20pts], Flare pistol, Keeper's sabre, Warlord

+ Battleline +

Warden Squad [120pts]
. Warden Sergeant: Watch maul
. 9x Warden: 9x Flare rifle, 9x Long knife

+ Mounted +

Marsh Riders [65pts]
. 3x Marsh Rider: 3x Reed lance

+ Vehicle +

Beacon Tank [150pts]: Beacon cannon
. 2 side flamers: 2x Side flamer

++ Total: [435pts] ++

Created with BattleScribe (https://battlescribe.net)`;

const warOrgan = `Vigil Patrol [435 points]
Lantern Wardens
Battle Size: Incursion (1000 point limit)

Detachments: Night Watch (2/2 Detachment Points)

The Front Gate

  Warden Captain (100 points)
\t• Warlord
\t• Flare pistol and Keeper’s sabre
\t• Beacon Mantle [+20 points]

  Warden Squad (120 points)
\t• 1 Warden Sergeant with Watch maul
\t• 9 Warden with Flare rifle and Long knife

Other

  Marsh Riders (65 points)
\t• 3 Marsh Rider with Reed lance

  Beacon Tank (150 points)
\t• Beacon cannon and 2 Side flamer

Created with WarOrgan (https://warorgan.com)`;

const listForge = `Vigil Patrol - Lantern Wardens - Night Watch (435 Points)

Character:
Warden Captain (100 pts)
  • Flare pistol
  • Keeper's sabre
  • E: Beacon Mantle
  • Warlord

Battleline:
Warden Squad (120 pts)
  • Warden Sergeant
    • Watch maul
  • 9x Warden
    • 9x Flare rifle
    • 9x Long knife

Mounted:
Marsh Riders (65 pts)
  • 3x Marsh Rider
    • 3x Reed lance

Vehicle:
Beacon Tank (150 pts)
  • Beacon cannon
  • 2 side flamers
    • 2x Side flamer`;

export const textLists = { app, app11, french, newRecruitGw, wtc, compact, nr, battleScribe, warOrgan, listForge };
