import { promisify } from 'node:util';
import { fromBuffer, type Entry, type Options, type ZipFile } from 'yauzl';
import { LIST_LIMITS, megabytes, tooLarge } from '../limits';
import { damaged, UnreadableList } from '../unreadable-list';

export interface Archive {
  names: string[];
  /** All reads of one archive share the limit on unzipped size. */
  read(name: string): Promise<Buffer>;
}

interface ZipLimits {
  zipEntries: number;
  unzippedBytes: number;
}

export const isZip = (bytes: Buffer): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 8;

export async function openZip(bytes: Buffer, limits: ZipLimits = LIST_LIMITS): Promise<Archive> {
  // The sizes that an archive states are not trusted: what comes out is counted instead.
  const open = promisify<Buffer, Options, ZipFile>(fromBuffer);
  const zip = await open(bytes, { lazyEntries: true, validateEntrySizes: false }).catch(refuse);
  if (zip.entryCount > limits.zipEntries) throw tooLarge(`${limits.zipEntries} files in its archive`);
  const entries = await listEntries(zip).catch(refuse);
  let unzipped = 0;

  async function inflate(name: string): Promise<Buffer> {
    const entry = entries.get(name);
    if (!entry) throw damaged('a part of the archive is missing');
    if (entry.isEncrypted()) throw damaged('the archive needs a password');
    const stream = await promisify<Entry, AsyncIterable<Buffer>>(zip.openReadStream.bind(zip))(entry);
    const chunks: Buffer[] = [];
    for await (const chunk of stream) {
      unzipped += chunk.length;
      if (unzipped > limits.unzippedBytes) throw tooLarge(`${megabytes(limits.unzippedBytes)} once unzipped`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  return { names: [...entries.keys()], read: (name) => inflate(name).catch(refuse) };
}

function listEntries(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  return new Promise((resolve, reject) => {
    zip.on('error', reject);
    zip.on('end', () => resolve(entries));
    zip.on('entry', (entry: Entry) => {
      entries.set(entry.fileName, entry);
      zip.readEntry();
    });
    zip.readEntry();
  });
}

function refuse(error: unknown): never {
  throw error instanceof UnreadableList ? error : damaged('the zip archive is cut short or corrupt');
}
