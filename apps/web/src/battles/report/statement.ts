import { checkMuster, fileSide, isRefused } from '@warledger/rules';
import type { BattleFacts, CrusadePack, FiledSide, Refused, SideReport } from '@warledger/rules';
import { isScore } from '../controls/ScoreFields';
import { likelySize } from '../likely-size';
import type { Battle, BattleSide, Roster } from '../reads';
import type { Log } from '../../battle-log/reads';
import { isDuel, resultOnRecord, teamsIn } from '../teams';
import type { Pairing } from '../Terms';
import type { Draft } from './draft';
import { currentReport } from './starting-point';

export interface StatedSide {
  readonly roster: Roster;
  readonly report: SideReport;
  readonly facts: BattleFacts;
  readonly onRecord?: BattleSide;
}

/** All that Send would state: the draft with its defaults filled in, and whatever the battle has settled. */
export interface Statement {
  readonly pack: CrusadePack;
  readonly battle?: Battle;
  readonly pairing: Pairing;
  readonly size: string;
  readonly mission?: string;
  readonly skirmish: boolean;
  readonly playedAt?: string;
  readonly scores: readonly string[];
  /** False when the result is one that two scores cannot state. It is then given and answered on the battle's page. */
  readonly statesScores: boolean;
  readonly sides: readonly StatedSide[];
}

interface Sources {
  readonly pack: CrusadePack;
  readonly draft: Draft;
  readonly battle?: Battle;
  readonly pairing: Pairing;
  /** Those of the sides that are reported. */
  readonly rosters: readonly Roster[];
  readonly log?: Log;
}

export function statementOf({ pack, draft, battle, pairing, rosters, log }: Sources): Statement {
  const sideOf = (forceId: string | undefined): BattleSide | undefined =>
    battle?.forces.find((side) => side.forceId === forceId);
  const size = battle?.size ?? draft.size ?? likelySize(pack, rosters[0]);
  const reported = sideOf(pairing[0])?.vp !== undefined;
  const terms = {
    size,
    mission: battle?.mission ?? (reported ? undefined : draft.mission),
    skirmish: battle?.skirmish ?? draft.skirmish ?? false,
  };
  const stated = rosters.map((roster) => {
    const onRecord = sideOf(roster.forceId);
    const drafted = draft.reports?.find(({ forceId }) => forceId === roster.forceId);
    const logged = log?.players.find(({ forceId }) => forceId === roster.forceId)?.report;
    return { roster, onRecord, report: currentReport(roster, drafted?.report, onRecord, logged) };
  });
  const armyOf = (forceId: string | undefined): FiledSide | undefined => {
    const own = stated.find(({ roster }) => roster.forceId === forceId);
    const side = own && fileSide(pack, terms, own.roster, own.report, { lenient: true, previous: own.onRecord?.army });
    const known = sideOf(forceId);
    return side && !isRefused(side) ? side : (known?.side ?? known?.unwitnessed?.side ?? known?.army);
  };
  const sides = stated.map((side) => {
    const enemy =
      battle && !isDuel(battle) ? undefined : armyOf(pairing.find((forceId) => forceId !== side.roster.forceId));
    const against = enemy && {
      opponentCrusadePoints: enemy.crusadePoints,
      enemyUnits: enemy.units.length + (enemy.summoned?.length ?? 0),
    };
    return { ...side, facts: { ...terms, ...against } };
  });
  const scores = draft.scores ?? pairing.map((forceId) => String(sideOf(forceId)?.vp ?? ''));
  const statesScores =
    !battle ||
    (isDuel(battle) &&
      resultOnRecord(teamsIn(battle)).winners.length === 0 &&
      !battle.claimedScores?.some(({ won }) => won));
  return {
    pack,
    battle,
    pairing,
    ...terms,
    playedAt: reported ? undefined : draft.playedAt,
    scores,
    statesScores,
    sides,
  };
}

/** The side as the rules take it. A witness is asked for after the report, so none is wanted here. */
export function asFiled(pack: CrusadePack, { roster, report, facts, onRecord }: StatedSide): FiledSide | Refused {
  const rules = { ...pack, policies: { ...pack.policies, witnessedRolls: false } };
  return fileSide(rules, facts, roster, report, { previous: onRecord?.army });
}

/** Rolling settles the opponent and the size, so the armies must fit them first. */
export function whyNotRoll({ pack, battle, pairing, size, sides }: Statement): string | undefined {
  if (!battle && pairing.includes(undefined)) return 'Choose the opponent first.';
  const unmustered = sides.filter(({ onRecord }) => !onRecord?.army);
  return unmustered.map(({ roster, report }) => checkMuster(pack, size, roster, report)).find(isRefused)?.refused
    .detail;
}

export function whyIncomplete({ pack, pairing, scores, statesScores, playedAt }: Statement): string | undefined {
  if (!statesScores) return undefined;
  if (pairing.includes(undefined)) return 'Choose the opponent first.';
  const { maxVp } = pack.scoring;
  if (!scores.every((typed) => isScore(typed, maxVp))) return `Give both scores, from 0 to ${maxVp} VP.`;
  return playedAt && Number.isNaN(Date.parse(playedAt)) ? 'The time played is not a date.' : undefined;
}

export function whyRefused({ pack, sides }: Statement): string | undefined {
  return sides.map((side) => asFiled(pack, side)).find(isRefused)?.refused.detail;
}

/** The scores differ from those on record, which no dispute has challenged yet. */
export function opensDispute({ battle, pairing, scores }: Statement): boolean {
  const differs = ({ forceId, vp }: BattleSide): boolean =>
    vp !== undefined && vp !== Number(scores[pairing.indexOf(forceId)]);
  return battle?.status !== 'disputed' && battle?.forces.some(differs) === true;
}
