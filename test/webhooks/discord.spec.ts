import { isSigned } from '@warledger/archive';
import { report, useLeagues } from '../battle-resolution/support';
import { eventually } from '../support/warledger';
import { answer, useReceivers } from './receiver';

const { league } = useLeagues();
const startReceiver = useReceivers();
const SITE = 'https://warledger.example';

it('posts results, pairings, rulings and a checkpoint, pings nobody, waits when told and stops when deleted', async () => {
  const l = await league();
  const channel = await startReceiver(answer(429, {}, { retry_after: 2.3 }));
  await l.ana.patch(`${l.path}/forces/${l.a.forceId}`, { name: '@everyone **Host**' });
  const hook = await l.organiser.post(`${l.path}/webhooks`, {
    url: `${channel.discordUrl}?thread_id=7`,
    linksTo: SITE,
  });
  expect(hook).toMatchObject({ kind: 'discord', name: 'Discord' });
  expect(hook.secret).toBeUndefined();

  await l.open(l.organiser, l.played([1, 2], [], { playedAt: '2024-01-01T00:00:00Z' }));
  const { battleId } = await l.conclude();
  await eventually(() => expect(channel.requests).toHaveLength(1));
  await l.rule({ battleId, verdict: 'voided' });
  const { id } = await l.organiser.post(`${l.path}/competitions`, { name: 'Autumn Cup', format: 'swiss' });
  const deadline = new Date(Date.now() + 86_400_000).toISOString();
  await l.organiser.post(`${l.path}/rounds`, { competitionId: id, deadline });
  await eventually(async () =>
    expect(await l.organiser.get(`${l.path}/webhooks/${hook.id}`)).toMatchObject({ behind: 0 }),
  );

  const [throttled, ...posted] = channel.requests;
  expect(posted[0].at - throttled.at).toBeGreaterThanOrEqual(2300);
  expect(posted[1].at - posted[0].at).toBeGreaterThanOrEqual(2000);
  for (const { url, json } of posted) {
    expect(url).toBe('/api/webhooks/123456789/hush-hush?thread_id=7&wait=true');
    expect(json.allowed_mentions).toEqual({ parse: [] });
  }
  const embeds = posted.flatMap(({ json }) => json.embeds);
  const { slug } = await l.organiser.get(l.path);
  expect(embeds.filter(({ title }) => title !== 'Signed checkpoint')).toEqual([
    {
      title: 'Result',
      description: String.raw`Confirmed: \@everyone \*\*Host\*\* 60, Brass Court 55.`,
      url: `${SITE}/leagues/${slug}/battles/${battleId}`,
    },
    expect.objectContaining({ title: 'Ruling', description: expect.stringContaining('voided the battle') }),
    expect.objectContaining({
      title: 'Pairings',
      description: expect.stringMatching(/^Autumn Cup, Round 1\nTable 1: /),
    }),
  ]);
  const checkpoint = JSON.parse(
    /```json\n(.*)\n```/.exec(embeds.findLast(({ title }) => title === 'Signed checkpoint').description)![1],
  );
  expect(isSigned(checkpoint)).toBe(true);
  expect(checkpoint).toMatchObject({ league: l.id, publicKey: (await l.ana.get('/signing-key')).publicKey });

  channel.reply = answer(404, {}, { message: 'Unknown Webhook', code: 10015 });
  await l.conclude();
  await eventually(async () => expect((await l.organiser.get(`${l.path}/webhooks/${hook.id}`)).stopped).toBe('gone'));
});

it('posts a report of over 5,000 characters once, shortened, with a link', async () => {
  const l = await league();
  const channel = await startReceiver();
  const names = Array.from({ length: 45 }, (_, n) => `Squad ${n} `.padEnd(100, 'of the Ashen Gate '));
  const units = await Promise.all(names.map((name) => l.addUnit(l.ana, l.a.forceId, name.trim(), { points: 10 })));
  const terms = { url: channel.discordUrl, topics: ['promotions'], linksTo: SITE };
  const at = `${l.path}/webhooks/${(await l.organiser.post(`${l.path}/webhooks`, terms)).id}`;

  // One XP for fighting and five for fifteen kills make each of them Blooded.
  const army = { units: [{ unitId: l.a.captain }, ...units.map((unitId) => ({ unitId, kills: 15 }))] };
  await l.open(l.organiser, l.played([60, 55], [army, report(l.b)]));
  await eventually(async () => expect(await l.organiser.get(at)).toMatchObject({ behind: 0 }));

  const { entries } = await l.ana.get(`${l.path}/timeline?type=RankGained`);
  expect(entries.map(({ sentence }: any) => sentence).join('\n').length).toBeGreaterThan(5000);
  expect(channel.embeds()).toHaveLength(1);
  const [{ description, url }] = channel.embeds();
  expect(description.length).toBeLessThanOrEqual(4096);
  const shown = description.match(/is now Blooded/g).length;
  expect(description.split('\n').at(-1)).toBe(`… and ${45 - shown} more. [Read it all](${url})`);
  expect(url).toMatch(new RegExp(`^${SITE}/leagues/[\\w-]+/forces/${l.a.forceId}$`));
});
