import { checkRoll, crusade10e } from '@warledger/rules';
import { platform, report, table, typesOf, useLeagues } from './support';

const { league } = useLeagues();

async function atTheTable(more: object = {}, houseRules?: object) {
  const made = await league();
  const { path, organiser, ana, open, planned, scores } = made;
  if (houseRules) await organiser.put(`${path}/house-rules`, houseRules);
  const { at, battleId } = await open(ana, planned(more));
  const commit = async (where = at): Promise<string> => (await ana.post(`${where}/dice/commitments`)).commitment;
  const roll = async (...purposes: object[]) =>
    (await ana.post(`${at}/dice/rolls`, { commitment: await commit(), nonce: 'my own words', purposes })).rolls;
  const side = (details: object) => ({ report: report(made.a, details), scores: scores(60, 55) });
  return { ...made, at, battleId, commit, roll, side };
}

describe('platform dice', () => {
  it('are fixed by a prior commitment and the nonce, for several purposes at once, and land in the report', async () => {
    const { ana, a, at, commit, roll, side, card } = await atTheTable({
      mission: 'planetary-evacuation',
      size: 'onslaught',
    });
    const commitment = await commit();
    expect(await commit()).toBe(commitment);
    const agenda = 'recover-mission-archives';

    const rolls = await roll(
      { for: 'out-of-action', unitId: a.squad },
      { for: 'scar', unitId: a.squad },
      { for: 'agenda', agenda, unitId: a.captain },
      { for: 'victor-bonus' },
    );

    expect(rolls.map(checkRoll)).toEqual([true, true, true, true]);
    for (const proof of rolls) expect(proof).toMatchObject({ commitment, nonce: 'my own words' });
    expect(await commit()).not.toBe(commitment);
    const [test, scar, search, bonus] = rolls.map(({ dice }) => platform(dice[0]));
    const failed = test.value === 1;
    await ana.post(
      `${at}/sides`,
      side({
        squad: { outOfAction: test, ...(failed && { scarDice: [scar] }) },
        agendas: [{ id: agenda, achievements: [{ unitId: a.captain, dice: [search] }] }],
        victorBonus: { die: bonus },
      }),
    );
    expect((await card(a, a.squad)).scars).toEqual(failed ? [crusade10e.scars[scar.value - 1].name] : []);
    expect((await card(a, a.captain)).xp).toBe(1 + [0, 0, 0, 1, 1, 2][search.value - 1]);
  });

  it('roll a purpose once, whatever is retried, and keep an unspent seed secret', async () => {
    const { ana, ben, a, at, commit, roll } = await atTheTable();
    const purposes = [{ for: 'out-of-action', unitId: a.squad }];
    const body = { commitment: await commit(), nonce: 'first', purposes };
    const send = () => ana.send('post', `${at}/dice/rolls`, body, { 'idempotency-key': 'roll' });
    expect(await ben.refused('post', `${at}/dice/rolls`, { ...body, forceId: a.forceId })).toMatchObject({
      status: 403,
    });

    const [first, second] = await Promise.all([send(), send()]);

    expect(second.body).toEqual(first.body);
    expect(await roll(...purposes)).toEqual(first.body.rolls);
    const { rolls, commitment } = (await ana.get(at)).forces[0];
    expect(rolls).toEqual(first.body.rolls);
    expect(commitment).toBe(await commit());
    const spent = { ...body, purposes: [{ for: 'out-of-action', unitId: a.captain }] };
    expect(await ana.refused('post', `${at}/dice/rolls`, spent)).toMatchObject({ code: 'commitment-conflict' });
  });

  it('must be used by the report as they fell', async () => {
    const { ana, a, at, roll, side } = await atTheTable();
    const [{ dice }] = await roll({ for: 'out-of-action', unitId: a.squad });
    const dodges = [
      side({}),
      side({ squad: { outOfAction: table(6) } }),
      side({ squad: { outOfAction: platform(dice[0] === 6 ? 5 : 6) } }),
      { ...side({}), report: { units: [{ unitId: a.captain }] } },
    ];
    for (const dodge of dodges) {
      expect(await ana.refused('post', `${at}/sides`, dodge)).toMatchObject({ code: 'roll-not-used' });
    }
  });

  it('cannot be left behind by abandoning the battle, unless an organiser voids it', async () => {
    const { ana, ben, battles, a, b, at, battleId, roll, commit, open, planned, played, claim, rule } =
      await atTheTable();
    const purposes = [{ for: 'out-of-action', unitId: a.squad }];
    await roll(...purposes);
    const other = await open(ana, planned());
    const again = { commitment: await commit(other.at), nonce: 'again', purposes };
    const owed = { code: 'rolls-owed-conflict' };

    expect(await ana.refused('post', `${at}/cancellation`)).toMatchObject({ code: 'rolled-conflict' });
    expect(await ana.refused('post', `${other.at}/dice/rolls`, again)).toMatchObject(owed);
    expect(await ana.refused('post', battles, played([60, 55], [report(a)]))).toMatchObject(owed);
    await open(ben, played([60, 55], [undefined, report(b)]));

    await rule({ battleId, verdict: 'voided' });
    expect((await ana.get((await claim()).at)).status).toBe('awaiting-confirmation');
  });

  it('are refused for what no report could use', async () => {
    const { a, b, roll } = await atTheTable();
    const cases: [object, string][] = [
      [{ for: 'out-of-action' }, 'unit-needed'],
      [{ for: 'scar', unitId: b.squad }, 'unknown-unit'],
      [{ for: 'agenda', agenda: 'headhunters', unitId: a.squad }, 'roll-not-needed'],
      [{ for: 'agenda', agenda: 'recover-mission-archives', unitId: a.squad, time: 2 }, 'roll-out-of-turn'],
      [{ for: 'victor-bonus' }, 'roll-not-needed'],
      [{ for: 'victor-reroll' }, 'roll-out-of-turn'],
    ];
    for (const [purpose, code] of cases) await expect(roll(purpose)).rejects.toThrow(code);
  });

  it('roll the mission once for both players', async () => {
    const { ben, at, roll } = await atTheTable();
    const [proof] = await roll({ for: 'mission' });

    const [first, second] = proof.dice;
    const missions = crusade10e.missions.filter(({ table }) => table === (first <= 3 ? 'A' : 'B'));
    expect((await ben.get(at)).mission).toBe(missions[second - 1].id);
    const { commitment } = await ben.post(`${at}/dice/commitments`);
    const his = await ben.post(`${at}/dice/rolls`, { commitment, nonce: 'his', purposes: [{ for: 'mission' }] });
    expect(his.rolls).toEqual([proof]);
  });

  it('give two scars to keep one of, where the league says so', async () => {
    const houseRules = { policies: { scarSelection: 'roll-two-keep-one' } };
    const { ana, a, at, roll, side, card } = await atTheTable({}, houseRules);
    const [{ dice }] = await roll({ for: 'scar', unitId: a.squad });
    expect(new Set(dice).size).toBe(2);
    const scar = crusade10e.scars[dice.at(-1) - 1].name;

    await ana.post(`${at}/sides`, side({ squad: { outOfAction: table(1), scarDice: dice.map(platform), scar } }));

    expect((await card(a, a.squad)).scars).toEqual([scar]);
  });
});

describe('a league whose rolls are witnessed by the opponent', () => {
  const witnessed = { policies: { witnessedRolls: true } };
  const casualty = { squad: { outOfAction: table(4) } };

  it('files a report with table dice only once the opponent has vouched for that very report', async () => {
    const { ana, ben, cleo, a, b, at, side, card } = await atTheTable({}, witnessed);
    const named = side({ ...casualty, witnessedBy: b.memberId });
    expect(await ana.refused('post', `${at}/sides`, named)).toMatchObject({ status: 400 });
    const submit = async () => {
      await ana.post(`${at}/sides`, side(casualty));
      return { reportId: (await ben.get(at)).forces[0].unwitnessed.reportId };
    };

    const [replaced, latest] = [await submit(), await submit()];

    expect(await card(a, a.squad)).toMatchObject({ xp: 0 });
    expect((await ben.get(at)).forces[1].waitingTo).toContain('witness');
    expect(await ana.refused('post', `${at}/attestations`, latest)).toMatchObject({ code: 'witness-forbidden' });
    expect(await cleo.refused('post', `${at}/attestations`, latest)).toMatchObject({ status: 403 });
    expect(await ben.refused('post', `${at}/attestations`, replaced)).toMatchObject({ code: 'report-not-found' });
    expect(typesOf(await ben.post(`${at}/attestations`, latest))).toEqual(['RollsWitnessed', 'SideFiled']);
    expect(await card(a, a.squad)).toMatchObject({ xp: 1 });
    expect((await ana.get(at)).forces[0].side.witnessedBy).toBe(b.memberId);
  });

  it("needs no witness for the platform's dice, or for a side that an organiser files", async () => {
    const { ana, a, at, roll, side, conclude, cards } = await atTheTable(
      {},
      { ...witnessed, outOfAction: { passOn: 1 } },
    );
    const [{ dice }] = await roll({ for: 'out-of-action', unitId: a.squad });

    await ana.post(`${at}/sides`, side({ squad: { outOfAction: platform(dice[0]) } }));
    await conclude(casualty);

    expect(await cards(a)).toMatchObject({ battles: 2 });
  });

  it('leaves a battle opened before the change under its old rules', async () => {
    const { path, organiser, ana, at, side } = await atTheTable();
    await organiser.put(`${path}/house-rules`, witnessed);
    expect(typesOf(await ana.post(`${at}/sides`, side(casualty)))).toContain('SideFiled');
  });
});
