import { Type, type TObject, type TString } from '@sinclair/typebox';
import { exact, label, listOf, RulesVersion } from '@warledger/rules';
import { digest, event, id, time, type EventOf } from '../event';

const challenge = { challengeId: id('the challenge'), forceId: id('the force that posted it') };
const force = (description: string): TObject<{ forceId: TString }> => exact({ forceId: id('the force') }, description);
const size = label("The battle size's id.");

export const challengeEvents = {
  ChallengePosted: event(
    'A player asked for a game, from anybody or from one force.',
    {
      ...challenge,
      seasonId: id('its season'),
      size,
      to: Type.Optional(force('The only force that may accept.')),
      playAt: Type.Optional(time('When the game is to be played.')),
      whereDigest: Type.Optional(digest('the place')),
      expiresAt: time('When it lapses, unless it is accepted.'),
    },
    ({ forceId, to }, names) =>
      `${names.force(forceId)} ${to ? `challenged ${names.force(to.forceId)}` : 'posted an open challenge'}.`,
  ),
  ChallengeAccepted: event(
    'A force took up a challenge. BattleOpened follows.',
    {
      ...challenge,
      by: force('The force that accepted.'),
      battle: exact(
        {
          battleId: id('the battle'),
          seasonId: id('its season'),
          size,
          rules: RulesVersion,
          forces: listOf(force('A force.'), 'The challenger, then its opponent.', 2),
        },
        'The battle that it opens.',
      ),
    },
    ({ forceId, by }, names) => `${names.force(by.forceId)} accepted the challenge of ${names.force(forceId)}.`,
  ),
  ChallengeDeclined: event(
    'The force that was challenged said no.',
    { ...challenge, by: force('The force that declined.') },
    ({ forceId, by }, names) => `${names.force(by.forceId)} declined the challenge of ${names.force(forceId)}.`,
  ),
  ChallengeWithdrawn: event(
    'A challenge was taken back.',
    challenge,
    ({ forceId }, names) => `The challenge of ${names.force(forceId)} was withdrawn.`,
  ),
  ChallengeExpired: event(
    'Nobody accepted a challenge in time.',
    challenge,
    ({ forceId }, names) => `The challenge of ${names.force(forceId)} expired.`,
  ),
};
export type ChallengeEvent = EventOf<typeof challengeEvents>;
