import { order, type Decider, type Deposit, type Occasion, type Order } from '@warledger/ledger';
import { isRefused, refuse, type Rulebooks } from '@warledger/rules';
import { commitDice, lapseSecrets, rollPurposes } from '../dice/dice.decider';
import { makeStatement, raiseDispute, withdrawDispute } from '../disputes/disputes.decider';
import { beginPlay, callOff, endPlay } from '../preparation/live-play.decider';
import { musterArmy, sealAgendas, setMission } from '../preparation/preparation.decider';
import { confirmResult, reachDeadline } from '../reports/confirmation.decider';
import { openBattle } from '../reports/opening.decider';
import { fileOwnSide, witnessRolls } from '../reports/reports.decider';
import { giveScores } from '../reports/scores.decider';
import { makeRuling } from '../rulings/rulings.decider';
import { moderateText, writeStory } from '../stories/stories.decider';
import { scoresOnly, type BattleInput } from './inputs';
import { evolve, evolveAll, noBattle, type Battle, type Decision, type Happening } from './state';

const CRUSADE_ONLY: readonly BattleInput['type'][] = [
  'FileSide',
  'MusterArmy',
  'SealAgendas',
  'CommitDice',
  'RollDice',
];

function decide(
  rulebooks: Rulebooks,
  battle: Battle,
  { type, data }: BattleInput,
  occasion: Occasion<Happening, BattleInput>,
): Decision {
  if (type === 'OpenBattle') {
    if (battle.battleId) return refuse('battle-conflict', 'This battle is on record already.');
    const opened = openBattle(rulebooks(data.rules), data, occasion);
    if (!data.seasonClosed || isRefused(opened)) return opened;
    const calledOff = callOff(evolveAll(battle, opened));
    return isRefused(calledOff) ? calledOff : [...opened, ...calledOff];
  }
  if (!battle.battleId) return refuse('battle-not-found', 'There is no such battle.');
  if (type === 'LapseSecrets') return lapseSecrets(battle);
  if (battle.matchedPlay && CRUSADE_ONLY.includes(type)) return scoresOnly();
  const pack = rulebooks(battle.rules);
  switch (type) {
    case 'FileSide':
      return fileOwnSide(pack, battle, data, occasion);
    case 'GiveScores':
      return giveScores(pack, battle, data, occasion.at);
    case 'WitnessRolls':
      return witnessRolls(battle, data, occasion);
    case 'ConfirmResult':
      return confirmResult(battle, data.by);
    case 'ReachDeadline':
      return reachDeadline(battle, data.dueAt);
    case 'MusterArmy':
      return musterArmy(pack, battle, data);
    case 'SealAgendas':
      return sealAgendas(battle, data);
    case 'SetMission':
      return setMission(pack, battle, data);
    case 'BeginPlay':
      return beginPlay(battle, data, occasion.at);
    case 'EndPlay':
      return endPlay(battle);
    case 'CallOff':
      return callOff(battle);
    case 'CommitDice':
      return commitDice(battle, data);
    case 'RollDice':
      return rollPurposes(pack, battle, data);
    case 'OpenDispute':
      return raiseDispute(pack, battle, data);
    case 'MakeStatement':
      return makeStatement(battle, data);
    case 'WithdrawDispute':
      return withdrawDispute(battle, data.by);
    case 'MakeRuling':
      return makeRuling(pack, battle, data, occasion);
    case 'WriteStory':
      return writeStory(battle, data);
    case 'ModerateText':
      return moderateText(battle, data);
  }
}

/** One stream for each battle, played under the rules that applied when it was opened. */
export const battleDecider: Decider<Rulebooks, Battle, BattleInput, Happening> = {
  kind: 'battle',
  initial: noBattle,
  decide,
  evolve,
  needsHistory: (_battle, { type }) => type === 'MakeRuling',
};

export function toBattle(rules: Rulebooks, id: string, input: BattleInput, deposits?: readonly Deposit[]): Order {
  return order(battleDecider, { id, rules, input, deposits });
}
