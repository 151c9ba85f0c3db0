import { eventually, useOwnWarledger } from '../support/warledger';
import { report, typesOf, useLeagues } from './support';

const warledger = useOwnWarledger();
const { league } = useLeagues(warledger);
const SECOND = 1 / 3600;

describe('a dispute', () => {
  it('opens when the sides file different scores, and joins the queue with both statements', async () => {
    const { path, organiser, ana, ben, cleo, a, b, claim, scores, card, standing } = await league();
    const { at, battleId } = await claim();

    const receipt = await ben.post(`${at}/sides`, { report: report(b), scores: scores(55, 60) });

    expect(typesOf(receipt)).toEqual(['SideFiled', 'DisputeOpened']);
    expect(await card(b, b.squad)).toMatchObject({ xp: 1 });
    expect(await standing(a)).toMatchObject({ played: 0 });
    expect(await ben.refused('post', `${at}/confirmation`)).toMatchObject({ code: 'disputed-conflict' });
    const queue = async () => (await organiser.get(`${path}/disputes`)).disputes;
    expect(await queue()).toMatchObject([
      { forceId: b.forceId, scores: scores(55, 60), answered: false, ownGame: false, battle: { battleId } },
    ]);
    expect((await ana.get(at)).forces[0].waitingTo).toEqual(['answer']);

    const stated = await ben.post(`${at}/statements`, { statement: 'I held the centre in round five.' });
    await ana.post(`${at}/statements`, { statement: 'It was contested.' });

    expect(JSON.stringify(stated)).not.toContain('centre');
    expect(await queue()).toMatchObject([{ answered: true }]);
    expect((await cleo.get(at)).disputes[0].statements).toMatchObject([
      { forceId: b.forceId, memberId: b.memberId, text: 'I held the centre in round five.' },
      { forceId: a.forceId, text: 'It was contested.' },
    ]);
    expect(await cleo.refused('post', `${at}/statements`, { statement: 'I saw it.' })).toMatchObject({ status: 403 });
    expect(await ana.refused('get', `${path}/disputes`)).toMatchObject({ status: 403 });
  });

  it('leaves a concluded result counting, and is withdrawn only by the side that opened it', async () => {
    const { path, organiser, ana, ben, a, conclude, standing } = await league();
    const [first, second] = [await conclude(), await conclude()];
    await ben.post(`${second.at}/dispute`, { statement: 'Her army was over the points.' });
    await ben.post(`${first.at}/dispute`, { statement: 'Here too.' });

    expect(await standing(a)).toMatchObject({ wins: 2 });
    const page = await organiser.get(`${path}/disputes?limit=1`);
    expect(page.disputes).toMatchObject([{ battle: { battleId: second.battleId } }]);
    const rest = await organiser.get(`${path}/disputes?after=${page.next}`);
    expect(rest.disputes).toMatchObject([{ battle: { battleId: first.battleId } }]);
    expect(await ana.refused('post', `${first.at}/dispute`, { statement: 'So was his.' })).toMatchObject({
      status: 409,
    });
    expect(await ana.refused('post', `${first.at}/dispute/withdrawal`)).toMatchObject({ status: 403 });
    expect(await ana.refused('post', `${first.at}/statements`, { statement: ' ' })).toMatchObject({ status: 400 });

    await ben.post(`${first.at}/dispute/withdrawal`);
    expect(await ben.get(first.at)).toMatchObject({ status: 'confirmed', disputes: [{ status: 'withdrawn' }] });
    expect((await organiser.get(`${path}/disputes`)).disputes).toHaveLength(1);
  });
});

describe('the deadline', () => {
  it('is 72 hours unless the league says otherwise', async () => {
    const { ana, claim } = await league();
    const { openedAt, confirmsAt } = await ana.get((await claim()).at);
    expect(Date.parse(confirmsAt) - Date.parse(openedAt)).toBe(72 * 3_600_000);
  });

  it('settles a result that one side filed alone, once and across a restart, and the other still files', async () => {
    const { id, ana, ben, a, b, claim, scores, card, standing } = await league({ confirmationHours: 2 * SECOND });
    const { at } = await claim();
    expect(await card(a, a.squad)).toMatchObject({ xp: 1 });

    await warledger.restart();
    await eventually(async () =>
      expect(await ana.get(at)).toMatchObject({ status: 'confirmed', confirmedBy: 'deadline' }),
    );
    await warledger.restart();
    await eventually(async () => expect(await standing(a)).toMatchObject({ played: 1, wins: 1 }));
    const late = await ben.post(`${at}/sides`, { report: report(b), scores: scores(60, 55) });

    expect(typesOf(late)).toEqual(['SideFiled']);
    expect(await card(b, b.squad)).toMatchObject({ xp: 1 });
    // The report, the deadline and the late side.
    expect(await warledger.host.services.get('battle-resolution')!.ledger.log.end(id)).toBe(3);
  });

  it('does not run while the result is disputed', async () => {
    const { ana, ben, claim } = await league({ confirmationHours: 3 * SECOND });
    // On a slow machine the deadline can beat the dispute, and another battle is needed.
    const at = await eventually(async () => {
      const { at } = await claim();
      await ben.post(`${at}/dispute`, { statement: 'We never played.' });
      expect((await ben.get(at)).confirmedBy).toBeUndefined();
      return at;
    });
    const later = await claim();

    await eventually(async () => expect((await ana.get(later.at)).status).toBe('confirmed'));
    expect((await ana.get(at)).forces[0].outcome).toBeUndefined();

    await ben.post(`${at}/dispute/withdrawal`);
    await eventually(async () => expect(await ana.get(at)).toMatchObject({ confirmedBy: 'deadline' }));
  });
});

describe('stories and statements', () => {
  it('lets both players edit the story, without overwriting each other unawares', async () => {
    const { ana, ben, cleo, claim } = await league();
    const { at } = await claim();

    await ana.put(`${at}/story`, { text: 'The <b>gate</b> fell.', replaces: 0 });
    expect(await ben.refused('put', `${at}/story`, { text: 'Mine.', replaces: 0 })).toMatchObject({ status: 409 });
    await ben.put(`${at}/story`, { text: 'The <b>gate</b> fell at dusk.', replaces: 1 });

    expect((await warledger.stranger().get(at)).story).toMatchObject({
      version: 2,
      text: 'The <b>gate</b> fell at dusk.',
    });
    expect(await cleo.refused('put', `${at}/story`, { text: 'Not mine.' })).toMatchObject({ status: 403 });
    expect(await ana.refused('put', `${at}/story`, { text: 'x'.repeat(20_001) })).toMatchObject({ status: 400 });
  });

  it('lets an organiser hide either, and show it again', async () => {
    const { organiser, ana, ben, claim } = await league();
    const { at } = await claim();
    await ana.put(`${at}/story`, { text: 'An insult.' });
    await ben.post(`${at}/dispute`, { statement: 'Another insult.' });
    const statement = `${at}/statements/${(await ana.get(at)).disputes[0].statements[0].statementId}`;
    expect(await ben.refused('put', `${at}/story/visibility`, { hidden: true })).toMatchObject({ status: 403 });
    expect(await ana.refused('put', `${statement}/visibility`, { hidden: true })).toMatchObject({ status: 403 });

    await organiser.put(`${at}/story/visibility`, { hidden: true });
    await organiser.put(`${statement}/visibility`, { hidden: true });

    const battle = await ana.get(at);
    expect(battle).toMatchObject({ story: { hidden: true }, disputes: [{ statements: [{ hidden: true }] }] });
    expect(JSON.stringify(battle)).not.toContain('insult');
    await organiser.put(`${statement}/visibility`, { hidden: false });
    expect((await ana.get(at)).disputes[0].statements[0].text).toBe('Another insult.');
  });

  it('keeps a hidden story out of earlier moments', async () => {
    const { organiser, ana, claim } = await league();
    const { at } = await claim();
    const { events } = await ana.put(`${at}/story`, { text: 'An insult.' });
    await ana.put(`${at}/story`, { text: 'A worse insult.' });
    const earlier = `${at}?at=${encodeURIComponent(events[0].id)}`;
    expect((await ana.get(earlier)).story.text).toBe('An insult.');

    await organiser.put(`${at}/story/visibility`, { hidden: true });

    expect(JSON.stringify(await ana.get(earlier))).not.toContain('insult');
  });
});
