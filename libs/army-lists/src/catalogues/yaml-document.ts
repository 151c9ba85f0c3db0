import type { Static, TSchema } from '@sinclair/typebox';
import { Value, ValueErrorType, type ValueError } from '@sinclair/typebox/value';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { megabytes } from '../limits';
import { CATALOGUE_LIMITS } from './limits';
import { catalogueTooLarge, damagedCatalogue, type UnreadableCatalogue } from './unreadable-catalogue';

export type Path = (string | number)[];

const MOST_ALIASES = 100;
const TOO_DEEP = `it is nested more than ${CATALOGUE_LIMITS.nesting} levels deep`;

/** A YAML or JSON file that can say on which line a fault lies. */
export interface YamlDocument {
  fault(path: Path, cause: string): UnreadableCatalogue;
  conform<T extends TSchema>(schema: T): Static<T>;
}

export function parseYaml(file: string, text: string): YamlDocument {
  if (text.length > CATALOGUE_LIMITS.yamlBytes) {
    throw catalogueTooLarge(
      `${megabytes(CATALOGUE_LIMITS.yamlBytes)} in one file of points or hand-entered datasheets`,
    );
  }
  const lineCounter = new LineCounter();
  const at = (offset: number, cause: string): UnreadableCatalogue =>
    damagedCatalogue(file, `line ${lineCounter.linePos(offset).line}: ${cause}`);
  const plain = text.replace(/\r\n?/g, '\n').replace(/\u00a0/g, ' ');
  const document = parseDocument(plain, {
    lineCounter,
    prettyErrors: false,
    logLevel: 'silent',
    stringKeys: true,
    uniqueKeys: false,
  });
  const [error] = document.errors;
  if (error) throw at(error.pos[0], error.code === 'RESOURCE_EXHAUSTION' ? TOO_DEEP : error.message.slice(0, 200));

  // The library's own checks of repeated keys and of aliases take quadratic time.
  let aliases = 0;
  function inspect(node: unknown, depth: number, asPrinted: boolean): void {
    if (!isNode(node)) return;
    const offset = node.range?.[0] ?? 0;
    if (depth > CATALOGUE_LIMITS.nesting) throw at(offset, TOO_DEEP);
    if (isAlias(node) && ++aliases > MOST_ALIASES) throw at(offset, `it has more than ${MOST_ALIASES} aliases`);
    // A characteristic of +1 is not the number 1.
    if (isScalar(node) && asPrinted) node.value = node.source;
    if (isSeq(node)) for (const item of node.items) inspect(item, depth + 1, false);
    if (!isMap(node)) return;
    const keys = new Set<string>();
    for (const { key, value } of node.items) {
      const [name, start] = isScalar(key) ? [String(key.value), key.range?.[0]] : [''];
      if (keys.size === keys.add(name).size) throw at(start ?? offset, `${name.slice(0, 60)} is given twice`);
      inspect(value, depth + 1, asPrinted || name === 'characteristics');
    }
  }
  inspect(document.contents, 0, false);

  function fault(path: Path, cause: string): UnreadableCatalogue {
    const node: unknown = document.getIn(path, true);
    if (isNode(node) && node.range) return at(node.range[0], cause);
    return path.length > 0 ? fault(path.slice(0, -1), cause) : at(0, cause);
  }

  function conform<T extends TSchema>(schema: T): Static<T> {
    const first = Value.Errors(schema, value).First();
    if (!first) return value;
    const path = first.path.split('/').slice(1);
    throw fault(
      path,
      `${path.findLast((step) => !/^\d+$/.test(step))?.slice(0, 60) ?? 'the file'} ${complaint(first)}`,
    );
  }

  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch {
    throw damagedCatalogue(file, 'its aliases are undefined or repeat too much');
  }
  return { fault, conform };
}

function complaint({ type, schema, message }: ValueError): string {
  if (type === ValueErrorType.ObjectRequiredProperty) return 'is missing';
  if (type === ValueErrorType.ObjectAdditionalProperties) return 'is not a known field';
  if (schema.type === 'integer') return `must be a whole number from ${schema.minimum} to ${schema.maximum}`;
  const allowed = (schema.anyOf as TSchema[] | undefined)?.map((each) => String(each.const ?? each.type));
  return allowed ? `must be ${allowed.join(' or ')}` : `is wrong (${message.toLowerCase()})`;
}
