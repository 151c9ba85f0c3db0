import { Type, type Static } from '@sinclair/typebox';
import { exact, label, labels, listOf, oneOf, signed, whole } from '../schema';
import { AgendaRule, BattleSize, BlessingRule, CounterRule, MissionRule, ModificationRule } from './entries';
import { DetachmentRule, RelicRule, RelicTier, RequisitionRule, ScarRule, TraitTable, VeteranPath } from './entries';

const yesNo = (description: string): ReturnType<typeof Type.Boolean> => Type.Boolean({ description });

export const Selection = oneOf(
  ['choose', 'roll', 'roll-two-keep-one'],
  'Players may choose or roll; must roll; or roll two results and keep one.',
);
export type Selection = Static<typeof Selection>;

export const CrusadePolicies = exact(
  {
    honourSelection: Selection,
    scarSelection: Selection,
    noEpicHeroes: yesNo('Epic Heroes can be neither added nor fielded.'),
    paintedXp: whole('XP for each fielded, painted unit. Above 0, it takes the place of the VP for a painted army.'),
    halfValueSkirmishes: yesNo('A skirmish gives half the XP and campaign points. XP rounds up, for each unit.'),
    witnessedRolls: yesNo('Dice rolled at the table count only once another player has witnessed them.'),
    rosterLocked: yesNo('Players cannot add, remove or refit units.'),
    agendas: whole('How many Agendas a side picks. 0 turns them off.', 0, 10),
  },
  'How a league plays.',
);
export type CrusadePolicies = Static<typeof CrusadePolicies>;

export const Rank = exact({ name: label('Its name.'), minXp: whole('The XP at which it is gained.') }, 'A rank.');
export type Rank = Static<typeof Rank>;

export const CrusadePack = exact(
  {
    id: label("The pack's id."),
    version: whole('A pack never changes; errata make the next version.', 1),
    name: label('Its name.'),
    force: exact(
      {
        startingRp: whole('RP of a new force.'),
        maxRp: whole('RP beyond this are lost.'),
        rpPerBattle: whole('RP for playing a battle, whatever its result.'),
        startingSupplyLimit: whole('Supply Limit of a new force.'),
      },
      'The Order of Battle.',
    ),
    experience: exact(
      {
        battleExperience: whole('XP for taking part.'),
        dealersOfDeath: whole('XP each time that the Units Destroyed tally reaches a multiple of killsPerAward.'),
        killsPerAward: whole('Kills for each award of Dealers of Death, counted across battles.', 1),
        markedForGreatness: whole('XP for being Marked for Greatness.'),
        marksPerBattle: whole('Units that a side can mark.'),
        cap: whole('The most XP for a unit that is neither a CHARACTER nor Legendary Veterans.'),
        neverGainedBy: labels('Keywords of units that gain no XP, honours or scars.'),
      },
      'Experience points.',
    ),
    ranks: Type.Array(Rank, { minItems: 1, maxItems: 20, description: 'From the lowest, which starts at 0 XP.' }),
    honours: exact(
      {
        perRank: whole('Honours that each rank makes due.', 0, 10),
        limit: whole('The most honours on a card.'),
        raisedLimit: whole('The same, for a CHARACTER or Legendary Veterans.'),
        crusadePoints: whole('What an honour adds.'),
        titanicCrusadePoints: whole('The same, for a TITANIC unit.'),
        modificationsPerWeapon: whole('Different modifications that one honour gives a weapon.', 1, 3),
      },
      'Battle Honours.',
    ),
    traitTables: listOf(TraitTable, 'Tables of Battle Traits.'),
    weaponModifications: listOf(ModificationRule, 'In dice order.'),
    relicTiers: listOf(RelicTier, 'Categories of Crusade Relics.'),
    relics: listOf(RelicRule, 'Crusade Relics.', 500),
    outOfAction: exact(
      {
        passOn: whole('The lowest modified roll that passes.', 1, 7),
        maxScars: whole('The most scars on a card.'),
        scarCrusadePoints: signed('What a scar adds.'),
      },
      'Out of Action tests.',
    ),
    scars: listOf(ScarRule, 'Battle Scars, in dice order.'),
    requisitions: listOf(RequisitionRule, 'Requisitions.'),
    veterans: exact(
      {
        marksPerKill: whole('Tally marks for an enemy unit destroyed.'),
        marksPerBehemoth: whole('Marks instead, for a STRIDING BEHEMOTHS unit.'),
        marksPerTitanicBehemoth: whole('Marks instead, if it is also TITANIC.'),
        marksPerHonour: whole('The tally at which it can be reset for an honour.', 1),
        unconfirmed: Type.Optional(Type.String({ maxLength: 500, description: 'What no public source confirms.' })),
      },
      'The veteran tally.',
    ),
    veteranPaths: listOf(VeteranPath, 'Veteran paths.'),
    counters: listOf(CounterRule, 'Faction counters.'),
    battleSizes: listOf(BattleSize, 'Battle sizes, from the smallest.'),
    muster: exact(
      {
        datasheetLimit: whole('Units of one datasheet in an army.', 1),
        raisedDatasheetLimit: whole('The same, for units with one of raisedLimitKeywords.', 1),
        raisedLimitKeywords: labels('Keywords that raise the limit.'),
        leadersPerUnit: whole('Leaders that can be attached to one Bodyguard unit.', 1),
        alliedFactions: labels('Faction keywords that any army may include.'),
      },
      'Mustering an army.',
    ),
    detachments: listOf(DetachmentRule, 'Detachments with limits. An army may name any other, and then has none.'),
    underdog: listOf(
      exact({ minGap: whole('The smallest gap in Crusade points.'), blessings: whole('Blessings.') }, 'A band.'),
      'Blessings for the army with fewer Crusade points, from the smallest gap.',
    ),
    blessings: listOf(BlessingRule, 'Crusade Blessings.'),
    agendas: listOf(AgendaRule, 'Agendas.'),
    missions: listOf(MissionRule, 'Missions, in dice order within each table.'),
    campaign: exact(
      {
        badge: Type.Optional(label('The badge of every unit that has fought in the campaign.')),
        strategicPoints: listOf(whole('Strategic points.'), 'For winning each phase, in order.'),
      },
      'The campaign.',
    ),
    scoring: exact(
      {
        maxVp: whole('The highest score in a battle.', 1),
        paintedVp: whole('VP for a painted army, unless policies.paintedXp takes their place.'),
        twentyNil: listOf(
          exact(
            {
              minDifference: whole('The smallest difference in VP.'),
              higher: whole('For the higher scorer.'),
              lower: whole('For the lower scorer.'),
            },
            'A band.',
          ),
          'The 20-0 table, from the smallest difference.',
        ),
        elo: exact({ start: whole('A first rating.'), k: whole('The K factor.', 1) }, 'Elo ratings.'),
      },
      'Scores and ratings.',
    ),
    policies: CrusadePolicies,
  },
  'Every number and table of Crusade.',
);
export type CrusadePack = Static<typeof CrusadePack>;

export const RulesVersion = exact(
  {
    pack: label("The pack's id."),
    version: whole("The pack's version.", 1),
    houseRules: whole("The version of the league's house rules. 0 means none."),
  },
  'Names exactly the rules that a decision used.',
);
export type RulesVersion = Static<typeof RulesVersion>;

/** Gives the pack, house rules applied, that a version names. */
export type Rulebooks = (version: RulesVersion) => CrusadePack;
