import { nameKey } from '../../crusade/names';
import type { Board } from '../game/board';
import { BATTLE_END, momentAt, roundOf, turnOf, type Tick } from '../game/clock';
import { amountOf, type Side } from '../game/statement';
import type { Rule } from '../pack/objective';
import { factIn } from '../pack/pack';
import type { Line } from './line';
import { measure } from './measure';

export type Entry = Omit<Line, 'at'> & { readonly tick: Tick };
export type Heading = Pick<Line, 'part' | 'objective'>;

export const totalOf = (lines: readonly { points: number }[]): number =>
  lines.reduce((sum, { points }) => sum + points, 0);

export const inOrder = (entries: readonly Entry[]): Entry[] => entries.toSorted((a, b) => a.tick - b.tick);

export const toLines = (board: Board, entries: readonly Entry[]): Line[] =>
  inOrder(entries).map(({ tick, ...entry }) => ({ ...entry, at: momentAt(board.game, tick) }));

/** What one cap is counted over, and how its line puts it. */
const BUCKETS = {
  time: { words: 'at a time', of: ({ tick }: Entry) => tick },
  turn: { words: 'a turn', of: ({ tick }: Entry) => turnOf(tick) },
  round: { words: 'a round', of: ({ tick }: Entry) => roundOf(tick) },
  card: { words: 'a card', of: ({ card = '' }: Entry) => nameKey(card) },
  battle: { words: 'in the battle', of: () => 0 },
};

/** Adds a line wherever the running total would pass the cap. A later loss comes out of the excess first. */
export function capped(
  entries: readonly Entry[],
  cap: number | undefined,
  per: keyof typeof BUCKETS,
  heading: Heading,
): Entry[] {
  if (cap === undefined) return [...entries];
  const sorted = inOrder(entries);
  const { of, words } = BUCKETS[per];
  const buckets = new Map<string | number, { total: number; cut: number }>();
  return sorted.flatMap((entry, index) => {
    const bucket = buckets.get(of(entry)) ?? { total: 0, cut: 0 };
    buckets.set(of(entry), bucket);
    bucket.total += entry.points;
    const next = sorted[index + 1];
    const points = bucket.cut - Math.max(0, bucket.total - cap);
    if (points === 0 || (next?.tick === entry.tick && of(next) === of(entry))) return entry;
    bucket.cut -= points;
    const text = points < 0 ? `At most ${cap} ${words}` : `Made good by points over the cap of ${cap}`;
    const card = per === 'card' && { card: entry.card };
    return [entry, { kind: 'cap', ...heading, ...card, tick: entry.tick, points, text, facts: [] }];
  });
}

/** Adds a line wherever a loss would take the running total below 0. */
export function floored(entries: readonly Entry[], heading: Heading): Entry[] {
  const sorted = inOrder(entries);
  let total = 0;
  return sorted.flatMap((entry, index) => {
    total += entry.points;
    if (total >= 0 || sorted[index + 1]?.tick === entry.tick) return entry;
    const points = -total;
    total = 0;
    return [entry, { kind: 'floor', ...heading, tick: entry.tick, points, text: 'Never below 0', facts: [] }];
  });
}

function pay({ points = 1, byRound, table }: Rule, count: number, round: number): number {
  if (table) return table.findLast(({ from }) => from <= count)?.points ?? 0;
  return count * (byRound ? (byRound[round - 1] ?? 0) : points);
}

function scoredAt(board: Board, side: Side, rule: Rule, tick: Tick, heading: Heading): Entry[] {
  const ofRound = board.falls(side, tick, { when: rule.when.filter((timing) => timing === 'round-end') });
  const span = tick === BATTLE_END ? 'battle' : ofRound ? 'round' : 'turn';
  const reading = { board, side, tick, span, facts: new Set<string>() } as const;
  if (!measure(reading, rule.if ?? 1)) return [];
  const entry = (count: number, facts: Iterable<string>): Entry => ({
    kind: 'score',
    ...heading,
    tick,
    points: pay(rule, count, roundOf(tick)),
    text: rule.text,
    ...(rule.count !== undefined && { count }),
    facts: [...facts],
  });
  const fact = typeof rule.count === 'object' ? factIn(board.pack, rule.count.fact) : undefined;
  if (fact?.type !== 'cards') return [entry(measure(reading, rule.count ?? 1), reading.facts)];
  const cards = board.all(side, fact.id).filter((each) => each.tick === tick);
  return cards.map(({ key, subject, value }) => ({ ...entry(amountOf(value), [key]), card: subject }));
}

/** What one rule gives a side at these moments, with its own caps. */
export function entriesFor(board: Board, side: Side, rule: Rule, ticks: readonly Tick[], heading: Heading): Entry[] {
  if (!board.applies(side, rule)) return [];
  const scored = ticks
    .filter((tick) => board.falls(side, tick, rule))
    .flatMap((tick) => scoredAt(board, side, rule, tick, heading))
    .filter(({ points }) => points !== 0);
  const byCard = capped(capped(scored, rule.max, 'time', heading), rule.maxPerCard, 'card', heading);
  return capped(byCard, rule.maxPerBattle, 'battle', heading);
}
