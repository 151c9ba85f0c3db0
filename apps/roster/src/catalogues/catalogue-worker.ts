import type { MessagePort } from 'node:worker_threads';
import { readCatalogue, UnreadableCatalogue, type CatalogueFile, type CatalogueWarning } from '@warledger/army-lists';
import { deposit, type Deposit } from '@warledger/ledger';
import { mergeCatalogues, MOST_CATALOGUE_ENTRIES } from '@warledger/rules';
import { CATALOGUE_KIND, pack, unpack } from './packed';
import type { Summary } from './views';

export interface Task {
  readonly file: CatalogueFile;
  /** The packed catalogue that the file adds to. */
  readonly base?: string;
  readonly progress: MessagePort;
}

/** An error loses its class and code between threads, so a failure comes back as a value. */
export type Outcome =
  | { readonly stored: Deposit; readonly summary: Summary; readonly warnings: CatalogueWarning[] }
  | { readonly failure: { readonly code: string; readonly detail: string } };

const MAX_JSON_MB = 24;
/** Well within one MongoDB document. */
const MAX_PACKED = 12 * 2 ** 20;

async function readAndMerge({ file, base, progress }: Task): Promise<Outcome> {
  const { catalogue: read, warnings } = await readCatalogue([file], (step) => progress.postMessage(step));
  const earlier = base === undefined ? undefined : await unpack(base);
  const { edition, datasheets, enhancements, detachments } = earlier ? mergeCatalogues(earlier, read) : read;
  const json = JSON.stringify({ edition, datasheets, enhancements, detachments });
  const entries = Math.max(datasheets.length, enhancements.length, detachments.length);
  const text = entries <= MOST_CATALOGUE_ENTRIES && json.length <= MAX_JSON_MB * 2 ** 20 ? pack(json) : undefined;
  if (text === undefined || text.length > MAX_PACKED) {
    const limit = `${MOST_CATALOGUE_ENTRIES} datasheets, as many Enhancements, and ${MAX_JSON_MB} MB once it is read`;
    throw new UnreadableCatalogue('catalogue-too-large', `A league's catalogue may have up to ${limit}.`);
  }
  const mixed: CatalogueWarning = {
    code: 'other-edition',
    message: `This is ${read.edition}, and it is being added to ${earlier?.edition ?? ''}. To keep only the new files, upload them as a replacement.`,
  };
  return {
    stored: deposit(CATALOGUE_KIND, text),
    summary: { edition, datasheets: datasheets.length, enhancements: enhancements.length },
    warnings: earlier && earlier.edition !== read.edition ? [mixed, ...warnings] : warnings,
  };
}

export default async function read(task: Task): Promise<Outcome> {
  try {
    return await readAndMerge(task);
  } catch (error) {
    if (error instanceof UnreadableCatalogue) return { failure: { code: error.code, detail: error.message } };
    throw error;
  }
}
