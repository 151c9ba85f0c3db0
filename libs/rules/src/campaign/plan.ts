import { Type, type Static } from '@sinclair/typebox';
import { nameKey } from '../crusade/names';
import { exact, flag, listOf, oneOf, whole } from '../crusade/schema';
import { refuse, type Refused } from '../refusal';
import { MAP_SIZE } from './map-size';
import { deadlineOf } from './phases';

export const MAX_ALLIANCES = 12;
export const MAX_PHASES = 24;
export const MAX_SITES = 200;
export const MAX_LINKS = 1_000;
export const ALLIANCE_COLOURS = ['blue', 'red', 'gold', 'green', 'purple', 'orange', 'teal', 'pink'] as const;

const line = (description: string, maxLength: number): ReturnType<typeof Type.String> =>
  Type.String({
    maxLength,
    pattern: '^(?=.*\\S)[^\\u0000-\\u001f\\u007f]*$',
    description,
    expected: `one line of text, not blank, of at most ${maxLength} characters`,
  });

const ID = '^[a-z]+_[0-9a-f]{20}$';

export const Alliance = exact(
  {
    allianceId: Type.String({ pattern: ID, description: 'The id of the alliance.' }),
    name: line('Its name.', 60),
    colour: oneOf(ALLIANCE_COLOURS, 'Its colour on the map.'),
  },
  'Forces that win or lose the campaign together.',
);
export type Alliance = Static<typeof Alliance>;

export const PhaseNumber = whole('A phase, counted from 1.', 1, MAX_PHASES);

export const Phase = exact(
  {
    name: line('Its name.', 60),
    endsOn: Type.Optional(
      Type.String({
        pattern: '^\\d{4}-\\d\\d-\\d\\d$',
        description: "Its last day, in the league's time zone.",
        expected: 'a date such as 2026-03-29',
      }),
    ),
    endTime: Type.Optional(
      Type.String({
        pattern: '^([01]\\d|2[0-3]):[0-5]\\d(:[0-5]\\d)?$',
        description: 'When it ends on that day. Without one, the whole day counts.',
        expected: 'a time such as 18:30',
      }),
    ),
    games: Type.Optional(whole('It ends once this many battles have been played in it.', 1, 100_000)),
    strategicPoints: whole('What its winner gains.', 0, 1_000),
    supplyRise: Type.Optional(whole("Added to every force's Supply Limit when it begins, for no RP.", 0, 10_000)),
  },
  'A stretch of the campaign. It ends by date or by game count, whichever comes first.',
);
export type Phase = Static<typeof Phase>;

export const SiteId = Type.String({
  pattern: '^[a-z0-9][a-z0-9-]{0,39}$',
  description: 'The id of a site, which the organiser chooses.',
  expected: 'at most 40 lower-case letters, digits and hyphens',
});

export const Site = exact(
  {
    siteId: SiteId,
    name: line('Its name.', 60),
    x: whole('From the left edge.', 0, MAP_SIZE.width),
    y: whole('From the top edge.', 0, MAP_SIZE.height),
    campaignPoints: Type.Optional(whole('For whoever holds it at the end of each phase.', 0, 1_000)),
    perk: Type.Optional(line('What its holder may do. Players apply it at the table.', 200)),
    startsWith: Type.Optional(
      Type.String({ pattern: ID, description: 'Its first holder: an alliance or, where there are none, a force.' }),
    ),
  },
  'A place that battles are fought over.',
);
export type Site = Static<typeof Site>;

export const CampaignMap = exact(
  {
    sites: listOf(Site, 'Every site.', MAX_SITES),
    links: listOf(exact({ from: SiteId, to: SiteId }, 'It runs both ways.'), 'Which sites border which.', MAX_LINKS),
    linkedOnly: flag('A site can be attacked only from one that is linked to it.'),
  },
  'The territories of a campaign.',
);
export type CampaignMap = Static<typeof CampaignMap>;

export interface CampaignPlan {
  readonly alliances: readonly Alliance[];
  readonly phases: readonly Phase[];
  readonly map: CampaignMap;
}

export const NO_CAMPAIGN: CampaignPlan = { alliances: [], phases: [], map: { sites: [], links: [] } };

function repeated<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item | undefined {
  const seen = new Set<string>();
  return items.find((item) => seen.size === seen.add(keyOf(item)).size);
}

function checkNames(items: readonly { name: string }[], what: string): Refused | undefined {
  const twice = repeated(items, ({ name }) => nameKey(name));
  return twice && refuse('name-repeated', `Two ${what} are called ${twice.name}.`);
}

export function checkAlliances(alliances: readonly Alliance[]): Refused | undefined {
  if (alliances.length === 1) return refuse('one-alliance', 'A campaign has two or more alliances, or none.');
  const twice = repeated(alliances, ({ allianceId }) => allianceId);
  return twice
    ? refuse('id-repeated', `${twice.name} has the id of another alliance.`)
    : checkNames(alliances, 'alliances');
}

export function checkPhases(phases: readonly Phase[]): Refused | undefined {
  let previous = { name: '', endsAt: '' };
  for (const [index, phase] of phases.entries()) {
    const { name, endsOn, endTime, games } = phase;
    if (endTime && !endsOn) return refuse('time-without-date', `${name} has a time to end at, but no date.`);
    if (!endsOn && !games && index < phases.length - 1) {
      return refuse('phase-never-ends', `${name} needs a last day or a game count, or the next phase cannot begin.`);
    }
    if (!endsOn) continue;
    const endsAt = deadlineOf(phase, 'UTC');
    if (!endsAt) return refuse('no-such-date', `${name} ends on ${endsOn}, which is not a date.`);
    if (endsAt <= previous.endsAt) return refuse('phases-out-of-order', `${name} must end after ${previous.name}.`);
    previous = { name, endsAt };
  }
  return checkNames(phases, 'phases');
}

export function checkMap({ sites, links }: CampaignMap, alliances: readonly Alliance[]): Refused | undefined {
  const twice = repeated(sites, ({ siteId }) => siteId);
  if (twice) return refuse('id-repeated', `Two sites have the id ${twice.siteId}.`);
  const ids = new Set(sites.map(({ siteId }) => siteId));
  for (const { from, to } of links) {
    const unknown = [from, to].find((end) => !ids.has(end));
    if (unknown) return refuse('unknown-site', `A link leads to ${unknown}, which is not on the map.`);
    if (from === to) return refuse('link-to-itself', `${from} is linked to itself.`);
  }
  const again = repeated(links, ({ from, to }) => [from, to].sort().join());
  if (again) return refuse('link-repeated', `${again.from} and ${again.to} are linked twice.`);
  const canHold = (id: string): boolean =>
    alliances.length > 0 ? alliances.some(({ allianceId }) => allianceId === id) : id.startsWith('force_');
  const stray = sites.find(({ startsWith }) => startsWith !== undefined && !canHold(startsWith));
  if (!stray) return checkNames(sites, 'sites');
  const holder = alliances.length > 0 ? "one of the campaign's alliances" : 'a force';
  return refuse('unknown-holder', `The first holder of ${stray.name} must be ${holder}.`);
}
