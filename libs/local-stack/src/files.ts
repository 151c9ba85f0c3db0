import { existsSync, readFileSync } from 'node:fs';

export function readIfPresent(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/** The last lines of a log, for an error message. */
export function tailOf(file: string): string {
  const lines = (readIfPresent(file) ?? '').trimEnd().split('\n');
  // mongod follows a fatal line with dozens about shutting down.
  const fatal = lines.filter((line) => /"s":"[EF]"/.test(line));
  return (fatal.length > 0 ? fatal : lines)
    .slice(-12)
    .map((line) => `  ${line.slice(0, 500)}`)
    .join('\n');
}
