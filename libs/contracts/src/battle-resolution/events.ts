import { Type, type Static } from '@sinclair/typebox';
import { FiledSide, RulesVersion, exact, flag, label, listOf, oneOf, whole } from '@warledger/rules';
import { digest, event, id, time, type EventOf } from '../event';
import { disputeEvents } from './dispute-events';
import { battleId, BattleScores, forceId, forces, matchedPlay, team, tellScore, tellTeams, unranked } from './parts';
import { preparationEvents } from './preparation-events';

export { BattleScores, isGuest, tellScore } from './parts';

export const SideResult = exact(
  {
    forceId,
    vp: whole('Its final score.'),
    outcome: oneOf(['win', 'draw', 'loss'], 'How it fared.'),
    team: Type.Optional(whole('Forces with the same number fought as allies. Without one, it fought alone.', 1, 16)),
    guest: Type.Optional(Type.Literal(true, { description: 'It is no force of the league, and has no standing.' })),
  },
  "One force's result.",
);
export type SideResult = Static<typeof SideResult>;

export const BattleResult = exact(
  {
    seasonId: id('the season'),
    size: label("The battle size's id."),
    skirmish: Type.Boolean({ description: 'It was a skirmish.' }),
    playedAt: time('When it was played.'),
    rules: RulesVersion,
    sides: listOf(SideResult, "Each force's result.", 16),
    matchedPlay,
    unranked,
    unconfirmed: flag('Only guests opposed the side that reported it, so nobody has vouched for it.'),
  },
  'A result that counts.',
);
export type BattleResult = Static<typeof BattleResult>;

export const Verdict = oneOf(['upheld', 'amended', 'voided', 'reversed'], 'What the organiser decided.');
export type Verdict = Static<typeof Verdict>;

export const Confirmer = oneOf(
  ['opponent', 'organiser', 'deadline', 'nobody'],
  'Who or what confirmed it. Against guests alone, nobody does.',
);
export type Confirmer = Static<typeof Confirmer>;

export const BattleGuest = exact(
  {
    guestId: id('the guest, which stands for a force in the scores of this one battle'),
    faction: label('Its faction.'),
    nameDigest: digest("the guest's name"),
    team,
  },
  'A player with no account.',
);
export type BattleGuest = Static<typeof BattleGuest>;

export const battleEvents = {
  ...preparationEvents,
  ...disputeEvents,
  BattleOpened: event(
    'A battle was put on record, before or after it was played.',
    {
      battleId,
      seasonId: id('its season'),
      forces: listOf(exact({ forceId, team }, 'A force.'), "The league's forces that fight.", 16),
      guests: Type.Optional(listOf(BattleGuest, 'The guests that fight.', 15)),
      matchedPlay,
      unranked,
      size: label("The battle size's id."),
      mission: Type.Optional(label("The mission's id.")),
      skirmish: Type.Boolean({ description: 'It is a skirmish.' }),
      rules: RulesVersion,
    },
    ({ forces, guests = [] }, names) => {
      const fighters = [...forces, ...guests.map(({ guestId, team }) => ({ forceId: guestId, team }))];
      return `A battle was put on record: ${tellTeams(fighters, (force) => names.force(force))}.`;
    },
  ),
  BattleBegan: event(
    'A battle is being played live. A force buys no requisition until it files its side or the battle ends.',
    { battleId, forces, endsAt: Type.Optional(time('When it ends by itself.')) },
    () => 'The battle began.',
  ),
  BattleEnded: event('A live battle is over, or was called off.', { battleId, forces }, () => 'The battle ended.'),
  SideFiled: event(
    'A player reported their own side. A side may be filed after the result is confirmed.',
    {
      battleId,
      forceId,
      playedAt: time('When it was played.'),
      rules: RulesVersion,
      side: FiledSide,
      held: Type.Boolean({ description: 'Its rewards wait until the result is confirmed.' }),
    },
    ({ forceId, side }, names) => `${names.force(forceId)} filed a ${side.points}-point army.`,
  ),
  SideSubmitted: event(
    'A report holds dice from the table, in a league that wants them witnessed. It is filed once they are.',
    { battleId, forceId, reportId: id('the report'), side: FiledSide },
    ({ forceId }, names) => `The report of ${names.force(forceId)} waits for a witness to its dice.`,
  ),
  RollsWitnessed: event(
    "The opponent or an organiser vouched for a report's dice. SideFiled follows.",
    { battleId, forceId, reportId: id('the report'), witness: id('the member who saw them') },
    ({ forceId }, names) => `The dice of ${names.force(forceId)} were witnessed.`,
  ),
  ResultClaimed: event(
    'One side stated the scores. They count once they are confirmed.',
    {
      battleId,
      forceId,
      playedAt: time('When it was played.'),
      scores: BattleScores,
      confirmsAt: time('When it confirms itself, unless it is disputed.'),
    },
    ({ forceId, scores }, names) =>
      `${names.force(forceId)} reported the result: ${tellScore(scores, (force) => names.force(force))}.`,
  ),
  DeadlineRestarted: event(
    'A reversal left the result unconfirmed, so the opponent has the whole time to answer again.',
    { battleId, confirmsAt: time('When it confirms itself, unless it is disputed.') },
    () => 'The result awaits confirmation again.',
  ),
  BattleConfirmed: event(
    'The result counts.',
    { battleId, result: BattleResult, by: Confirmer },
    ({ result }, names) =>
      `${result.unconfirmed ? 'Recorded, unconfirmed' : 'Confirmed'}: ${tellScore(result.sides, (force) => names.force(force))}.`,
  ),
  RulingMade: event(
    'An organiser ruled on a battle. It says in full how the battle now stands, whatever was ruled before.',
    {
      battleId,
      rulingId: id('the ruling'),
      verdict: Verdict,
      reverses: Type.Optional(id('the ruling that this one reverses')),
      reasonDigest: digest("the organiser's reason"),
      ownGame: Type.Boolean({ description: 'The organiser played in the battle.' }),
      forces,
      rules: RulesVersion,
      voided: Type.Boolean({ description: 'The battle counts for nothing, and has neither sides nor result.' }),
      sides: listOf(
        exact({ forceId, side: FiledSide, held: Type.Boolean() }, 'A side, as in SideFiled.'),
        'The sides that are filed.',
        16,
      ),
      result: Type.Optional(BattleResult),
      size: Type.Optional(label("The battle size's id.")),
      mission: Type.Optional(label("The mission's id.")),
      matchedPlay,
      letStand: listOf(
        label("A dependant's id."),
        'Later honours and requisitions that stand although unearned.',
        1000,
      ),
    },
    ({ verdict, forces, ownGame }, names) =>
      `An organiser ${verdict === 'reversed' ? 'reversed a ruling on' : verdict} the battle of ` +
      `${forces.map((force) => names.force(force.forceId)).join(' and ')}${ownGame ? ', their own game' : ''}.`,
  ),
};
export type BattleEvent = EventOf<typeof battleEvents>;
