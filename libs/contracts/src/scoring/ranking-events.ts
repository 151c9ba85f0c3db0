import { Type } from '@sinclair/typebox';
import { ADJUSTABLE, CrusadePack, oneOf, TIE_BREAK_NAMES, TIE_BREAKS } from '@warledger/rules';
import { digest, event, id, type EventOf } from '../event';

export const TieBreakName = oneOf([...TIE_BREAKS], 'What forces are compared on.');

export const TieBreakOrder = Type.Array(TieBreakName, {
  minItems: 1,
  maxItems: TIE_BREAKS.length,
  description: 'The first ranks the table, and each of the others parts the forces that are still level.',
});

export const SeasonBands = Type.Array(CrusadePack.properties.scoring.properties.twentyNil.items, {
  minItems: 1,
  maxItems: 101,
  description: "The season's own 20-0 table, from the smallest difference. It scores all of the season's games.",
});

export const adjustmentFields = {
  adjustmentId: id('the bonus or penalty'),
  seasonId: id('the season'),
  forceId: id('the force'),
  figure: oneOf([...ADJUSTABLE], 'The figure of the standings that it moves.'),
  amount: Type.Integer({ minimum: -1000, maximum: 1000, description: 'A bonus or, if negative, a penalty.' }),
};

const kindOf = (amount: number): string => `a ${amount < 0 ? 'penalty' : 'bonus'} of ${Math.abs(amount)}`;

export const rankingEvents = {
  TieBreaksChanged: event(
    "How a season's table is ranked, as it now stands. Without `bands`, battles keep their own 20-0 points.",
    { seasonId: id('the season'), tieBreaks: TieBreakOrder, bands: Type.Optional(SeasonBands) },
    ({ tieBreaks, bands }) =>
      `The standings now rank by ${tieBreaks.map((each) => TIE_BREAK_NAMES[each]).join(', then ')}` +
      `${bands ? ", with the season's own 20-0 bands" : ''}.`,
  ),
  StandingAdjusted: event(
    "An organiser gave a force a bonus or a penalty in the standings. No battle's score changes.",
    { ...adjustmentFields, reasonDigest: digest("the organiser's reason") },
    ({ forceId, figure, amount }, names) =>
      `${names.force(forceId)} was given ${kindOf(amount)} on ${TIE_BREAK_NAMES[figure]}.`,
  ),
  StandingAdjustmentRetracted: event(
    'A bonus or a penalty counts no longer. `amount` is what it gave.',
    adjustmentFields,
    ({ forceId, figure, amount }, names) =>
      `${names.force(forceId)} had ${kindOf(amount)} on ${TIE_BREAK_NAMES[figure]} taken back.`,
  ),
};
export type RankingEvent = EventOf<typeof rankingEvents>;
