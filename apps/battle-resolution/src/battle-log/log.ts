import type { BattleLogEvent, EventData, LogEntry } from '@warledger/contracts';
import { applyChange, corePack, emptyTable, type CorePack, type Table } from '@warledger/rules/battle-log';

export interface Entry extends LogEntry {
  readonly undone?: boolean;
  /** The last entry that had been written when it was taken back. */
  readonly undoneAfter?: number;
}

export interface BattleLog extends EventData<'BattleLogOpened'> {
  /** Those taken back stay, so that no number is used twice and no roll is hidden. */
  readonly entries: readonly Entry[];
  readonly table: Table;
  readonly undo?: { readonly forceId: string; readonly from: number };
}

export function packOf({ pack }: Pick<BattleLog, 'pack'>): CorePack {
  const found = corePack(pack.id, pack.version);
  if (!found) throw new Error(`There is no version ${pack.version} of ${pack.id}`);
  return found;
}

export function replay({ forces, startingCp }: EventData<'BattleLogOpened'>, entries: readonly Entry[]): Table {
  const sides = forces.map(({ forceId, startingCp: own }) => ({ forceId, cp: own ?? startingCp }));
  return entries.flatMap(({ undone, changes }) => (undone ? [] : changes)).reduce(applyChange, emptyTable(sides));
}

export function evolve(log: BattleLog | undefined, { type, data }: BattleLogEvent): BattleLog | undefined {
  if (type === 'BattleLogOpened') return { ...data, entries: [], table: replay(data, []) };
  if (!log) return undefined;
  switch (type) {
    case 'PlayLogged': {
      const { battleId, commitment = log.commitment, ...entry } = data;
      const table = entry.changes.reduce(applyChange, log.table);
      return { ...log, commitment, table, entries: [...log.entries, entry], undo: undefined };
    }
    case 'LogSeedReplaced':
      return { ...log, commitment: data.commitment };
    case 'UndoRequested':
      return { ...log, undo: { forceId: data.forceId, from: data.from } };
    case 'UndoDropped':
      return { ...log, undo: undefined };
    case 'PlayUndone': {
      const entries = log.entries.map((each) =>
        each.entry >= data.from && !each.undone ? { ...each, undone: true, undoneAfter: log.entries.length } : each,
      );
      return { ...log, entries, table: replay(log, entries), undo: undefined };
    }
    default:
      return log;
  }
}
