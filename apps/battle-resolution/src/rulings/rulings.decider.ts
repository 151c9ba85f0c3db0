import { STALE_PREVIEW } from '@warledger/contracts';
import type { Occasion } from '@warledger/ledger';
import {
  findEntry,
  findMission,
  isRefused,
  refuse,
  unknownSize,
  type CrusadePack,
  type Refused,
} from '@warledger/rules';
import { scoresOnly, type BattleInput, type Inputs, type Terms } from '../battle/inputs';
import { checkStands, hoursAfter } from '../battle/progress';
import { forcesOf, openDispute, type Battle, type Decision, type Happening } from '../battle/state';
import { freeze } from '../reports/freezing';
import { readPlayedAt, readScores, resultOf } from '../reports/results';
import { edited, reversedRulings, standingAfter, type Standing } from './standing';

type Ruling = Inputs['MakeRuling'];

const MAX_RULINGS = 100;

function checkShape({ verdict, filings, scores, reverses, playedAt, size, mission }: Ruling): Refused | undefined {
  if ((verdict === 'amended') !== (filings.length > 0 || (scores ?? playedAt ?? size ?? mission) !== undefined)) {
    return refuse(
      'bad-ruling',
      'An amendment gives sides, scores, a time, a size or a mission, and no other ruling gives any.',
    );
  }
  if ((verdict === 'reversed') !== (reverses !== undefined)) {
    return refuse('bad-ruling', 'A reversal names the ruling that it reverses, and no other ruling names one.');
  }
  const twice = new Set(filings.map(({ forceId }) => forceId)).size < filings.length;
  return twice ? refuse('bad-ruling', 'An amendment gives each side once.') : undefined;
}

function checkPossible(battle: Battle, { verdict, reverses, filings }: Ruling): Refused | undefined {
  if (battle.matchedPlay && filings.length > 0) return scoresOnly();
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

function readTerms(pack: CrusadePack, ruling: Ruling, now: string): Terms | Refused {
  const playedAt = ruling.playedAt && readPlayedAt(ruling.playedAt, now);
  if (isRefused(playedAt)) return playedAt;
  const size = ruling.size && (findEntry(pack.battleSizes, ruling.size)?.id ?? unknownSize(pack, ruling.size));
  if (isRefused(size)) return size;
  const mission = ruling.mission === undefined ? undefined : findMission(pack, ruling.mission);
  if (isRefused(mission)) return mission;
  return { ...(playedAt && { playedAt }), ...(size && { size }), ...(mission && { mission: mission.id }) };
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
  const { rulingId, verdict, reverses, reasonDigest, letStand, previewedAt, by, policy } = ruling;
  if (previewedAt !== undefined && previewedAt !== history.at(-1)?.position) return { refused: STALE_PREVIEW };
  const terms = checkShape(ruling) ?? checkPossible(battle, ruling) ?? readTerms(pack, ruling, at);
  if (isRefused(terms)) return terms;
  const scores = ruling.scores && readScores(pack, battle, ruling.scores);
  if (isRefused(scores)) return scores;
  const frozen = freeze(pack, { ...battle, ...terms }, ruling.filings, true);
  if (isRefused(frozen)) return frozen;

  const before = standingAfter(history, reversedRulings([...battle.rulings, { rulingId, reverses }]));
  const amended = frozen.map(({ filing, side }) => ({ forceId: filing.forceId, side }));
  const standing = edited(before, { verdict, sides: amended, scores, terms, at });
  const { voided } = standing;
  if (!voided && !standing.scores && verdict !== 'reversed') {
    return refuse('scores-needed', 'Nobody has reported a result, so a ruling gives the scores or voids the battle.');
  }
  const { battleId, rules, matchedPlay } = battle;
  const { size = battle.size, mission, playedAt = at } = { ...standing.reported, ...standing.amended };
  const forces = forcesOf(battle.sides);
  const sides = forces
    .flatMap(({ forceId }) => standing.sides.filter((side) => !voided && side.forceId === forceId))
    .map((ruled) => ({ ...ruled, side: { ...ruled.side, size, mission } }));
  const result =
    standing.scores && !voided
      ? resultOf({ ...battle, size }, standing.scores, playedAt, standing.unconfirmed)
      : undefined;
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
        size,
        mission,
        matchedPlay,
        letStand,
      },
    },
    ...resumed(battle, standing, hoursAfter(at, policy.confirmationHours)),
  ];
}
