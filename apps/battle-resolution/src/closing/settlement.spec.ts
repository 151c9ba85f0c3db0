import { crusade10e, standardRules } from '@warledger/rules';
import { battleDecider } from '../battle/battle.decider';
import { evolveAll, noBattle } from '../battle/state';
import { settle } from './settlement';

function agreed(more: object) {
  const data = {
    ...{ battleId: 'battle', seasonId: 'season', rules: standardRules, size: 'incursion', skirmish: false },
    forces: [{ forceId: 'reds' }, { forceId: 'blues' }],
    filings: [],
    by: { organiser: false, forceIds: [] },
    policy: { confirmationHours: 72, holdRewards: false },
    ...more,
  };
  const occasion = { at: '2026-03-14T12:00:00.000Z', actor: { accountId: null }, position: 1, history: [] };
  const events: any = battleDecider.decide(() => crusade10e, noBattle, { type: 'OpenBattle', data }, occasion);
  return [events, settle(evolveAll(noBattle, events))].map((each) => each.map(({ type }: any) => type));
}

it('calls off an agreed battle once, whether it opens before its season closes or after', () => {
  expect(agreed({})).toEqual([['BattleOpened'], ['BattleCalledOff']]);
  expect(agreed({ seasonClosed: true })).toEqual([['BattleOpened', 'BattleCalledOff'], []]);
});
