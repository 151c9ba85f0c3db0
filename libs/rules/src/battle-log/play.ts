import { findEntry } from '../crusade/names';
import type { Refused } from '../refusal';
import type { Action, ActionOf } from './actions';
import { attack, restateAttack } from './attacks';
import type { Change } from './changes';
import { correct } from './corrections';
import { field, nameFirst, scout } from './deployment';
import { endEffect, noteEffect } from './effects';
import { takeTest } from './morale';
import { arrive, charge, disembark, embark, move } from './movement';
import { callRollOff } from './outcomes';
import type { CorePack } from './packs';
import { deny, manifest } from './psychic';
import { acceptRoll, callExpression, mustHaveDiceLeft, proceed, rollOnPlatform, typeDice } from './rolls';
import { Foul, foul, Scribe, type Turn } from './scribe';
import { useStratagem } from './stratagems';
import type { Roll, Table } from './table';
import { endBattle, gainCp, nextPhase } from './turns';
import { dealMortalWounds, recordLosses, recover } from './wounds';

const RULES: { readonly [Name in Action['type']]: (scribe: Scribe, action: ActionOf<Name>) => void } = {
  field,
  'roll-off': callRollOff,
  'first-turn': nameFirst,
  scout,
  'next-phase': nextPhase,
  'end-battle': endBattle,
  'gain-cp': gainCp,
  move,
  arrive,
  embark,
  disembark,
  charge,
  attack,
  'mortal-wounds': dealMortalWounds,
  losses: recordLosses,
  recover,
  test: takeTest,
  psychic: manifest,
  deny,
  stratagem: useStratagem,
  effect: noteEffect,
  'end-effect': endEffect,
  dice: callExpression,
  throw: typeDice,
  roll: rollOnPlatform,
  accept: acceptRoll,
  correct,
};

export interface Played {
  readonly changes: Change[];
  /** What happened, in sentences. */
  readonly says: string[];
}

/** While a roll is in hand there are only its dice, and answers to an attack that has been declared and not begun. */
function mayInterrupt({ rules }: Scribe, { purpose, throws }: Roll, action: Action): boolean {
  const declared = purpose === 'attack' && throws.length === 0;
  if (action.type === 'stratagem') {
    const does = findEntry(rules.stratagems, action.stratagem)?.does;
    return does ? does === 're-roll' : declared;
  }
  return action.type === 'effect' ? declared : ['throw', 'roll', 'accept'].includes(action.type);
}

/** What an action changes, or the rule that forbids it. */
export function play(pack: CorePack, table: Table, action: Action, turn: Turn): Played | Refused {
  const scribe = new Scribe(pack, table, turn);
  const [waiting] = table.rolls;
  try {
    if (table.over && action.type !== 'correct') foul('battle-over', 'The battle is over.');
    if (waiting && !mayInterrupt(scribe, waiting, action))
      foul('roll-pending', `A roll must be finished first. ${waiting.title}.`);
    (RULES[action.type] as (scribe: Scribe, action: Action) => void)(scribe, action);
    if (waiting && (action.type === 'stratagem' || action.type === 'effect')) {
      restateAttack(scribe, waiting, scribe.table.effects.slice(table.effects.length));
    }
    const [called] = scribe.table.rolls;
    if (called && !waiting) mustHaveDiceLeft(scribe);
    if (called && scribe.says.length === 0) scribe.say(`${called.title}.`);
    proceed(scribe);
  } catch (error) {
    if (error instanceof Foul) return error.refusal;
    throw error;
  }
  return { changes: scribe.changes, says: scribe.says };
}
