import type { Schemas } from '@warledger/client';
import { fieldInWords, valueInWords } from '../history/words';
import { capitalised } from '../ui/words';

/** One figure of a force or a unit that a ruling would move. */
export interface Row {
  readonly id: string;
  readonly name: string;
  readonly what: string;
  readonly before: string;
  readonly after: string;
}

const FIGURES = new Map([
  ['tallies.battles', 'Battles played'],
  ['tallies.survived', 'Battles survived'],
  ['tallies.kills', 'Units destroyed'],
  ['tallies.agendas', 'Agendas achieved'],
  ['boons.recruitXp', 'XP for new recruits'],
  ['veteran.tally', 'Veteran tally'],
  ['veteran.path', 'Veteran path'],
  ['overSupplyLimit', 'Over its Supply Limit'],
]);

const STATUSES = new Map<unknown, string>([
  ['serving', 'In the force'],
  ['lost', 'Lost for good'],
  ['removed', 'Removed'],
]);

const isRecord = (value: unknown): value is object => typeof value === 'object' && !!value && !Array.isArray(value);

/** Tallies and counters are several figures in one field. */
function figuresIn(path: readonly string[], value: unknown): [what: string, words: string][] {
  if (isRecord(value)) return Object.entries(value).flatMap(([key, inner]) => figuresIn([...path, key], inner));
  if (path[0] === 'counters' && Array.isArray(value)) {
    return (value as Schemas['ForceCards']['counters']).map((counter) => [counter.name, String(counter.value)]);
  }
  if (value === null) return [];
  const what = FIGURES.get(path.join('.')) ?? capitalised(fieldInWords(path));
  return [[what, (path[0] === 'status' && STATUSES.get(value)) || valueInWords(value)]];
}

function rowsOf(id: string, name: string, path: readonly string[], before: unknown, after: unknown): Row[] {
  const [was, now] = [new Map(figuresIn(path, before)), new Map(figuresIn(path, after))];
  return [...new Set([...was.keys(), ...now.keys()])]
    .map((what) => ({ id, name, what, before: was.get(what) ?? 'none', after: now.get(what) ?? 'none' }))
    .filter((row) => row.before !== row.after);
}

export function cardRows(changes: Schemas['CardsPreview']['changes']): Row[] {
  return changes.flatMap(({ unitId, name, field, before, after }) =>
    field === 'status' && before === 'lost' && after === 'serving'
      ? [{ id: unitId ?? '', name, what: 'Status', before: 'Lost for good', after: 'Brought back' }]
      : rowsOf(unitId ?? '', unitId ? name : 'The force', [field], before, after),
  );
}

export function standingRows(standings: readonly Schemas['StandingChange'][]): Row[] {
  return standings.flatMap(({ forceId, name, before, after }) => rowsOf(forceId, name, [], before, after));
}
