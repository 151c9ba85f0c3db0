import {
  findEntry,
  findMission,
  isRefused,
  refuse,
  unknownSize,
  type CrusadePack,
  type Refused,
} from '@warledger/rules';
import { teamsOf } from '@warledger/rules/teams';
import { scoresOnly, type Inputs } from '../battle/inputs';
import { evolveAll, noBattle, type Decision, type Happening } from '../battle/state';
import { freeze } from './freezing';
import { inOrder, submit, type Moment } from './reports.decider';
import { readScores } from './results';
import { stateResult } from './scores.decider';

type Opening = Inputs['OpenBattle'];

function entriesOf({ forces, guests = [] }: Opening): Opening['forces'] {
  return [...forces, ...guests.map(({ guestId, team, vp, won }) => ({ forceId: guestId, team, vp, won }))];
}

function checkShape(input: Opening): Refused | undefined {
  const { forces, filings, by } = input;
  if (new Set(forces.map(({ forceId }) => forceId)).size < forces.length) {
    return refuse('bad-forces', 'A force can be named only once in a battle.');
  }
  if (teamsOf(entriesOf(input)).length < 2) return refuse('bad-forces', 'A battle needs at least two opposing sides.');
  if (!by.organiser && teamsOf(forces.filter(({ forceId }) => by.forceIds.includes(forceId))).length > 1) {
    return refuse('own-opponent', 'You have forces on opposing sides, so only an organiser can record this battle.');
  }
  return input.matchedPlay && filings.length > 0 ? scoresOnly() : undefined;
}

function opening(pack: CrusadePack, input: Opening): Happening | Refused {
  const { battleId, seasonId, rules, skirmish, matchedPlay, policy } = input;
  const size = findEntry(pack.battleSizes, input.size)?.id;
  if (!size) return unknownSize(pack, input.size);
  const mission = input.mission === undefined ? undefined : findMission(pack, input.mission);
  if (isRefused(mission)) return mission;
  const forces = input.forces.map(({ forceId, team }) => ({ forceId, team }));
  const guests = input.guests?.map(({ vp, won, ...guest }) => guest);
  const unranked = guests && !policy.countGuestBattles ? true : undefined;
  return {
    type: 'BattleOpened',
    data: { battleId, seasonId, forces, guests, size, mission: mission?.id, skirmish, matchedPlay, unranked, rules },
  };
}

export function openBattle(pack: CrusadePack, input: Opening, moment: Moment): Decision {
  const { forces, filings, by } = input;
  const opened = checkShape(input) ?? opening(pack, input);
  if (isRefused(opened)) return opened;

  const entries = entriesOf(input);
  if (entries.some(({ vp, won }) => won && vp === undefined)) {
    return refuse('bad-scores', 'A side that is named as a winner needs its score too.');
  }
  const stated = entries.flatMap(({ forceId, vp, won }) => (vp === undefined ? [] : { forceId, vp, won }));
  if (stated.length === 0 && filings.length === 0 && input.playedAt === undefined) return [opened];
  const battle = evolveAll(noBattle, [opened]);
  const scores = readScores(pack, battle, stated);
  if (isRefused(scores)) return scores;
  const frozen = freeze(pack, battle, filings);
  if (isRefused(frozen)) return frozen;
  const claimant = filings.length === forces.length ? undefined : (filings[0]?.forceId ?? by.forceIds[0]);
  const outcome = stateResult(battle, claimant, scores, input, moment.at);
  if (isRefused(outcome)) return outcome;
  const sides = frozen.flatMap((each) => submit(pack, evolveAll(battle, outcome), each, input, moment));
  return [opened, ...inOrder(sides, outcome)];
}
