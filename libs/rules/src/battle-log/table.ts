import { Type, type Static } from '@sinclair/typebox';
import { COMBAT_LIMITS, CombatCard, ModelGroup, Modifiers, Sequence, Throw, Weapon } from '../combat';
import { exact, flag, label, listOf, oneOf, runningTotal, whole } from '../crusade/schema';

export const LOG_LIMITS = {
  units: 60,
  groups: 6,
  weapons: 20,
  keywords: 40,
  effects: 100,
  entries: 3000,
  musters: 20,
  diceAtOnce: 10_000,
  dice: 100_000,
} as const;

export const unitKey = (description: string): ReturnType<typeof label> => label(`The key of ${description}.`);
export const force = (description: string): ReturnType<typeof label> => label(`The id of ${description}.`);

export const Phase = oneOf(['command', 'movement', 'psychic', 'shooting', 'charge', 'fight', 'morale'], 'A phase.');
export type Phase = Static<typeof Phase>;

export const Deed = oneOf(
  // prettier-ignore
  ['scouted', 'tested', 'stayed', 'moved', 'advanced', 'fell-back', 'arrived', 'disembarked', 'bailed-out', 'shot',
    'declared-charge', 'charged', 'fought'],
  'Something that a unit did this turn. It bailed out if its Transport had moved or was destroyed, or by a Combat Disembark.',
);
export type Deed = Static<typeof Deed>;

export const Cause = oneOf(['ranged', 'melee', 'psychic', 'morale', 'reserves', 'other'], 'How models were lost.');
export type Cause = Static<typeof Cause>;

export const Place = oneOf(['battlefield', 'reserves', 'embarked'], 'Where a unit is.');

const { name, models, toughness, wounds, save, invulnerable, feelNoPain } = ModelGroup.properties;
export const Profile = exact(
  { name, models, ...Type.Required(Type.Object({ toughness, wounds })).properties, save, invulnerable, feelNoPain },
  'Models that are alike.',
);
export type Profile = Static<typeof Profile>;

export const StatedUnit = exact(
  {
    key: label('Names it in this log. No other unit of either side has the same.'),
    unitId: Type.Optional(label('Its id on the Order of Battle, which brings its keywords, points and Crusade card.')),
    name: label('Its name.'),
    points: Type.Optional(whole('Its cost.')),
    keywords: Type.Optional(listOf(label('A keyword.'), 'Its keywords.', LOG_LIMITS.keywords)),
    groups: Type.Array(Profile, {
      minItems: 1,
      maxItems: LOG_LIMITS.groups,
      description: 'Its models, in the order that it would lose them.',
    }),
    leadership: whole('Its best Leadership.', 1, 12),
    weapons: Type.Optional(listOf(Weapon, 'Its weapons, each under a name of its own.', LOG_LIMITS.weapons)),
    deepStrike: flag('It has Deep Strike.'),
    infiltrators: flag('It has Infiltrators.'),
    scouts: Type.Optional(whole('The inches of its Scouts move.', 1, 24)),
    stealth: flag('It has Stealth.'),
    loneOperative: flag('It has Lone Operative.'),
    capacity: Type.Optional(whole('How many models it carries.', 1, 200)),
    firingDeck: Type.Optional(whole('How many passengers can shoot from it.', 1, 200)),
    leads: Type.Optional(unitKey('the unit that it joins as a Leader, and whose place it shares')),
    starts: Type.Optional(
      oneOf(['deployed', 'infiltrating', 'strategic-reserves', 'deep-strike'], 'Deployed, unless stated.'),
    ),
    aboard: Type.Optional(unitKey('the Transport that it is in')),
  },
  'A unit as its player fields it.',
);
export type StatedUnit = Static<typeof StatedUnit>;

export const FieldedUnit = exact(
  { ...StatedUnit.properties, card: Type.Optional(CombatCard) },
  'A unit with its card.',
);
export type FieldedUnit = Static<typeof FieldedUnit>;

export const WoundsLeft = listOf(
  listOf(whole('0 for a destroyed model.', 0, COMBAT_LIMITS.woundsEach), 'A group.', COMBAT_LIMITS.models),
  "Each model's wounds left, by group.",
  LOG_LIMITS.groups,
);

export const Volley = exact(
  { weapon: label("The weapon's name."), count: runningTotal('How many copies.'), forGood: flag('It is One Shot.') },
  'Weapons that have been used.',
);

export const Fighter = exact(
  {
    ...FieldedUnit.properties,
    forceId: force('its force'),
    place: Place,
    woundsLeft: WoundsLeft,
    lastingStrength: Type.Optional(runningTotal('The Starting Strength of its Attached unit, if that never parts.')),
    shocked: flag('It is Battle-shocked.'),
    did: Type.Array(Deed, { description: 'What it has done this turn.' }),
    used: Type.Array(Volley, { description: 'The weapons that it has used this phase, and spent One Shots.' }),
  },
  'A unit as it stands.',
);
export type Fighter = Static<typeof Fighter>;

export const Clock = exact(
  {
    round: runningTotal('The battle round.'),
    turn: force('the force whose turn it is'),
    phase: Phase,
    tick: runningTotal('How many phases came before this one.'),
  },
  'A moment of the battle.',
);
export type Clock = Static<typeof Clock>;

export const Boon = exact(
  {
    attacking: Type.Optional(Modifiers),
    defending: Type.Optional(Modifiers),
    invulnerable: Type.Optional(whole('An invulnerable save.', 2, 6)),
    feelNoPain: Type.Optional(whole('Feel No Pain.', 2, 6)),
    duellist: flag("Its Characters' melee attacks have Precision."),
    overwatch: flag('It may fire Overwatch.'),
    fightsNext: flag('No other unit fights before it.'),
    agile: flag('It may shoot and charge after it Advances or Falls Back.'),
  },
  "What an effect does to a unit's attacks, and to attacks on it.",
);
export type Boon = Static<typeof Boon>;

export const Until = oneOf(
  ['end-of-phase', 'end-of-turn', 'end-of-round', 'next-own-turn', 'end-of-battle'],
  "When it ends. `next-own-turn` is the start of its player's next turn and Command phase.",
);
export type Until = Static<typeof Until>;

export const Effect = exact(
  {
    effectId: label('Names it in this log.'),
    name: label('Its name.'),
    forceId: force('the force whose rule it is'),
    units: Type.Array(unitKey('a unit that it affects')),
    until: Until,
    endsAt: runningTotal('The tick that it does not reach.'),
    boon: Type.Optional(Boon),
  },
  'A persisting effect.',
);
export type Effect = Static<typeof Effect>;

export const Use = exact(
  {
    forceId: force('the force that used it'),
    stratagem: label("A core Stratagem's id, or another's name."),
    units: Type.Array(unitKey('a unit that it targeted')),
    at: Clock,
    closes: flag('It is used at the end of the phase.'),
  },
  'A use of a Stratagem.',
);
export type Use = Static<typeof Use>;

export const Casualty = exact(
  {
    casualtyId: label('Names it in this log.'),
    unit: unitKey('the unit that lost models'),
    models: runningTotal('How many.'),
    wounds: runningTotal('The highest Wounds among them.'),
    survives: flag('The unit has models left.'),
    cause: Cause,
    by: Type.Optional(unitKey('the enemy unit that did it')),
    at: Clock,
  },
  'Models lost on one occasion.',
);
export type Casualty = Static<typeof Casualty>;

export const Power = exact(
  {
    power: label('Its name.'),
    unit: unitKey('the psyker'),
    total: runningTotal('The result of the Psychic test.'),
    fate: oneOf(['failed', 'manifested', 'denied', 'not-denied'], 'What came of it.'),
  },
  'A psychic power tried this phase.',
);
export type Power = Static<typeof Power>;

export const Purpose = oneOf(
  // prettier-ignore
  ['attack', 'mortal-wounds', 'hazard', 'roll-off', 'advance', 'charge', 'battle-shock', 'desperate-escape', 'wreck',
    'impact', 'morale', 'attrition', 'psychic', 'deny', 'expression'],
  'What a roll settles.',
);
export type Purpose = Static<typeof Purpose>;

export const Roll = exact(
  {
    rollId: label('Names it in this log.'),
    purpose: Purpose,
    title: Type.String({ description: 'What it is, in words.' }),
    forceId: force('the force that makes it'),
    unit: Type.Optional(unitKey('the unit that makes it')),
    target: Type.Optional(unitKey('the unit that it may harm')),
    cause: Type.Optional(Cause),
    sequence: Type.Optional(Sequence),
    dice: Type.Optional(runningTotal('How many D6, where there is no sequence.')),
    needs: Type.Optional(runningTotal('The result that succeeds.')),
    modifier: Type.Optional(
      Type.Integer({ description: 'Added to the total, or to each die where they count singly.' }),
    ),
    most: Type.Optional(runningTotal('The most that the result counts as.')),
    rerollsFailure: flag('If it fails it is re-rolled, at no cost.'),
    rule: Type.Optional(label('The Stratagem, power or expression behind it.')),
    throws: Type.Array(Throw, { description: 'Its dice so far.' }),
  },
  'Something that dice settle.',
);
export type Roll = Static<typeof Roll>;

export const Player = exact(
  {
    forceId: force('the force'),
    cp: runningTotal('Its Command points.'),
    extraCp: runningTotal('What it has gained that counts against the cap.'),
  },
  'One side.',
);
export type Player = Static<typeof Player>;

/** All that is true of a battle at one entry of its log. */
export interface Table {
  readonly players: readonly Player[];
  readonly units: readonly Fighter[];
  readonly first?: string;
  /** None before the first turn. */
  readonly clock?: Clock;
  readonly over?: boolean;
  readonly uses: readonly Use[];
  readonly effects: readonly Effect[];
  readonly casualties: readonly Casualty[];
  readonly powers: readonly Power[];
  /** The first is being rolled, and the others follow from it. */
  readonly rolls: readonly Roll[];
  readonly settled: readonly Roll[];
  /** How many dice the settled rolls took. */
  readonly diceThrown: number;
}

export function emptyTable(sides: readonly { forceId: string; cp: number }[]): Table {
  const players = sides.map(({ forceId, cp }) => ({ forceId, cp, extraCp: 0 }));
  return {
    players,
    units: [],
    uses: [],
    effects: [],
    casualties: [],
    powers: [],
    rolls: [],
    settled: [],
    diceThrown: 0,
  };
}
