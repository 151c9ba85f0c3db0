import { Type, type Static, type TNumber, type TString } from '@sinclair/typebox';
import { exact, flag, listOf, oneOf, runningTotal, whole } from '../crusade/schema';

export const MEASURING_LIMITS = {
  units: 100,
  models: 500,
  modelsEach: 100,
  objectives: 12,
  zones: 8,
  corners: 32,
} as const;

const name = (description: string): TString => Type.String({ minLength: 1, maxLength: 60, description });
const place = (description: string, minimum = -10_000): TNumber =>
  Type.Number({ minimum, maximum: 10_000, description });
const extent = (description: string): TNumber => Type.Number({ minimum: 0.1, maximum: 10_000, description });
const LENGTHS = ['inches', 'mm'] as const;

export const Base = exact(
  {
    shape: oneOf(['round', 'oval', 'rectangle'], 'An oval is an ellipse.'),
    length: extent('The diameter, or the size in the direction that the model faces.'),
    width: Type.Optional(extent('The size across, for an oval or a rectangle.')),
    height: Type.Optional(extent('For a model that is measured to its hull: how tall that is.')),
  },
  'A base, or the footprint of a hull.',
);
export type Base = Static<typeof Base>;

const point = { x: place('Along the width, from one corner.'), y: place('Along the depth.') };
const z = Type.Optional(place('Height above the table.'));
const Outline = Type.Array(exact(point, 'A corner.'), {
  minItems: 3,
  maxItems: MEASURING_LIMITS.corners,
  description: 'The corners of an area, in order.',
});
const oc = Type.Optional(whole('Objective Control.', 0, 100));

const Model = exact(
  {
    ...point,
    z,
    facing: Type.Optional(place('Degrees from the x axis towards the y axis.')),
    base: Type.Optional(Base),
    oc,
  },
  "The centre of a model's base. A base or OC that is left out is its unit's.",
);

const Unit = exact(
  {
    name: name('A name that no other unit has.'),
    side: name('Units of different sides are enemies.'),
    base: Type.Optional(Base),
    oc,
    battleShocked: flag('It has no Objective Control.'),
    setUp: Type.Optional(
      oneOf(
        [
          'deployment',
          'infiltrators',
          'deep-strike',
          'reserves',
          'scouts',
          'disembark',
          'emergency-disembark',
          'combat-disembark',
        ],
        'How it has just been set up, or has made its Scouts move.',
      ),
    ),
    transport: Type.Optional(name('The unit that it has disembarked from, which is one model.')),
    models: Type.Array(Model, { minItems: 1, maxItems: MEASURING_LIMITS.modelsEach, description: 'Its models.' }),
  },
  'A unit on the table.',
);

const Objective = exact(
  {
    name: name('A name.'),
    marker: Type.Optional(exact({ ...point, z }, 'The centre of a 40 mm marker.')),
    area: Type.Optional(Outline),
    securedBy: Type.Optional(name('The side that keeps it until another has more Objective Control there.')),
  },
  'A marker or, in 11th edition, a terrain area.',
);

export const Table = exact(
  {
    edition: oneOf(['40k-10', '40k-11'], 'The edition of Warhammer 40,000.'),
    positionsIn: Type.Optional(oneOf(LENGTHS, 'For positions and the battlefield. Inches, unless stated.')),
    basesIn: Type.Optional(oneOf(LENGTHS, 'For the sizes of bases. Millimetres, unless stated.')),
    battlefield: Type.Optional(exact({ width: extent('Along x.'), depth: extent('Along y.') }, 'Needed for reserves.')),
    round: Type.Optional(whole('The battle round, needed for reserves.', 1, 20)),
    units: listOf(Unit, 'Every unit.', MEASURING_LIMITS.units),
    objectives: Type.Optional(listOf(Objective, 'The objectives.', MEASURING_LIMITS.objectives)),
    zones: Type.Optional(
      listOf(
        exact({ side: name('Whose it is.'), area: Outline }, 'A deployment zone.'),
        'Zones.',
        MEASURING_LIMITS.zones,
      ),
    ),
  },
  'Where everything stands.',
);
export type Table = Static<typeof Table>;

const reason = Type.String({ description: 'Why, with the distance in inches. It counts models from 1.' });
const models = (description: string): ReturnType<typeof listOf<ReturnType<typeof runningTotal>>> =>
  listOf(runningTotal("A place in the unit's models, from 0."), description);

export const Verdict = exact(
  { holds: Type.Boolean(), reason, models: models('Those at fault.') },
  'Whether a rule is kept.',
);
export type Verdict = Static<typeof Verdict>;

export const Engagement = exact(
  { with: Type.Array(Type.String(), { description: 'Enemy units.' }), reason, models: models('Those engaged.') },
  'Whom a unit is within Engagement Range of.',
);
export type Engagement = Static<typeof Engagement>;

export const Control = exact(
  {
    name: Type.String(),
    controlledBy: Type.Optional(Type.String({ description: 'The side, if any.' })),
    levels: Type.Array(
      exact({ side: Type.String(), models: runningTotal('In range.'), oc: runningTotal('Their sum.') }, 'A side.'),
    ),
    reason,
  },
  'Who controls an objective.',
);
export type Control = Static<typeof Control>;

export const Measurements = exact(
  {
    units: Type.Array(
      exact(
        { name: Type.String(), coherency: Verdict, engagement: Engagement, setUp: Type.Optional(Verdict) },
        'A unit.',
      ),
    ),
    objectives: Type.Array(Control),
  },
  'What the tape says, in the order given.',
);
export type Measurements = Static<typeof Measurements>;
