import type { Static, TSchema } from '@sinclair/typebox';
import { Value, ValueErrorType, type ValueError } from '@sinclair/typebox/value';
import { isNode, LineCounter, parseDocument } from 'yaml';
import { megabytes } from '../limits';
import { CATALOGUE_LIMITS } from './limits';
import { catalogueTooLarge, damagedCatalogue, type UnreadableCatalogue } from './unreadable-catalogue';

type Path = (string | number)[];

/** A YAML or JSON file that can say on which line a fault lies. */
export interface YamlDocument {
  value: unknown;
  fault(path: Path, cause: string): UnreadableCatalogue;
  conform<T extends TSchema>(schema: T, value: unknown): Static<T>;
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
  const document = parseDocument(plain, { lineCounter, prettyErrors: false, logLevel: 'silent', stringKeys: true });
  const [error] = document.errors;
  if (error) throw at(error.pos[0], error.message.slice(0, 200));

  function fault(path: Path, cause: string): UnreadableCatalogue {
    const node: unknown = document.getIn(path, true);
    if (isNode(node) && node.range) return at(node.range[0], cause);
    return path.length > 0 ? fault(path.slice(0, -1), cause) : at(0, cause);
  }

  function conform<T extends TSchema>(schema: T, value: unknown): Static<T> {
    const first = Value.Errors(schema, value).First();
    if (!first) return value;
    const path = first.path.split('/').slice(1);
    throw fault(
      path,
      `${path.findLast((step) => !/^\d+$/.test(step))?.slice(0, 60) ?? 'the file'} ${complaint(first)}`,
    );
  }

  try {
    return { value: document.toJS({ maxAliasCount: 100 }), fault, conform };
  } catch {
    throw damagedCatalogue(file, 'its aliases are undefined or repeat too much');
  }
}

function complaint({ type, schema, message }: ValueError): string {
  if (type === ValueErrorType.ObjectRequiredProperty) return 'is missing';
  if (type === ValueErrorType.ObjectAdditionalProperties) return 'is not a known field';
  if (schema.type === 'integer') return `must be a whole number from ${schema.minimum} to ${schema.maximum}`;
  const allowed = (schema.anyOf as TSchema[] | undefined)?.map((each) => String(each.const ?? each.type));
  return allowed ? `must be ${allowed.join(' or ')}` : `is wrong (${message.toLowerCase()})`;
}
