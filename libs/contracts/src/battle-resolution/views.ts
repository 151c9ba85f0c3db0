import { Type, type Static, type TBoolean, type TString } from '@sinclair/typebox';
import { FiledSide, RollProof, RulesVersion, label, labels, oneOf, signed, whole } from '@warledger/rules';
import { id, time } from '../event';
import { Confirmer, SideResult, Verdict } from './events';
import { battleId, BattleScores, forceId, matchedPlay, team, unranked } from './parts';

const yesNo = (description: string): TBoolean => Type.Boolean({ description });
const text = (description: string): TString => Type.String({ description });
const stamp = { at: time('When.'), memberId: Type.Optional(id('the member who did it')) };

export const BattleStatus = oneOf(
  ['planned', 'live', 'awaiting-confirmation', 'disputed', 'confirmed', 'unconfirmed', 'voided', 'called-off'],
  'How far the battle has come. A confirmed result goes on counting while it is disputed. One against guests alone is unconfirmed.',
);
export type BattleStatus = Static<typeof BattleStatus>;

export const BattleTask = oneOf(
  ['confirm', 'file', 'witness', 'answer'],
  "Confirm the result, file its side, witness the opponent's dice, or answer a dispute.",
);
export type BattleTask = Static<typeof BattleTask>;

const Combatant = Type.Object({
  forceId,
  name: label('Its name today.'),
  faction: label('Its faction.'),
  memberId: id('its player today'),
  team,
  vp: Type.Optional(whole('Its score as confirmed or, until then, as claimed.')),
  outcome: Type.Optional(SideResult.properties.outcome),
  points: Type.Optional(whole("Its army's points.")),
  filed: yesNo('Its side is filed.'),
  waitingTo: Type.Array(BattleTask, { description: 'What waits for its player.' }),
});

const Guest = Type.Object({
  guestId: id('the guest'),
  name: label('The name that was given for the guest.'),
  ...Type.Pick(Combatant, ['faction', 'team', 'vp', 'outcome']).properties,
});

export const BattleSummary = Type.Object(
  {
    battleId,
    seasonId: id('its season'),
    status: BattleStatus,
    size: label("The battle size's id."),
    mission: Type.Optional(label("The mission's id.")),
    skirmish: yesNo('It is a skirmish.'),
    openedAt: time('When it was put on record.'),
    playedAt: Type.Optional(time('When it was played.')),
    claimedBy: Type.Optional(id('the force that stated the result first')),
    confirmsAt: Type.Optional(time('When the result confirms itself.')),
    confirmedBy: Type.Optional(Confirmer),
    liveUntil: Type.Optional(time('When live play ends by itself.')),
    forces: Type.Array(Combatant),
    guests: Type.Optional(Type.Array(Guest, { description: 'Players with no account.' })),
    matchedPlay,
    unranked,
  },
  { title: 'BattleSummary', description: 'A battle in a list.' },
);
export type BattleSummary = Static<typeof BattleSummary>;

export const BattleSideView = Type.Object(
  {
    ...Combatant.properties,
    live: yesNo('It is in live play, and buys no requisition.'),
    army: Type.Optional(FiledSide),
    underdog: Type.Optional(
      Type.Object(
        { gap: whole('In Crusade points.'), blessings: whole('How many Blessings it may pick.') },
        { description: 'Once every side has mustered, for the one with fewer Crusade points.' },
      ),
    ),
    picks: Type.Optional(
      Type.Object({
        sealed: yesNo('Only its own player can see the Agendas yet.'),
        blessings: labels('The ids of its Blessings.'),
        agendas: Type.Optional(labels('The ids of its Agendas.')),
      }),
    ),
    commitment: Type.Optional(RollProof.properties.commitment),
    rolls: Type.Array(RollProof, { description: 'What the platform has rolled for it.' }),
    unwitnessed: Type.Optional(
      Type.Object({ reportId: id('the report'), side: FiledSide }, { description: 'A report that awaits a witness.' }),
    ),
    side: Type.Optional(FiledSide),
    held: yesNo('Its rewards wait until the result is confirmed.'),
  },
  { title: 'BattleSide', description: 'One force in a battle: `army` is its muster, and `side` its report.' },
);
export type BattleSideView = Static<typeof BattleSideView>;

const written = {
  ...stamp,
  text: Type.Optional(text('Left out if it is hidden.')),
  hidden: yesNo('An organiser hid it.'),
};

export const DisputeView = Type.Object(
  {
    disputeId: id('the dispute'),
    forceId,
    ...stamp,
    status: oneOf(['open', 'withdrawn', 'ruled'], 'What became of it.'),
    scores: Type.Optional(BattleScores),
    statements: Type.Array(Type.Object({ statementId: id('the statement'), forceId, ...written })),
  },
  { title: 'Dispute', description: 'A dispute, with the force that opened it and any scores that it gave.' },
);
export type DisputeView = Static<typeof DisputeView>;

export const RulingView = Type.Object(
  {
    rulingId: id('the ruling'),
    verdict: Verdict,
    ...stamp,
    reason: Type.Optional(text("The organiser's reason.")),
    ownGame: yesNo('The organiser played in the battle.'),
    reverses: Type.Optional(id('the ruling that it reverses')),
    inForce: yesNo('No later ruling has reversed it.'),
    letStand: Type.Array(Type.String(), { description: 'The dependants that it let stand.' }),
  },
  { title: 'Ruling' },
);
export type RulingView = Static<typeof RulingView>;

export const BattleView = Type.Object(
  {
    ...BattleSummary.properties,
    rules: RulesVersion,
    forces: Type.Array(BattleSideView),
    claimedScores: Type.Optional(BattleScores),
    disputes: Type.Array(DisputeView),
    rulings: Type.Array(RulingView),
    story: Type.Optional(Type.Object({ version: whole('It rises with each edit.', 1), ...written })),
  },
  { title: 'Battle', description: 'All that is on record about a battle.' },
);
export type BattleView = Static<typeof BattleView>;

export const ReportCheck = Type.Object(
  {
    accepted: yesNo('The same request would be accepted now.'),
    refusals: Type.Array(Type.Object({ code: text('The rule.'), detail: text('A sentence for the player.') })),
    opensDispute: yesNo('Its scores differ from those on record.'),
    sides: Type.Array(
      Type.Object({
        forceId,
        needsWitness: yesNo('It would wait for a witness to its dice.'),
        unrewarded: Type.Optional(yesNo('Its player has no rewarded game left, so it would gain and suffer nothing.')),
        warnings: Type.Array(Type.String()),
        rp: signed('The RP that it would gain, before any victor bonus.'),
        units: Type.Array(
          Type.Object({
            unitId: id('the unit'),
            xp: signed('The XP that it would gain, before any victor bonus.'),
            ranks: labels('Ranks gained.'),
            scars: labels('Scars gained.'),
            honoursLost: labels('Honours lost.'),
            lost: yesNo('It would be lost for good.'),
          }),
        ),
      }),
    ),
  },
  { title: 'ReportCheck', description: 'What a report would do. Nothing was recorded.' },
);
export type ReportCheck = Static<typeof ReportCheck>;
