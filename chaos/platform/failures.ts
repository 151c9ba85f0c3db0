import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Line {
  readonly service?: string;
  readonly err?: { readonly type?: string; readonly message?: string };
}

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
}

function causesIn(dir: string): string[] {
  const file = join(dir, 'server.log');
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines
    .filter((line) => line.endsWith('"msg":"A request failed"}'))
    .map((line) => JSON.parse(line) as Line)
    .map(({ service = '', err: { type = '', message = '' } = {} }) => `${service}: ${type}: ${message}`);
}
