import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { BACKUP_FORMAT, BadBackup, readBackup, writeBackup, type Part } from './backup-file';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'warledger-backups-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const header: Part = { kind: 'header', format: BACKUP_FORMAT, version: 1, at: 'now' };
const document = (bytes: number): Part => ({
  kind: 'document',
  service: 'league',
  collection: 'slugs',
  bson: Buffer.alloc(bytes, 7),
});

async function written(...parts: Part[]) {
  const file = join(folder, 'backup');
  await writeBackup(
    file,
    (async function* () {
      yield* parts;
    })(),
  );
  return file;
}

async function read(file: string) {
  const parts: Part[] = [];
  await readBackup(file, (part) => void parts.push(part));
  return parts;
}

it("carries MongoDB's largest document", async () => {
  const parts = await read(await written(header, document(16 * 1024 * 1024), document(1)));
  expect(parts.map((part) => (part.kind === 'document' ? part.bson.length : part))).toEqual([header, 2 ** 24, 1]);
});

it('is refused wherever it is cut, and whichever byte is altered', async () => {
  const file = await written(header, document(3));
  const zipped = readFileSync(file);
  const plain = gunzipSync(zipped);
  const spoilt = [
    ...Array.from(zipped, (_, end) => zipped.subarray(0, end)),
    ...Array.from(plain, (_, end) => gzipSync(plain.subarray(0, end))),
    ...Array.from(plain, (_, at) => gzipSync(plain.map((byte, index) => (index === at ? byte ^ 1 : byte)))),
  ];
  for (const bytes of spoilt) {
    writeFileSync(file, bytes);
    await expect(read(file)).rejects.toThrow(BadBackup);
  }
});

it('is refused if a later release made it', async () => {
  await expect(read(await written({ ...header, version: 2 }))).rejects.toThrow('made by a later release');
});

it('leaves nothing behind when it cannot be finished', async () => {
  async function* failing() {
    yield header;
    throw new Error('MongoDB went away');
  }
  await expect(writeBackup(join(folder, 'backup'), failing())).rejects.toThrow('MongoDB went away');
  await expect(writeBackup(join(folder, 'no', 'backup'), failing())).rejects.toThrow('there is no such folder');
  expect(readdirSync(folder)).toEqual([]);
});
