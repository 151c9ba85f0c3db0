import { sha256, type Logged } from '@warledger/ledger';
import type { Notice, NoticeKind } from './notice';

export interface Subject {
  readonly battleId?: string;
  readonly challengeId?: string;
  readonly announcementId?: string;
  readonly memberId?: string;
  readonly forceId?: string;
  readonly importId?: string;
  readonly fixtureId?: string;
  readonly seasonId?: string;
}

/** The notices about one subject. They are folded together, so that a later event can settle an earlier notice. */
export interface Thread {
  readonly about: Subject;
  readonly notices: readonly Notice[];
  /** Everybody to whom any of the notices goes. */
  readonly to: readonly string[];
  readonly movedAt: string;
  /** How far the other lookups must have come to know all that it names. */
  readonly sequence: number;
  /** The forces in a battle or a fixture. */
  readonly forceIds?: readonly string[];
  /** Its forces and guests by team. A battle from before teams has none. */
  readonly teams?: readonly (readonly string[])[];
  /** The force that stated its result. */
  readonly claimant?: string;
  /** An announcement's text. */
  readonly textDigest?: string;
  readonly hidden?: boolean;
}

export type Telling = Pick<Notice, 'kind' | 'to' | 'words' | 'quiet'> & { readonly at?: string };

const MAX_NOTICES = 50;

export function threadAbout(about: Subject, { commit, sequence }: Logged): Thread {
  return { about, notices: [], to: [], movedAt: commit.at, sequence };
}

export function tell(thread: Thread, { id, commit, sequence }: Logged, ...tellings: Telling[]): Thread {
  const added = tellings.map((telling): Notice => ({
    id: `notice_${sha256([commit.league, id, telling.kind].join('\n')).slice(0, 20)}`,
    by: commit.actor.accountId ?? undefined,
    ...telling,
    at: telling.at ?? commit.at,
  }));
  const notices = [...thread.notices, ...added].slice(-MAX_NOTICES);
  return { ...thread, notices, to: [...new Set(notices.flatMap(({ to }) => to))], movedAt: commit.at, sequence };
}

export function settle(thread: Thread, event: Logged, ...kinds: NoticeKind[]): Thread {
  return settleWhere(thread, event, ({ kind }) => kinds.includes(kind));
}

/** Marks notices as dealt with, and drops a reminder that has yet to appear. */
export function settleWhere(thread: Thread, { commit }: Logged, isOver: (notice: Notice) => boolean): Thread {
  const notices = thread.notices.flatMap((notice): Notice[] => {
    if (!isOver(notice)) return [notice];
    return notice.at > commit.at ? [] : [{ ...notice, settled: true }];
  });
  return { ...thread, notices };
}
