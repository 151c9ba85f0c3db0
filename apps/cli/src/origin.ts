import { InvalidArgumentError } from 'commander';

/** Reads a `--url`. */
export function origin(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('It must be an http:// or https:// address.');
}
