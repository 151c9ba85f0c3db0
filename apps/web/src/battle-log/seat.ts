import { ProblemError } from '@warledger/client';
import { bodiesOf, type CorePack, type StatedAction } from '@warledger/rules/battle-log';
import { api } from '../api/api';
import { randomToken, type BattlePath } from '../battles/dice';
import type { Battle } from '../battles/reads';
import { LOG, type Log, type LoggedUnit } from './reads';

/** A log as one reader sees it. */
export interface Seat {
  readonly battle: Battle;
  readonly log: Log;
  readonly pack: CorePack;
  readonly path: BattlePath;
  /** The side that the reader acts for. None for an onlooker, or in an earlier moment. */
  readonly forceId?: string;
  /** The reader is an organiser who is not playing. */
  readonly referee: boolean;
  readonly at?: string;
}

export async function act({ path, forceId }: Seat, action: StatedAction): Promise<void> {
  await api.post(`${LOG}/entries`, { params: { path }, body: { forceId, action } });
}

/** The nonce is drawn here, after the platform has committed to its seed. */
export async function actWithDice({ path, forceId, log }: Seat, action: StatedAction): Promise<void> {
  const params = { path };
  const send = (commitment: string): Promise<unknown> =>
    api.post(`${LOG}/entries`, { params, body: { forceId, action, platform: { commitment, nonce: randomToken() } } });
  try {
    await send(log.commitment);
  } catch (error) {
    if (!(error instanceof ProblemError && error.code === 'commitment-conflict')) throw error;
    // The other player has just rolled, or a restore lost the seed. Either way the next tap finds a fresh one.
    await api.post(`${LOG}/commitments`, { params });
    throw error;
  }
}

/** An attack has been declared and not begun, so Stratagems and effects can still answer it. */
export const mayAnswer = ({ roll }: Log): boolean => roll?.purpose === 'attack' && roll.latestStep === undefined;

/** Living units as they act: a Bodyguard unit, then its Leaders. */
export const bodiesIn = (log: Log): [LoggedUnit, ...LoggedUnit[]][] => bodiesOf(log) as [LoggedUnit, ...LoggedUnit[]][];

export function unitsOf(log: Log, wanted: (unit: LoggedUnit) => boolean): { id: string; name: string }[] {
  return bodiesIn(log).flatMap(([head]) => (wanted(head) ? { id: head.key, name: head.name } : []));
}

export const enemiesOf = ({ log, forceId }: Seat): { id: string; name: string }[] =>
  unitsOf(log, (unit) => unit.forceId !== forceId && unit.place === 'battlefield');
