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

export const ScorecardQuestion = Type.Object(
  {
    fact: Type.String(),
    side: Side,
    at: Moment,
    question: Type.String(),
    type: oneOf(
      ['flag', 'count', 'cards', 'choice', 'choices', 'markers', 'units', 'casualties', 'moves'],
      'Its form.',
    ),
    askedOf: Side,
    max: Type.Optional(Type.Integer()),
    options: Type.Optional(Type.Array(Type.Object({ id: Type.String(), name: Type.String() }))),
    required: Type.Optional(Type.Boolean()),
    secret: Type.Optional(Type.Boolean()),
    assumed: Type.Optional(Answer),
    casualty: Type.Optional(
      Type.Object({
        keywords: Type.Array(Type.String()),
        killerKeywords: Type.Array(Type.String()),
        tags: Type.Array(
          Type.Object({ id: Type.String(), question: Type.String(), group: Type.Optional(Type.String()) }),
        ),
        details: Type.Array(
          oneOf(['models', 'wounds', 'points', 'strength', 'phase', 'killer'], 'A detail that counts.'),
        ),
      }),
    ),
    answers: Type.Array(Type.Object({ key: Type.String(), subject: Type.Optional(Type.String()), value: Answer })),
  },
  { title: 'ScorecardQuestion', description: 'To answer, state its `fact`, `side` and `at` with a value.' },
);
export type ScorecardQuestion = Static<typeof ScorecardQuestion>;

export const ScorecardSide = Type.Object(
  {
    forceIds: Type.Array(Type.String()),
    name: Type.String(),
    faction: Type.String(),
    yours: Type.Boolean({ description: 'The caller plays this side.' }),
    guest: Type.Boolean({ description: 'Only guests play it, so its opponent enters everything.' }),
    army: Type.Optional(Army),
    reserves: Type.Optional(Reserves),
    zone: Type.Optional(Zone),
    sealed: Type.Array(Type.Object({ matter: Type.String(), step: Type.Optional(Step) }), {
      description: 'Only its own player gets `step`.',
    }),
    total: Type.Integer({ description: 'The sum of its lines.' }),
    projected: Type.Integer({ description: 'Its total if the battle ended with the turn in play.' }),
    primary: Type.Integer(),
    secondary: Type.Integer(),
    extra: Type.Integer(),
    battleReady: Type.Integer(),
    objectives: Type.Array(
      Type.Object({
        id: Type.String(),
        name: Type.String(),
        kind: Type.String(),
        vp: Type.Integer(),
        summary: Type.Optional(Type.String()),
      }),
    ),
    lines: Type.Array(Line),
    commandPoints: Type.Optional(
      Type.Object({ starting: Type.Integer(), gained: Type.Integer(), lines: Type.Array(Line) }),
    ),
    questions: Type.Array(ScorecardQuestion, { description: 'What to ask this side on the page shown.' }),
  },
  { title: 'ScorecardSide' },
);
export type ScorecardSide = Static<typeof ScorecardSide>;

export const ScorecardView = Type.Object(
  {
    battleId: Type.String(),
    status: oneOf(['open', 'closed', 'reopened'], 'While it is reopened, only organisers can change it.'),
    pack: PackEdition,
    rounds: Type.Integer(),
    stage: oneOf(STAGES, 'What the game waits for.'),
    size: Type.Optional(Option),
    mission: Type.Optional(
      Type.Object({
        id: Type.String(),
        name: Type.String(),
        notes: Type.Array(Type.String()),
        map: Type.Optional(MissionMap),
      }),
    ),
    attacker: Type.Optional(Side),
    first: Type.Optional(Side),
    turns: Type.Integer({ description: 'How many turns have begun.' }),
    page: Type.Integer({
      description: 'The page that `questions` are for: 0, a turn, or one more than the last turn.',
    }),
    ending: Type.Optional(Ending),
    winner: Type.Optional(Side),
    sides: Type.Array(ScorecardSide),
    markers: Type.Array(
      Type.Object({ ...Marker.properties, heldBy: Type.Optional(Side), staysHeld: Type.Optional(Type.Boolean()) }),
    ),
    facts: Type.Array(
      Type.Object({
        key: Type.String(),
        statement: Statement,
        question: Type.String(),
        fromBattle: Type.Boolean({ description: "It comes from the battle's log or a report, and is changed there." }),
        doubt: Type.Optional(
          Type.String({ description: 'Why it can no longer be true. It must be undone before closing.' }),
        ),
      }),
    ),
    rolls: Type.Array(Type.Object({ for: ScorecardRoll, proof: RollProof, winner: Type.Optional(Side) })),
    proposed: Type.Optional(BattleScores),
    corrections: Type.Array(Type.String(), { description: "The organisers' reasons for reopening it." }),
  },
  { title: 'Scorecard', description: 'A scorecard, with its scores worked out.' },
);
export type ScorecardView = Static<typeof ScorecardView>;

export const ScorecardChoices = Type.Object(
  {
    sizes: Type.Array(Type.Object({ id: Type.String(), name: Type.String(), points: Type.Integer() })),
    missions: Type.Array(Type.Object({ id: Type.String(), name: Type.String(), roll: Type.Optional(Type.Integer()) })),
    factions: Type.Array(Type.Object({ id: Type.String(), name: Type.String(), parent: Type.Optional(Type.String()) })),
    keywords: Type.Array(Type.String(), { description: 'What an army with no list says that it includes.' }),
    picks: Type.Optional(Type.Object({ count: Type.Integer(), defaults: Type.Array(Type.String()) })),
    sides: Type.Array(
      Type.Object({
        onRecord: Type.Optional(
          Type.Object({
            source: oneOf(['list', 'muster', 'order-of-battle'], 'Where its units come from.'),
            units: Type.Array(Type.Object({ name: Type.String(), points: Type.Integer() })),
          }),
        ),
        secondaries: Type.Array(
          Type.Object({
            id: Type.String(),
            name: Type.String(),
            category: Type.Optional(Type.String()),
            summary: Type.Optional(Type.String()),
          }),
        ),
      }),
    ),
  },
  { title: 'ScorecardChoices', description: 'What the players can choose from before the battle.' },
);
export type ScorecardChoices = Static<typeof ScorecardChoices>;
