import { nameKey } from './names';

/** Each faction keyword, and the other names under which list builders offer that army. */
const FACTIONS: [keyword: string, ...names: string[]][] = [
  ['ADEPTA SORORITAS', 'Sisters of Battle'],
  ['ADEPTUS ASTARTES', 'Space Marines', 'Black Templars', 'Blood Angels', 'Dark Angels', 'Deathwatch', 'Space Wolves'],
  ['ADEPTUS ASTARTES', 'Imperial Fists', 'Iron Hands', 'Raven Guard', 'Salamanders', 'Ultramarines', 'White Scars'],
  ['ADEPTUS CUSTODES'],
  ['ADEPTUS MECHANICUS'],
  ['AGENTS OF THE IMPERIUM', 'Imperial Agents', 'Agents Impériaux', "Agents de l'Imperium"],
  ['ASTRA MILITARUM', 'Imperial Guard'],
  ['ASURYANI', 'Aeldari', 'Craftworlds', 'Ynnari'],
  ['CHAOS KNIGHTS', 'Chevaliers du Chaos'],
  ['DEATH GUARD'],
  ['DRUKHARI'],
  ["EMPEROR'S CHILDREN"],
  ['GENESTEALER CULTS', 'Cultes Genestealers'],
  ['GREY KNIGHTS', 'Chevaliers Gris'],
  ['HERETIC ASTARTES', 'Chaos Space Marines', 'Space Marines du Chaos'],
  ['IMPERIAL KNIGHTS', 'Chevaliers Impériaux'],
  ['LEAGUES OF VOTANN', 'Ligues de Votann'],
  ['LEGIONES DAEMONICA', 'Chaos Daemons', 'Daemons', 'Démons du Chaos'],
  ['NECRONS'],
  ['ORKS'],
  ["T'AU EMPIRE", "Empire T'au", "T'au"],
  ['THOUSAND SONS'],
  ['TYRANIDS', 'Tyranides'],
  ['WORLD EATERS'],
];

const KEYWORDS = new Map(FACTIONS.flatMap((names) => names.map((name) => [nameKey(name), names[0]] as const)));

export const knownFaction = (name: string): string | undefined => KEYWORDS.get(nameKey(name));

/** The keyword of an army named as "Necrons" or "Xenos - Necrons". An unknown army is taken at its word. */
export function factionKeyword(name: string): string {
  const parts = name.split(/ - |, /);
  return parts.map(knownFaction).findLast(Boolean) ?? (name.split(' - ').at(-1) ?? name).toUpperCase();
}

/** Says nothing of a name that it does not know, which may be a sub-faction or a league's own. */
export function factionDoubts(listed: string | null, force: { name: string; faction: string }): string[] {
  const [ofList, ofForce] = [listed ?? '', force.faction].map((name) => knownFaction(factionKeyword(name)));
  return ofList && ofForce && ofList !== ofForce
    ? [`This list is for ${ofList}, but ${force.name} is ${ofForce}.`]
    : [];
}
