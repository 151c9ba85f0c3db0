import { Type, type Static } from '@sinclair/typebox';
import { Boons, Card, exact, label, listOf, signed, whole } from '@warledger/rules';
import { battleEvents } from '../battle-resolution/events';
import { id } from '../event';
import { Dependant } from './events';

const yesNo = (description: string): ReturnType<typeof Type.Boolean> => Type.Boolean({ description });
const counters = listOf(
  exact({ id: label('Its id.'), name: label('Its name.'), value: signed('Its value.') }, 'A counter.'),
  'Its faction counters.',
);

export const CardView = Type.Object(
  {
    ...Card.properties,
    counters,
    rank: label('Its rank.'),
    nextRankAt: Type.Optional(whole('The XP of the next rank that it can reach.')),
    xpCap: Type.Optional(whole('The most XP that it can have.')),
    crusadePoints: signed('From the honours and scars now on the card.'),
    honourLimit: whole('The most honours that it can hold.'),
    honoursToChoose: whole('Honours due for ranks, won by other means, and open to its veteran tally.'),
    gainsNoExperience: Type.Optional(Type.String({ description: 'Why it never gains XP, if that is so.' })),
    departed: Type.Optional(
      Type.Union([Type.Literal('removed'), Type.Literal('lost')], { description: 'How it left the force.' }),
    ),
  },
  { title: 'CrusadeCard', description: 'A Crusade card, with all that follows from it.' },
);
export type CardView = Static<typeof CardView>;

export const ForceCards = Type.Object(
  {
    forceId: id('the force'),
    seasonId: id('its season'),
    memberId: id('its player'),
    name: label('Its name.'),
    faction: label('Its faction.'),
    rp: signed('Requisition points. Below 0, it is a debt that later battles pay off.'),
    supplyLimit: whole('Its Supply Limit.'),
    supplyUsed: whole('The points of its units.'),
    overSupplyLimit: yesNo('A correction or a penalty left it over its limit. It loses nothing.'),
    battles: whole('Its Battle tally.'),
    victories: whole('Its confirmed victories.'),
    crusadePoints: signed('The Crusade points of all its units.'),
    counters,
    boons: Boons,
    heldBattles: Type.Array(id('a battle whose rewards wait for its result')),
    unrewardedBattles: Type.Optional(Type.Array(id("a battle past its player's cap on rewarded games"))),
    openRequisitionId: Type.Optional(id('a refit that the Order of Battle has yet to apply')),
    cards: Type.Array(CardView, { description: 'The units on its Order of Battle.' }),
    departed: Type.Array(CardView, { description: 'Units that were removed or lost. They add nothing to the totals.' }),
  },
  { title: 'ForceCards', description: "A force's Crusade record and cards." },
);
export type ForceCards = Static<typeof ForceCards>;

export const CardsDifference = Type.Array(
  Type.Object({
    unitId: Type.Optional(id('the unit, unless the force itself differs')),
    name: label("The unit's or force's name."),
    field: label('What differs, such as xp, rank, honours or rp.'),
    before: Type.Unknown(),
    after: Type.Unknown(),
  }),
  { description: 'Every figure that differs.' },
);
export type CardsDifference = Static<typeof CardsDifference>;

export const CardsPreview = Type.Object(
  {
    forceId: id('the force'),
    position: Type.Integer({
      description: "The position of the force's latest commit. A preview is stale once it has moved.",
    }),
    before: ForceCards,
    after: ForceCards,
    changes: CardsDifference,
    dependants: Type.Array(Dependant, { description: 'The later choices whose standing would change.' }),
    brokenRules: Type.Array(Type.String(), {
      description: 'The rules that its amended side breaks, by its cards at that battle. It would count all the same.',
    }),
    rpDebt: whole('How far below 0 its RP would be.'),
  },
  { title: 'CardsPreview', description: 'What a correction would do to one force.' },
);
export type CardsPreview = Static<typeof CardsPreview>;

/** The parts of a ruling that decide what it does to the cards. `POST cards/ruling-previews` takes them. */
export const CardsRuling = Type.Pick(battleEvents.RulingMade.schema, [
  'battleId',
  'forces',
  'rules',
  'voided',
  'sides',
  'result',
  'letStand',
]);
export type CardsRuling = Static<typeof CardsRuling>;

export const CardsPreviews = Type.Object(
  { forces: Type.Array(CardsPreview) },
  { description: 'What a ruling would do to each force.' },
);
export type CardsPreviews = Static<typeof CardsPreviews>;
