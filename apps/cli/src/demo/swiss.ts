import { asFile } from '@warledger/client';
import type { Script, StepOf } from '../play/script/script';
import type { Stage } from '../play/stage';

export const SWISS_SEASON = { name: 'The Lantern Open', kind: 'matched-play' } as const;

const WEEK_MS = 7 * 86_400_000;

/** For each round that has been played, the VP at each table. One more round is published, and left to play. */
const SCORES = [
  ['86-54', '47-72', '91-38', '66-61'],
  ['78-70', '55-83', '64-64', '95-42'],
  ['59-81', '74-45', '88-67', '50-57'],
];

/** Runs a Swiss in the demo's matched-play season, with an entrant for each Crusade force. */
export async function addSwiss(stage: Stage, script: Script, begunAt: string): Promise<void> {
  const { league, organiser } = stage;
  const path = { league };
  const { seasons } = await organiser.get('/api/v1/leagues/{league}/seasons', { params: { path } });
  const seasonId = seasons.find(({ kind }) => kind === SWISS_SEASON.kind)?.seasonId;
  const forces = script.steps.filter((step) => step.do === 'force');
  await Promise.all(forces.map((force) => enter(stage, seasonId, force, listOf(script, force))));
  await organiser.post('/api/v1/leagues/{league}/entries/reveal', {
    params: { path, header: stage.key('reveal') },
    body: { seasonId },
  });
  const { id: competitionId } = await organiser.post('/api/v1/leagues/{league}/competitions', {
    params: { path, header: stage.key('swiss') },
    body: { name: 'Lantern Swiss', format: 'swiss', seasonId, size: 'incursion', atDeadline: 'wait' },
  });

  for (const [index, scores] of [...SCORES, []].entries()) {
    const startsAt = new Date(Date.parse(begunAt) - (SCORES.length - index) * WEEK_MS).toISOString();
    const round = await publish(stage, competitionId, index + 1, startsAt);
    const { fixtures } = await organiser.get('/api/v1/leagues/{league}/fixtures', {
      params: { path, query: { season: seasonId, round } },
    });
    const games = fixtures.slice(0, scores.length).map(({ fixtureId, forces: pair }, table) => {
      const vp = scores[table]?.split('-').map(Number) ?? [];
      const sides = pair.map(({ forceId }, side) => ({ forceId, vp: vp[side] }));
      return organiser.post('/api/v1/leagues/{league}/battles', {
        params: { path, header: stage.key(fixtureId) },
        body: { size: 'incursion', playedAt: startsAt, forces: sides },
      });
    });
    await Promise.all(games);
  }
}

/** A deadline must lie ahead however late seeding resumes, so a round is looked for, and not sent again. */
async function publish(stage: Stage, competitionId: string, number: number, startsAt: string): Promise<string> {
  const { league, organiser } = stage;
  const { rounds } = await organiser.get('/api/v1/leagues/{league}/competitions/{competitionId}', {
    params: { path: { league, competitionId } },
  });
  const published = rounds[number - 1];
  if (published) return published.roundId;
  const { id } = await organiser.post('/api/v1/leagues/{league}/rounds', {
    params: { path: { league } },
    body: { competitionId, number, startsAt, deadline: new Date(Date.now() + WEEK_MS).toISOString() },
  });
  return id;
}

async function enter(stage: Stage, seasonId: string | undefined, force: StepOf<'force'>, list: string): Promise<void> {
  const { league, organiser } = stage;
  const { client, forceId: crusader } = stage.forces.get(force.name);
  const { id: forceId } = await client.post('/api/v1/leagues/{league}/forces', {
    params: { path: { league }, header: stage.key(`${crusader}/entry`) },
    body: { name: force.name, faction: force.faction, seasonId },
  });
  await client.put('/api/v1/leagues/{league}/entries/{forceId}/list', {
    params: { path: { league, forceId }, header: stage.key(`${crusader}/list`) },
    ...asFile(new Blob([list])),
  });
  await organiser.post('/api/v1/leagues/{league}/entries/{forceId}/approve', {
    params: { path: { league, forceId }, header: stage.key(`${crusader}/approval`) },
    body: {},
  });
}

/** The force's first units, as a list builder would print them. */
function listOf({ steps }: Script, { name, faction }: StepOf<'force'>): string {
  const [warlord, ...others] = steps
    .flatMap((step) => (step.do === 'unit' && step.force === name ? step : []))
    .slice(0, 6);
  const entry = ({ datasheet, points, weapons = [] }: StepOf<'unit'>, ...notes: string[]): string =>
    [`${datasheet} (${points} Points)`, ...notes, ...weapons.map((weapon) => `1x ${weapon}`)].join('\n  • ');
  if (!warlord) throw new Error(`${name} has no units.`);
  const points = others.reduce((sum, unit) => sum + unit.points, warlord.points);
  return [
    `${name} (${points} Points)`,
    `${faction}\nIncursion (1,000 Points)`,
    'CHARACTERS',
    entry(warlord, 'Warlord'),
    'OTHER DATASHEETS',
    ...others.map((unit) => entry(unit)),
  ].join('\n\n');
}
