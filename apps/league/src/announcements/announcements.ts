import type { DomainEvent } from '@warledger/contracts';
import { put, update, type Projection } from '@warledger/ledger';

export interface Announcement {
  readonly announcementId: string;
  readonly textDigest: string;
  readonly memberId?: string;
  readonly madeAt: string;
  readonly position: number;
  readonly hidden: boolean;
}

export const announcements: Projection<Announcement, DomainEvent> = {
  name: 'announcements',
  version: 1,
  indexes: [{ position: -1 }],
  project({ type, data, commit: { actor, at, position } }) {
    switch (type) {
      case 'AnnouncementMade':
        return [put(data.announcementId, { ...data, memberId: actor.memberId, madeAt: at, position, hidden: false })];
      case 'AnnouncementHidden':
      case 'AnnouncementRestored':
        return [update(data.announcementId, (each) => ({ ...each, hidden: type === 'AnnouncementHidden' }))];
      default:
        return [];
    }
  },
};
