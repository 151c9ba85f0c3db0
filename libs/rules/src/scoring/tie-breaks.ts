import type { CrusadePack } from '../crusade/pack/pack';
import { refuse, type Refused } from '../refusal';
import type { Tally } from './score';

export const TIE_BREAKS = [
  'campaignPoints',
  'record',
  'wins',
  'opponentsRecord',
  'vp',
  'vpDifference',
  'twentyNil',
  'headToHead',
] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export const TIE_BREAK_NAMES: Readonly<Record<TieBreak, string>> = {
  campaignPoints: 'campaign points',
  record: 'record',
  wins: 'wins',
  opponentsRecord: "opponents' record",
  vp: 'VP',
  vpDifference: 'VP difference',
  twentyNil: '20-0 points',
  headToHead: 'head to head',
};

/** The figures that a bonus or a penalty can move. */
export const ADJUSTABLE = ['campaignPoints', 'record', 'vp', 'twentyNil'] as const;
export type Adjustable = (typeof ADJUSTABLE)[number];

export type Bands = CrusadePack['scoring']['twentyNil'];

export interface Ranking {
  readonly tieBreaks: readonly TieBreak[];
  /** Without bands of its own, a season keeps the 20-0 points that each battle was given. */
  readonly bands?: Bands;
}

export const DEFAULT_TIE_BREAKS: Readonly<Record<'crusade' | 'matched-play', readonly TieBreak[]>> = {
  crusade: ['campaignPoints', 'wins', 'twentyNil', 'vpDifference', 'vp'],
  'matched-play': ['record', 'opponentsRecord', 'vp'],
};

export interface Merits extends Tally {
  readonly forceId: string;
  /** Wins, and a half for each draw. */
  readonly record: number;
  /** The mean record of its distinct opponents. */
  readonly opponentsRecord: number;
}

/** What puts a force above the next in the table. */
export interface Edge {
  readonly forceId: string;
  readonly tieBreak: TieBreak;
  readonly own: number;
  readonly theirs: number;
}

/** How often a force has beaten those among a group. */
type WinsAmong = (forceId: string, group: ReadonlySet<string>) => number;

export function checkRanking({ tieBreaks, bands }: Ranking): Refused | undefined {
  const twice = tieBreaks.find((each, index) => tieBreaks.indexOf(each) !== index);
  if (twice) return refuse('bad-tie-breaks', `The tie-breaks name ${TIE_BREAK_NAMES[twice]} twice.`);
  if (!bands) return undefined;
  const [first] = bands;
  if (first?.minDifference !== 0) return refuse('bad-bands', 'The first band starts at a difference of 0.');
  if (first.higher !== first.lower) return refuse('bad-bands', 'The first band holds draws, so it must be even.');
  for (const [index, { minDifference, higher, lower }] of bands.entries()) {
    const before = bands[index - 1];
    if (before && minDifference <= before.minDifference) {
      return refuse('bad-bands', `Bands must rise, but ${minDifference} follows ${before.minDifference}.`);
    }
    if (higher < lower) return refuse('bad-bands', `The band from ${minDifference} gives the lower scorer more.`);
  }
  return undefined;
}

/** The figure on which a bonus or a penalty tells soonest. */
export function leadingFigure(tieBreaks: readonly TieBreak[]): Adjustable {
  return tieBreaks.flatMap((each) => ADJUSTABLE.filter((figure) => figure === each))[0] ?? 'campaignPoints';
}

/** Groups of level rows, best first, and the edge of each group's last row over the next group's first. */
export function breakTies<Row extends Merits>(
  rows: readonly Row[],
  tieBreaks: readonly TieBreak[],
  winsAmong: WinsAmong,
): { levels: (readonly Row[])[]; edges: Map<string, Edge> } {
  const levels: (readonly Row[])[] = [];
  const edges = new Map<string, Edge>();

  function split(tied: readonly Row[], depth: number): void {
    const tieBreak = tieBreaks[depth];
    if (tieBreak === undefined || tied.length < 2) return void levels.push(tied);
    const group = new Set(tieBreak === 'headToHead' ? tied.map(({ forceId }) => forceId) : []);
    const byValue = new Map<number, Row[]>();
    for (const row of tied) {
      const value = tieBreak === 'headToHead' ? winsAmong(row.forceId, group) : valueOf(row, tieBreak);
      const same = byValue.get(value);
      if (same) same.push(row);
      else byValue.set(value, [row]);
    }
    let own: number | undefined;
    for (const [theirs, same] of [...byValue].sort(([a], [b]) => b - a)) {
      const start = levels.length;
      split(same, depth + 1);
      const [above, below] = [levels[start - 1]?.at(-1), levels[start]?.[0]];
      if (own !== undefined && above && below) {
        edges.set(above.forceId, { forceId: below.forceId, tieBreak, own, theirs });
      }
      own = theirs;
    }
  }

  split(rows, 0);
  return { levels, edges };
}

function valueOf(row: Merits, tieBreak: Exclude<TieBreak, 'headToHead'>): number {
  return tieBreak === 'vpDifference' ? row.vp - row.vpAgainst : row[tieBreak];
}

/** "above Ashen Host on opponents' record, 2.25 to 2.00", with as many decimals as tell the two apart. */
export function tellEdge({ tieBreak, own, theirs }: Edge, name: string): string {
  const decimals = [2, 3, 4].find((digits) => own.toFixed(digits) !== theirs.toFixed(digits)) ?? 6;
  const show = (value: number): string => (tieBreak === 'opponentsRecord' ? value.toFixed(decimals) : String(value));
  return `above ${name} on ${TIE_BREAK_NAMES[tieBreak]}, ${show(own)} to ${show(theirs)}`;
}
