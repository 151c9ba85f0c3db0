import { fieldAt, type RulesFault } from '@warledger/rules';
import { Problem } from './problem';
import { readYaml, UnreadableYaml, type YamlFile, type YamlTerms } from './read-yaml';

const MAX_FAULTS = 10;

/** A kind of file that organisers upload. */
export interface YamlKind extends YamlTerms {
  /** As the subject of a sentence. */
  readonly name: string;
  /** Of the problem that a faulty file is answered with. */
  readonly code: string;
}

function problem(code: string, faults: readonly (RulesFault & { line: number })[]): Problem {
  const errors = faults
    .toSorted((a, b) => a.line - b.line)
    .slice(0, MAX_FAULTS)
    .map(({ path, line, detail }) => ({ field: fieldAt(path), line, detail }));
  const sentences = errors.map(({ field, line, detail }) => `Line ${line}${field && `, ${field}`}: ${detail}`);
  return new Problem(422, code, sentences.join(' '), { errors });
}

function read(kind: YamlKind, bytes: Buffer): YamlFile {
  const { name, code, limits } = kind;
  if (bytes.length > limits.fileBytes) {
    throw new Problem(413, 'too-large', `${name} can be ${limits.fileBytes / 1024} KiB at most.`);
  }
  try {
    return readYaml(bytes, kind);
  } catch (error) {
    if (!(error instanceof UnreadableYaml)) throw error;
    throw problem(code, [{ path: error.path, line: error.line, detail: error.message }]);
  }
}

/** What `check` makes of a YAML or JSON file, or a problem with the field and line of each fault. */
export function checkedYaml<Checked extends object>(
  kind: YamlKind,
  bytes: Buffer,
  check: (data: unknown) => Checked | { faults: readonly RulesFault[] },
): Checked {
  const file = read(kind, bytes);
  const checked = check(file.data);
  if (!('faults' in checked)) return checked;
  throw problem(
    kind.code,
    checked.faults.map((fault) => ({ ...fault, line: file.lineOf(fault.path) })),
  );
}
