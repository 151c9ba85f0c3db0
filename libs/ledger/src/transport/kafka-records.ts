import type { KafkaMessage } from 'kafkajs';
import type { OutletRecord, SealedCommit } from './transport';

/** Kafka's default limit on one batch. The topic states it, so a broker's own setting does not matter. */
export const TOPIC_BATCH_BYTES = 1_048_588;

const BATCH_BYTES = 1_000_000;
const RECORD_OVERHEAD_BYTES = 64;

export interface CommitRecord extends OutletRecord {
  readonly headers: { readonly hash: Buffer };
}

export function toRecord(league: string, { hash, body }: SealedCommit): CommitRecord {
  const record = { key: Buffer.from(league), value: Buffer.from(body), headers: { hash: Buffer.from(hash) } };
  if (sizeOf(record) <= BATCH_BYTES) return record;
  throw new Error(`A commit of league ${league} takes ${sizeOf(record)} bytes; Kafka carries ${BATCH_BYTES} at most.`);
}

/** Splits records, in order, into batches that the broker accepts. */
export function inBatches(records: readonly OutletRecord[]): OutletRecord[][] {
  const batches: OutletRecord[][] = [];
  let room = 0;
  for (const record of records) {
    if (sizeOf(record) > room) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(record);
    room -= sizeOf(record);
  }
  return batches;
}

/** Whatever a record lacks is handed on as '', so that the inbox can park it where people see it. */
export function byLeague(messages: readonly KafkaMessage[]): Map<string, SealedCommit[]> {
  const leagues = new Map<string, SealedCommit[]>();
  for (const { key, value, headers } of messages) {
    const league = key?.toString() ?? '';
    const commits = leagues.get(league) ?? [];
    commits.push({ hash: headers?.hash?.toString() ?? '', body: value?.toString() ?? '' });
    leagues.set(league, commits);
  }
  return leagues;
}

function sizeOf({ key, value, headers }: OutletRecord): number {
  const headerBytes = Object.values(headers).reduce((sum, { length }) => sum + length, 0);
  return key.length + value.length + headerBytes + RECORD_OVERHEAD_BYTES;
}
