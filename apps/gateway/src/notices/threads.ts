import type { DomainEvent } from '@warledger/contracts';
import { put, update, upsert, type Change, type Logged, type Projection } from '@warledger/ledger';
import { battleNotices } from './battle-notices';
import { challengeNotices } from './challenge-notices';
import { fixtureNotices } from './fixture-notices';
import { listNotices } from './list-notices';
import { EVERY_MEMBER, ORGANISERS, say } from './notice';
import { settle, tell, threadAbout, type Thread } from './thread';

export const noticeThreads: Projection<Thread, DomainEvent> = {
  name: 'notices',
  version: 1,
  indexes: [{ to: 1, movedAt: -1 }],
  indexesAcrossLeagues: [{ 'notices.at': 1 }],
  project: (event) => [
    ...leagueNotices(event),
    ...importNotices(event),
    ...battleNotices(event),
    ...fixtureNotices(event),
    ...challengeNotices(event),
    ...listNotices(event),
  ],
};

function leagueNotices(event: Logged<DomainEvent>): Change<Thread>[] {
  switch (event.type) {
    case 'MembershipRequested': {
      const { memberId } = event.data;
      const words = say`Somebody asks to join, and waits for an organiser.`;
      return [
        upsert(memberId, threadAbout({ memberId }, event), (thread) =>
          tell(thread, event, { kind: 'applicant-waiting', to: [ORGANISERS], words }),
        ),
      ];
    }
    case 'MemberJoined': {
      const { memberId } = event.data;
      const welcome = {
        kind: 'application-approved',
        to: [memberId],
        words: say`An organiser has let you in.`,
      } as const;
      return [update(memberId, (thread) => tell(settle(thread, event, 'applicant-waiting'), event, welcome))];
    }
    case 'MembershipDeclined':
      return [update(event.data.memberId, (thread) => settle(thread, event, 'applicant-waiting'))];
    case 'AnnouncementMade': {
      const { announcementId, textDigest } = event.data;
      const thread = { ...threadAbout({ announcementId }, event), textDigest };
      return [
        put(
          announcementId,
          tell(thread, event, {
            kind: 'announcement-made',
            to: [EVERY_MEMBER],
            words: say`An organiser made an announcement.`,
          }),
        ),
      ];
    }
    case 'AnnouncementHidden':
    case 'AnnouncementRestored':
      return [
        update(event.data.announcementId, (thread) => ({ ...thread, hidden: event.type === 'AnnouncementHidden' })),
      ];
    default:
      return [];
  }
}

function importNotices(event: Logged<DomainEvent>): Change<Thread>[] {
  switch (event.type) {
    case 'ImportSubmitted': {
      const { forceId, importId } = event.data;
      const words = say`The import of ${{ forceId }} waits for an organiser's approval.`;
      return [
        put(
          importId,
          tell(threadAbout({ forceId, importId }, event), event, { kind: 'import-waiting', to: [ORGANISERS], words }),
        ),
      ];
    }
    case 'OpeningBalanceApproved':
    case 'ImportRejected':
    case 'ImportWithdrawn':
      return [update(event.data.importId, (thread) => settle(thread, event, 'import-waiting'))];
    default:
      return [];
  }
}
