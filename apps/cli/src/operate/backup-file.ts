import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline as pipe } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { Type, type Static } from '@sinclair/typebox';
import { TypeCompiler } from '@sinclair/typebox/compiler';
import { mongo } from 'mongoose';
import { unreadable } from '../read-file';

export const BACKUP_FORMAT = 'warledger-backup';
export const BACKUP_VERSION = 1;

const Part = Type.Union([
  Type.Object({ kind: Type.Literal('header'), format: Type.String(), version: Type.Number(), at: Type.String() }),
  Type.Object({
    kind: Type.Literal('document'),
    service: Type.String(),
    collection: Type.String(),
    bson: Type.Uint8Array(),
  }),
  Type.Object({
    kind: Type.Literal('commit'),
    league: Type.String(),
    hash: Type.String(),
    body: Type.String(),
    fingerprint: Type.Optional(Type.String()),
  }),
]);
export type Part = Static<typeof Part>;
const isPart = TypeCompiler.Compile(Part);

/** MongoDB's largest document, and room for its wrapping. */
const MAX_PART_BYTES = 17 * 1024 * 1024 - 1024;
const LENGTH_BYTES = 4;
const CHUNK_BYTES = 256 * 1024;

export class BadBackup extends Error {}

async function* encoded(parts: AsyncIterable<Part>): AsyncGenerator<Buffer> {
  const digest = createHash('sha256');
  let [chunk, bytes] = [[] as Uint8Array[], 0];
  for await (const part of parts) {
    const bson = mongo.BSON.serialize(part, { ignoreUndefined: true });
    digest.update(bson);
    chunk.push(bson);
    if ((bytes += bson.length) < CHUNK_BYTES) continue;
    yield Buffer.concat(chunk);
    [chunk, bytes] = [[], 0];
  }
  yield Buffer.concat([...chunk, mongo.BSON.serialize({ kind: 'end', sha256: digest.digest('hex') })]);
}

/** A gzipped run of BSON documents, the last of which has the digest of the rest. It gets its name only once whole. */
export async function writeBackup(file: string, parts: AsyncIterable<Part>): Promise<void> {
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  const handle = await open(partial, 'wx', 0o600).catch((cause: unknown) => {
    const { code, message } = cause as NodeJS.ErrnoException;
    const why = code === 'ENOENT' ? 'there is no such folder' : message;
    throw new Error(`Cannot write ${file}: ${why}.`, { cause });
  });
  try {
    await pipeline(encoded(parts), createGzip(), async (chunks: AsyncIterable<Buffer>) => {
      for await (const chunk of chunks) await handle.appendFile(chunk);
    });
    await handle.sync();
    await rename(partial, file);
  } finally {
    await handle.close();
    await rm(partial, { force: true });
  }
}

async function* unzipped(file: string): AsyncGenerator<Buffer> {
  let isGzip = false;
  try {
    for await (const chunk of pipe(createReadStream(file), createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined)) {
      isGzip = true;
      yield chunk as Buffer;
    }
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    if (!code.startsWith('Z_')) throw unreadable(file, cause);
    if (code === 'Z_BUF_ERROR') throw new BadBackup('is cut short');
    throw new BadBackup(!isGzip && message.includes('header') ? 'is not a Warledger backup' : 'is damaged');
  }
}

async function* framed(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let [rest, isFirst] = [Buffer.alloc(0), true];
  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    while (rest.length >= LENGTH_BYTES) {
      const length = rest.readInt32LE();
      if (length <= LENGTH_BYTES || length > MAX_PART_BYTES) {
        throw new BadBackup(isFirst ? "is not a Warledger backup. A league's archive goes to `import`" : 'is damaged');
      }
      if (rest.length < length) break;
      yield rest.subarray(0, length);
      [rest, isFirst] = [rest.subarray(length), false];
    }
  }
  if (rest.length > 0) throw new BadBackup('is cut short');
}

function decoded(bson: Buffer): mongo.Document {
  try {
    return mongo.BSON.deserialize(bson, { promoteBuffers: true });
  } catch {
    throw new BadBackup('is damaged');
  }
}

/** Only a reader that gets to the end knows that the file is whole. Returns its digest. */
export async function readBackup(file: string, each: (part: Part) => Promise<void> | void): Promise<string> {
  const digest = createHash('sha256');
  let [sha256, isFirst] = ['', true];
  for await (const bson of framed(unzipped(file))) {
    const part = decoded(bson);
    if (isFirst && part.format !== BACKUP_FORMAT) throw new BadBackup('is not a Warledger backup');
    if (isFirst && part.version !== BACKUP_VERSION) throw new BadBackup('was made by a later release');
    isFirst = false;
    if (sha256) throw new BadBackup('goes on after its end');
    if (part.kind === 'end') {
      sha256 = digest.digest('hex');
      if (part.sha256 !== sha256) throw new BadBackup('is damaged');
      continue;
    }
    if (!isPart.Check(part)) throw new BadBackup('is damaged');
    digest.update(bson);
    await each(part);
  }
  if (!sha256) throw new BadBackup('is cut short');
  return sha256;
}
