import type { ListFormat, ListUnit } from '../army-list';
import { countModels, unitOf } from '../assemble';
import { nameKey, tidy, withoutRank } from '../names';
import { splitList } from '../split-list';
import { counted, readEntry, splitGear, type Entry } from './entries';
import type { Line } from './lines';
import { loadout, type Layout } from './models';
import { priced, type Priced } from './price';
import { namedSection } from './vocabulary';

/** A unit as far as its lines have been read. */
export interface UnitBlock {
  line: Line;
  /** New Recruit's "Char1". */
  marker?: string;
  datasheet: string;
  name?: string;
  ranked: boolean;
  points: number;
  statedModels?: number;
  keywords: string[];
  faction?: string | null;
  enhancement?: string;
  gear: string[];
  entries: Entry[];
}

const WARLORD = /^(?:Warlord|Seigneur de Guerre)$/i;
const ENHANCEMENT = /^(?:Enhancements?|E|Optimisations?) ?: ?(.*)$/i;
const ROLE = /^(?:Attached as|Attach.e? en tant que) ?:[^(]*(?:\(([^()]*)\))?/i;
const KEYWORDS = /^(?:[^:]{0,60}Keywords?|Categories) ?: ?(.+)$/i;
/** Who leads whom is chosen afresh for each battle, and notes and rules are never kept. */
const NOT_KEPT =
  /^(?:(?:Leading|Supporting|Attached to|Led by|Supported by)\b|(?:Notes?|Rules|Abilities|Unit|(?:Ranged |Melee )?Weapons?) ?:)/i;

export function openUnit(line: Line, price: Priced, keywords: string[], format: ListFormat): UnitBlock {
  const [, marker, title = price.name] = /^([A-Za-z]{2,5} ?\d{1,3}) ?: ?(.+)$/.exec(price.name) ?? [];
  const { name, count } = counted(title);
  const unranked = withoutRank(name);
  const [, datasheet = unranked, ownName] = /^([^[]+) \[(?!Legends\])([^[\]]+)\]$/.exec(unranked) ?? [];
  return {
    line,
    marker,
    datasheet: tidy(datasheet),
    name: ownName && tidy(ownName),
    ranked: unranked !== name,
    points: price.points,
    statedModels: count === 0 ? undefined : count,
    keywords: marker?.startsWith('Char') ? [...keywords, 'CHARACTER'] : [...keywords],
    gear: splitGear(price.rest, format),
    entries: [],
  };
}

/** Takes in a line under a unit, and says whether it belongs there. */
export function addDetail(block: UnitBlock, line: Line, format: ListFormat): boolean {
  const { text } = line;
  const [enhancement, role, keywords] = [ENHANCEMENT.exec(text), ROLE.exec(text), KEYWORDS.exec(text)];
  if (enhancement) block.enhancement = enhancementName(enhancement[1] ?? '');
  else if (role) block.keywords.push(...(namedSection(role[1] ?? '')?.keywords ?? []));
  else if (keywords) block.keywords.push(...splitList(keywords[1] ?? '', ',').map(keywordName));
  else if (WARLORD.test(text)) block.gear.push(text);
  else if (text.startsWith('Selections:')) block.gear.push(...splitGear(text.replace('Selections:', ''), format));
  else if (!NOT_KEPT.test(text)) {
    const adjoins = !line.afterBlank && (line.depth > block.line.depth || /^\d+ \p{L}/u.test(text));
    if (!line.bulleted && !adjoins && !/^\d+(?: ?[x×]| with) /.test(text)) return false;
    block.entries.push(readEntry(line, format));
  }
  return true;
}

const keywordName = (text: string): string => tidy(text.replace(/^Faction: ?/i, '')).toUpperCase();
const enhancementName = (text: string): string =>
  tidy(priced(text)?.name ?? text).replace(/ ?\((?:Upgrade|Am.lioration)\)$/i, '');

export interface UnitContext {
  layout: Layout;
  faction?: string;
  /** The keys of the Enhancements that the header names, where it names any. */
  enhancements: Set<string>;
  /** Up to 9th edition any wargear could have a price, and there were no Enhancements. */
  pricesWargear: boolean;
}

const COUNTERS = new Map<string, 'xp' | 'kills' | 'battlesPlayed' | 'battlesSurvived'>([
  ['experiencepoints', 'xp'],
  ['enemyunitsdestroyed', 'kills'],
  ['battlesplayed', 'battlesPlayed'],
  ['battlessurvived', 'battlesSurvived'],
]);

export function closeUnit(block: UnitBlock, context: UnitContext): { unit: ListUnit; guessed: boolean } {
  const { datasheet, statedModels } = block;
  const { composition, gear, guessed } = loadout(datasheet, block.entries, context.layout);
  const missing = (statedModels ?? countModels(composition)) - countModels(composition);
  if (missing < 0) composition.length = 0;
  if (missing > 0) composition.push({ name: datasheet, count: missing });

  const keywords = [...block.keywords];
  const wargear: string[] = [];
  const details: Partial<ListUnit> = { name: block.name, enhancement: block.enhancement };
  // New Recruit lists profiles among the wargear, under the names of their models.
  const profiles = new Set([datasheet, ...composition.map(({ name }) => name)].map(nameKey));
  const character = keywords.includes('CHARACTER');

  for (const item of [...block.gear, ...gear].flatMap(unbundled)) {
    const price = priced(item);
    const { name: written, count } = counted(price?.name ?? item.replace(/ ?\[[^[\]]*\]$/, ''));
    const name = tidy(written).replace(/^\d+ (?=\p{L})/u, '');
    const key = nameKey(name);
    const counter = COUNTERS.get(key);
    const pricedAlone = !!price && !/^\d/.test(item) && (price.breakdown || character) && !context.pricesWargear;
    const isEnhancement = context.enhancements.size > 0 ? context.enhancements.has(key) : pricedAlone;

    if (WARLORD.test(name)) details.warlord = true;
    else if (counter) details[counter] = count ?? 1;
    else if (name.endsWith(' Character')) keywords.push('CHARACTER');
    else if (isEnhancement && !details.enhancement) details.enhancement = enhancementName(name);
    else if (!profiles.has(key) && !name.startsWith('Invulnerable Save')) wargear.push(name);
  }
  if (details.warlord) keywords.push('CHARACTER');
  const faction = block.faction === undefined ? context.faction : block.faction;
  const factionKeywords = faction ? [faction] : [];

  return {
    unit: unitOf(datasheet, block.points, {
      ...details,
      models: statedModels,
      composition,
      keywords,
      factionKeywords,
      wargear,
    }),
    guessed: guessed && statedModels === undefined,
  };
}

/** "2 magma cutters (2x Magma cutter)" is one choice, with its parts in brackets. */
function unbundled(item: string): string[] {
  const parts = / \((\d+x [^()]+|[^(),]+,[^()]+)\)$/.exec(item)?.[1];
  return parts === undefined || priced(item) ? [item] : splitList(parts, ',');
}
