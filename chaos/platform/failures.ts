import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

interface Line {
  readonly service?: string;
  readonly err?: { readonly type?: string; readonly message?: string };
}

const LAST_LINES = 12;
const LINE_LENGTH = 400;

/** Why replicas answered 500, from their logs. A restart puts a log aside, so it is read just before. */
export class Failures {
  private readonly earlier: string[] = [];
  private readonly dirs = new Set<string>();

  beforeStarting(dir: string): void {
    this.earlier.push(...causesIn(dir));
    this.dirs.add(dir);
  }

  byCause(): Record<string, number> {
    const counts = new Map<string, number>();
    for (const cause of [...this.earlier, ...[...this.dirs].flatMap(causesIn)]) {
      counts.set(cause, (counts.get(cause) ?? 0) + 1);
    }
    return Object.fromEntries(counts);
  }

  /** The end of each replica's log, for a run whose folder nobody can open afterwards. */
  lastWords(): string {
    const endOf = (dir: string): string[] =>
      linesIn(dir)
        .filter((line) => !line.startsWith('{"level":"info"'))
        .slice(-LAST_LINES)
        .map((line) => `  ${line.slice(0, LINE_LENGTH)}`);
    return [...this.dirs].flatMap((dir) => [basename(dir), ...endOf(dir)]).join('\n');
  }
}

function linesIn(dir: string): string[] {
  const file = join(dir, 'server.log');
  return existsSync(file) ? readFileSync(file, 'utf8').trimEnd().split('\n') : [];
}

function causesIn(dir: string): string[] {
  return linesIn(dir)
    .filter((line) => line.endsWith('"msg":"A request failed"}'))
    .map((line) => JSON.parse(line) as Line)
    .map(({ service = '', err: { type = '', message = '' } = {} }) => `${service}: ${type}: ${message}`);
}
