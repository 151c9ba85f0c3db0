import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, label, listOf, oneOf, whole } from '../../crusade/schema';
import type { Mission } from '../pack/mission';
import type { Objective } from '../pack/objective';
import type { BattleSize, MissionPack } from '../pack/pack';
import { maybe, MOST_ROUNDS, Zone } from '../pack/parts';
import { Army, Reserves } from './army';
import { keyOf, Side, Statement } from './statement';

const pair = { minItems: 2, maxItems: 2 };
const RollOff = Type.Array(whole('A D6.', 1, 6), { ...pair, description: "Each side's die, in the deciding roll." });

export const Ending = exact(
  {
    how: oneOf(['played', 'agreed', 'conceded'], 'Played out, ended early by agreement, or conceded.'),
    side: maybe(Side),
  },
  'How the battle ended. `side` is the one that conceded.',
);
export type Ending = Static<typeof Ending>;

export const Step = Type.Union(
  [
    exact({ type: Type.Literal('size'), size: label('Its id or name.') }, 'The battle size is chosen.'),
    exact({ type: Type.Literal('army'), side: Side, army: Army }, 'An army is mustered.'),
    exact(
      {
        type: Type.Literal('mission'),
        mission: maybe(label('Its id or name.')),
        dice: maybe(Type.Array(whole('A D3.', 1, 3), { ...pair, description: 'The tens, then the units.' })),
      },
      'The mission is chosen, or rolled on a D33.',
    ),
    exact(
      { type: Type.Literal('attacker'), side: Side, dice: maybe(RollOff) },
      "The roll-off's winner says who attacks.",
    ),
    exact({ type: Type.Literal('zone'), zone: Zone }, 'The Defender takes a deployment zone.'),
    exact(
      {
        type: Type.Literal('picks'),
        side: Side,
        secondaries: listOf(label('Its id or name.'), 'None for the defaults.', 6),
      },
      'A side picks its secondaries.',
    ),
    exact(
      { type: Type.Literal('reserves'), side: Side, reserves: Reserves },
      'A side declares reserves and transports.',
    ),
    exact({ type: Type.Literal('first-turn'), side: Side, dice: maybe(RollOff) }, "The roll-off's winner goes first."),
    exact(
      { type: Type.Literal('turn'), number: whole('From 1. Turns 1 and 2 make round 1.', 1, MOST_ROUNDS * 2) },
      'A turn begins.',
    ),
    exact(
      { type: Type.Literal('turn-back'), number: whole('The turn.', 1, MOST_ROUNDS * 2) },
      'A turn was begun by mistake.',
    ),
    exact(
      { type: Type.Literal('state'), statement: Statement, replace: flag('It may replace another answer.') },
      'A fact.',
    ),
    exact(
      { type: Type.Literal('undo'), key: Type.String({ maxLength: 400, description: 'Its key.' }) },
      'A fact is taken back.',
    ),
    exact({ type: Type.Literal('end'), ending: Ending }, 'The battle ends.'),
    exact({ type: Type.Literal('resume') }, 'The battle was ended by mistake.'),
  ],
  { description: 'One step of a game.' },
);
export type Step = Static<typeof Step>;

type BySide<T> = Readonly<Partial<Record<Side, T>>>;

/** Plain data: the fold of a game's steps. */
export interface Game {
  readonly size?: string;
  readonly armies: BySide<Army>;
  readonly mission?: string;
  readonly attacker?: Side;
  readonly defenderZone?: Zone;
  readonly picks: BySide<readonly string[]>;
  readonly reserves: BySide<Reserves>;
  readonly first?: Side;
  /** How many turns have begun. */
  readonly turns: number;
  readonly facts: Readonly<Record<string, Statement>>;
  readonly ending?: Ending;
}

export const NEW_GAME: Game = { armies: {}, picks: {}, reserves: {}, turns: 0, facts: {} };

/** Folds a step that `decideStep` gave. It consults no pack, so that an old game always folds the same. */
export function applyStep(game: Game, step: Step): Game {
  switch (step.type) {
    case 'size':
      return { ...game, size: step.size };
    case 'army':
      return { ...game, armies: { ...game.armies, [step.side]: step.army } };
    case 'mission':
      return { ...game, mission: step.mission };
    case 'attacker':
      return { ...game, attacker: step.side };
    case 'zone':
      return { ...game, defenderZone: step.zone };
    case 'picks':
      return { ...game, picks: { ...game.picks, [step.side]: step.secondaries } };
    case 'reserves':
      return { ...game, reserves: { ...game.reserves, [step.side]: step.reserves } };
    case 'first-turn':
      return { ...game, first: step.side };
    case 'turn':
      return { ...game, turns: Math.max(game.turns, step.number) };
    case 'turn-back':
      return { ...game, turns: Math.min(game.turns, step.number - 1) };
    case 'state':
      return { ...game, facts: { ...game.facts, [keyOf(step.statement)]: step.statement } };
    case 'undo':
      return { ...game, facts: Object.fromEntries(Object.entries(game.facts).filter(([key]) => key !== step.key)) };
    case 'end':
      return { ...game, ending: step.ending };
    case 'resume': {
      const { ending, ...open } = game;
      return open;
    }
  }
}

export function sizeOf(pack: MissionPack, game: Game): BattleSize | undefined {
  return pack.battleSizes?.find(({ id }) => id === game.size);
}

/** The missions to offer, for the game's battle size. */
export function missionsFor(pack: MissionPack, game: Game): Mission[] {
  return pack.missions.filter(({ size }) => size === undefined || size === game.size);
}

/** A pack of one mission needs no choice. */
export function missionOf(pack: MissionPack, game: Game): Mission | undefined {
  return pack.missions.length === 1 ? pack.missions[0] : pack.missions.find(({ id }) => id === game.mission);
}

/** Which side of the map a player has. */
export function zoneOf(game: Game, side: Side): Zone {
  return (side === game.attacker) === (game.defenderZone === 'a') ? 'b' : 'a';
}

export type ObjectiveKind = 'primary' | 'secondary' | 'extra';

/** What a side scores from. Secondaries stay out, so that nothing gives them away, until both sides have picked. */
export function objectivesOf(
  pack: MissionPack,
  game: Game,
  side: Side,
): { kind: ObjectiveKind; objective: Objective }[] {
  const mission = missionOf(pack, game);
  const named = (all: readonly Objective[] = [], ids: readonly string[] = []): Objective[] =>
    ids.flatMap((id) => all.filter((objective) => objective.id === id));
  const picked = game.picks[0] && game.picks[1] ? named(pack.secondaries, game.picks[side]) : [];
  const kinds: [ObjectiveKind, Objective[]][] = [
    ['primary', named(pack.primaries, mission?.primaries)],
    ['secondary', pack.picks ? picked : (pack.secondaries ?? [])],
    ['extra', named(pack.extras, mission?.extras)],
  ];
  return kinds.flatMap(([kind, objectives]) => objectives.map((objective) => ({ kind, objective })));
}

export const STAGES = [
  'size',
  'army',
  'mission',
  'attacker',
  'zone',
  'picks',
  'first-turn',
  'battle',
  'ended',
] as const;
export type Stage = (typeof STAGES)[number];

/** What the game waits for. Each stage before `battle` is named for its step, and a pack skips those it has no use for. */
export function stageOf(pack: MissionPack, game: Game): Stage {
  const mission = missionOf(pack, game);
  if (game.ending) return 'ended';
  if (pack.battleSizes?.length && !game.size) return 'size';
  if ((pack.armies ?? pack.factions) && !(game.armies[0] && game.armies[1])) return 'army';
  if (!mission) return 'mission';
  if (mission.map && game.attacker === undefined) return 'attacker';
  if (mission.map && !game.defenderZone) return 'zone';
  if (pack.picks && !(game.picks[0] && game.picks[1])) return 'picks';
  return game.first === undefined ? 'first-turn' : 'battle';
}
