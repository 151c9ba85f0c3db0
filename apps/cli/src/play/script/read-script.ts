import { decodeText } from '@warledger/army-lists';
import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document,
} from 'yaml';
import { conform, isRecord, plain } from './conform';
import { References } from './references';
import { Flaw, Outline, SCRIPT_LIMITS, STEPS, type Path, type Script, type Step } from './script';

export class MalformedScript extends Error {}

export const MAX_SCRIPT_BYTES = SCRIPT_LIMITS.megabytes * 2 ** 20;
const MAX_NESTING = 64;

/** Reads JSON or YAML, of which JSON is a part. Throws, with the step and the line, unless all of it is well formed. */
export function readScript(bytes: Buffer): Script {
  if (bytes.length > MAX_SCRIPT_BYTES) {
    throw new MalformedScript(`A season script may have up to ${SCRIPT_LIMITS.megabytes} MB.`);
  }
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false });
  const lineOf = (path: Path): number => lineAt(offsetOf(document, path));

  try {
    const { steps: written, ...outline } = conform(Outline, contentOf(document, lineAt), []);
    const references = new References(outline.houseRules !== undefined);
    const steps = written.map((each, index) => {
      const step = readStep(each, ['steps', index]);
      references.check(step, ['steps', index]);
      return step;
    });
    return { ...outline, steps, lines: steps.map((_, index) => lineOf(['steps', index])) };
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
    const [section, index] = error.path;
    const line = lineOf(error.path);
    const place = section === 'steps' && index !== undefined ? `Step ${index}, line ${line}` : `Line ${line}`;
    throw new MalformedScript(`${place}: ${error.message}`);
  }
}

function readStep(written: unknown, path: Path): Step {
  const [, kind] = Object.entries(isRecord(written) ? written : {}).find(([key]) => plain(key) === 'do') ?? [];
  const [, schema] = Object.entries(STEPS).find(([name]) => typeof kind === 'string' && plain(kind) === name) ?? [];
  if (!schema) throw new Flaw(path, `do must be one of ${Object.keys(STEPS).join(', ')}.`);
  return conform(schema, written, path);
}

/** Numbers and truths stay as they were typed until their field is known, so that a unit can be called 007. */
function contentOf(document: Document, lineAt: (offset: number) => number): Record<string, unknown> {
  const fail = (offset: number | undefined, detail: string): never => {
    throw new MalformedScript(`Line ${lineAt(offset ?? 0)}: ${detail}.`);
  };
  const tooDeep = `A season script may nest ${MAX_NESTING} levels deep`;
  const [error] = document.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') fail(error.pos[0], tooDeep);
  if (error?.code === 'MULTIPLE_DOCS') fail(error.pos[0], 'A season script is one document, and a second begins here');
  if (error) fail(error.pos[0], `This is neither JSON nor YAML. ${error.message}`);

  let aliases = 0;
  visit(document, (_, node, ancestors) => {
    if (!isNode(node)) return;
    const offset = node.range?.[0];
    if (ancestors.filter(isCollection).length > MAX_NESTING) fail(offset, tooDeep);
    if (isAlias(node) && ++aliases > SCRIPT_LIMITS.aliases) {
      fail(offset, `A season script may have up to ${SCRIPT_LIMITS.aliases} aliases`);
    }
    if (isMap(node)) {
      const keys = new Set<string>();
      for (const { key } of node.items) {
        if (!isScalar(key)) return fail(offset, 'A field needs a name');
        if (keys.size === keys.add(String(key.source)).size) fail(key.range?.[0], `${key.source} is given twice`);
      }
    }
    const section = ancestors.find(isPair);
    const isHouseRule = section !== undefined && plain(String(section.key)) === 'houserules';
    if (isScalar(node) && !isHouseRule && ['number', 'boolean'].includes(typeof node.value)) node.value = node.source;
  });

  let content: unknown;
  try {
    content = document.toJS({ maxAliasCount: SCRIPT_LIMITS.aliases });
  } catch (cause) {
    throw new MalformedScript(`An alias cannot be followed. ${(cause as Error).message}.`);
  }
  if (!isRecord(content)) throw new MalformedScript('This is not a season script, which has a league and its steps.');
  checkSize(content);
  return content;
}

/** Aliases let a small file stand for a huge script, or an endless one. */
function checkSize(content: object): void {
  const pending: unknown[] = [content];
  for (const value of pending) {
    if (typeof value === 'object' && value !== null) for (const item of Object.values(value)) pending.push(item);
    if (pending.length > SCRIPT_LIMITS.values) {
      throw new MalformedScript(`A season script may hold up to ${SCRIPT_LIMITS.values} values, aliases included.`);
    }
  }
}

/** Where the path ends, or else the last part of it that is there. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const part of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => plain(String(key)) === plain(String(part))) : undefined;
    node = isSeq(node) ? node.items[Number(part)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}
