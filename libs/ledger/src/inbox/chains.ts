import { commitId, ORIGIN, type Commit, type Place, type Positions } from '../log/commit';

export interface Link {
  readonly position: number;
  readonly hash: string;
}

export type Verdict =
  | { readonly is: 'next' | 'unheard' }
  /** Its position is taken. Whether by the same commit is for the caller to check. */
  | { readonly is: 'seen' }
  | { readonly is: 'early'; readonly needs: Place; readonly reason: string }
  | { readonly is: 'wrong'; readonly reason: string };

const START: Link = { position: 0, hash: ORIGIN };

/** The last position and hash received from each source in one league. */
export class Chains {
  private readonly links: Map<string, Link>;

  /** Only the sources given here are listened to. */
  constructor(links: Iterable<readonly [string, Link | undefined]>) {
    this.links = new Map([...links].map(([source, link]) => [source, link ?? START]));
  }

  judge(commit: Commit): Verdict {
    const link = this.links.get(commit.source);
    if (!link) return { is: 'unheard' };
    if (commit.position <= link.position) return { is: 'seen' };
    const before = { source: commit.source, position: commit.position - 1 };
    for (const { source, position } of commit.cause ? [before, commit.cause] : [before]) {
      const reached = this.links.get(source)?.position ?? position;
      if (position <= reached) continue;
      const needs = { source, position: reached + 1 };
      return { is: 'early', needs, reason: `${commitId(commit)} arrived before ${commitId(needs)}` };
    }
    if (commit.previous === link.hash) return { is: 'next' };
    return { is: 'wrong', reason: `${commitId(commit)} does not carry the hash of the commit before it` };
  }

  covers(positions: Positions): boolean {
    return Object.entries(positions).every(([source, position]) => (this.links.get(source)?.position ?? 0) >= position);
  }

  extend({ source, position, hash }: Place & Link): void {
    this.links.set(source, { position, hash });
  }
}
