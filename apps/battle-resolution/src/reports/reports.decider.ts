import type { Occasion } from '@warledger/ledger';
import { diceOf, isRefused, refuse, type CrusadePack, type FiledSide } from '@warledger/rules';
import { overtaken, type Inputs, type Party, type Policy } from '../battle/inputs';
import { checkStands } from '../battle/progress';
import { evolveAll, playedAtOf, scoresOf, sideOf, type Battle, type Decision, type Happening } from '../battle/state';
import { sidesWith } from '../battle/teams';
import { reveal } from '../preparation/preparation.decider';
import { freeze, type Frozen } from './freezing';
import { weighScores } from './scores.decider';

export type Moment = Pick<Occasion, 'at' | 'actor'>;
type Asker = { readonly by: Party; readonly policy: Policy };

const MAX_SUBMISSIONS = 20;

function filed(battle: Battle, forceId: string, side: FiledSide, { holdRewards }: Policy): Happening {
  const { battleId, rules } = battle;
  const playedAt = playedAtOf(battle) ?? '';
  return { type: 'SideFiled', data: { battleId, forceId, playedAt, rules, side, held: holdRewards && !battle.result } };
}

/** Files a side, or has it wait for a witness. An organiser who files for a player vouches for the dice. */
export function submit(
  pack: CrusadePack,
  battle: Battle,
  frozen: Frozen,
  { by, policy }: Asker,
  { actor }: Moment,
): Happening[] {
  const { battleId } = battle;
  const { side } = frozen;
  const { forceId, reportId } = frozen.filing;
  if (!pack.policies.witnessedRolls || diceOf(side).every(({ source }) => source === 'platform')) {
    return [filed(battle, forceId, side, policy)];
  }
  if (!sidesWith(battle, forceId, by.forceIds))
    return [filed(battle, forceId, { ...side, witnessedBy: actor.memberId }, policy)];
  const submitted: Happening = { type: 'SideSubmitted', data: { battleId, forceId, reportId, side } };
  const ended: Happening = { type: 'BattleEnded', data: { battleId, forces: [{ forceId }] } };
  return sideOf(battle, forceId).live ? [submitted, ended] : [submitted];
}

/** Sides are filed knowing the result, and logged ahead of its confirmation. */
export function inOrder(sides: readonly Happening[], outcome: readonly Happening[]): Happening[] {
  const claims = outcome.filter(({ type }) => type === 'ResultClaimed');
  return [...claims, ...sides, ...outcome.filter((event) => !claims.includes(event))];
}

export function fileOwnSide(pack: CrusadePack, battle: Battle, input: Inputs['FileSide'], moment: Moment): Decision {
  const { filing, scores } = input;
  const fault = checkStands(battle);
  if (fault) return fault;
  const own = sideOf(battle, filing.forceId);
  if ((own.submissions ?? 0) >= MAX_SUBMISSIONS) {
    return refuse('too-many-reports', `A side can put ${MAX_SUBMISSIONS} reports to a witness. Ask an organiser.`);
  }
  if (own.filed) {
    return refuse('side-filed-conflict', `${filing.force.name} has filed its side. An organiser can amend it.`);
  }
  const revealed = reveal(battle, [own], input.opened);
  if (!revealed) return overtaken();
  const frozen = freeze(pack, evolveAll(battle, revealed), [filing]);
  if (isRefused(frozen)) return frozen;
  if (!scores && !scoresOf(battle)) return refuse('scores-needed', 'The first report of a battle gives the scores.');
  const outcome = scores ? weighScores(pack, battle, { ...input, forceId: filing.forceId, scores }, moment.at) : [];
  if (isRefused(outcome)) return outcome;
  const sides = frozen.flatMap((each) => submit(pack, evolveAll(battle, outcome), each, input, moment));
  return [...revealed, ...inOrder(sides, outcome)];
}

export function witnessRolls(
  battle: Battle,
  { reportId, by, policy }: Inputs['WitnessRolls'],
  moment: Moment,
): Decision {
  const fault = checkStands(battle);
  if (fault) return fault;
  const { forceId, unwitnessed } = battle.sides.find((side) => side.unwitnessed?.reportId === reportId) ?? {};
  if (!forceId || !unwitnessed) return refuse('report-not-found', 'No report with that id waits for a witness.');
  const witness = moment.actor.memberId;
  if (!witness || sidesWith(battle, forceId, by.forceIds)) {
    return refuse('witness-forbidden', "Your side's dice need an opponent, or another organiser, as their witness.");
  }
  return [
    { type: 'RollsWitnessed', data: { battleId: battle.battleId, forceId, reportId, witness } },
    filed(battle, forceId, { ...unwitnessed.side, witnessedBy: witness }, policy),
  ];
}
