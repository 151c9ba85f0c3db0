import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LIST_LIMITS, type ArmyList } from '@warledger/army-lists';
import { Refusal } from '@warledger/ledger';
import { Problem, startPool } from '@warledger/platform';
import type { Piscina } from 'piscina';
import type { Reading } from './list-worker';

const THREADS = 2;
const MAX_AT_ONCE = 32;
const MAX_AT_ONCE_EACH = 4;
const GIVE_UP_MS = 30_000;
const SOON = { retryAfterSeconds: 2 };

/** Reads army lists on threads of their own, so that a large file never holds up another request. */
@Injectable()
export class ListReaders implements OnApplicationShutdown {
  private pool: Piscina<Uint8Array, Reading> | undefined;
  /** The account behind each file that is queued or being read. */
  private readonly senders: string[] = [];

  async read(accountId: string, file: Buffer | undefined): Promise<ArmyList> {
    if (!file?.length) throw new Problem(400, 'invalid-request', "Send the list's file, or its text, as the body.");
    if (file.length > LIST_LIMITS.bytes) {
      throw new Refusal(
        'list-too-large',
        `This file is too large: an army list may have up to ${LIST_LIMITS.bytes / 2 ** 20} MB.`,
      );
    }
    this.admit(accountId);
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    try {
      const reading = await (this.pool ??= startPool(__filename, 'list-worker', THREADS)).run(file, { signal });
      if ('list' in reading) return reading.list;
      throw new Refusal(reading.code, reading.detail);
    } catch (error) {
      throw signal.aborted
        ? new Problem(503, 'unavailable', 'The list could not be read in time. Try again.', SOON)
        : error;
    } finally {
      this.senders.splice(this.senders.indexOf(accountId), 1);
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool?.destroy();
  }

  private admit(accountId: string): void {
    if (this.senders.filter((sender) => sender === accountId).length >= MAX_AT_ONCE_EACH) {
      throw new Problem(429, 'too-many-lists', `You can have ${MAX_AT_ONCE_EACH} lists read at once.`, SOON);
    }
    if (this.senders.length >= MAX_AT_ONCE) {
      throw new Problem(503, 'unavailable', 'Many lists are being read just now. Try again in a moment.', SOON);
    }
    this.senders.push(accountId);
  }
}
