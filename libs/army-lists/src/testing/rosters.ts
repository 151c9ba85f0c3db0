import { asJson, asRos, asRosz, blade, gun, model, roster, selection, setting, upgrade } from './roster-builder';

const REAVERS = 'Faction: Cinder Reavers';
const WARDENS = 'Faction: Lantern Wardens';

const cinderHost = roster('Cinder Host', 505, [
  {
    name: 'Army Roster',
    catalogueName: 'Chaos - Cinder Reavers',
    selections: [
      setting('Battle Size', '1. Incursion (1000 Point limit)'),
      setting('Detachment', 'Smoke & Ruin'),
      model('Reaver Lord', {
        customName: 'Vashti the Unlit',
        points: 90,
        keywords: ['Character', 'Infantry', 'Chaos', REAVERS],
        selections: [
          blade('Ember axe'),
          gun('Slag pistol'),
          upgrade('Warlord', { keywords: ['Warlord'] }),
          upgrade('Crown of Soot', { points: 15, profile: 'Abilities' }),
        ],
      }),
      selection('Reaver Squad', 'unit', {
        keywords: ['Battleline', 'Infantry', 'Chaos', REAVERS],
        selections: [
          model('Reaver Champion', { points: 16, selections: [blade('Ember axe'), upgrade('Ash icon')] }),
          model('Reaver', { number: 9, points: 144, selections: [gun('Slag rifle', { number: 9 })] }),
        ],
      }),
      selection('Soot Hounds', 'unit', {
        points: 70,
        keywords: ['Beast', 'Chaos', REAVERS],
        selections: [model('Soot Hound', { number: 5, selections: [blade('Hot fangs', { number: 5 })] })],
      }),
      model('Furnace Walker', {
        points: 170,
        keywords: ['Vehicle', 'Walker', 'Chaos', REAVERS],
        selections: [gun('Furnace cannon'), blade('Iron tongs')],
      }),
    ],
  },
]);

const counter = (name: string, number: number, group?: string) => upgrade(name, { number, ...(group && { group }) });
const card = (xp: number, played: number, survived: number, kills: number) => [
  counter('Experience Points', xp, 'Crusade'),
  counter('Battles Played', played, 'Crusade::Battle Tallies'),
  counter('Battles Survived', survived, 'Crusade::Battle Tallies'),
  counter('Enemy Units Destroyed', kills, 'Crusade::Battle Tallies'),
];
const honour = (name: string, group: string) =>
  upgrade(name, { group: `Crusade::Battle Honours::${group}`, profile: 'Abilities' });
const modification = (name: string) => upgrade(name, { group: 'Weapon Modifications' });

const fielded = [
  setting('Battle Size', 'Incursion (1000 Point limit)'),
  setting('Detachment', 'Night Watch'),
  model('Warden Captain (Battle-hardened)', {
    customName: 'Captain Ysolde Marrow',
    customNotes: 'A private note',
    points: 80,
    keywords: ['Character', 'Infantry', 'Imperium', WARDENS],
    selections: [
      ...card(17, 4, 3, 5),
      honour('Steady Hand', 'Battle Traits::Codex Battle Traits'),
      honour('The Last Wick', 'Crusade Relics::Artificer Relics'),
      upgrade('Beacon Mantle', { points: 20, group: 'Enhancements::Night Watch Enhancements', profile: 'Abilities' }),
      upgrade('Warlord'),
      blade('Lantern sabre'),
      gun('Flare pistol'),
    ],
  }),
  selection('Warden Squad (Blooded)', 'unit', {
    customName: 'First Watch',
    points: 120,
    keywords: ['Battleline', 'Infantry', 'Imperium', WARDENS],
    selections: [
      ...card(7, 4, 2, 2),
      honour('Weapon Modifications', 'Weapon Modifications'),
      upgrade('Deep Scars', { group: 'Crusade::Battle Scars::Main Rules Battle Scars', profile: 'Abilities' }),
      model('Warden Sergeant', {
        selections: [blade('Watch maul', { selections: [modification('Brutal (S+1)'), modification('Precise')] })],
      }),
      model('Warden', { number: 9, selections: [gun('Flare rifle', { number: 9 })] }),
    ],
  }),
  model('Beacon Tank (Battle-ready)', {
    points: 150,
    keywords: ['Vehicle', 'Imperium', WARDENS],
    selections: [...card(3, 2, 2, 1), gun('Beacon cannon'), upgrade('Fog launcher', { profile: 'Abilities' })],
  }),
];

const catalogueName = 'Imperium - Lantern Wardens';
const lanternVigil = roster(
  'The Lantern Vigil',
  null,
  [
    {
      name: 'Crusade Force',
      catalogueName,
      selections: [
        upgrade('Order of Battle', {
          keywords: ['Order of Battle'],
          selections: [
            counter('Supply Limit', 1200),
            counter('Requisition Points', 3),
            counter('Battle Tally', 4),
            counter('Victories', 2),
          ],
        }),
        selection('Marsh Scouts (Battle-ready)', 'unit', {
          points: 65,
          keywords: ['Infantry', 'Imperium', WARDENS],
          selections: [model('Marsh Scout', { number: 5, selections: [gun('Long rifle', { number: 5 })] })],
        }),
      ],
      forces: [{ name: 'Crusade Army', catalogueName, selections: fielded }],
    },
  ],
  { generatedBy: 'https://newrecruit.eu' },
);

/** "Cinder Host" (CINDER REAVERS), 505 points: Reaver Lord 105, Reaver Squad 160, Soot Hounds 70, Furnace Walker 170. */
export const battleScribeRos = asRos(cinderHost);
export const battleScribeRosz = asRosz(cinderHost);

/**
 * "The Lantern Vigil" (LANTERN WARDENS), 435 points, 3 RP, Supply Limit 1200: Marsh Scouts 65, Warden Captain 100
 * (17 XP, a trait and a relic), Warden Squad 120 (7 XP, a modified weapon and Deep Scars), Beacon Tank 150 (3 XP).
 */
export const newRecruitCrusadeJson = asJson(lanternVigil);
export const newRecruitCrusadeRosz = asRosz(lanternVigil);
