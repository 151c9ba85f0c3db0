import { PHONE, useBrowser } from '../support/browser';
import { foundLeague, useWarledger } from '../support/warledger';

const warledger = useWarledger();
const openTab = useBrowser(() => warledger.host.url);

it('shows the phases, the alliances and who holds each site', async () => {
  const owner = await warledger.signUp('Warden');
  const { slug, path } = await foundLeague(owner);
  const plan = `${path}/campaigns/${(await owner.get(`${path}/phases`)).seasonId}`;
  await owner.put(`${plan}/alliances`, {
    alliances: [
      { name: 'Defenders', colour: 'blue' },
      { name: 'Invaders', colour: 'red' },
    ],
  });
  const startsWith = (await owner.get(plan)).alliances[1].allianceId;
  const sites = [
    { siteId: 'forge', name: 'Forge', x: 200, y: 200, startsWith },
    { siteId: 'port', name: 'Port', x: 700, y: 500 },
  ];
  await owner.put(`${plan}/map`, { sites, links: [{ from: 'forge', to: 'port' }] });

  const tab = await openTab({ as: owner, width: PHONE });
  await tab.goto(`/leagues/${slug}/campaign`);
  await tab.getByRole('region', { name: 'Map' }).getByText('Invaders').waitFor();
  await tab.inspect('campaign');
  expect(await tab.getByRole('region', { name: 'Phases' }).innerText()).toContain('Under way');
});
