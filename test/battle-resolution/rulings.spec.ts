import { crusade10e } from '@warledger/rules';
import { report, table, useLeagues } from './support';

const { league } = useLeagues();
const trait = crusade10e.traitTables.find(({ name }) => /infantry/i.test(name))!.traits[0].name;

/** Ana's win takes her squad to Blooded and her RP to 6. She picks an honour and spends all six. */
async function spentWinnings() {
  const made = await league();
  const { path, ana, a, conclude } = made;
  const battle = await conclude({ squad: { kills: 6 }, marked: [a.squad] });
  let last = await ana.post(`${path}/cards/${a.forceId}/honours`, { unitId: a.squad, trait });
  for (let bought = 0; bought < 6; bought++) {
    last = await ana.post(`${path}/cards/${a.forceId}/requisitions`, { requisition: 'increase-supply-limit' });
  }
  return { ...made, ...battle, last };
}

describe('voiding a battle whose rewards were used', () => {
  it('previews both dependants, then leaves the force as if it had never fought', async () => {
    const { a, battleId, preview, rule, cards, card, standing } = await spentWinnings();

    const { forces, standings } = await preview({ battleId, verdict: 'voided' });

    expect(forces[0].dependants).toMatchObject([
      { kind: 'honour', outcome: 'revoked' },
      { kind: 'requisition', outcome: 'revoked' },
    ]);
    expect(standings.find(({ forceId }) => forceId === a.forceId)).toMatchObject({
      before: { wins: 1 },
      after: { wins: 0 },
    });
    expect(await cards(a)).toMatchObject({ battles: 1, supplyLimit: 2200 });

    await rule({ battleId, verdict: 'voided' });

    expect(await cards(a)).toMatchObject({ rp: 0, supplyLimit: 2000, battles: 0, victories: 0 });
    expect(await card(a, a.squad)).toMatchObject({ xp: 0, honours: [] });
    expect(await standing(a)).toMatchObject({ played: 0, elo: 1500 });
  });

  it('keeps the old state readable', async () => {
    const { ana, a, at, battleId, last, rule, cards } = await spentWinnings();
    await rule({ battleId, verdict: 'voided' });

    const moment = `?at=${encodeURIComponent(last.events.at(-1).id)}`;
    expect(await cards(a, moment)).toMatchObject({ supplyLimit: 2200, victories: 1 });
    expect(await ana.get(at + moment)).toMatchObject({ status: 'confirmed', rulings: [] });
  });

  it('lets a dependant stand, and shows the debt', async () => {
    const { a, battleId, last, preview, rule, cards } = await spentWinnings();
    const ruling = { battleId, verdict: 'voided', letStand: [last.id] };

    expect((await preview(ruling)).forces[0].rpDebt).toBe(1);
    await rule(ruling);

    expect(await cards(a)).toMatchObject({ rp: -1, supplyLimit: 2200 });
  });
});

describe('an amendment', () => {
  it('of 60-55 to 55-60 changes the winner, rewards, standings and later Elo, and keeps actor and reason', async () => {
    const { path, organiser, ben, a, b, open, played, conclude, scores, rule, cards, standing } = await league();
    const first = await open(organiser, played([60, 55], [report(a), report(b)], { mission: 'kicking-the-nest' }));
    await conclude();
    expect(await cards(a)).toMatchObject({ rp: 8, victories: 2 });

    await rule({
      battleId: first.battleId,
      verdict: 'amended',
      scores: scores(55, 60),
      reason: 'Typed the wrong way round',
    });

    expect(await cards(a)).toMatchObject({ rp: 7, victories: 1 });
    expect(await cards(b)).toMatchObject({ rp: 8, victories: 1 });
    const row = await standing(a);
    expect(row).toMatchObject({ wins: 1, losses: 1, vp: 115 });
    expect(row.elo).toBeCloseTo(1484 + 32 * (1 - 1 / (1 + 10 ** (32 / 400))), 6);
    const { memberId } = (await organiser.get(`${path}/members`)).members.find(({ role }) => role === 'owner');
    expect((await ben.get(first.at)).rulings).toMatchObject([
      { verdict: 'amended', reason: 'Typed the wrong way round', memberId, ownGame: false },
    ]);
  });

  it('takes units as they were then, even one that was left out, scarred later and since removed', async () => {
    const { path, ana, a, addUnit, conclude, grant, rule } = await league();
    const forgotten = await addUnit(ana, a.forceId, 'Forgotten');
    const battle = await conclude();
    await grant(a, { unitId: forgotten, scar: 'Fatigued' });
    await grant(a, { unitId: a.squad, scar: 'Disgraced' });
    await ana.delete(`${path}/forces/${a.forceId}/units/${forgotten}`);
    const units = [...report(a).units, { unitId: forgotten, kills: 1 }];

    await rule({
      battleId: battle.battleId,
      verdict: 'amended',
      sides: [{ forceId: a.forceId, report: { units, marked: [a.squad] } }],
    });

    const { side } = (await ana.get(battle.at)).forces[0];
    expect(side).toMatchObject({
      points: 300,
      warnings: [],
      units: [{}, { scars: [] }, { name: 'Forgotten', scars: [] }],
    });
  });

  it('turns a broken rule into a warning', async () => {
    const { a, conclude, preview } = await league();
    const { battleId } = await conclude();
    const sides = [{ forceId: a.forceId, report: { units: [{ unitId: a.squad }] } }];

    const { ruling } = await preview({ battleId, verdict: 'amended', sides });

    expect(ruling.sides[0].side.warnings).toEqual([expect.stringContaining('needs a CHARACTER')]);
  });
});

describe('a disputed result', () => {
  it.each([
    ['upheld', undefined, 'confirmed', { wins: 1, losses: 0, vp: 60 }],
    ['amended', [55, 60], 'confirmed', { wins: 0, losses: 1, vp: 55 }],
    ['voided', undefined, 'voided', { played: 0, vp: 0 }],
  ])('gives the right table when it is %s, and leaves the queue', async (verdict, vp, status, row) => {
    const { path, organiser, ben, a, b, claim, scores, rule, standing } = await league();
    const { at, battleId } = await claim();
    await ben.post(`${at}/sides`, { report: report(b), scores: scores(55, 60) });

    await rule({ battleId, verdict, scores: vp && scores(vp[0], vp[1]) });

    expect(await standing(a)).toMatchObject(row);
    expect(await ben.get(at)).toMatchObject({ status, disputes: [{ status: 'ruled' }] });
    expect((await organiser.get(`${path}/disputes`)).disputes).toEqual([]);
  });
});

describe('rulings stack', () => {
  it('so that reversing one leaves the others in force, and a reversal can be reversed', async () => {
    const { ana, a, conclude, scores, rule, card, standing } = await league();
    const { at, battleId } = await conclude();
    const sides = [{ forceId: a.forceId, report: report(a, { squad: { outOfAction: table(1), scar: 'Fatigued' } }) }];
    const reverse = ({ id }) => rule({ battleId, verdict: 'reversed', reverses: id });
    const scarred = await rule({ battleId, verdict: 'amended', sides });
    await rule({ battleId, verdict: 'amended', scores: scores(10, 20) });
    await reverse(await rule({ battleId, verdict: 'voided' }));
    expect(await card(a, a.squad)).toMatchObject({ scars: ['Fatigued'] });

    const healed = await reverse(scarred);
    expect(await card(a, a.squad)).toMatchObject({ xp: 1, scars: [] });
    expect(await standing(a)).toMatchObject({ losses: 1, vp: 10 });
    await expect(reverse(scarred)).rejects.toThrow('reversed-conflict');

    await reverse(healed);
    expect(await card(a, a.squad)).toMatchObject({ scars: ['Fatigued'] });
    expect((await ana.get(at)).rulings.map(({ inForce }) => inForce)).toEqual([true, true, false, true, false, true]);
  });

  it('and a reversal hands an unconfirmed result back to the opponent or the queue', async () => {
    const { ben, b, a, claim, rule, standing } = await league();
    const { at, battleId } = await claim();
    const first = await ben.get(at);

    const voided = await rule({ battleId, verdict: 'voided' });
    expect(await ben.refused('post', `${at}/sides`, { report: report(b) })).toMatchObject({ code: 'voided-conflict' });
    await rule({ battleId, verdict: 'reversed', reverses: voided.id });
    const again = await ben.get(at);
    expect(again.status).toBe('awaiting-confirmation');
    expect(again.confirmsAt > first.confirmsAt).toBe(true);

    await ben.post(`${at}/dispute`, { statement: 'I won.' });
    await rule({ battleId, verdict: 'reversed', reverses: (await rule({ battleId, verdict: 'upheld' })).id });
    expect((await ben.get(at)).status).toBe('disputed');
    expect(await standing(a)).toMatchObject({ played: 0 });
  });
});

describe('making a ruling', () => {
  it('needs an organiser, a reason and the token of this very ruling', async () => {
    const { path, organiser, ana, conclude, preview } = await league();
    const { at, battleId } = await conclude();
    const ruling = { battleId, verdict: 'voided', reason: 'Never played' };
    const { token } = await preview(ruling);
    const attempt = (user, body: object) => user.refused('post', `${path}/rulings`, body);

    expect(await ana.refused('post', `${path}/rulings/preview`, ruling)).toMatchObject({ status: 403 });
    expect(await attempt(ana, { ...ruling, token })).toMatchObject({ status: 403 });
    expect(await attempt(organiser, ruling)).toMatchObject({ status: 400, errors: [{ field: 'token' }] });
    expect(await attempt(organiser, { ...ruling, token, reason: undefined })).toMatchObject({
      errors: [{ field: 'reason' }],
    });
    expect(await attempt(organiser, { ...ruling, token, verdict: 'upheld' })).toMatchObject({ status: 409 });
    expect(await attempt(organiser, { ...ruling, token, verdict: 'amended' })).toMatchObject({ code: 'bad-ruling' });
    expect((await ana.get(at)).rulings).toEqual([]);
  });

  it('is refused once a force or the battle has moved since the preview', async () => {
    const { path, organiser, ana, ben, a, conclude, preview } = await league();
    const { at, battleId } = await conclude();
    const ruling = { battleId, verdict: 'voided', reason: 'Never played' };
    const moves = [
      () => ana.post(`${path}/cards/${a.forceId}/requisitions`, { requisition: 'increase-supply-limit' }),
      () => ben.post(`${at}/dispute`, { statement: 'Wait.' }),
    ];
    for (const move of moves) {
      const { token } = await preview(ruling);
      await move();
      const problem = await organiser.refused('post', `${path}/rulings`, { ...ruling, token });
      expect(problem).toMatchObject({ status: 409, code: 'stale-preview-conflict' });
    }
  });

  it('gives a retry its first answer, and waits for the consequences when asked to', async () => {
    const { path, organiser, ana, a, conclude, preview, scores } = await league();
    for (const terms of [{ verdict: 'voided' }, { verdict: 'amended', scores: scores(1, 2) }]) {
      const { at, battleId } = await conclude();
      const ruling = { battleId, reason: 'Checked the sheet', ...terms };
      const body = { ...ruling, token: (await preview(ruling)).token };
      const send = () =>
        organiser.send('post', `${path}/rulings`, body, { 'idempotency-key': battleId, prefer: 'wait=30' });

      const first = await send();
      expect([first.status, first.headers['preference-applied']]).toEqual([201, 'wait=30']);
      expect(await ana.get(`${path}/cards/${a.forceId}`)).toMatchObject({ victories: 0 });
      expect((await send()).body).toEqual(first.body);
      expect(await organiser.refused('post', `${path}/rulings`, body)).toMatchObject({ status: 409 });
      expect((await ana.get(at)).rulings).toHaveLength(1);
    }
  });

  it("marks a ruling on the organiser's own game", async () => {
    const { organiser, ana, a, open, startForce, rule } = await league();
    const own = await startForce(organiser, 'Umpire Guard');
    const forces = [
      { forceId: a.forceId, vp: 70, report: report(a) },
      { forceId: own.forceId, vp: 20 },
    ];
    const { at, battleId } = await open(ana, { size: 'incursion', forces });

    await rule({ battleId, verdict: 'voided' });

    expect((await ana.get(at)).rulings).toMatchObject([{ ownGame: true }]);
  });
});
