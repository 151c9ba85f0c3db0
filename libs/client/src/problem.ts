import type { Schemas } from './types';

export type Problem = Schemas['Problem'];

/** The server answered with a problem. The message is its sentence for the player. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly status: number;
  readonly code: string;

  constructor(readonly problem: Problem) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
  }
}

/** No answer came. A write may still have counted: send it again with `idempotencyKey` to find out. */
export class Unreachable extends Error {
  override readonly name = 'Unreachable';

  constructor(
    origin: string,
    readonly idempotencyKey: string | undefined,
    cause: unknown,
  ) {
    super(`Warledger cannot be reached at ${origin}.`, { cause });
  }
}

/** A proxy in front of Warledger may answer with a page of its own, which becomes a problem too. */
export async function problemIn(response: Response): Promise<ProblemError> {
  const body = (await response.json().catch(() => null)) as Partial<Problem> | null;
  if (typeof body?.code === 'string' && typeof body.detail === 'string') return new ProblemError(body as Problem);
  const { status, statusText: title } = response;
  const detail = `The server answered ${`${status} ${title}`.trim()}.`;
  return new ProblemError({ type: 'about:blank', title, status, code: 'unexpected-answer', detail });
}
