import { STALE_PREVIEW } from '@warledger/contracts';
import type { Occasion } from '@warledger/ledger';
import { isRefused, refuse, type CrusadePack, type Refused } from '@warledger/rules';
import type { BattleInput, Inputs } from '../battle/inputs';
import { checkStands, hoursAfter } from '../battle/progress';
import { forcesOf, openDispute, type Battle, type Decision, type Happening } from '../battle/state';
import { freeze } from '../reports/freezing';
import { checkScores, resultOf } from '../reports/results';
import { edited, reversedRulings, standingAfter, type Standing } from './standing';

type Ruling = Inputs['MakeRuling'];

const MAX_RULINGS = 100;

function checkShape({ verdict, filings, scores, reverses }: Ruling): Refused | undefined {
  if ((verdict === 'amended') !== (filings.length > 0 || scores !== undefined)) {
    return refuse('bad-ruling', 'An amendment gives sides, scores or both, and no other ruling gives either.');
  }
  if ((verdict === 'reversed') !== (reverses !== undefined)) {
    return refuse('bad-ruling', 'A reversal names the ruling that it reverses, and no other ruling names one.');
  }
  const twice = new Set(filings.map(({ forceId }) => forceId)).size < filings.length;
  return twice ? refuse('bad-ruling', 'An amendment gives each side once.') : undefined;
}

function checkPossible(battle: Battle, { verdict, reverses }: Ruling): Refused | undefined {
  if (battle.rulings.length >= MAX_RULINGS)
    return refuse('too-many-rulings', `A battle can have ${MAX_RULINGS} rulings.`);
  if (reverses === undefined) {
    const answersDispute = verdict === 'upheld' && openDispute(battle);
    return battle.voided && (verdict === 'amended' || answersDispute) ? undefined : checkStands(battle);
  }
  if (!battle.rulings.some(({ rulingId }) => rulingId === reverses)) {
    return refuse('ruling-not-found', 'This battle has no such ruling.');
  }
  const already = reversedRulings(battle.rulings).has(reverses);
  return already ? refuse('reversed-conflict', 'That ruling is reversed already.') : undefined;
}

/** A reversal that leaves a claim unconfirmed puts it back before the organiser, or else before the opponent. */
function resumed(battle: Battle, standing: Standing, confirmsAt: string): Happening[] {
  if (standing.voided || standing.scores || !standing.claimed) return [];
  const { battleId } = battle;
  const { disputeId } = battle.disputes.findLast(({ status }) => status !== 'withdrawn') ?? {};
  if (disputeId) return [{ type: 'DisputeReopened', data: { battleId, disputeId } }];
  return [{ type: 'DeadlineRestarted', data: { battleId, confirmsAt } }];
}

export function makeRuling(
  pack: CrusadePack,
  battle: Battle,
  ruling: Ruling,
  { history, at }: Occasion<Happening, BattleInput>,
): Decision {
  const { rulingId, verdict, reverses, reasonDigest, scores, letStand, previewedAt, by, policy } = ruling;
  if (previewedAt !== undefined && previewedAt !== history.at(-1)?.position) return { refused: STALE_PREVIEW };
  const frozen =
    checkShape(ruling) ??
    checkPossible(battle, ruling) ??
    (scores && checkScores(pack, battle, scores)) ??
    freeze(pack, battle, ruling.filings, true);
  if (isRefused(frozen)) return frozen;

  const before = standingAfter(history, reversedRulings([...battle.rulings, { rulingId, reverses }]));
  const amended = frozen.map(({ filing, side }) => ({ forceId: filing.forceId, side }));
  const standing = edited(before, { verdict, sides: amended, scores, at });
  const { voided } = standing;
  if (!voided && !standing.scores && verdict !== 'reversed') {
    return refuse('scores-needed', 'Nobody has reported a result, so a ruling gives the scores or voids the battle.');
  }
  const { battleId, rules } = battle;
  const forces = forcesOf(battle.sides);
  const sides = voided
    ? []
    : forces.flatMap(({ forceId }) => standing.sides.filter((side) => side.forceId === forceId));
  const result = standing.scores && !voided ? resultOf(battle, standing.scores, standing.playedAt ?? at) : undefined;
  const ownGame = by.forceIds.length > 0;
  return [
    {
      type: 'RulingMade',
      data: {
        battleId,
        rulingId,
        verdict,
        reverses,
        reasonDigest,
        ownGame,
        forces,
        rules,
        voided,
        sides,
        result,
        letStand,
      },
    },
    ...resumed(battle, standing, hoursAfter(at, policy.confirmationHours)),
  ];
}
