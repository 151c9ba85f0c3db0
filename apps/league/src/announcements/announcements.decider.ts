import type { EventData, EventNamed } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';
import { refuse } from '@warledger/rules';

type Standing = 'unmade' | 'shown' | 'hidden';

type AnnouncementInput =
  | { type: 'Announce'; data: EventData<'AnnouncementMade'> }
  | { type: 'HideAnnouncement'; data: { announcementId: string; hidden: boolean } };

type AnnouncementEvent = EventNamed<'AnnouncementMade' | 'AnnouncementHidden' | 'AnnouncementRestored'>;

export const announcementDecider: Decider<undefined, Standing, AnnouncementInput, AnnouncementEvent> = {
  kind: 'announcement',
  initial: 'unmade',
  evolve: (_standing, { type }) => (type === 'AnnouncementHidden' ? 'hidden' : 'shown'),
  decide(_rules, standing, { type, data }) {
    if (type === 'Announce') {
      return standing === 'unmade'
        ? [{ type: 'AnnouncementMade', data }]
        : refuse('announcement-conflict', 'This announcement has been made already.');
    }
    if (standing === 'unmade') return refuse('announcement-not-found', 'There is no such announcement.');
    if (data.hidden === (standing === 'hidden')) return [];
    return [
      {
        type: data.hidden ? 'AnnouncementHidden' : 'AnnouncementRestored',
        data: { announcementId: data.announcementId },
      },
    ];
  },
};
