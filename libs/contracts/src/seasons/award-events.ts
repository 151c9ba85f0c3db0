import { label } from '@warledger/rules';
import { event, id, type EventOf } from '../event';

const award = {
  seasonId: id('the season'),
  awardId: id('the award'),
  title: label('What it is for, such as Best Painted.'),
  forceId: id('the force that holds it'),
};

export const awardEvents = {
  AwardGiven: event(
    "An organiser gave a force one of a season's awards.",
    award,
    ({ forceId, title }, names) => `${names.force(forceId)} won the award ${title}.`,
  ),
  AwardWithdrawn: event(
    'An organiser took an award back.',
    award,
    ({ forceId, title }, names) => `The award ${title} was withdrawn from ${names.force(forceId)}.`,
  ),
};
export type AwardEvent = EventOf<typeof awardEvents>;
