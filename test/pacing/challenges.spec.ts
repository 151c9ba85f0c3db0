import { useLeagues } from '../battle-resolution/support';
import { eventually, type User } from '../support/warledger';
import { daysAgo } from './support';

const { warledger, league } = useLeagues();

const noticesOf = async (user: User) =>
  (await user.get('/me/notices')).notices.map(({ sentence }: { sentence: string }) => sentence);

it('opens one battle for the first of two who accept, and lets the rest be declined, withdrawn or expire', async () => {
  const l = await league();
  const { path, organiser, ana, ben, cleo, a, b } = l;
  const c = await l.startForce(cleo, 'Cinder Choir');
  await l.grant(a, { unitId: a.captain, otherHonour: 'Old Glory' });
  const board = `${path}/challenges`;
  const terms = { forceId: a.forceId, size: 'incursion' };
  const post = async (more: object) => `${board}/${(await ana.post(board, { ...terms, ...more })).id}`;
  const codeOf = async (user: User, at: string, body?: object) => (await user.refused('post', at, body)).code;

  const fleeting = await post({ expiresAt: daysAgo(0, 3_000) });
  const playAt = daysAgo(-3);
  const open = await post({ playAt, where: 'The back room' });
  expect((await ben.get(`${board}?status=open&limit=1`)).challenges).toMatchObject([
    {
      ...{ playAt, expiresAt: playAt, where: 'The back room' },
      challenger: { name: 'Ashen Host', supplyUsed: 200, supplyLimit: 1000, crusadePoints: 1 },
    },
  ]);
  expect(await warledger.stranger().get(open)).not.toHaveProperty('where');
  expect(await codeOf(ana, board, { ...terms, playAt: daysAgo(1) })).toBe('bad-time');
  expect(await codeOf(ana, `${open}/acceptance`, { forceId: a.forceId })).toBe('own-opponent');

  const race = await Promise.all(
    [b, c].map(({ player, forceId }) => player.send('post', `${open}/acceptance`, { forceId }, { prefer: 'wait=30' })),
  );
  expect(race.map(({ status }) => status).sort()).toEqual([201, 409]);
  const [winner, name, { body }] = race[0].ok ? [b, 'Brass Court', race[0]] : [c, 'Cinder Choir', race[1]];
  expect((await ana.get(l.battles)).battles).toMatchObject([
    { battleId: body.id, status: 'planned', forces: [{ forceId: a.forceId }, { forceId: winner.forceId }] },
  ]);
  expect(await noticesOf(ana)).toContain(`${name} accepted the challenge of Ashen Host.`);
  expect(await codeOf(ana, `${open}/withdrawal`)).toBe('challenge-conflict');

  const personal = await post({ to: b.forceId });
  expect((await noticesOf(ben))[0]).toMatch(/^Ashen Host challenges Brass Court/);
  expect(await codeOf(cleo, `${personal}/acceptance`, { forceId: c.forceId })).toBe('challenge-forbidden');
  await ben.post(`${personal}/refusal`);
  await ana.post(`${await post({})}/withdrawal`);
  await eventually(async () =>
    expect(await noticesOf(ana)).toContain('The challenge of Ashen Host expired unanswered.'),
  );
  expect(await codeOf(ben, `${fleeting}/acceptance`, { forceId: b.forceId })).toBe('challenge-conflict');
  const { challenges } = await ana.get(`${board}?force=${a.forceId}`);
  expect(challenges.map(({ status }: { status: string }) => status)).toEqual([
    'withdrawn',
    'declined',
    'accepted',
    'expired',
  ]);

  const earlier = await post({});
  const winter = await organiser.post(`${path}/seasons`, { name: 'Winter Open', kind: 'matched-play' });
  const enter = async (user: User, army: string) =>
    (await user.post(`${path}/forces`, { name: army, faction: 'Orks' })).id;
  const [first, second] = await Promise.all([enter(ana, 'Red Tide'), enter(ben, 'Blue Tide')]);
  const matched = await post({ forceId: first });
  expect((await ben.get(matched)).challenger).not.toHaveProperty('crusadePoints');
  expect(await codeOf(ben, `${matched}/acceptance`, { forceId: b.forceId })).toBe('different-seasons');
  const { id } = await ben.post(`${matched}/acceptance`, { forceId: second });
  expect(await ben.get(`${l.battles}/${id}`)).toMatchObject({
    status: 'planned',
    forces: [{ forceId: first }, { forceId: second }],
  });

  const unanswered = await post({ forceId: first });
  await organiser.post(`${path}/seasons/${winter.id}/close`);
  const after = await Promise.all([unanswered, matched, earlier].map((challenge) => ben.get(challenge)));
  expect(after.map(({ status }) => status)).toEqual(['expired', 'accepted', 'open']);
});
