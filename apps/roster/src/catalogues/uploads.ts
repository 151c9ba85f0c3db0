import { MessageChannel } from 'node:worker_threads';
import { Inject, Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import type { CatalogueFile, CatalogueProgress } from '@warledger/army-lists';
import { Ledger, Refusal } from '@warledger/ledger';
import { found, LOGGER, Problem, Runtime, startPool } from '@warledger/platform';
import type { mongo } from 'mongoose';
import type { Logger } from 'pino';
import type { Piscina } from 'piscina';
import type { Outcome, Task } from './catalogue-worker';
import { Catalogues } from './catalogues';
import type { Upload } from './views';

const MAX_AT_ONCE = 4;
const GIVE_UP_MS = 10 * 60_000;
const INTERRUPTED = { code: 'upload-interrupted', detail: 'The files were not read to the end. Upload them again.' };

export interface StoredUpload extends Upload {
  /** The digest of the catalogue in use when it was sent. */
  readonly follows?: string;
  readonly catalogueDigest?: string;
  readonly giveUpAt: Date;
}

export function shownUpload({ follows, catalogueDigest, giveUpAt, ...upload }: StoredUpload): Upload {
  const abandoned = upload.status === 'reading' && giveUpAt < new Date();
  return abandoned ? { ...upload, status: 'failed', failure: INTERRUPTED } : upload;
}

/** Each league's one unpublished upload. It is read on a thread apart from those for army lists, which never wait. */
@Injectable()
export class Uploads implements BeforeApplicationShutdown {
  private pool: Piscina<Task, Outcome> | undefined;
  private readonly reading = new Map<string, Promise<unknown>>();

  constructor(
    private readonly runtime: Runtime,
    private readonly ledger: Ledger,
    private readonly catalogues: Catalogues,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** Answers as soon as the upload is noted, and reads it afterwards. */
  async start(league: string, uploadId: string, file: CatalogueFile, replace: boolean): Promise<Upload> {
    const earlier = await this.latest(league);
    if (earlier?.uploadId === uploadId) return shownUpload(earlier);
    if (this.reading.has(league)) {
      throw new Refusal('upload-conflict', 'Another upload is being read for this league. Wait for it to finish.');
    }
    if (this.reading.size >= MAX_AT_ONCE) {
      const detail = 'Many catalogues are being read just now. Try again in a minute.';
      throw new Problem(503, 'unavailable', detail, { retryAfterSeconds: 60 });
    }
    const noted = this.note(league, uploadId, file.name, earlier);
    const work = noted
      .then((upload) => this.read(league, upload, file, replace))
      .catch((error: unknown) => this.logger.error({ err: error, league }, 'An upload could not be stored'))
      .finally(() => this.reading.delete(league));
    this.reading.set(league, work);
    return shownUpload(await noted);
  }

  async latest(league: string): Promise<StoredUpload | undefined> {
    return (await this.collection.findOne({ _id: league }))?.upload;
  }

  async get(league: string, uploadId: string): Promise<StoredUpload> {
    const upload = await this.latest(league);
    return found(upload?.uploadId === uploadId ? upload : undefined, 'upload');
  }

  /** Forgets an upload, and its catalogue too unless that was published. */
  async discard(league: string, { uploadId, catalogueDigest }: StoredUpload): Promise<void> {
    await this.collection.deleteOne({ _id: league, 'upload.uploadId': uploadId });
    if (catalogueDigest === undefined || catalogueDigest === (await this.catalogues.digest(league))) return;
    await this.ledger.vault.erase(league, [catalogueDigest]);
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.pool?.destroy();
    await Promise.all(this.reading.values());
  }

  private get collection(): mongo.Collection<{ _id: string; upload: StoredUpload }> {
    return this.runtime.database.collection('catalogue-uploads');
  }

  private async note(league: string, uploadId: string, name: string, earlier?: StoredUpload): Promise<StoredUpload> {
    if (earlier) await this.discard(league, earlier);
    const follows = await this.catalogues.digest(league);
    const upload: StoredUpload = {
      uploadId,
      name,
      status: 'reading',
      progress: { done: 0, total: 1, file: name },
      warnings: [],
      giveUpAt: new Date(Date.now() + GIVE_UP_MS),
      ...(follows && { follows }),
    };
    await this.collection.replaceOne({ _id: league }, { upload }, { upsert: true });
    return upload;
  }

  private async read(league: string, start: StoredUpload, file: CatalogueFile, replace: boolean): Promise<void> {
    let upload = start;
    let saving: Promise<unknown> = Promise.resolve();
    const save = async (): Promise<boolean> => {
      const filter = { _id: league, 'upload.uploadId': upload.uploadId };
      return (await this.collection.replaceOne(filter, { upload }, { ignoreUndefined: true })).matchedCount > 0;
    };
    const outcome = await this.parse(league, file, replace ? undefined : start.follows, (progress) => {
      upload = { ...upload, progress };
      // A step that is not saved is made up for by the next.
      saving = saving.then(save).catch(() => undefined);
    });
    await saving;
    if ('failure' in outcome) upload = { ...upload, status: 'failed', failure: outcome.failure };
    else {
      const { stored, summary, warnings } = outcome;
      await this.ledger.vault.keep(league, [stored]);
      const progress = { ...upload.progress, done: upload.progress.total };
      upload = { ...upload, status: 'ready', progress, summary, warnings, catalogueDigest: stored.digest };
    }
    if (!(await save())) await this.discard(league, upload);
  }

  private async parse(
    league: string,
    file: CatalogueFile,
    baseDigest: string | undefined,
    onProgress: (progress: CatalogueProgress) => void,
  ): Promise<Outcome> {
    const { port1: listener, port2: progress } = new MessageChannel();
    listener.on('message', onProgress);
    try {
      const base = baseDigest === undefined ? undefined : (await this.ledger.vault.get(league, baseDigest))?.text;
      const options = { signal: AbortSignal.timeout(GIVE_UP_MS), transferList: [progress] };
      return await (this.pool ??= startPool(__filename, 'catalogue-worker', 1)).run({ file, base, progress }, options);
    } catch (error) {
      this.logger.warn({ err: error, league }, 'A catalogue was not read to the end');
      return { failure: INTERRUPTED };
    } finally {
      listener.close();
    }
  }
}
