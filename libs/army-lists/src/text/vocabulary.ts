import { nameKey } from '../names';
import type { Line } from './lines';
import { priced } from './price';

export interface Section {
  keywords: string[];
  holds: 'units' | 'allies' | 'settings';
}

const units = (...keywords: string[]): Section => ({ keywords, holds: 'units' });
export const PLAIN_SECTION = units();

/** Patterns here are matched against `nameKey`, so they have no spaces, capitals or accents. */
const SECTIONS: [RegExp, Section][] = [
  [/^(?:characters?|personnages?)$/, units('CHARACTER')],
  [/^(?:epichero(?:es)?|herosepiques?)$/, units('EPIC HERO', 'CHARACTER')],
  [/^(?:battleline|ligne)$/, units('BATTLELINE')],
  [/^(?:dedicatedtransports?|transports?assignes?)$/, units('DEDICATED TRANSPORT')],
  [/^(?:infantry|infanterie)$/, units('INFANTRY')],
  [/^(?:vehicles?|vehicules?)$/, units('VEHICLE')],
  [/^(?:monsters?|monstres?)$/, units('MONSTER')],
  [/^mounted$/, units('MOUNTED')],
  [/^beasts?$/, units('BEAST')],
  [/^swarms?$/, units('SWARM')],
  [/^aircraft$/, units('AIRCRAFT')],
  [/^fortifications?$/, units('FORTIFICATION')],
  [/^(?:others?|otherdatasheets?|autresfichestechniques|units)$/, PLAIN_SECTION],
  [/^(?:hq|troops|elites|fastattack|heavysupport|flyers?|lordsofwar|lordofwar|noforceorgslot)$/, PLAIN_SECTION],
  [/^(?:attachedunits?\d*|unit\d+attached|unites?\d*attachees?\d*)$/, PLAIN_SECTION],
  [/^(?:alliedunits?|allies|unitesalliees)$/, { keywords: [], holds: 'allies' }],
  [/^(?:configuration|stratagems?|orderofbattle|reference)$/, { keywords: [], holds: 'settings' }],
];

export const namedSection = (name: string): Section | undefined => {
  const key = nameKey(name);
  return SECTIONS.find(([pattern]) => pattern.test(key))?.[1];
};

/** "CHARACTERS", "Epic Hero:", "+ HQ +", "## Vehicle [640 pts]" or "Attached Unit 1 (200 points)". */
export function heading({ text, bulleted }: Line): Section | undefined {
  if (bulleted || force(text)) return undefined;
  const price = priced(text);
  if (price?.rest.replace(/[ +]/g, '')) return undefined;
  const marked = /^##+ |^\+ [^:]* \+$/.test(text);
  return namedSection((price?.name ?? text).replace(/\[[^[\]]*\]/, '')) ?? (marked ? PLAIN_SECTION : undefined);
}

/** "++ Patrol Detachment (Necrons) [500pts] ++" or "# ++ Army Roster ++ [500 pts]". */
export function force(text: string): { army?: string; points?: number } | undefined {
  if (!/^(?:# )?\+\+ (?!Total\b).*\+\+/i.test(text)) return undefined;
  const price = priced(text);
  return { army: /\(([^()]+)\)[ +]*$/.exec(price?.name ?? text)?.[1], points: price?.points };
}

export type FieldName = 'faction' | 'detachment' | 'total' | 'warlord' | 'enhancement' | 'unitCount' | 'name' | 'other';

const FIELDS: [RegExp, FieldName][] = [
  [/^(?:factions?(?:keywords?|used)?|army)$/, 'faction'],
  [/^detache?ments?(?:choices?|used|rules?)?$/, 'detachment'],
  [/^(?:total(?:army)?(?:points)?|armypoints|points)$/, 'total'],
  [/^warlord$/, 'warlord'],
  [/^(?:army)?enhancements?$/, 'enhancement'],
  [/^numberofunits$/, 'unitCount'],
  [/^(?:list|army|roster)name$/, 'name'],
  [/^(?:battlesize|(?:force)?dispositions?|dispositions?desforces|secondary|pointslimit|alliedunits)$/, 'other'],
  [/^(?:player|team|playername|teamname|name|joueur)$/, 'other'],
];

/** "+ DETACHMENT: War Horde", "Battle Size [6CP]: Strike Force" or "++ Total: [500pts] ++". */
export function field({ text, bulleted }: Line): { name: FieldName; value: string } | undefined {
  const [, label, value = ''] = /^[+ ]{0,60}([^:[\]]{1,30})(?:\[[^\]]{1,40}\] ?)?:(.*)$/.exec(text) ?? [];
  if (label === undefined || bulleted) return undefined;
  const name = FIELDS.find(([pattern]) => pattern.test(nameKey(label)))?.[1];
  return name && { name, value: value.replace(/ \+{1,2}$/, '').trim() };
}

const BATTLE_SIZE =
  /^(?:Combat Patrol|Incursion|Strike Force|Onslaught|Boarding (?:Patrol|Actions?)|Patrouille|Force de Frappe|Offensive|Custom)(?: ?[([][\d,.' ]+(?:pts|points?)(?: limit)?[)\]])?$/i;
const DISPOSITION =
  /^(?:takeandhold|purgethefoe|priorityassets|reconnaissance|disruption|prendreettenir|eliminezladversaire|atoutsprioritaires|perturbation)+$/;
const FOOTER =
  /^(?:Exported (?:with|from)|Export. avec|Created with|End of roster$|https:\/\/(?:www\.)?(?:newrecruit|battlescribe|warorgan)\.)/i;

export const DETACHMENT_POINTS = / ?\([\d/]+ (?:Detachment Points?|Points? de D.tachement|DP)\)$/i;
export const isBattleSize = ({ text }: Line): boolean => BATTLE_SIZE.test(text);
export const isDisposition = ({ text }: Line): boolean => DISPOSITION.test(nameKey(text));
export const isFooter = ({ text }: Line): boolean => FOOTER.test(text);
