import { crusade10e, isRefused, newCard, standardRules } from '@warledger/rules';
import { battleDecider } from '../battle/battle.decider';
import { evolveAll, noBattle } from '../battle/state';

const terms = { by: { organiser: true, forceIds: [] }, policy: { confirmationHours: 72, holdRewards: false } };
const scores = (reds: number, blues: number) => [
  { forceId: 'reds', vp: reds },
  { forceId: 'blues', vp: blues },
];

function filing(forceId: string, did: object = {}, points = 100) {
  const lists = { factionKeywords: ['ORKS'], selectableKeywords: [], grantedKeywords: [], weapons: [], wargear: [] };
  const boss = newCard('boss', {
    name: 'Boss',
    datasheet: 'Warboss',
    points,
    models: 1,
    keywords: ['CHARACTER'],
    ...lists,
  });
  const force = { name: forceId, faction: 'ORKS', cards: [boss] };
  return { forceId, reportId: forceId, force, report: { units: [{ unitId: 'boss', ...did }] } };
}

/** A battle that Reds won 60-55. `rule` gives the ruling as made, or the code of its refusal. */
function concluded() {
  let battle = noBattle;
  const history: any[] = [];
  function send(type: string, data: object): any {
    const input: any = { type, data: { ...terms, ...data } };
    const position = history.length + 1;
    const occasion = { at: `2026-03-1${position}T12:00:00.000Z`, actor: { accountId: 'olive' }, position };
    const events = battleDecider.decide(() => crusade10e, battle, input, { ...occasion, history });
    if (isRefused(events)) return events.refused.code;
    history.push({ ...occasion, input, events });
    battle = evolveAll(battle, events);
    return events[0].data;
  }
  const opening = { battleId: 'battle', seasonId: 'season', rules: standardRules, size: 'incursion', skirmish: false };
  send('OpenBattle', { ...opening, forces: scores(60, 55), filings: [filing('reds', { kills: 1 }), filing('blues')] });
  const rule = (rulingId: string, verdict: string, more: object = {}) =>
    send('MakeRuling', { rulingId, verdict, reasonDigest: '', filings: [], letStand: [], ...more });
  return rule;
}

it('changes the winner, and keeps the sides and the time of play', () => {
  expect(concluded()('a', 'amended', { scores: scores(55, 60) })).toMatchObject({
    result: { playedAt: '2026-03-11T12:00:00.000Z', sides: [{ outcome: 'loss' }, { outcome: 'win' }] },
    sides: [{ side: { units: [{ kills: 1 }] } }, { forceId: 'blues' }],
  });
});

it('keeps the points that were frozen, whatever the unit costs now', () => {
  const { sides } = concluded()('a', 'amended', { filings: [filing('reds', { kills: 4 }, 2000)] });
  expect(sides[0].side).toMatchObject({
    points: 100,
    units: [{ kills: 4 }],
    warnings: [expect.stringContaining('4 kills')],
  });
});

it('voids a battle once, and an amendment brings it back with both sides', () => {
  const rule = concluded();
  expect(rule('a', 'voided')).toMatchObject({ voided: true, sides: [], result: undefined });
  expect(rule('b', 'voided')).toEqual(expect.stringContaining('void'));
  expect(rule('c', 'amended', { scores: scores(50, 50) })).toMatchObject({
    voided: false,
    sides: [{ forceId: 'reds' }, { forceId: 'blues' }],
    result: { sides: [{ outcome: 'draw' }, { outcome: 'draw' }] },
  });
});

it('reverses one ruling once, and leaves a later one in force', () => {
  const rule = concluded();
  rule('a', 'amended', { scores: scores(10, 90) });
  rule('b', 'amended', { filings: [filing('reds', { kills: 0 })] });
  expect(rule('c', 'reversed', { reverses: 'a' })).toMatchObject({
    result: { sides: [{ vp: 60 }, { vp: 55 }] },
    sides: [{ side: { units: [{ kills: 0 }] } }, {}],
  });
  expect(rule('d', 'reversed', { reverses: 'a' })).toBe('reversed-conflict');
});

it.each<[string, object, string]>([
  ['amended', {}, 'bad-ruling'],
  ['voided', { scores: scores(1, 2) }, 'bad-ruling'],
  ['amended', { filings: [filing('reds'), filing('reds')] }, 'bad-ruling'],
  ['amended', { scores: scores(101, 0) }, 'score-too-high'],
  ['reversed', { reverses: 'none' }, 'ruling-not-found'],
  ['voided', { previewedAt: 0 }, 'stale-preview-conflict'],
])('refuses a ruling that is %s, case %#', (verdict, more, code) => {
  expect(concluded()('a', verdict, more)).toBe(code);
});
