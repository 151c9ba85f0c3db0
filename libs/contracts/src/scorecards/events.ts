import { Type, type Static } from '@sinclair/typebox';
import { RollProof, exact, flag, label, listOf, oneOf, whole } from '@warledger/rules';
import type { MissionPack } from '@warledger/rules/matched-play';
// By their own files, so that a page which loads the contracts does not load the packs.
import { Step } from '@warledger/rules/matched-play/game/game';
import { Statement } from '@warledger/rules/matched-play/game/statement';
import { BattleScores, battleId, tellScore } from '../battle-resolution/parts';
import { digest, event, id, type EventOf } from '../event';
import { tellStep } from './tell-step';

export const MissionPackId = Type.String({
  pattern: '^[a-z0-9][a-z0-9-]*$',
  maxLength: 60,
  description: "A mission pack's id.",
});

export const PackEdition = exact(
  { id: MissionPackId, version: whole('Its version.', 1), name: label('Its name.') },
  'One version of a mission pack.',
);
export type PackEdition = Static<typeof PackEdition>;

export const MissionPackData = Type.Unsafe<MissionPack>(
  Type.Object({}, { additionalProperties: true, description: 'A whole mission pack, as `packs show` prints one.' }),
);

export const ScorecardRoll = oneOf(['mission', 'attacker', 'first-turn'], 'The D33 for the mission, or a roll-off.');
export type ScorecardRoll = Static<typeof ScorecardRoll>;

const Fighters = listOf(exact({ forceId: id('the force or guest') }, 'A force.'), 'Its forces and guests.', 15);
const forceId = id('the force, or the first of its allies');
const name = Type.Optional(Type.String({ description: "The pack's words for what was chosen or asked." }));
const sealed = { battleId, forceId, secretDigest: digest('the step') };

export const scorecardEvents = {
  MissionPackPublished: event(
    "An organiser added a mission pack, or a new version of one. A version's content never changes.",
    { edition: PackEdition, pack: MissionPackData },
    ({ edition }) => `Version ${edition.version} of the mission pack ${edition.name} was published.`,
  ),
  ScorecardOpened: event(
    'A battle got a scorecard, which keeps to this version of its pack.',
    {
      battleId,
      pack: PackEdition,
      sides: Type.Array(exact({ forces: Fighters }, 'A side.'), { minItems: 2, maxItems: 2 }),
    },
    ({ pack }) => `A scorecard was opened under ${pack.name}.`,
  ),
  ScorecardStepTaken: event(
    'A step of the game was entered on its scorecard.',
    { battleId, forceId: Type.Optional(forceId), step: Step, name },
    ({ step, forceId, name }, names) => tellStep(step, forceId ? names.force(forceId) : '', name),
  ),
  ScorecardChoiceSealed: event(
    "A side made a choice that stays secret until its opponent's is in. It replaces an earlier one on the same matter.",
    { ...sealed, matter: label('`picks`, or the fact and its moment.') },
    ({ forceId, matter }, names) =>
      `${names.force(forceId)} sealed ${matter === 'picks' ? 'its secondaries' : 'a secret choice'}.`,
  ),
  ScorecardChoiceRevealed: event(
    "A sealed choice was opened, and counts. Its digest is SHA-256 of the salt followed by the step's canonical JSON.",
    { ...sealed, step: Step, salt: label("The digest's salt."), name },
    ({ step, forceId, name }, names) => tellStep(step, names.force(forceId), name),
  ),
  ScorecardChoiceLapsed: event(
    'A sealed choice is void: the league was restored from an archive, which holds no secrets, or play overtook it.',
    sealed,
    ({ forceId }, names) => `A sealed choice of ${names.force(forceId)} lapsed.`,
  ),
  ScorecardDiceCommitted: event(
    "The platform fixed the seed of a scorecard's next roll, before it knew the nonce.",
    { battleId, commitment: RollProof.properties.commitment },
    () => 'Dice were readied for a scorecard.',
  ),
  ScorecardDiceRolled: event(
    'The platform rolled for a scorecard, and revealed the seed that it had committed to.',
    { battleId, for: ScorecardRoll, proof: RollProof },
    ({ for: purpose, proof }) =>
      `The platform rolled ${proof.dice.join(', ')} for the ${purpose === 'first-turn' ? 'first turn' : purpose}.`,
  ),
  ScorecardClosed: event(
    "A scorecard was closed, which proposes its scores as the battle's result.",
    {
      battleId,
      forceId: Type.Optional(id('the force that closed it, unless an organiser who did not play did')),
      scores: BattleScores,
      fromBattle: listOf(Statement, "The casualties of the battle's log and reports, as they then stood.", 5000),
      corrects: flag('An organiser had reopened it, so these scores amend the result.'),
    },
    ({ scores, corrects }, names) =>
      `A scorecard was ${corrects ? 'corrected' : 'closed'}: ${tellScore(scores, (force) => names.force(force))}.`,
  ),
  ScorecardReopened: event(
    'An organiser reopened a scorecard to correct it. The result stands until it is closed again.',
    { battleId, reasonDigest: digest('the reason') },
    () => 'An organiser reopened a scorecard to correct it.',
  ),
  ScorecardDiscarded: event(
    'A scorecard was put aside unfinished. Its battle can get another.',
    { battleId },
    () => 'A scorecard was discarded.',
  ),
};
export type ScorecardEvent = EventOf<typeof scorecardEvents>;
