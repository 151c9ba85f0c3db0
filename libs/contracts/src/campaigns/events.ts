import { Type } from '@sinclair/typebox';
import { event, id } from '../event';

export const campaignEvents = {
  ForceAllied: event(
    'A force joined an alliance, or left its own.',
    { forceId: id('the force'), allianceId: Type.Optional(id('its alliance, unless it now has none')) },
    ({ forceId, allianceId }, names) => `${names.force(forceId)} ${allianceId ? 'joined an' : 'left its'} alliance.`,
  ),
};
