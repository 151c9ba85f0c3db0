import { createPublicKey } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Readable } from 'node:stream';
import { Value } from '@sinclair/typebox/value';
import { Checkpoint, decodeText, isSigned, publicKeyOf, type Expectations } from '@warledger/archive';
import { readFileUpTo } from '../read-file';

export interface TrustOptions {
  readonly receipt?: string;
  readonly key?: string;
}

const MAX_BYTES = 64 * 1024;
const KEY = /^[0-9a-f]{64}$/i;

async function readText(file: string, what: string): Promise<string> {
  let text = '';
  for await (const chunk of decodeText(Readable.from([await readFileUpTo(file, MAX_BYTES)]))) {
    if ((text += chunk).length > MAX_BYTES / 4) throw new Error(`${file} is too large to be ${what}.`);
  }
  return text.trim();
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

/** The answer of `checkpoints/latest`, or the last line of an archive. */
async function readReceipt(file: string): Promise<Checkpoint> {
  const fields = fieldsOf(await readText(file, 'a receipt'));
  const receipt = fields.checkpoint ?? fields;
  if (!Value.Check(Checkpoint, receipt) || receipt.commits === 0) {
    throw new Error(`${file} is not a receipt. One is the answer of checkpoints/latest, saved whole.`);
  }
  if (!isSigned(receipt)) throw new Error(`The receipt ${file} was altered: its signature is wrong.`);
  return receipt;
}

function keyOfPem(text: string): string | undefined {
  try {
    const key = createPublicKey(text);
    return key.asymmetricKeyType === 'ed25519' ? publicKeyOf(key) : undefined;
  } catch {
    return undefined;
  }
}

/** The key itself, or a file with the key, its PEM, the answer of `signing-key` or a receipt. */
async function readKey(given: string): Promise<string> {
  const text = existsSync(given) ? await readText(given, 'a key') : given.trim();
  const key = fieldsOf(text).publicKey ?? keyOfPem(text) ?? text;
  if (typeof key === 'string' && KEY.test(key)) return key.toLowerCase();
  throw new Error('--key takes the 64 hexadecimal digits of a public key, or a file that holds them or their PEM.');
}

export async function readExpectations({ receipt, key }: TrustOptions): Promise<Expectations> {
  return {
    receipt: receipt === undefined ? undefined : await readReceipt(receipt),
    publicKey: key === undefined ? undefined : await readKey(key),
  };
}
