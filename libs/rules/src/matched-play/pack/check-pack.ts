import type { TObject, TSchema } from '@sinclair/typebox';
import { Errors, ValueErrorType, type ValueError } from '@sinclair/typebox/errors';
import { Value } from '@sinclair/typebox/value';
import { fieldAt, pathOf, suggest, type RulesFault } from '../../house-rules/faults';
import { referenceFaults } from './check-references';
import { formulasOf, rulesOf } from './objective';
import { MissionPack } from './pack';

export const PACK_LIMITS = { values: 20_000, depth: 20, measures: 100, faults: 10 };

/** Walks without recursion, so that a deep or circular value is refused before anything else reads it. */
function sizeFault(data: unknown): string | undefined {
  const queue: [unknown, number][] = [[data, 0]];
  for (const [value, depth] of queue) {
    if (depth > PACK_LIMITS.depth) return `The pack nests deeper than ${PACK_LIMITS.depth} levels.`;
    for (const inner of typeof value === 'object' && value !== null ? Object.values(value) : []) {
      if (queue.push([inner, depth + 1]) > PACK_LIMITS.values)
        return `The pack has more than ${PACK_LIMITS.values} values.`;
    }
  }
  return undefined;
}

/** YAML readers give a marker called 1 as a number, and may give a position such as 33.6 as text. */
function tidy(value: unknown, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => tidy(item));
  if (typeof value === 'object' && value !== null) {
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, tidy(inner, name)]));
  }
  if (typeof value === 'number' && ['id', 'is', 'label', 'name'].includes(key)) return String(value);
  return typeof value === 'string' && ['x', 'y'].includes(key) && /^\d+\.\d{1,2}$/.test(value) ? Number(value) : value;
}

function detailOf({ type, schema, value, path, message }: ValueError): string {
  if (type === ValueErrorType.ObjectAdditionalProperties) {
    return `It is not a known field. ${suggest(String(pathOf(path).at(-1)), Object.keys((schema as TObject).properties))}`;
  }
  if (value === undefined) return 'It is missing.';
  if (type === ValueErrorType.StringPattern) return 'An id has only small letters, digits and hyphens.';
  if (type !== ValueErrorType.Union) return `${message}.`;
  const choices = (schema.anyOf as TSchema[]).flatMap((each) => (typeof each.const === 'string' ? each.const : []));
  if (choices.length === 0) return 'It must be a whole number from 0 to 1000, or a measure.';
  return `It is not one of the choices. ${suggest(typeof value === 'string' ? value.slice(0, 60) : '', choices)}`;
}

function* shapeFaults(errors: Iterable<ValueError>): Generator<RulesFault> {
  for (const error of errors) {
    // A measure is a number or a formula, and the formula knows what is wrong.
    const formula = error.schema.$id === 'Measure' && typeof error.value === 'object' ? error.errors[1] : undefined;
    if (formula) yield* shapeFaults(formula);
    else yield { path: pathOf(error.path), detail: detailOf(error) };
  }
}

function* packFaults(pack: MissionPack): Generator<RulesFault> {
  for (const list of ['primaries', 'secondaries', 'extras'] as const) {
    for (const [index, objective] of (pack[list] ?? []).entries()) {
      if (rulesOf(objective).flatMap(formulasOf).length <= PACK_LIMITS.measures) continue;
      yield { path: [list, index], detail: `An objective can have ${PACK_LIMITS.measures} measures at most.` };
    }
  }
  yield* referenceFaults(pack);
}

function firstOf(all: Iterable<RulesFault>): RulesFault[] {
  const faults = new Map<string, RulesFault>();
  for (const fault of all) {
    if (!faults.has(fieldAt(fault.path))) faults.set(fieldAt(fault.path), fault);
    if (faults.size === PACK_LIMITS.faults) break;
  }
  return [...faults.values()];
}

/** An organiser's pack, as parsed from YAML or JSON, or its first faults with the path to each. */
export function checkMissionPack(data: unknown): { pack: MissionPack } | { faults: RulesFault[] } {
  const tooBig = sizeFault(data);
  if (tooBig) return { faults: [{ path: [], detail: tooBig }] };
  const pack = tidy(data);
  if (!Value.Check(MissionPack, pack)) return { faults: firstOf(shapeFaults(Errors(MissionPack, pack))) };
  const faults = firstOf(packFaults(pack));
  return faults.length > 0 ? { faults } : { pack };
}
