import type { Schemas } from '@warledger/client';
import type { Stage } from '../play/stage';

type Plan = Schemas['CampaignPlan'];

const ALLIANCES = [
  { name: 'The Lamplighters', colour: 'gold', forces: ['Vigil of Thorns', 'Ninth Kessarine', 'Lantern Wardens'] },
  { name: 'The Elder Claim', colour: 'blue', forces: ['Ashen Host', 'Starfall Covenant'] },
  { name: 'The Ruin', colour: 'red', forces: ['Rustjaw Mob', 'The Pale Tide', 'The Weeping Bell'] },
] as const;

const PHASES: Plan['phases'] = [
  { name: 'Landfall', games: 12, strategicPoints: 1 },
  { name: 'The Long Siege', games: 12, strategicPoints: 2 },
  { name: 'Last Light', games: 16, strategicPoints: 3 },
];

/** `home` is its first holder's place in `ALLIANCES`. `battles` are week and table. */
const SITES: (Plan['map']['sites'][number] & { home?: number; battles?: string[] })[] = [
  { siteId: 'bastion', name: 'Beacon Bastion', x: 90, y: 90, home: 0, campaignPoints: 1 },
  { siteId: 'tombs', name: 'Glass Tombs', x: 910, y: 110, home: 1, campaignPoints: 1 },
  { siteId: 'scrapfields', name: 'Scrapfields', x: 500, y: 650, home: 2, campaignPoints: 1 },
  { siteId: 'relay', name: 'High Relay', x: 490, y: 50, perk: 'Chooses who deploys first.', battles: ['3-1', '8-1'] },
  { siteId: 'port', name: 'Port Ember', x: 250, y: 290, campaignPoints: 2, battles: ['1-4', '2-2', '6-2'] },
  { siteId: 'hive', name: 'Cindral Hive', x: 510, y: 350, campaignPoints: 3, battles: ['1-1', '5-1', '7-1'] },
  { siteId: 'gate', name: 'Starfall Gate', x: 770, y: 300, campaignPoints: 2, battles: ['1-2', '5-4'] },
  { siteId: 'marsh', name: 'Salt Marsh', x: 120, y: 550, battles: ['3-4', '7-4'] },
  { siteId: 'foundry', name: 'Cold Foundry', x: 880, y: 560, perk: 'Re-rolls one test.', battles: ['3-2', '4-1'] },
];

const LINKS = {
  bastion: ['relay', 'port'],
  tombs: ['relay', 'gate'],
  hive: ['relay', 'port', 'gate', 'scrapfields'],
  marsh: ['port', 'scrapfields'],
  foundry: ['gate', 'scrapfields'],
};

/** Lays a campaign over the battles of the current season. It leaves the standings and the forces' books alone. */
export async function addCampaign(stage: Stage): Promise<void> {
  const { league, organiser, forces, battles } = stage;
  const { seasonId } = await organiser.get('/api/v1/leagues/{league}/phases', { params: { path: { league } } });
  const path = { league, seasonId };
  await organiser.put('/api/v1/leagues/{league}/campaigns/{seasonId}/alliances', {
    params: { path, header: stage.key('alliances') },
    body: { alliances: ALLIANCES.map(({ name, colour }) => ({ name, colour })) },
  });
  const { alliances } = await organiser.get('/api/v1/leagues/{league}/campaigns/{seasonId}', { params: { path } });
  const idOf = (place: number | undefined): string | undefined => alliances[place ?? -1]?.allianceId;

  const joinings = ALLIANCES.flatMap((alliance, place) =>
    alliance.forces.map((name) => {
      const { client, forceId } = forces.get(name);
      return client.put('/api/v1/leagues/{league}/forces/{forceId}/alliance', {
        params: { path: { league, forceId }, header: stage.key(forceId) },
        body: { allianceId: idOf(place) },
      });
    }),
  );
  const phases = organiser.put('/api/v1/leagues/{league}/campaigns/{seasonId}/phases', {
    params: { path, header: stage.key('phases') },
    body: { phases: PHASES },
  });
  const map = organiser.put('/api/v1/leagues/{league}/campaigns/{seasonId}/map', {
    params: { path, header: stage.key('map') },
    body: {
      sites: SITES.map(({ home, battles: _, ...site }) => ({ ...site, startsWith: idOf(home) })),
      links: Object.entries(LINKS).flatMap(([from, ends]) => ends.map((to) => ({ from, to }))),
    },
  });
  await Promise.all([...joinings, phases, map]);

  const contests = SITES.flatMap(({ siteId, battles: fought = [] }) =>
    fought.map((game) => {
      const { battleId } = battles.get(`week-${game.replace('-', '-table-')}`);
      return organiser.put('/api/v1/leagues/{league}/territories/battles/{battleId}', {
        params: { path: { league, battleId }, header: stage.key(battleId) },
        body: { siteId },
      });
    }),
  );
  await Promise.all(contests);
}
