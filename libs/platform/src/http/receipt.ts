import { Type, type Static } from '@sinclair/typebox';
import { eventId, type Commit } from '@warledger/ledger';

export const Receipt = Type.Object(
  {
    id: Type.String({ description: 'The id of what was made or changed.' }),
    at: Type.String({ format: 'date-time' }),
    events: Type.Array(
      Type.Object({ id: Type.String(), type: Type.String(), data: Type.Record(Type.String(), Type.Unknown()) }),
      { description: 'What this service recorded. Other services record the consequences.' },
    ),
  },
  { title: 'Receipt', description: 'The answer to a change. A retry gets the same one.' },
);
export type Receipt = Static<typeof Receipt>;

export function receiptOf(commit: Commit, id: string = commit.stream.slice(commit.stream.indexOf('/') + 1)): Receipt {
  const events = commit.events.map(({ type, data }, index) => ({
    id: eventId(commit, index),
    type,
    data: data as Record<string, unknown>,
  }));
  return { id, at: commit.at, events };
}
