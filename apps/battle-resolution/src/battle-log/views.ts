import { Type, type Static } from '@sinclair/typebox';
import { CorePackVersion, id, LogEntry } from '@warledger/contracts';
import { flag, isRefused, label, RollProof, runningTotal, UnitReport } from '@warledger/rules';
import {
  againstHalf,
  bodyOf,
  Casualty,
  Clock,
  Effect,
  Fighter,
  isAlive,
  modelsIn,
  Player,
} from '@warledger/rules/battle-log';
import { Power, progressOf, reportedUnits, rerollerOf, RollTrace, startingStrength } from '@warledger/rules/battle-log';
import { testsDue, Use, type Table } from '@warledger/rules/battle-log';
import { packOf, replay, type BattleLog, type Entry } from './log';

const LoggedUnit = Type.Object(
  {
    ...Fighter.properties,
    modelsLeft: runningTotal('Its own models left.'),
    startingStrength: runningTotal("Its Starting Strength, which is the Attached unit's while it is part of one."),
    belowHalfStrength: Type.Boolean(),
    testDue: Type.Boolean({ description: 'It must take a Battle-shock or Morale test in this phase.' }),
  },
  { title: 'LoggedUnit', description: 'A unit as it stands.' },
);

export const LogView = Type.Object(
  {
    pack: CorePackVersion,
    entries: runningTotal('How many entries it has, undone ones included.'),
    commitment: RollProof.properties.commitment,
    players: Type.Array(
      Type.Object({ ...Player.properties, report: Type.Array(UnitReport, { description: 'For its Crusade report.' }) }),
    ),
    units: Type.Array(LoggedUnit),
    first: Type.Optional(id('the force with the first turn')),
    clock: Type.Optional(Clock),
    over: flag('The battle is over.'),
    stratagemsUsed: Type.Array(Use),
    effects: Type.Array(Effect),
    casualties: Type.Array(Casualty),
    powers: Type.Array(Power),
    roll: Type.Optional(
      Type.Object({
        ...RollTrace.properties,
        mayReroll: Type.Optional(id('the force that can use Command Re-roll now')),
      }),
    ),
    undo: Type.Optional(
      Type.Object({ forceId: id('the force that asks to undo'), from: runningTotal('The first entry to go.') }),
    ),
  },
  { title: 'BattleLog', description: 'The table, as the log has it.' },
);

const { changes, ...told } = LogEntry.properties;
const undone = flag('It was taken back.');

export const EntrySummary = Type.Object(
  {
    ...Type.Omit(Type.Object(told), ['proof']).properties,
    undone,
    rollIds: Type.Array(label('A roll that it settled.')),
    proved: flag('It has platform dice.'),
  },
  { title: 'BattleLogEntrySummary' },
);

export const EntryView = Type.Object(
  { ...told, changes, undone, rolls: Type.Array(RollTrace, { description: 'The rolls that it settled, die by die.' }) },
  { title: 'BattleLogEntry' },
);

function rollView(log: BattleLog): Static<typeof LogView>['roll'] {
  const [roll] = log.table.rolls;
  const progress = roll && progressOf(packOf(log), log.table, roll);
  if (!roll || !progress || isRefused(progress)) return undefined;
  return { ...progress.view, mayReroll: rerollerOf(packOf(log), log.table, roll, progress) };
}

function unitViews(log: BattleLog, table: Table): Static<typeof LoggedUnit>[] {
  const due = testsDue(packOf(log).battle, table).flat();
  return table.units.map((unit) => {
    const body = bodyOf(table, unit);
    return {
      ...unit,
      modelsLeft: modelsIn([unit]),
      startingStrength: startingStrength(body),
      belowHalfStrength: isAlive(unit) && againstHalf(body) < 0,
      testDue: due.includes(unit),
    };
  });
}

export function logView(log: BattleLog): Static<typeof LogView> {
  const { pack, commitment, undo, table } = log;
  const { first, clock, over } = table;
  return {
    ...{ pack, commitment, undo, first, clock, over, entries: log.entries.length, roll: rollView(log) },
    players: table.players.map((player) => ({ ...player, report: reportedUnits(table, player.forceId) })),
    units: unitViews(log, table),
    stratagemsUsed: [...table.uses],
    effects: [...table.effects],
    casualties: [...table.casualties],
    powers: [...table.powers],
  };
}

const settledBy = (entry: Entry): string[] =>
  entry.changes.flatMap((change) => (change.type === 'roll-settled' ? change.rollId : []));

export function entrySummary(entry: Entry): Static<typeof EntrySummary> {
  const { forceId, action, says, proof } = entry;
  return {
    entry: entry.entry,
    forceId,
    action,
    says,
    undone: entry.undone,
    rollIds: settledBy(entry),
    proved: proof !== undefined,
  };
}

/** A trace is worked out again from the roll's throws. An undone entry's come from the table as it was then. */
export function entryView(log: BattleLog, entry: Entry): Static<typeof EntryView> {
  const ids = settledBy(entry);
  const table = entry.undone ? replay(log, asTheyStood(log, entry)) : log.table;
  const rolls = table.settled
    .filter(({ rollId }) => ids.includes(rollId))
    .flatMap((roll) => {
      const progress = progressOf(packOf(log), table, roll);
      return isRefused(progress) ? [] : progress.view;
    });
  const { undoneAfter, ...shown } = entry;
  return { ...shown, rolls };
}

function asTheyStood({ entries }: BattleLog, { entry: number }: Entry): Entry[] {
  return entries.slice(0, number).map((each) => ({ ...each, undone: (each.undoneAfter ?? number) < number }));
}
