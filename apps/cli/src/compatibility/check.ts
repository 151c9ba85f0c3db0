import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { breakingChanges } from './breaks';
import { writeSurface, type Surface } from './surface';

export interface CheckOptions {
  /** Make today's surface the released one. */
  readonly freeze?: boolean;
  /** Freeze even though it breaks the last release. */
  readonly breaking?: boolean;
}

/** Throws, naming each breaking change. */
export function checkAgainst(baseline: string, current: Surface, { freeze, breaking }: CheckOptions = {}): void {
  if (!freeze || (existsSync(baseline) && !breaking)) {
    const breaks = breakingChanges(JSON.parse(readFileSync(baseline, 'utf8')) as Surface, current);
    if (breaks.length > 0) throw new Error(['These changes break the released API:', ...breaks].join('\n  '));
  }
  if (freeze) writeFileSync(baseline, writeSurface(current));
}
