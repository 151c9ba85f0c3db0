import { event, id } from '../event';

const seasonId = id('the season');

export const seasonEvents = {
  SeasonClosed: event(
    'A season ended. Its pending results are settled, and nothing in it changes until it is reopened.',
    { seasonId },
    () => 'A season closed.',
  ),
  SeasonReopened: event('A closed season can be changed again.', { seasonId }, () => 'A season was reopened.'),
};
