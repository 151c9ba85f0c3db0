import { event, id } from '../event';
import { awardEvents } from './award-events';
import { ForceCarriedOver } from './carry-over-events';
import { listEvents } from './list-events';

const seasonId = id('the season');

export const seasonEvents = {
  ...listEvents,
  ...awardEvents,
  ForceCarriedOver,
  SeasonClosed: event(
    'A season ended. Its pending results are settled, and nothing in it changes until it is reopened.',
    { seasonId },
    () => 'A season closed.',
  ),
  SeasonReopened: event('A closed season can be changed again.', { seasonId }, () => 'A season was reopened.'),
};
