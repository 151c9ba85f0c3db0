import { Type, type Static } from '@sinclair/typebox';
import { exact, label, RollProof, runningTotal, whole } from '@warledger/rules';
import { Change, LOG_LIMITS } from '@warledger/rules/battle-log';
import { event, id } from '../event';

const battleId = id('the battle');
const { commitment } = RollProof.properties;
const from = whole('The first entry to take back. All later ones go with it.', 1, LOG_LIMITS.entries);

export const LogProof = exact(
  {
    ...RollProof.properties,
    dice: Type.Array(whole('The face of a D6.', 1, 6), {
      minItems: 1,
      maxItems: LOG_LIMITS.diceAtOnce,
      description: 'Every D6 drawn, in order.',
    }),
  },
  "All that anyone needs to check an entry's platform dice.",
);

export const CorePackVersion = exact(
  { id: label("The pack's id."), version: whole('Its version.', 1) },
  'The edition that a log follows.',
);

export const LogEntry = exact(
  {
    entry: runningTotal('Its number in the log, from 1.'),
    forceId: id('the force that acted'),
    action: label("The action's type."),
    says: Type.Array(Type.String(), { description: 'What happened, in sentences.' }),
    changes: Type.Array(Change, { description: 'What it did to the table, in order.' }),
    proof: Type.Optional(LogProof),
  },
  "One entry of a battle's log.",
);
export type LogEntry = Static<typeof LogEntry>;

export const logEvents = {
  BattleLogOpened: event(
    "A battle's log was opened.",
    {
      battleId,
      pack: CorePackVersion,
      forces: Type.Array(
        exact(
          { forceId: id('a force'), startingCp: Type.Optional(runningTotal('Its own CP to start with.')) },
          'A side.',
        ),
      ),
      startingCp: runningTotal('The CP that a side starts with, unless it has its own.'),
      commitment,
    },
    ({ forces }, names) => `${forces.map(({ forceId }) => names.force(forceId)).join(' and ')} opened a battle log.`,
  ),
  PlayLogged: event(
    'Something was done at the table. With a proof, it carries the commitment for the next platform roll.',
    { battleId, ...LogEntry.properties, commitment: Type.Optional(commitment) },
    ({ says }) => says.join(' '),
  ),
  LogSeedReplaced: event(
    "A log's next platform roll has a new seed, since the league was restored without the old one.",
    { battleId, commitment },
    () => "The battle log's dice were readied again.",
  ),
  UndoRequested: event(
    'A player asked to take back part of a log.',
    { battleId, forceId: id('the force that asks'), from },
    ({ forceId, from: entry }, names) => `${names.force(forceId)} asked to undo the log from entry ${entry}.`,
  ),
  UndoDropped: event(
    'A request to undo was declined or withdrawn.',
    { battleId, forceId: id('the force that dropped it') },
    ({ forceId }, names) => `${names.force(forceId)} left the log as it stands.`,
  ),
  PlayUndone: event(
    "Part of a log was taken back, with the other player's consent or by an organiser.",
    {
      battleId,
      from,
      forceId: Type.Optional(id('the force that consented')),
      reason: Type.Optional(label("The organiser's reason.")),
    },
    ({ forceId, from: entry, reason = '' }, names) =>
      forceId
        ? `${names.force(forceId)} agreed to undo the log from entry ${entry}.`
        : `An organiser undid the log from entry ${entry}: ${reason}`,
  ),
};
