import { Type, type Static, type TLiteral, type TObject, type TProperties } from '@sinclair/typebox';
import { LeagueSettings, Name } from '@warledger/contracts';
import { exact, flag, HonourChoice, label, labels, listOf, Unit, UnitReport, whole } from '@warledger/rules';

export const SCRIPT_LIMITS = { megabytes: 4, steps: 20_000, aliases: 1000, values: 1_000_000 } as const;

const force = label("The force's name.");
const unit = label("The unit's name.");
const battle = label("The battle's id.");
const prose = (description: string): ReturnType<typeof label> =>
  Type.String({ minLength: 1, maxLength: 2000, description });
const { points, models } = Unit.properties;
const weapons = Type.Optional(Unit.properties.weapons);

const Fielded = exact(
  {
    name: unit,
    kills: UnitReport.properties.kills,
    outOfAction: Type.Optional(whole('The natural D6 rolled for a destroyed unit.', 1, 6)),
    scar: UnitReport.properties.scar,
    lose: UnitReport.properties.loseHonour,
  },
  'A fielded unit.',
);

const Achievement = exact(
  { unit, deed: Type.Optional(label('Which of its deeds.')), times: Type.Optional(whole('How often.', 1, 200)) },
  'A unit achieving an Agenda.',
);

const Agenda = exact(
  { name: label("The Agenda's name."), achievements: Type.Optional(listOf(Achievement, 'Who achieved it.')) },
  'An Agenda.',
);

const Side = exact(
  {
    force,
    vp: whole('Its final score.', 0, 1000),
    marked: Type.Optional(unit),
    units: listOf(Fielded, 'The army.'),
    agendas: Type.Optional(listOf(Agenda, 'Its Agendas.', 20)),
  },
  "One force's side of a battle.",
);
export type Side = Static<typeof Side>;

const sides = Type.Array(Side, { minItems: 2, maxItems: 16 });
const reason = Type.Optional(prose("The organiser's reason."));

const step = <Kind extends string, Fields extends TProperties>(
  kind: Kind,
  fields: Fields,
): TObject<{ do: TLiteral<Kind> } & Fields> => exact({ do: Type.Literal(kind), ...fields }, 'A step.');

export const STEPS = {
  force: step('force', { name: Name, faction: label('Its Faction keyword.'), player: Type.Optional(Name) }),
  unit: step('unit', {
    force,
    name: Name,
    datasheet: Unit.properties.datasheet,
    points,
    models,
    keywords: Type.Optional(labels("Its datasheet's keywords.")),
    weapons,
  }),
  remove: step('remove', { force, unit }),
  battle: step('battle', {
    id: battle,
    size: label("The battle size's id."),
    sides,
    mission: Type.Optional(label("The mission's name.")),
    playedAt: Type.Optional(Type.String({ format: 'date-time' })),
    confirmed: flag('False leaves the result awaiting confirmation.'),
  }),
  honour: step('honour', { force, unit, ...HonourChoice.properties }),
  requisition: step('requisition', {
    force,
    name: label("The requisition's id."),
    unit: Type.Optional(unit),
    scar: Type.Optional(label('The scar to remove.')),
    enhancement: Type.Optional(label('The Enhancement to take.')),
    models: Type.Optional(models),
    weapons,
    points: Type.Optional(points),
  }),
  dispute: step('dispute', { battle, force, statement: prose('What is wrong with the result.') }),
  void: step('void', { battle, reason }),
  amend: step('amend', { battle, sides, reason }),
};

export type StepKind = keyof typeof STEPS;
export type StepOf<Kind extends StepKind> = Static<(typeof STEPS)[Kind]>;
export type Step = StepOf<StepKind>;

/** Each step is checked against its own kind afterwards, which gives a better complaint than a union's. */
export const Outline = exact(
  {
    league: Name,
    visibility: Type.Optional(LeagueSettings.properties.visibility),
    timeZone: Type.Optional(LeagueSettings.properties.timeZone),
    confirmationHours: Type.Optional(LeagueSettings.properties.confirmationHours),
    houseRules: Type.Optional(Type.Record(Type.String(), Type.Unknown())),
    steps: listOf(Type.Unknown(), 'What happened, in order.', SCRIPT_LIMITS.steps),
  },
  'A season script.',
);

export interface Script extends Omit<Static<typeof Outline>, 'steps'> {
  readonly steps: readonly Step[];
  /** The line on which each step begins. */
  readonly lines: readonly number[];
}

export type Path = readonly (string | number)[];

/** What is wrong at one place in a script. */
export class Flaw extends Error {
  constructor(
    readonly path: Path,
    detail: string,
  ) {
    super(detail);
  }
}
