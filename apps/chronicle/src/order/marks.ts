import { extendOrder } from '@warledger/archive';
import type { EventType } from '@warledger/contracts';
import { commitId, ORIGIN, type Commit, type Message, type Place, type Positions } from '@warledger/ledger';

/** What a league's history amounts to after some commit. */
export interface Head {
  /** The commit's place in the league's order. */
  readonly sequence: number;
  /** How many events there have been, which is the number of the latest. */
  readonly events: number;
  readonly order: string;
  readonly positions: Positions;
}

/** A commit's entry in the index of its league. */
export interface Mark extends Head, Place {
  readonly league: string;
  readonly at: string;
  /** What it can be found by: the tags of its events, and its cause. */
  readonly tags: readonly string[];
  /** The battles that its cause was about. */
  readonly inherited: readonly string[];
}

export type StoredMark = Mark & { readonly _id: string };

export const MARKS = 'order.v1';

export function markId(league: string, place: Place): string {
  return `${league}/${commitId(place)}`;
}

export const BEGINNING: Head = { sequence: 0, events: 0, order: ORIGIN, positions: {} };

export type Subject = 'force' | 'unit' | 'battle' | 'ruling' | 'type' | 'cause';

const SUBJECTS = new Map<string, Subject>([
  ['forceId', 'force'],
  ['unitId', 'unit'],
  ['battleId', 'battle'],
  ['rulingId', 'ruling'],
]);

export function tag(subject: Subject, value: string): string {
  return `${subject}:${value}`;
}

/** Every force, unit, battle and ruling that a value names, at any depth. */
export function* subjectsIn(value: unknown): Generator<readonly [Subject, string]> {
  if (typeof value !== 'object' || value === null) return;
  for (const [field, inner] of Object.entries(value)) {
    const subject = SUBJECTS.get(field);
    if (subject && typeof inner === 'string') yield [subject, inner];
    else yield* subjectsIn(inner);
  }
}

export const HIGHLIGHT = 'highlight';

/** What a league talks about, as against its bookkeeping. */
const HIGHLIGHTS: ReadonlySet<string> = new Set<EventType>([
  'SeasonOpened',
  'HouseRulesChanged',
  'ForceStarted',
  'ResultClaimed',
  'BattleConfirmed',
  'DisputeOpened',
  'RulingMade',
  'RoundPublished',
  'LadderChallengeMade',
  'RankGained',
  'HonourGained',
  'ScarGained',
  'UnitLost',
]);

/** The steps of a scorecard or a battle log, of which one game makes hundreds. */
export const PLAY: readonly string[] = (
  [
    'ScorecardStepTaken',
    'ScorecardChoiceSealed',
    'ScorecardChoiceRevealed',
    'ScorecardChoiceLapsed',
    'ScorecardDiceCommitted',
    'ScorecardDiceRolled',
    'PlayLogged',
    'PlayUndone',
    'UndoRequested',
    'UndoDropped',
    'LogSeedReplaced',
    'CasualtyLogged',
    'CasualtyWithdrawn',
  ] satisfies EventType[]
).map((type) => tag('type', type));

/** Passes over the commits that hold only play. A scorecard's opening shares its commit with its first step. */
export const NOT_ONLY_PLAY = { $or: [{ tags: { $nin: [...PLAY] } }, { tags: tag('type', 'ScorecardOpened') }] };

export function tagsOf({ type, data }: Message, inherited: readonly string[]): string[] {
  return [
    tag('type', type),
    ...(HIGHLIGHTS.has(type) ? [HIGHLIGHT] : []),
    ...Array.from(subjectsIn(data), (named) => tag(...named)),
    ...inherited,
  ];
}

export function markOf(commit: Commit, before: Head, cause: Pick<Mark, 'tags'> | undefined): Mark {
  const { league, source, position, at, events } = commit;
  const inherited = cause?.tags.filter((each) => each.startsWith(tag('battle', ''))) ?? [];
  const tags = new Set(events.flatMap((event) => tagsOf(event, inherited)));
  if (commit.cause) tags.add(tag('cause', commitId(commit.cause)));
  return {
    league,
    source,
    position,
    at,
    sequence: before.sequence + 1,
    events: before.events + events.length,
    order: extendOrder(before.order, commit.hash),
    positions: { ...before.positions, [source]: position },
    tags: [...tags],
    inherited,
  };
}
