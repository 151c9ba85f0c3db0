import { rollOnTable, type TableRoll, type TableRow } from '../dice/tables';
import { isRefused, refuse, type Refused } from '../refusal';
import type { Card } from './card';
import { includesName } from './names';
import type { CrusadePack, Selection } from './pack/pack';

/** A table as one unit rolls on it. */
export interface UnitTable {
  readonly name: string;
  readonly rows: readonly TableRow[];
  /** Rows that the unit already has, which are rolled again. */
  readonly held: readonly string[];
  readonly together: number;
  readonly selection: Selection;
}

export function scarTable(pack: CrusadePack, card: Pick<Card, 'scars'>): UnitTable {
  return {
    name: 'Battle Scars',
    rows: pack.scars,
    held: card.scars,
    together: 1,
    selection: pack.policies.scarSelection,
  };
}

/** Draws dice from `source` until the table has given what the league's policy asks for. */
export function rollFor(table: UnitTable, source: Iterable<number>): TableRoll | Refused {
  const roll = rollOnTable(table.rows, source, {
    taken: (name) => includesName(table.held, name),
    together: table.together,
    results: table.selection === 'roll-two-keep-one' ? 2 : 1,
  });
  if (!roll) {
    const wanted = table.selection === 'roll-two-keep-one' ? 'two different results' : 'a result';
    return refuse('roll-again', `The dice do not yet give ${wanted} on ${table.name}: duplicates are rolled again`);
  }
  if (roll.results.length === 0)
    return refuse('table-exhausted', `The unit has all that can be rolled on ${table.name}`);
  return roll;
}

/** Reads dice that were typed in, all of which must have been needed. */
export function readDice(table: UnitTable, dice: readonly number[]): TableRoll | Refused {
  const roll = rollFor(table, dice);
  if (isRefused(roll) || roll.dice.length === dice.length) return roll;
  return refuse(
    'too-many-dice',
    `The roll on ${table.name} was settled by ${roll.dice.length} of the ${dice.length} dice`,
  );
}

/** The result that the player keeps. It need not be named when the dice gave only one. */
export function keepResult(results: readonly string[][], named: readonly string[] | undefined): string[] | Refused {
  const offered = results.map((result) => result.join(' with ')).join(' or ');
  if (!named) {
    return results.length === 1 && results[0] ? results[0] : refuse('keep-one', `Name the result to keep: ${offered}`);
  }
  const kept = results.find(
    (result) => result.length === named.length && result.every((name) => includesName(named, name)),
  );
  return kept ?? refuse('not-rolled', `The dice gave ${offered}, not ${named.join(' with ')}`);
}

export function checkMayChoose(selection: Selection, what: string): Refused | undefined {
  if (selection === 'choose') return undefined;
  const how = selection === 'roll' ? 'rolled' : 'rolled twice, keeping one result';
  return refuse('must-roll', `In this league ${what} are ${how}, not chosen`);
}
