import { promisify } from 'node:util';
import { gunzip, gzipSync } from 'node:zlib';
import type { Catalogue } from '@warledger/rules';

/** The vault's kind for a catalogue. No archive carries it, because the data is its publisher's. */
export const CATALOGUE_KIND = 'catalogue';

export const pack = (json: string): string => gzipSync(json).toString('base64');

export async function unpack(text: string): Promise<Catalogue> {
  return JSON.parse((await promisify(gunzip)(Buffer.from(text, 'base64'))).toString()) as Catalogue;
}
