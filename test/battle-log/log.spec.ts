import { checkRoll } from '@warledger/rules';
import { useLeagues, typesOf, type Force } from '../battle-resolution/support';

const { warledger, league } = useLeagues();

const blade = { name: 'Blade', kind: 'melee', attacks: 2, skill: 3, strength: 4, ap: 0, damage: 1 };
const unit = (key: string, models: number, wounds: number, more: object = {}) => ({
  ...{ key, name: key, leadership: 6, groups: [{ models, wounds, toughness: 4, save: 3 }], weapons: [blade] },
  ...more,
});

let l: Awaited<ReturnType<typeof league>>;
beforeAll(async () => {
  l = await league();
});

async function begin(armies: [object[], object[]]) {
  const { at, battleId } = await l.open(l.ana, l.planned());
  const log = `${at}/log`;
  const act = ({ player }: Force, action: object, more: object = {}) =>
    player.post(`${log}/entries`, { action, ...more });
  const show = async (query = '') => (await l.ana.get(`${log}${query}`)).log;
  const refused = async (user: Force['player'], path: string, body: object) => {
    const { status, body: problem } = await user.send('post', `${log}${path}`, body);
    return [status, problem.code, problem.detail];
  };
  expect(await show()).toBeUndefined();
  await l.ana.post(log, { pack: 'core-10e' });
  await act(l.a, { type: 'field', units: armies[0] });
  await act(l.b, { type: 'field', units: armies[1] });
  await act(l.a, { type: 'first-turn', first: l.a.forceId });
  const phases = async (count: number) => {
    for (let phase = 0; phase < count; phase++) await act(l.a, { type: 'next-phase' });
  };
  return { battleId, log, act, show, refused, phases };
}

it('referees a fight, with cards, checkable dice, an undo, a correction and a replay', async () => {
  const { a, b, ana, ben, cleo, organiser } = l;
  const honour = { weapon: 'Blade', modifications: ['Brutal', 'Master-worked'] };
  await l.grant(a, { unitId: a.captain, honourDue: true });
  await ana.post(`${l.path}/cards/${a.forceId}/honours`, { unitId: a.captain, ...honour });
  const { battleId, log, act, show, refused, phases } = await begin([
    [unit('Captain', 1, 5, { unitId: a.captain })],
    [unit('Squad', 1, 2, { unitId: b.squad }), unit('Horde', 10, 1)],
  ]);
  await phases(1);
  const strike = { type: 'attack', unit: 'Captain', target: 'Squad', weapons: [{ weapon: 'Blade' }] };
  expect(await refused(ana, '/entries', { action: strike })).toEqual([
    422,
    'wrong-phase',
    'Shooting is for your Shooting phase, and this is the Command phase of Ashen Host.',
  ]);
  expect((await refused(ana, '/entries', { action: { ...strike, weapons: [{}] } }))[2]).toContain(
    'action.weapons[0].weapon is missing',
  );
  expect((await refused(ana, '/entries', { action: { type: 'fly' } }))[2]).toContain('action.type must be "field" or');
  expect((await refused(cleo, '/entries', { action: strike }))[0]).toBe(403);
  expect((await refused(ben, '/entries', { action: strike, forceId: a.forceId }))[0]).toBe(403);
  expect((await warledger.stranger().send('post', `${log}/undo`, {})).status).toBe(401);

  await phases(4);
  const before = await show();
  await act(a, strike);
  await act(a, { type: 'throw', dice: [3, 1] });
  // Brutal makes it Strength 5, so a 3 wounds; Master-worked makes it Damage 2.
  await act(a, { type: 'throw', dice: [3] });
  expect((await refused(ana, '/entries', { action: { type: 'throw', dice: [1] } }))[1]).toBe('not-your-dice');
  await act(b, { type: 'throw', dice: [2] });
  const killed = await act(b, { type: 'accept' });
  expect(typesOf(killed)).toEqual(['PlayLogged', 'CasualtyLogged']);
  const after = await show();
  expect(after.players.map(({ report }: any) => report)).toMatchObject([
    [{ unitId: a.captain, kills: 1, meleeKills: 1, destroyed: false }],
    [{ unitId: b.squad, kills: 0, destroyed: true }],
  ]);
  const traced = async () => (await ben.get(`${log}/entries/${after.entries}`)).rolls[0].trace;
  expect((await traced())[1]).toMatchObject({ kind: 'hit', source: 'Blade (Brutal, Master-worked)', total: 1 });
  const [moment] = (await ana.get(`${l.path}/timeline?battle=${battleId}&limit=1`)).entries;
  expect(JSON.stringify(moment)).toContain('Squad fell to Captain.');

  const from = before.entries + 1;
  await ana.post(`${log}/undo`, { from });
  expect((await refused(ana, '/undo/consent', { from }))[1]).toBe('undo-forbidden');
  expect(typesOf(await ben.post(`${log}/undo/consent`, { from }))).toEqual(['PlayUndone', 'CasualtyWithdrawn']);
  expect(await show()).toEqual({ ...before, entries: after.entries });
  expect(await show(`?at=${moment.number}`)).toEqual(after);
  expect((await traced())[1]).toMatchObject({ kind: 'hit', total: 1 });

  await act(a, { type: 'dice', expression: '20D6' });
  const { commitment } = await ana.post(`${log}/commitments`);
  const platform = { commitment, nonce: 'mine' };
  await act(a, { type: 'roll' }, { platform });
  const { proof, rolls } = await ben.get(`${log}/entries/${after.entries + 2}`);
  expect([proof.commitment, proof.nonce, checkRoll(proof)]).toEqual([before.commitment, 'mine', true]);
  expect(rolls[0].trace[0].rolls[0].dice).toEqual(proof.dice);
  await act(a, { type: 'dice', expression: 'D3' });
  expect((await refused(ana, '/entries', { action: { type: 'roll' }, platform }))[1]).toBe('commitment-conflict');

  const rewind = { from: after.entries + 3, reason: 'Rolled by mistake' };
  expect((await refused(ana, '/rewind', rewind))[0]).toBe(403);
  await organiser.post(`${log}/rewind`, rewind);
  const action = { type: 'correct', reason: 'A refund was missed', cp: 4 };
  expect((await refused(ben, '/entries', { action }))[0]).toBe(403);
  await organiser.post(`${log}/entries`, { forceId: b.forceId, action });
  expect((await show()).players).toMatchObject([{ cp: 1 }, { cp: 4 }]);
  const { entries, next } = await ben.get(`${log}/entries?limit=2`);
  expect([entries.map(({ undone }: any) => undone), next]).toEqual([[undefined, true], after.entries + 3]);
  expect((await ana.get(`${l.battles}/${battleId}`)).status).toBe('planned');
});

it('rolls an attack at the limit in bounded entries, and refuses one past it', async () => {
  const storm = { ...blade, count: 100, attacks: 10, damage: 'D6', abilities: { sustainedHits: 2, twinLinked: true } };
  const groups = [{ models: 100, wounds: 10, toughness: 4, save: 6, feelNoPain: 2 }];
  const { log, act, show, refused, phases } = await begin([
    [unit('Swarm', 100, 1, { weapons: [storm, { ...blade, name: 'Claw' }] })],
    [unit('Wall', 1, 1, { groups })],
  ]);
  await phases(5);
  const attack = { type: 'attack', unit: 'Swarm', target: 'Wall', modifiers: { criticalHitOn: 2 } };
  const over = { ...attack, weapons: [{ weapon: 'Blade' }, { weapon: 'Claw' }] };
  expect((await refused(l.ana, '/entries', { action: over }))[1]).toBe('over-limit');
  await act(l.a, { ...attack, weapons: [{ weapon: 'Blade' }] });
  let now = await show();
  while (now.roll?.need) {
    await act(l.a, { type: 'roll', all: true }, { platform: { commitment: now.commitment, nonce: 'n' } });
    now = await show();
    expect((await l.ana.get(`${log}/entries/${now.entries}`)).proof.dice.length).toBeLessThanOrEqual(10_000);
  }
  if (now.roll) await act(l.b, { type: 'accept' });
  expect((await show()).units[1].modelsLeft).toBeLessThan(100);
});

it('starts a side with CP of its own', async () => {
  const log = `${(await l.open(l.ana, l.planned())).at}/log`;
  const [terms, own] = [
    { pack: 'core-9e', startingCp: 6 },
    { forceId: l.b.forceId, startingCp: 4 },
  ];
  expect((await l.ana.refused('post', log, { ...terms, forces: [own, own] })).code).toBe('not-in-battle');
  await l.ana.post(log, { ...terms, forces: [own] });
  expect((await l.ana.get(log)).log.players).toMatchObject([{ cp: 6 }, { forceId: l.b.forceId, cp: 4 }]);
});
