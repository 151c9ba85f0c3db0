import { Type, type Static } from '@sinclair/typebox';
import { RollProof, oneOf } from '@warledger/rules';
import { Army, Reserves } from '@warledger/rules/matched-play/game/army';
import { Ending, STAGES, Step } from '@warledger/rules/matched-play/game/game';
import { Answer, Moment, Side, Statement } from '@warledger/rules/matched-play/game/statement';
import { Option } from '@warledger/rules/matched-play/pack/fact';
import { Marker, MissionMap } from '@warledger/rules/matched-play/pack/mission';
import { Zone } from '@warledger/rules/matched-play/pack/parts';
import { Line } from '@warledger/rules/matched-play/scoring/line';
import { BattleScores } from '../battle-resolution/parts';
import { PackEdition, ScorecardRoll } from './events';

const { Array: list, Boolean: yesNo, Integer: integer, Object: object, Optional: maybe, String: text } = Type;

export const ScorecardQuestion = object(
  {
    fact: text(),
    side: Side,
    at: Moment,
    question: text(),
    type: oneOf(
      ['flag', 'count', 'cards', 'choice', 'choices', 'markers', 'units', 'casualties', 'moves'],
      'Its form.',
    ),
    askedOf: Side,
    max: maybe(integer()),
    options: maybe(list(object({ id: text(), name: text() }))),
    required: maybe(yesNo()),
    secret: maybe(yesNo()),
    assumed: maybe(Answer),
    casualty: maybe(
      object({
        keywords: list(text()),
        killerKeywords: list(text()),
        tags: list(object({ id: text(), question: text(), group: maybe(text()) })),
        details: list(oneOf(['models', 'wounds', 'points', 'strength', 'phase', 'killer'], 'A detail that counts.')),
      }),
    ),
    answers: list(object({ key: text(), subject: maybe(text()), value: Answer })),
  },
  { title: 'ScorecardQuestion', description: 'To answer, state its `fact`, `side` and `at` with a value.' },
);
export type ScorecardQuestion = Static<typeof ScorecardQuestion>;

export const ScorecardSide = object(
  {
    forceIds: list(text()),
    name: text(),
    faction: text(),
    yours: yesNo({ description: 'The caller plays this side.' }),
    guest: yesNo({ description: 'Only guests play it, so its opponent enters everything.' }),
    army: maybe(Army),
    reserves: maybe(Reserves),
    zone: maybe(Zone),
    sealed: list(object({ matter: text(), step: maybe(Step) }), { description: 'Only its own player gets `step`.' }),
    total: integer({ description: 'The sum of its lines.' }),
    projected: integer({ description: 'Its total if the battle ended with the turn in play.' }),
    primary: integer(),
    secondary: integer(),
    extra: integer(),
    battleReady: integer(),
    objectives: list(object({ id: text(), name: text(), kind: text(), vp: integer(), summary: maybe(text()) })),
    lines: list(Line),
    commandPoints: maybe(object({ starting: integer(), gained: integer(), lines: list(Line) })),
    questions: list(ScorecardQuestion, { description: 'What to ask this side on the page shown.' }),
  },
  { title: 'ScorecardSide' },
);
export type ScorecardSide = Static<typeof ScorecardSide>;

export const ScorecardView = object(
  {
    battleId: text(),
    status: oneOf(['open', 'closed', 'reopened'], 'While it is reopened, only organisers can change it.'),
    pack: PackEdition,
    rounds: integer(),
    stage: oneOf(STAGES, 'What the game waits for.'),
    size: maybe(Option),
    mission: maybe(object({ id: text(), name: text(), notes: list(text()), map: maybe(MissionMap) })),
    attacker: maybe(Side),
    first: maybe(Side),
    turns: integer({ description: 'How many turns have begun.' }),
    page: integer({ description: 'The page that `questions` are for: 0, a turn, or one more than the last turn.' }),
    ending: maybe(Ending),
    winner: maybe(Side),
    sides: list(ScorecardSide),
    markers: list(object({ ...Marker.properties, heldBy: maybe(Side), staysHeld: maybe(yesNo()) })),
    facts: list(
      object({
        key: text(),
        statement: Statement,
        question: text(),
        fromBattle: yesNo({ description: "It comes from the battle's log or a report, and is changed there." }),
        doubt: maybe(text({ description: 'Why it can no longer be true. It must be undone before closing.' })),
      }),
    ),
    rolls: list(object({ for: ScorecardRoll, proof: RollProof, winner: maybe(Side) })),
    proposed: maybe(BattleScores),
    corrections: list(text(), { description: "The organisers' reasons for reopening it." }),
  },
  { title: 'Scorecard', description: 'A scorecard, with its scores worked out.' },
);
export type ScorecardView = Static<typeof ScorecardView>;

export const ScorecardChoices = object(
  {
    sizes: list(object({ id: text(), name: text(), points: integer() })),
    missions: list(object({ id: text(), name: text(), roll: maybe(integer()) })),
    factions: list(object({ id: text(), name: text(), parent: maybe(text()) })),
    keywords: list(text(), { description: 'What an army with no list says that it includes.' }),
    picks: maybe(object({ count: integer(), defaults: list(text()) })),
    sides: list(
      object({
        onRecord: maybe(
          object({
            source: oneOf(['list', 'muster', 'order-of-battle'], 'Where its units come from.'),
            units: list(object({ name: text(), points: integer() })),
          }),
        ),
        secondaries: list(object({ id: text(), name: text(), category: maybe(text()), summary: maybe(text()) })),
      }),
    ),
  },
  { title: 'ScorecardChoices', description: 'What the players can choose from before the battle.' },
);
export type ScorecardChoices = Static<typeof ScorecardChoices>;
