import type { TObject } from '@sinclair/typebox';
import { Errors, ValueErrorType, type ValueError } from '@sinclair/typebox/errors';
import { Value } from '@sinclair/typebox/value';
import { describeFault, Problem } from '@warledger/platform';
import { applyHouseRules, fieldAt, HouseRules, pathOf, suggest } from '@warledger/rules';
import type { CrusadePack, RulesFault } from '@warledger/rules';
import { readYaml, UnreadableYaml, YAML_LIMITS, type YamlFile } from './read-yaml';

const MAX_FAULTS = 10;

function problem(faults: readonly (RulesFault & { line: number })[]): Problem {
  const errors = faults
    .toSorted((a, b) => a.line - b.line)
    .slice(0, MAX_FAULTS)
    .map(({ path, line, detail }) => ({ field: fieldAt(path), line, detail }));
  const sentences = errors.map(({ field, line, detail }) => `Line ${line}${field && `, ${field}`}: ${detail}`);
  return new Problem(422, 'invalid-house-rules', sentences.join(' '), { errors });
}

function detailOf(error: ValueError): string {
  if (error.type === ValueErrorType.ObjectAdditionalProperties) {
    const known = Object.keys((error.schema as TObject).properties);
    return `It is not a known field. ${suggest(String(pathOf(error.path).at(-1)), known)}`;
  }
  if (error.type === ValueErrorType.Object && !error.schema.expected)
    return 'It must hold fields, each as name: value.';
  return describeFault('It', { ...error, path: '' }).detail;
}

function* shapeFaults(errors: Iterable<ValueError>): Generator<RulesFault> {
  for (const error of errors) {
    // For a value that may also be null, the other choice knows what is wrong.
    const [inner] = error.errors;
    const nullable = (error.schema.anyOf as TObject[] | undefined)?.some(({ type }) => (type as string) === 'null');
    if (inner && nullable) yield* shapeFaults(inner);
    else yield { path: pathOf(error.path), detail: detailOf(error) };
  }
}

function firstFaults(data: unknown): RulesFault[] {
  const faults = new Map<string, RulesFault>();
  for (const fault of shapeFaults(Errors(HouseRules, data))) {
    if (!faults.has(fieldAt(fault.path))) faults.set(fieldAt(fault.path), fault);
    if (faults.size === MAX_FAULTS) break;
  }
  return [...faults.values()];
}

function read(bytes: Buffer): YamlFile {
  if (bytes.length > YAML_LIMITS.fileBytes) {
    throw new Problem(413, 'too-large', `A file of house rules can be ${YAML_LIMITS.fileBytes / 1024} KiB at most.`);
  }
  try {
    return readYaml(bytes);
  } catch (error) {
    if (error instanceof UnreadableYaml) throw problem([{ path: error.path, line: error.line, detail: error.message }]);
    throw error;
  }
}

/** An organiser's YAML or JSON, once it is known to fit the pack. A problem gives the field and line of each fault. */
export function readHouseRules(base: CrusadePack, bytes: Buffer = Buffer.alloc(0)): HouseRules {
  const file = read(bytes);
  const overrides = file.data;
  const refusal = (faults: readonly RulesFault[]): Problem =>
    problem(faults.map((fault) => ({ ...fault, line: file.lineOf(fault.path) })));
  if (!Value.Check(HouseRules, overrides)) throw refusal(firstFaults(overrides));
  const applied = applyHouseRules(base, overrides);
  if ('faults' in applied) throw refusal(applied.faults);
  return overrides;
}
