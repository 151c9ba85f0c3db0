import type { Answer } from '@warledger/client';

export type MyLeague = Answer<'get', '/api/v1/me/leagues'>['leagues'][number];

export interface Task {
  readonly sentence: string;
  readonly league: string;
  readonly action: string;
  readonly to: string;
  /** `words` lead up to the time. */
  readonly deadline?: { readonly words: string; readonly at: string };
}
