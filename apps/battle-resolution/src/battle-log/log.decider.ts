import type { BattleLogEvent, EventData } from '@warledger/contracts';
import { order, type Decider, type Deposit, type Order } from '@warledger/ledger';
import { commitmentOf, d6Sequence, isRefused, refuse, type Refused, type RollTerms } from '@warledger/rules';
import { LOG_LIMITS, play, type Action } from '@warledger/rules/battle-log';
import { casualtyNews } from './casualties';
import { evolve, packOf, type BattleLog } from './log';

interface Play {
  readonly forceId: string;
  readonly action: Action;
  readonly names: Record<string, string>;
  /** `next` is the commitment that takes the place of this seed's. */
  readonly platform?: { readonly seed: string; readonly nonce: string; readonly next: string };
}

export type LogInput =
  | { type: 'OpenLog'; data: EventData<'BattleLogOpened'> }
  | { type: 'LogPlay'; data: Play }
  | { type: 'ReplaceSeed'; data: { lost?: string; commitment?: string } }
  | { type: 'RequestUndo'; data: { forceId: string; from?: number } }
  | { type: 'AgreeToUndo'; data: { forceId: string; from: number } }
  | { type: 'DropUndo'; data: { forceId: string } }
  | { type: 'OrderUndo'; data: { from: number; reason: string } };

type Decision = BattleLogEvent[] | Refused;

export const staleCommitment = (): Refused =>
  refuse('commitment-conflict', "That is not the log's open commitment. Ask for it, then roll.");

function* keeping(terms: RollTerms, drawn: number[]): Generator<number> {
  for (const die of d6Sequence(terms)) {
    if (drawn.length === LOG_LIMITS.diceAtOnce) return;
    drawn.push(die);
    yield die;
  }
}

function checkRoom({ entries }: BattleLog, action: Action): Refused | undefined {
  if (entries.length >= LOG_LIMITS.entries) return refuse('over-limit', `A log holds ${LOG_LIMITS.entries} entries.`);
  const full =
    action.type === 'field' && entries.filter((each) => each.action === 'field').length >= LOG_LIMITS.musters;
  return full ? refuse('over-limit', `Armies can be fielded ${LOG_LIMITS.musters} times in one log.`) : undefined;
}

/** No refusal here depends on what the dice show, or it would give them away. */
function logPlay(log: BattleLog, { forceId, action, names, platform }: Play): Decision {
  const { battleId, commitment } = log;
  if (platform && commitmentOf(platform.seed) !== commitment) return staleCommitment();
  const entry = log.entries.length + 1;
  const terms = platform && { seed: platform.seed, nonce: platform.nonce, purpose: `${battleId}/log/${entry}` };
  const drawn: number[] = [];
  const turn = { forceId, entry, names, dice: terms && keeping(terms, drawn) };
  const played = checkRoom(log, action) ?? play(packOf(log), log.table, action, turn);
  if (isRefused(played)) return played;
  if (terms && drawn.length === 0) return refuse('roll-not-needed', 'That action takes no platform dice.');
  const proof = terms && { ...terms, commitment, dice: drawn };
  const data = { battleId, entry, forceId, action: action.type, ...played, proof, commitment: platform?.next };
  return withCasualties(log, { type: 'PlayLogged', data });
}

function withCasualties(log: BattleLog, event: BattleLogEvent): BattleLogEvent[] {
  return [event, ...casualtyNews(log, (evolve(log, event) ?? log).table)];
}

function checkStanding({ entries }: BattleLog, from: number): Refused | undefined {
  const entry = entries[from - 1];
  return entry && !entry.undone ? undefined : refuse('nothing-to-undo', 'There is no such entry to take back.');
}

function decide(log: BattleLog | undefined, { type, data }: LogInput): Decision {
  if (type === 'OpenLog') {
    return log ? refuse('log-conflict', 'This battle has its log already.') : [{ type: 'BattleLogOpened', data }];
  }
  if (!log) return refuse('log-not-found', 'This battle has no log.');
  const { battleId, undo } = log;
  switch (type) {
    case 'LogPlay':
      return logPlay(log, data);
    case 'ReplaceSeed': {
      const { lost, commitment } = data;
      return commitment && lost === log.commitment ? [{ type: 'LogSeedReplaced', data: { battleId, commitment } }] : [];
    }
    case 'RequestUndo': {
      const { forceId, from = log.entries.findLast(({ undone }) => !undone)?.entry ?? 1 } = data;
      return checkStanding(log, from) ?? [{ type: 'UndoRequested', data: { battleId, forceId, from } }];
    }
    case 'AgreeToUndo':
      if (undo?.from !== data.from) return refuse('undo-conflict', `Nobody is asking to undo from entry ${data.from}.`);
      if (undo.forceId === data.forceId) return refuse('undo-forbidden', "An undo needs the other player's consent.");
      return withCasualties(log, { type: 'PlayUndone', data: { battleId, ...data } });
    case 'DropUndo':
      return undo
        ? [{ type: 'UndoDropped', data: { battleId, ...data } }]
        : refuse('undo-conflict', 'Nobody is asking to undo.');
    case 'OrderUndo':
      return checkStanding(log, data.from) ?? withCasualties(log, { type: 'PlayUndone', data: { battleId, ...data } });
  }
}

/** A stream beside the battle's, so that reading a battle never folds its dice. */
export const logDecider: Decider<undefined, BattleLog | undefined, LogInput, BattleLogEvent> = {
  kind: 'battle-log',
  initial: undefined,
  decide: (_rules, log, input) => decide(log, input),
  evolve,
};

export function toLog(battleId: string, input: LogInput, deposits?: readonly Deposit[]): Order {
  return order(logDecider, { id: battleId, rules: undefined, input, deposits });
}
