import { decodeText } from '@warledger/army-lists';
import { fieldAt, type RulesPath } from '@warledger/rules';
import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { CST, Document, ParsedNode, Scalar, YAMLError, YAMLMap } from 'yaml';

type YamlLimits = Readonly<Record<'fileBytes' | 'dataBytes' | 'tokens' | 'depth' | 'aliases', number>>;

export interface YamlTerms {
  readonly limits: YamlLimits;
  /** What to say of an empty file. */
  readonly whenEmpty: string;
}

const UNSTORABLE = /[\0\p{Surrogate}]/u;
const tooDeep = ({ depth }: YamlLimits): string => `The file nests deeper than ${depth} levels.`;
const tooMuch = ({ dataBytes }: YamlLimits): string =>
  `The rules come to more than ${dataBytes / 1024} KiB, with aliases written out.`;

export class UnreadableYaml extends Error {
  constructor(
    detail: string,
    readonly line: number,
    readonly path: RulesPath = [],
  ) {
    super(detail);
  }
}

export interface YamlFile {
  readonly data: unknown;
  /** The line of a value, or else of the nearest thing around it. */
  lineOf(path: RulesPath): number;
}

function plainly({ code, message }: YAMLError): string {
  if (code === 'TAB_AS_INDENT') return 'This line is indented with a tab. YAML needs spaces.';
  if (message.startsWith('Missing , ')) return 'A comma or a closing bracket is missing. A comment starts with #.';
  if (code === 'BLOCK_AS_IMPLICIT_KEY') {
    return 'Check that this line and the next are indented alike, and put quotes around any text that holds a colon.';
  }
  return `This is neither YAML nor JSON: ${message.slice(0, 200)}.`;
}

/** Token by token, so that a deep or dense file is refused before anything recurses into it. */
function parse(text: string, lines: LineCounter, limits: YamlLimits): Document.Parsed[] {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  let count = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > limits.depth + 2) throw new UnreadableYaml(tooDeep(limits), lines.lineStarts.length);
    if (++count > limits.tokens) {
      throw new UnreadableYaml(`The file has more than ${limits.tokens} YAML tokens.`, lines.lineStarts.length);
    }
    if (tokens.at(-1)?.type === 'error') break;
  }
  tokens.push(...parser.end());
  // The library's own check of keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false, schema: 'core', resolveKnownTags: false });
  // It makes an Error of every fault, and their stack traces would be most of the cost of a bad file.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return [...composer.compose(tokens, true)];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Turns nodes into plain data within the limits, and notes the line of each. */
class Reader {
  readonly linesByField = new Map<string, number>();
  private readonly anchors = new Map<string, ParsedNode>();
  private readonly targets = new Map<ParsedNode, ParsedNode>();
  private bytes = 0;

  constructor(
    private readonly lines: LineCounter,
    private readonly limits: YamlLimits,
  ) {}

  read(node: ParsedNode | null, path: RulesPath, from: ParsedNode, aliased: boolean = false): unknown {
    this.linesByField.set(fieldAt(path), this.lineAt(from));
    if (path.length > this.limits.depth) this.fail(tooDeep(this.limits), from, []);
    this.spend(',', from);
    if (!node || isBlank(node)) this.fail('It has no value. Give it one, or take the line out.', from, path);
    if (isAlias(node)) {
      const target = this.targets.get(node) ?? this.anchors.get(node.source);
      if (!target)
        this.fail(`No &${node.source} comes before this. Put quotes around text that starts with *.`, node, path);
      if (this.targets.set(node, target).size > this.limits.aliases) {
        this.fail(`The file has more than ${this.limits.aliases} aliases.`, node, []);
      }
      return this.read(target, path, from, true);
    }
    if (node.anchor && !aliased) this.anchors.set(node.anchor, node);
    if (isMap(node)) return this.map(node, path, aliased);
    if (isSeq(node)) return node.items.map((item, index) => this.read(item, [...path, index], item, aliased));
    return this.scalar(node, path);
  }

  private map(node: YAMLMap.Parsed, path: RulesPath, aliased: boolean): object {
    const fields = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      if (!isScalar(key)) this.fail('A key must be a plain word.', key, path);
      const name = key.source.slice(0, 100);
      const inner = [...path, name];
      if (name in Object.prototype) this.fail('It is not a known field.', key, inner);
      if (fields.has(name)) this.fail('It is given twice. Join the two into one.', key, inner);
      this.spend(`"${name}":`, key);
      fields.set(name, this.read(value, inner, key, aliased));
    }
    return Object.fromEntries(fields);
  }

  private scalar(node: Scalar.Parsed, path: RulesPath): unknown {
    // Every number in a pack is whole. As text, 1.000 is refused where it would otherwise be read as 1.
    const value = typeof node.value === 'number' && !/^[+-]?\d+(\.0)?$/.test(node.source) ? node.source : node.value;
    if (typeof value === 'string' && UNSTORABLE.test(value))
      this.fail('It holds a NUL or half of a character.', node, path);
    this.spend(JSON.stringify(value), node);
    return value;
  }

  private spend(text: string, node: ParsedNode): void {
    if ((this.bytes += Buffer.byteLength(text)) > this.limits.dataBytes) this.fail(tooMuch(this.limits), node, []);
  }

  private lineAt(node: ParsedNode): number {
    return this.lines.linePos(node.range[0]).line;
  }

  private fail(detail: string, node: ParsedNode, path: RulesPath): never {
    throw new UnreadableYaml(detail, this.lineAt(node), path);
  }
}

function isBlank(node: ParsedNode): boolean {
  return isScalar(node) && node.value === null && node.source === '';
}

/** Reads one YAML or JSON document, in whichever encoding and line ending an editor saved it. */
export function readYaml(bytes: Buffer, { limits, whenEmpty }: YamlTerms): YamlFile {
  const text = decodeText(bytes)
    .replace(/\r\n?/g, '\n')
    // Text pasted from a web page or a chat comes with no-break spaces, or in a fence.
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w*$/gm, '');
  if (text.includes('\0')) throw new UnreadableYaml('This is not a text file. Save the rules as plain text.', 1);

  const lines = new LineCounter();
  const documents = parse(text, lines, limits);
  const [error] = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  if (error) throw new UnreadableYaml(plainly(error), lines.linePos(error.pos[0]).line || 1);
  const [root, second] = documents.flatMap(({ contents }) => (contents && !isBlank(contents) ? [contents] : []));
  if (!root) throw new UnreadableYaml(whenEmpty, 1);
  if (second)
    throw new UnreadableYaml('A second document starts here. Take out the ---.', lines.linePos(second.range[0]).line);

  const reader = new Reader(lines, limits);
  const lineOf = (path: RulesPath): number =>
    reader.linesByField.get(fieldAt(path)) ?? (path.length > 0 ? lineOf(path.slice(0, -1)) : 1);
  return { data: reader.read(root, [], root), lineOf };
}
