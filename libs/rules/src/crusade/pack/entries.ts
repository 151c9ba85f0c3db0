import { Type, type Static } from '@sinclair/typebox';
import { BattleRole, HonourCategory, KeywordRule, exact, flag, label, labels, listOf } from '../schema';
import { oneOf, signed, whole } from '../schema';

const named = {
  name: label('The name that players know it by.'),
  summary: Type.Optional(Type.String({ maxLength: 500, description: 'What it does, in brief.' })),
  unconfirmed: Type.Optional(Type.String({ maxLength: 500, description: 'What no public source confirms about it.' })),
};
const identified = {
  id: Type.String({ pattern: '^[a-z0-9]+(-[a-z0-9]+)*$', maxLength: 80, description: 'Its lasting id.' }),
  ...named,
};
const row = {
  ...named,
  faces: Type.Optional(whole('How many faces of the die select this row. One, unless stated.', 1, 6)),
};

export const TraitRule = exact(
  {
    ...row,
    veteranTallyMultiplier: Type.Optional(whole('Multiplies the veteran tally marks that kills earn.', 1, 10)),
    grantsHonourOfPath: Type.Optional(label('The veteran path of which the unit gains one honour for free.')),
  },
  'A Battle Trait.',
);
export type TraitRule = Static<typeof TraitRule>;

export const TraitTable = exact(
  { ...identified, units: KeywordRule, traits: listOf(TraitRule, 'Its rows, in dice order.') },
  'A table of Battle Traits, and the units that may use it.',
);
export type TraitTable = Static<typeof TraitTable>;

export const ModificationRule = exact(row, 'A Weapon Modification.');
export type ModificationRule = Static<typeof ModificationRule>;

export const RelicTier = exact(
  {
    ...identified,
    minRank: Type.Optional(label('The lowest rank that may take one.')),
    crusadePoints: whole('What a relic of this tier adds, in place of the usual amount.'),
  },
  'A category of Crusade Relics.',
);
export type RelicTier = Static<typeof RelicTier>;

export const RelicRule = exact(
  {
    ...named,
    tier: label("The tier's id."),
    units: Type.Optional(KeywordRule),
    upgradesWeapon: flag("One of the bearer's weapons becomes the relic."),
  },
  'A Crusade Relic.',
);
export type RelicRule = Static<typeof RelicRule>;

export const ScarRule = exact(
  {
    ...row,
    outOfActionModifier: Type.Optional(signed("Added to the unit's Out of Action rolls.")),
    barsMarking: flag('The unit cannot be Marked for Greatness.'),
    barsAttaching: flag('The unit cannot be part of an Attached unit.'),
    barsEnhancement: flag('The unit cannot be given an Enhancement.'),
  },
  'A Battle Scar.',
);
export type ScarRule = Static<typeof ScarRule>;

export const PriceFormula = exact(
  {
    base: whole('RP that it always costs.'),
    per: Type.Optional(
      oneOf(['honour', 'enhancement'], "Adds 1 RP for the unit's honours or the force's Enhancements."),
    ),
    every: Type.Optional(whole('How many of those add 1 RP, rounding up. One, unless stated.', 1)),
    max: Type.Optional(whole('The most that it can cost.')),
  },
  'The price of a requisition.',
);
export type PriceFormula = Static<typeof PriceFormula>;

export const RequisitionEffects = exact(
  {
    rp: Type.Optional(whole('RP gained.')),
    supplyLimit: Type.Optional(signed('Added to the Supply Limit.')),
    xp: Type.Optional(whole('XP for the chosen unit.')),
    counters: Type.Optional(
      listOf(exact({ id: label("The counter's id."), amount: signed('Added to it.') }, 'A change.'), 'Counters.', 20),
    ),
  },
  'Simple effects, which any requisition may have.',
);
export type RequisitionEffects = Static<typeof RequisitionEffects>;

export const RequisitionKind = oneOf(
  ['effects', 'enhancement', 'legendary-veterans', 'rearm', 'repair', 'recruits', 'veteran-path'],
  'The procedure that it follows. One of kind "effects" does nothing but its effects.',
);
export type RequisitionKind = Static<typeof RequisitionKind>;

export const RequisitionRule = exact(
  {
    ...identified,
    kind: RequisitionKind,
    enabled: Type.Boolean({ description: 'Whether it can be bought.' }),
    price: PriceFormula,
    effects: Type.Optional(RequisitionEffects),
    units: Type.Optional(KeywordRule),
    minRank: Type.Optional(label('The lowest rank that the chosen unit may have.')),
    factions: Type.Optional(labels('Only forces of these factions can buy it.')),
  },
  'A requisition.',
);
export type RequisitionRule = Static<typeof RequisitionRule>;

export const VeteranPath = exact(
  {
    ...identified,
    keyword: label('The keyword that its units gain.'),
    units: KeywordRule,
    honours: listOf(exact(named, 'An honour of the path.'), 'The first comes with joining; the rest in any order.'),
  },
  'A path that veteran units can follow.',
);
export type VeteranPath = Static<typeof VeteranPath>;

export const CounterRule = exact(
  {
    ...identified,
    scope: oneOf(['force', 'unit'], 'Whether the force keeps one, or each unit.'),
    factions: Type.Optional(labels('Only forces of these factions keep it.')),
    start: Type.Optional(signed('Its first value. 0, unless stated.')),
    min: Type.Optional(signed('Its lowest value. 0, unless stated.')),
    max: Type.Optional(signed('Its highest value.')),
    perBattle: Type.Optional(signed('Added after each battle.')),
    perVictory: Type.Optional(signed('Added after each victory.')),
  },
  "A tally of a faction's or a league's own.",
);
export type CounterRule = Static<typeof CounterRule>;

export const BattleSize = exact(
  {
    ...identified,
    points: whole('The most that an army may cost.', 1),
    campaignPoints: exact(
      { win: whole('For a win.'), draw: whole('For a draw.'), loss: whole('For a loss.') },
      'Campaign points for a battle of this size.',
    ),
  },
  'A battle size.',
);
export type BattleSize = Static<typeof BattleSize>;

export const BlessingRule = exact(
  {
    ...identified,
    army: Type.Optional(KeywordRule),
    extraAgendas: Type.Optional(whole('Agendas beyond the usual number.')),
    survivorXp: Type.Optional(whole('XP for each unit that was not destroyed.')),
    rpForHalf: Type.Optional(whole('RP if half or more of the enemy units end destroyed or Below Half-strength.')),
    rpForAll: Type.Optional(whole('RP instead, if all of them do.')),
  },
  'A Crusade Blessing for the Underdog.',
);
export type BlessingRule = Static<typeof BlessingRule>;

export const AgendaDeed = exact(
  {
    ...identified,
    xp: whole('XP each time that a unit does it.'),
    xpByRoll: Type.Optional(
      Type.Array(whole('XP.'), { minItems: 6, maxItems: 6, description: 'XP for each face of a D6, in its place.' }),
    ),
  },
  'One way to achieve an Agenda.',
);
export type AgendaDeed = Static<typeof AgendaDeed>;

export const AgendaRule = exact(
  {
    ...identified,
    army: Type.Optional(KeywordRule),
    units: Type.Optional(KeywordRule),
    deeds: Type.Array(AgendaDeed, {
      minItems: 1,
      maxItems: 20,
      description: 'A report that names none means the first.',
    }),
    maxTimes: Type.Optional(whole('How often the whole army can achieve it.', 1)),
    oncePerUnit: flag('No unit achieves it twice.'),
    survivorsOnly: flag('A destroyed unit cannot achieve it.'),
  },
  'An Agenda.',
);
export type AgendaRule = Static<typeof AgendaRule>;

export const VictorReward = exact(
  {
    kind: oneOf(
      ['supply', 'rp', 'xp', 'mark', 'honour', 'free-requisition', 'recruit-xp'],
      'Supply Limit, RP, XP, a further mark, an honour, free requisitions, or XP for the next unit added.',
    ),
    role: Type.Optional(BattleRole),
    amount: Type.Optional(whole('How much, or how many.')),
    plusD3: flag('A D3 is added to the amount.'),
    rerollAboveVpRatio: Type.Optional(
      whole("The D3 may be re-rolled with more than this many times the loser's VP.", 1),
    ),
    maxUnits: Type.Optional(whole('How many units can be picked. Any number, unless stated.', 1)),
    units: Type.Optional(KeywordRule),
    survivorsOnly: flag('A destroyed unit cannot be picked.'),
    conditional: flag("Given only if the report says that the mission's condition was met."),
    category: Type.Optional(HonourCategory),
    requisition: Type.Optional(label("The free requisition's id.")),
  },
  'One part of a victor bonus.',
);
export type VictorReward = Static<typeof VictorReward>;

export const MissionRule = exact(
  {
    ...identified,
    table: Type.Optional(label('The table that it is rolled on.')),
    faces: row.faces,
    sizes: Type.Optional(labels('Ids of the battle sizes that it is meant for.')),
    victorBonus: listOf(VictorReward, 'What the victor gains. A draw gives it to nobody.', 10),
  },
  'A mission.',
);
export type MissionRule = Static<typeof MissionRule>;

export const DetachmentRule = exact(
  {
    ...identified,
    mustInclude: Type.Optional(labels('Keywords or datasheets, of each of which the army needs a unit.')),
    cannotInclude: Type.Optional(labels('Keywords or datasheets that no unit in the army may have.')),
  },
  'A detachment that limits what its army includes.',
);
export type DetachmentRule = Static<typeof DetachmentRule>;
