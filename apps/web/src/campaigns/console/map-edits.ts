import { MAP_SIZE } from '@warledger/rules/campaign/map-size';
import type { CampaignMap, Site } from '@warledger/rules/campaign/plan';

const within = (value: number, most: number): number => Math.round(Math.min(Math.max(value, 0), most));

export function withSite(map: CampaignMap, edited: Site): CampaignMap {
  const site = { ...edited, x: within(edited.x, MAP_SIZE.width), y: within(edited.y, MAP_SIZE.height) };
  return { ...map, sites: map.sites.map((each) => (each.siteId === site.siteId ? site : each)) };
}

export function withoutSite(map: CampaignMap, id: string): CampaignMap {
  const links = map.links.filter(({ from, to }) => from !== id && to !== id);
  return { ...map, sites: map.sites.filter(({ siteId }) => siteId !== id), links };
}

export function linkedTo({ links }: CampaignMap, id: string): string[] {
  return links.flatMap(({ from, to }) => (from === id ? [to] : to === id ? [from] : []));
}

export function withLinks(map: CampaignMap, from: string, ends: readonly string[]): CampaignMap {
  return { ...map, links: [...withoutSite(map, from).links, ...ends.map((to) => ({ from, to }))] };
}

/** It lands far from the others. Its id is random, so that it inherits no battles from a site that was removed. */
export function newSite({ sites }: CampaignMap): Site {
  const spots = Array.from({ length: 63 }, (_, n) => ({ x: 100 * (1 + (n % 9)), y: 50 + 100 * Math.floor(n / 9) }));
  const room = (spot: { x: number; y: number }): number =>
    Math.min(300, ...sites.map(({ x, y }) => Math.hypot(x - spot.x, y - spot.y)));
  const spot = spots.reduce((best, each) => (room(each) > room(best) ? each : best));
  return { siteId: `site-${Math.random().toString(36).slice(2, 10)}`, name: `Site ${sites.length + 1}`, ...spot };
}
