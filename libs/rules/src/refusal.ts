/** Why the rules say no. `code` is stable for programs; `detail` is a sentence for the player, with the numbers. */
export interface Refused {
  readonly refused: { readonly code: string; readonly detail: string };
}

export function refuse(code: string, detail: string): Refused {
  return { refused: { code, detail } };
}

export function isRefused(value: unknown): value is Refused {
  return typeof value === 'object' && value !== null && 'refused' in value;
}
