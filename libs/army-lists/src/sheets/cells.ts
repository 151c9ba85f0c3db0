import type { ListHonour, ModelGroup } from '../army-list';
import { LIST_LIMITS } from '../limits';
import { plainPunctuation, tidy } from '../names';
import { splitList } from '../split-list';

const NOTHING = /^(?:-*|none|n\/a|nil|no)$/i;

export const isBlank = (cell: string): boolean => NOTHING.test(tidy(cell));

/** Points may be written "1,200", "1 200", "80.00", "8E+01" or "80 pts". */
export function readNumber(cell: string): number | undefined {
  const written = tidy(cell)
    .normalize('NFKC')
    .replace(/^'|^\+| ?(?:pts?|points?|xp|rp)\.?$/gi, '');
  // "80.000" could be either 80 or 80,000, so only one digit may stand before a separator of thousands.
  const [, whole, decimals = '0'] = /^([1-9][,.' ]\d{3}|\d+)(?:[.,](\d{1,2}))?$/.exec(written) ?? [];
  const scientific = /^\d(?:\.\d+)?E\+?\d+$/i.test(written);
  const value = Number(scientific ? written : `${whole?.replace(/\D/, '') ?? 'NaN'}.${decimals}`);
  return value <= LIST_LIMITS.number ? value : undefined;
}

export function readYesNo(cell: string): boolean | undefined {
  if (/^(?:yes|y|true|x|1|warlord|✓|✔|oui|vrai|ja|wahr)$/i.test(tidy(cell))) return true;
  return isBlank(cell) || /^(?:n|false|0|non|faux|nein|falsch)$/i.test(tidy(cell)) ? false : undefined;
}

/** Semicolons or line breaks separate items; in a cell that has neither, commas do. */
function items(cell: string): string[] {
  const text = plainPunctuation(cell);
  const parts = splitList(text, ';|\n');
  return (parts.length > 1 ? parts : splitList(text, ',')).filter((part) => !isBlank(part) && part !== '0');
}

const quote = (name: string): string =>
  /[,;|:"()[\]]|^\d/.test(name) || isBlank(name) ? `"${name.replaceAll('"', '""')}"` : name;
const unquote = (item: string): string => tidy(/^".*"$/.test(item) ? item.slice(1, -1).replaceAll('""', '"') : item);

export const readNames = (cell: string): string[] => items(cell).map(unquote);
export const writeNames = (names: string[]): string => names.map(quote).join('; ');

export function readComposition(cell: string): ModelGroup[] {
  return items(cell).map((item) => {
    const [, count = '1', name = item] = /^(\d{1,6}) ?x? (.+)$/.exec(item) ?? [];
    return { name: unquote(name), count: Number(count) };
  });
}

export const writeComposition = (groups: ModelGroup[]): string =>
  groups.map(({ name, count }) => `${count}x ${quote(name)}`).join('; ');

const HONOUR_LABELS = { trait: 'Trait: ', relic: 'Relic: ', weapon: 'Weapon: ', other: '' };

/** "Trait: Steady Hand; Relic: The Last Wick; Weapon: Watch maul (Brutal, Precise)" */
export function readHonours(cell: string, unlabelled: ListHonour['kind']): ListHonour[] {
  return items(cell).map((item): ListHonour => {
    const [, label, rest = item] =
      /^(?:Battle |Crusade )?(Trait|Relic|Weapon)(?: Mod\w*)? ?: *(.+)$/is.exec(item) ?? [];
    const kind = (label?.toLowerCase() ?? unlabelled) as ListHonour['kind'];
    if (kind !== 'weapon') return { name: unquote(rest), kind };
    const [, name = rest, inside = ''] = /^("(?:[^"]|"")*"|[^"(]*)(?: ?\((.*)\))?$/.exec(rest) ?? [];
    return { name: unquote(name), kind, modifications: splitList(inside, ',').map(unquote) };
  });
}

export function writeHonours(honours: ListHonour[]): string {
  return honours
    .map(({ name, kind, modifications = [] }) => {
      const details = modifications.length > 0 ? ` (${modifications.map(quote).join(', ')})` : '';
      return `${HONOUR_LABELS[kind]}${quote(name)}${details}`;
    })
    .join('; ');
}
