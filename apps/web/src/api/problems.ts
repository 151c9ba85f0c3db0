import { ProblemError, Unreachable } from '@warledger/client';

export function sentenceOf(error: unknown): string {
  if (error instanceof Unreachable) return 'Warledger cannot be reached. Check your connection and try again.';
  return error instanceof Error ? error.message : 'Something went wrong.';
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ProblemError && error.code === code;
}
