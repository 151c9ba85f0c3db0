import type { BattleScores } from '@warledger/contracts';
import type { Occasion } from '@warledger/ledger';
import {
  diceOf,
  findEntry,
  findMission,
  isRefused,
  refuse,
  unknownSize,
  type CrusadePack,
  type FiledSide,
} from '@warledger/rules';
import { overtaken, type Inputs, type Party, type Policy } from '../battle/inputs';
import { checkStands, hoursAfter } from '../battle/progress';
import { evolveAll, noBattle, openDispute, playedAtOf, scoresOf, sideOf } from '../battle/state';
import type { Battle, Decision, Happening } from '../battle/state';
import { reveal } from '../preparation/preparation.decider';
import { confirmed } from './confirmation.decider';
import { freeze, type Frozen } from './freezing';
import { checkScores, readPlayedAt, sameScores } from './results';

type Moment = Pick<Occasion, 'at' | 'actor'>;
type Asker = { readonly by: Party; readonly policy: Policy };

const FORCES_IN_A_BATTLE = 2;
const MAX_SUBMISSIONS = 20;

function filed(battle: Battle, forceId: string, side: FiledSide, { holdRewards }: Policy): Happening {
  const { battleId, rules } = battle;
  const playedAt = playedAtOf(battle) ?? '';
  return { type: 'SideFiled', data: { battleId, forceId, playedAt, rules, side, held: holdRewards && !battle.result } };
}

/** Files a side, or has it wait for a witness. An organiser who files for a player vouches for the dice. */
function submit(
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
  if (!by.forceIds.includes(forceId)) return [filed(battle, forceId, { ...side, witnessedBy: actor.memberId }, policy)];
  const submitted: Happening = { type: 'SideSubmitted', data: { battleId, forceId, reportId, side } };
  const ended: Happening = { type: 'BattleEnded', data: { battleId, forces: [{ forceId }] } };
  return sideOf(battle, forceId).live ? [submitted, ended] : [submitted];
}

/** Sides are filed knowing the result, and logged ahead of its confirmation. */
function inOrder(sides: readonly Happening[], outcome: readonly Happening[]): Happening[] {
  const claims = outcome.filter(({ type }) => type === 'ResultClaimed');
  return [...claims, ...sides, ...outcome.filter((event) => !claims.includes(event))];
}

/** With no `forceId`, an organiser states the result, and it counts at once. */
function stateResult(
  battle: Battle,
  forceId: string | undefined,
  scores: BattleScores,
  { playedAt: stated, policy }: { playedAt?: string; policy: Policy },
  now: string,
): Decision {
  const playedAt = readPlayedAt(stated, now);
  if (isRefused(playedAt)) return playedAt;
  if (forceId === undefined) return [confirmed(battle, { scores, playedAt }, 'organiser')];
  const confirmsAt = hoursAfter(now, policy.confirmationHours);
  return [{ type: 'ResultClaimed', data: { battleId: battle.battleId, forceId, playedAt, scores, confirmsAt } }];
}

export function openBattle(pack: CrusadePack, input: Inputs['OpenBattle'], moment: Moment): Decision {
  const { battleId, seasonId, rules, skirmish, filings, by } = input;
  const forces = input.forces.map(({ forceId }) => ({ forceId }));
  if (forces.length !== FORCES_IN_A_BATTLE || new Set(forces.map(({ forceId }) => forceId)).size < forces.length) {
    return refuse('bad-forces', `A battle is fought by ${FORCES_IN_A_BATTLE} different forces.`);
  }
  if (by.forceIds.length === forces.length && !by.organiser) {
    return refuse('own-opponent', 'Both forces are yours, so only an organiser can record this battle.');
  }
  const size = findEntry(pack.battleSizes, input.size)?.id;
  if (!size) return unknownSize(pack, input.size);
  const mission = input.mission === undefined ? undefined : findMission(pack, input.mission);
  if (isRefused(mission)) return mission;
  const opened: Happening = {
    type: 'BattleOpened',
    data: { battleId, seasonId, forces, size, mission: mission?.id, skirmish, rules },
  };

  const scores = input.forces.flatMap(({ forceId, vp }) => (vp === undefined ? [] : { forceId, vp }));
  if (scores.length === 0 && filings.length === 0 && input.playedAt === undefined) return [opened];
  const battle = evolveAll(noBattle, [opened]);
  const frozen = checkScores(pack, battle, scores) ?? freeze(pack, battle, filings);
  if (isRefused(frozen)) return frozen;
  const claimant = filings.length === forces.length ? undefined : (filings[0]?.forceId ?? by.forceIds[0]);
  const outcome = stateResult(battle, claimant, scores, input, moment.at);
  if (isRefused(outcome)) return outcome;
  const sides = frozen.flatMap((each) => submit(pack, evolveAll(battle, outcome), each, input, moment));
  return [opened, ...inOrder(sides, outcome)];
}

/** The first scores are a claim. The same from the other side confirm it, and different ones open a dispute. */
function weighScores(pack: CrusadePack, battle: Battle, input: Inputs['FileSide'], now: string): Decision {
  const { battleId, claim, result } = battle;
  const { scores, disputeId, by } = input;
  const { forceId } = input.filing;
  const known = scoresOf(battle);
  if (!scores) return known ? [] : refuse('scores-needed', 'The first report of a battle gives the scores.');
  const fault = checkScores(pack, battle, scores);
  if (fault) return fault;
  if (!known) return stateResult(battle, forceId, scores, input, now);
  if (openDispute(battle)) return [];
  if (!sameScores(known, scores)) return [{ type: 'DisputeOpened', data: { battleId, disputeId, forceId, scores } }];
  if (result || !claim || claim.forceId === forceId) return [];
  return [confirmed(battle, claim, by.forceIds.includes(forceId) ? 'opponent' : 'organiser')];
}

export function fileOwnSide(pack: CrusadePack, battle: Battle, input: Inputs['FileSide'], moment: Moment): Decision {
  const { filing } = input;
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
  const outcome = weighScores(pack, battle, input, moment.at);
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
  if (!witness || by.forceIds.includes(forceId)) {
    return refuse('witness-forbidden', 'Your own dice need your opponent, or another organiser, as their witness.');
  }
  return [
    { type: 'RollsWitnessed', data: { battleId: battle.battleId, forceId, reportId, witness } },
    filed(battle, forceId, { ...unwitnessed.side, witnessedBy: witness }, policy),
  ];
}
