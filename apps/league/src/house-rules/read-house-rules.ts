import type { TObject } from '@sinclair/typebox';
import { Errors, ValueErrorType, type ValueError } from '@sinclair/typebox/errors';
import { Value } from '@sinclair/typebox/value';
import { checkedYaml, describeFault, type YamlKind } from '@warledger/platform';
import { applyHouseRules, fieldAt, HouseRules, pathOf, suggest } from '@warledger/rules';
import type { CrusadePack, RulesFault } from '@warledger/rules';

const MAX_FAULTS = 10;

const HOUSE_RULES: YamlKind = {
  name: 'A file of house rules',
  code: 'invalid-house-rules',
  whenEmpty: 'The file is empty. To drop all house rules, send {}.',
  limits: { fileBytes: 256 * 1024, dataBytes: 100 * 1024, tokens: 80_000, depth: 20, aliases: 100 },
};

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

/** An organiser's YAML or JSON, once it is known to fit the pack. A problem gives the field and line of each fault. */
export function readHouseRules(base: CrusadePack, bytes: Buffer = Buffer.alloc(0)): HouseRules {
  return checkedYaml<{ overrides: HouseRules }>(HOUSE_RULES, bytes, (overrides) => {
    if (!Value.Check(HouseRules, overrides)) return { faults: firstFaults(overrides) };
    const applied = applyHouseRules(base, overrides);
    return 'faults' in applied ? applied : { overrides };
  }).overrides;
}
