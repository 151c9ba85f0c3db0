import { includesName, nameKey } from '../../crusade/names';
import { passes } from '../game/army';
import type { Board } from '../game/board';
import { BATTLE_END, inTurn, roundOf, SETUP, startOf, turnOf, type Tick } from '../game/clock';
import { zoneOf } from '../game/game';
import { isAt } from '../game/geometry';
import { lossesOf, type Loss } from '../game/losses';
import { amountOf, namesIn, other, type Side } from '../game/statement';
import { LIST_FORMS, type CasualtyTest, type Formula, type ListForm } from '../pack/measure';
import type { MarkerTest, Measure, Span } from '../pack/measure';

/** Whose measure is taken, and when. The keys of the facts that it rests on are added to `facts`. */
export interface Reading {
  readonly board: Board;
  readonly side: Side;
  readonly tick: Tick;
  /** How far back casualties count, unless the measure says. */
  readonly span: Span;
  readonly facts: Set<string>;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
const distinct = (names: readonly string[]): number => new Set(names).size;

function within(span: Span, now: Tick, then: Tick): boolean {
  if (then > now) return false;
  if (span === 'battle') return true;
  return span === 'turn' ? turnOf(then) === turnOf(now) : roundOf(then) === roundOf(now);
}

function stated({ board, side, tick, facts }: Reading, { fact, is, over, opponent }: Formula): number {
  const answers = board
    .all(opponent ? other(side) : side, fact)
    .filter((each) => (over ? within(over, tick, each.tick) : each.tick === tick || each.tick === SETUP));
  for (const { key } of answers) facts.add(key);
  const amounts = answers.map((each) =>
    namesIn(each.value).length > 0
      ? board.fresh(each).filter((name) => !is || name === is).length
      : amountOf(each.value),
  );
  return sum(amounts);
}

function markers({ board, side, tick, facts }: Reading, test: MarkerTest): number {
  const control = board.control(tick);
  const before = board.control(inTurn(tick) ? startOf(turnOf(tick)) : tick);
  const standing = test.in ? board.standing(side, test.in, tick).names : undefined;
  const [now, notNow] = [test.now, test.notNow].map((fact) => board.at(side, fact, tick));
  const fresh = now ? board.fresh(now) : [];
  return board.markers(tick).filter((marker) => {
    const [hold, earlier] = [control.get(marker.id), before.get(marker.id)];
    const fits =
      isAt(marker, zoneOf(board.game, side), test) &&
      (!test.label || marker.label === test.label) &&
      (!test.held || hold?.side === (test.held === 'you' ? side : other(side))) &&
      (!test.attended || hold?.attended === true) &&
      (!test.atStart || (test.atStart === 'opponent' ? earlier?.side === other(side) : earlier?.side !== side)) &&
      (!standing || standing.has(marker.id)) &&
      (!test.now || fresh.includes(marker.id)) &&
      !namesIn(notNow?.value).includes(marker.id);
    const grounds = [test.held && hold, test.atStart && earlier, standing?.get(marker.id), now];
    if (fits) for (const ground of grounds) if (ground) facts.add(ground.key);
    return fits;
  }).length;
}

function destroyed({ board, side, tick, span, facts }: Reading, test: CasualtyTest): number {
  const { count = 'units', minWounds = 0, maxWounds = Infinity, minPoints = 0, minStrength = 0 } = test;
  const named = (fact: string): string[] => board.all(side, fact).flatMap(({ value }) => namesIn(value));
  const tagged = (loss: Loss, tags: readonly string[] = []): boolean => tags.some((tag) => loss.tags?.includes(tag));
  const found = lossesOf(board, test.own ? side : other(side)).filter(
    (loss) =>
      within(test.over ?? span, tick, loss.tick) &&
      (!loss.survives || ['models', 'wounds', 'records'].includes(count)) &&
      !(test.final && loss.returned) &&
      (!test.cause || test.cause.includes(loss.cause)) &&
      (!test.phase || loss.phase === test.phase) &&
      loss.wounds >= minWounds &&
      loss.wounds <= maxWounds &&
      (loss.points ?? 0) >= minPoints &&
      (loss.strength ?? 0) >= minStrength &&
      (!test.tags || tagged(loss, test.tags)) &&
      !tagged(loss, test.notTags) &&
      (!test.named || includesName(named(test.named), loss.unit)) &&
      (!test.byNamed || includesName(named(test.byNamed), loss.by?.unit ?? '')) &&
      (!test.keywords || passes(loss.keywords, test.keywords)) &&
      (!test.by || (loss.by !== undefined && passes(loss.by.keywords, test.by))),
  );
  for (const { key } of found) facts.add(key);
  if (count === 'models') return sum(found.map(({ models }) => models));
  if (count === 'wounds') return sum(found.map(({ models, wounds }) => models * wounds));
  if (count === 'phases') return distinct(found.map((loss) => `${loss.tick} ${loss.phase ?? ''}`));
  return count === 'killers' ? distinct(found.map(({ by }) => nameKey(by?.unit ?? ''))) : found.length;
}

function streak(reading: Reading, [met = 0, continues = 0]: readonly Measure[]): number {
  if (!measure(reading, met)) return 0;
  const earlier = reading.tick - 6;
  const runsOn = earlier > SETUP && reading.tick !== BATTLE_END && measure(reading, continues) > 0;
  return 1 + (runsOn ? streak({ ...reading, tick: earlier }, [met, continues]) : 0);
}

const COMBINE: Readonly<Record<Exclude<ListForm, 'streak'>, (values: number[]) => number | boolean>> = {
  all: (values) => values.every(Boolean),
  any: (values) => values.some(Boolean),
  met: (values) => values.filter(Boolean).length,
  sum,
  times: ([a = 0, b = 0]) => Math.min(a * b, 1_000_000),
  minus: ([a = 0, b = 0]) => Math.max(0, a - b),
  divide: ([a = 0, b = 0]) => (b ? Math.floor(a / b) : 0),
  more: ([a = 0, b = 0]) => a > b,
  atLeast: ([a = 0, b = 0]) => a >= b,
};

export function measure(reading: Reading, what: Measure): number {
  if (typeof what === 'number') return what;
  if (what.fact) return stated(reading, what);
  if (what.markers) return markers(reading, what.markers);
  if (what.destroyed) return destroyed(reading, what.destroyed);
  if (what.player) return Number(zoneOf(reading.board.game, reading.side) === what.player);
  if (what.not !== undefined) return Number(measure(reading, what.not) === 0);
  const form = LIST_FORMS.find((each) => what[each]) ?? 'sum';
  const parts = what[form] ?? [];
  return form === 'streak'
    ? streak(reading, parts)
    : Number(COMBINE[form](parts.map((part) => measure(reading, part))));
}
