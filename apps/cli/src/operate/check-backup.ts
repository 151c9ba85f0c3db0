import { LOGGING_SERVICES, SERVICES } from '@warledger/contracts';
import { ChainCheck, Codec, isPrimaryData, messageOf } from '@warledger/ledger';
import { eventVocabulary } from '@warledger/platform';
import { printable } from '../archive/verify';
import { Tally, type Contents } from './backup';
import { BadBackup, readBackup, type Part } from './backup-file';
import type { Watch } from './databases';

/** A backup that has been read to its end and found whole. */
export interface CheckedBackup {
  readonly file: string;
  readonly sha256: string;
  readonly leagues: readonly string[];
  readonly contents: Contents;
}

/** Needs no MongoDB. */
export async function checkBackup(file: string, { progress, signal }: Watch = {}): Promise<CheckedBackup> {
  const [tally, codec] = [new Tally(), new Codec('', eventVocabulary)];
  let current: { league: string; chains: ChainCheck } | undefined;

  function check(part: Part): void {
    if (
      part.kind === 'document' &&
      !([...SERVICES, 'gateway'].includes(part.service) && isPrimaryData(part.collection))
    ) {
      throw new Error(`This release has no place for ${part.collection} of ${part.service}.`);
    }
    if (part.kind !== 'commit') return;
    const { league } = part;
    if (current?.league !== league) {
      if (tally.leagues.has(league)) throw new Error(`${league} is in it twice.`);
      current = { league, chains: new ChainCheck(league, LOGGING_SERVICES) };
    }
    current.chains.take(part);
    codec.read(part);
  }

  try {
    const sha256 = await readBackup(file, (part) => {
      signal?.throwIfAborted();
      try {
        check(part);
      } catch (error) {
        throw new BadBackup(`cannot be used. ${messageOf(error).replace(/\.$/, '')}`);
      }
      tally.add(part);
      progress?.(`Checking: ${tally.toString()}`);
    });
    return { file, sha256, leagues: [...tally.leagues], contents: tally.contents };
  } catch (cause) {
    if (!(cause instanceof BadBackup)) throw cause;
    throw new Error(printable(`Nothing was restored: ${file} ${cause.message}.`), { cause });
  }
}
