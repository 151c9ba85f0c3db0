import { decodeText } from '@warledger/army-lists';
import { isRefused, type Refused } from '@warledger/rules';
import type { Odds } from '@warledger/rules/combat';
import { gameOf, MAX_CASE_BYTES } from '@warledger/rules/odds';
import { LineCounter, parseDocument } from 'yaml';
import { conform, isRecord, plain } from '../play/script/conform';

const MAX_NESTING = 16;
const MAX_ALIASES = 50;
const WORDS = new Set(['name', 'id', 'note', 'source', 'keyword', 'keywords']);
/** A figure as a datasheet prints it: 3+, or -1 with any dash. */
const FIGURE = /^([-−–+]?)(\d{1,3})\+?$/;

function accepted<Value>(value: Value | Refused): Value {
  if (isRefused(value)) throw new Error(value.refused.detail);
  return value;
}

function withFigures(value: unknown, depth: number = 0): unknown {
  if (depth > MAX_NESTING) throw new Error(`A case may nest ${MAX_NESTING} levels deep.`);
  if (Array.isArray(value)) return value.map((item) => withFigures(item, depth + 1));
  if (isRecord(value)) {
    const fields = Object.entries(value);
    // Any other blank means none, but a blank count would be taken for one.
    if (fields.some(([key, item]) => plain(key) === 'count' && (item === null || item === ''))) {
      throw new Error("A weapon's count is blank. Give a number, or leave it out for one.");
    }
    return Object.fromEntries(
      fields.map(([key, item]) => [key, WORDS.has(plain(key)) ? item : withFigures(item, depth + 1)]),
    );
  }
  const [, sign = '', digits] = (typeof value === 'string' && FIGURE.exec(value.trim())) || [];
  if (digits === undefined) return value;
  return ['', '+'].includes(sign) ? Number(digits) : 0 - Number(digits);
}

function contentOf(bytes: Buffer): unknown {
  if (bytes.length > MAX_CASE_BYTES) throw new Error(`A case may have up to ${MAX_CASE_BYTES / 1024} KiB.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(decodeText(bytes).replace(/\r\n?/g, '\n'), {
    lineCounter,
    prettyErrors: false,
    merge: true,
  });
  const [error] = document.errors;
  if (error)
    throw new Error(`Line ${lineCounter.linePos(error.pos[0]).line}: this is neither JSON nor YAML. ${error.message}.`);
  return withFigures(document.toJS({ maxAliasCount: MAX_ALIASES }));
}

/** The odds of the one case in a file. Throws a sentence that names any fault. */
export function oddsOfFile(bytes: Buffer): Odds {
  const content = contentOf(bytes);
  if (!isRecord(content) || 'cases' in content) {
    throw new Error('This is not one case, which has an edition, a weapon and a target.');
  }
  const [, edition] = Object.entries(content).find(([key]) => plain(key) === 'edition') ?? [];
  const game = accepted(gameOf(typeof edition === 'string' ? edition.trim().toLowerCase() : edition));
  return accepted(game.odds(conform(game.schema, content, [])));
}
