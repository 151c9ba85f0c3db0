import { Type, type Static } from '@sinclair/typebox';
import { CrusadePack, RulesVersion, exact, label, listOf, oneOf, whole } from '@warledger/rules';
import { SideResult } from '../battle-resolution/events';
import { event, id, time, type EventOf, type Names } from '../event';

const battleId = id('the battle');
const seasonId = id('the season');

export const BattleScore = exact(
  {
    playedAt: time('When it was played.'),
    confirmation: whole('Orders battles played at the same time: the lower was confirmed first.', 1, 2 ** 53 - 1),
    rules: RulesVersion,
    size: label("The battle size's name."),
    halfValue: Type.Boolean({ description: 'It was a skirmish, under rules that halve its campaign points.' }),
    walkover: Type.Optional(oneOf(['bye', 'forfeit'], 'No game was played, so no rating moves.')),
    elo: CrusadePack.properties.scoring.properties.elo,
    sides: listOf(
      exact(
        {
          ...SideResult.properties,
          vpAgainst: whole('The best score among its opponents.'),
          campaignPoints: Type.Number({ minimum: 0, description: 'Campaign points. A skirmish can give a half.' }),
          twentyNil: whole('Points by the 20-0 table.'),
        },
        "One force's share.",
      ),
      "Each force's share.",
      16,
    ),
  },
  'What a result is worth, under the rules that the battle was played by. Ratings follow from these in order of play.',
);
export type BattleScore = Static<typeof BattleScore>;

function tellPoints({ sides }: BattleScore, names: Names): string {
  return sides.map((side) => `${names.force(side.forceId)} ${side.campaignPoints}`).join(', ');
}

export const scoringEvents = {
  StandingOpened: event(
    "A force took its place in a season's standings.",
    { forceId: id('the force'), seasonId, rating: whole('Its first Elo rating.'), rules: RulesVersion },
    ({ forceId, rating }, names) => `${names.force(forceId)} entered the standings, rated ${rating}.`,
  ),
  BattleScored: event(
    'A confirmed result moved the standings.',
    { battleId, seasonId, score: BattleScore },
    ({ score }, names) => `Campaign points: ${tellPoints(score, names)}.`,
  ),
  BattleRescored: event(
    'A ruling changed what a battle is worth. `was` is missing if it did not count before, and `score` if it no longer does.',
    {
      battleId,
      seasonId,
      rulingId: id('the ruling'),
      was: Type.Optional(BattleScore),
      score: Type.Optional(BattleScore),
    },
    ({ score }, names) =>
      score
        ? `Campaign points by ruling: ${tellPoints(score, names)}.`
        : 'A ruling took the battle out of the standings.',
  ),
  WalkoverScored: event(
    'A bye or a forfeit moved the standings. `was` is what the fixture gave before, and without `score` it gives nothing.',
    { fixtureId: id('the fixture'), seasonId, was: Type.Optional(BattleScore), score: Type.Optional(BattleScore) },
    ({ score }, names) =>
      score
        ? `Campaign points for a ${score.walkover ?? 'walkover'}: ${tellPoints(score, names)}.`
        : 'A walkover was taken back.',
  ),
};
export type ScoringEvent = EventOf<typeof scoringEvents>;
