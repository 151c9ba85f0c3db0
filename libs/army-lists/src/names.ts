import { LIST_LIMITS } from './limits';

/** Undoes what word processors, mail clients and builders do to quotes, hyphens and spaces. */
export function plainPunctuation(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[^\P{Cc}\t\n\r]|\p{Zs}/gu, ' ');
}

/** Printable ASCII with single spaces, as nearly every name already is. */
const PLAIN = /^(?:[!-~]+(?: [!-~]+)*)?$/;

/** A name as it is kept: on one line, with plain punctuation and of bounded length. */
export function tidy(text: string): string {
  if (text.length <= LIST_LIMITS.nameLength && PLAIN.test(text)) return text;
  const line = plainPunctuation(text.trim().slice(0, 2 * LIST_LIMITS.nameLength));
  return line
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LIST_LIMITS.nameLength)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

/** A name as it is compared: without case, accents, spaces or punctuation. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The first spelling of each name, in order. */
export function distinct(names: Iterable<string>): string[] {
  const byKey = new Map<string, string>();
  for (const name of names) {
    const key = nameKey(name);
    if (key !== '' && !byKey.has(key)) byKey.set(key, name);
  }
  return [...byKey.values()];
}

/** Builders append a Crusade rank to the datasheet's name. */
export function withoutRank(name: string): string {
  return name.replace(/ \((?:Battle[- ]ready|Blooded|Battle[- ]hardened|Heroic|Legendary)\)/i, '');
}
