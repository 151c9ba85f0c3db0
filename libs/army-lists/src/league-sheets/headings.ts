import { tidy } from '../names';
import type { Rows } from '../sheets/columns';
import { SHEET_LIMITS } from './league-sheet';

export type SideField = 'player' | 'surname' | 'force' | 'faction' | 'vp' | 'team' | 'outcome' | 'guest';
export type RowField = 'date' | 'time' | 'size' | 'skirmish' | 'winner' | 'scores';

export interface Header {
  readonly index: number;
  readonly headings: readonly string[];
  /** The column of each field. */
  readonly row: Partial<Record<RowField, number>>;
  readonly sides: Partial<Record<SideField, number>>[];
  /** The sides are headed Winner and Loser. */
  readonly winnerFirst: boolean;
  readonly unread: string[];
  /** A heading that says the same as an earlier one. */
  readonly repeated?: string;
}

interface Meaning {
  readonly field: SideField | RowField;
  readonly side?: number;
  readonly decided?: boolean;
}

const TITLE_ROWS = 30;

const PHRASES: readonly (readonly [Meaning['field'], RegExp])[] = [
  ['date', /^(?:(?:game|battle|match) )?(?:date|day|when|played(?: on| at)?)(?: played| time| of (?:game|battle))?$/],
  ['time', /^(?:start )?time$/],
  ['size', /^(?:(?:game|battle) )?size$|^points? (?:limit|level|size)$/],
  ['skirmish', /^skirmish$/],
  ['winner', /^(?:winner|victor|won by)$/],
  ['vp', /^(?:(?:player|total|final) )*(?:scores?|vps?|(?:victory |battle )?points|pts)$/],
  ['faction', /^(?:player )?(?:faction|army|race|codex)(?: string)?$/],
  ['force', /^(?:player )?(?:(?:crusade )?force|warband|order of battle)(?: name)?$|^(?:army|list|roster) name$/],
  ['surname', /^(?:last name|family name|surname)$/],
  ['player', /^(?:players?|members?|participants?|entrants?|(?:(?:player|member|full|first|given|display) )?names?)$/],
  ['team', /^team$/],
  ['outcome', /^(?:outcome|result)$/],
  ['guest', /^guest$/],
];

const SIDE_WORDS = new Map<string, number>([
  ...['a', 'one', 'home', 'attacker', 'attacking', 'your', 'my', 'winner', 'winning'].map((word) => [word, 1] as const),
  ...['b', 'two', 'away', 'defender', 'defending', 'opponent', 'opponents', 'opp', 'enemy', 'loser', 'losing'].map(
    (word) => [word, 2] as const,
  ),
]);

function wordsOf(heading: string): string[] {
  const spaced = tidy(heading)
    .replace(/[([].*?[)\]]/g, (aside) => (/^.(?:p(?:layer)? ?)?[\dab].$/i.test(aside) ? aside : ' '))
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/'s\b/g, '');
  return (spaced.match(/\p{L}+|\d+/gu) ?? []).map((word) => (word === 'p' ? 'player' : word));
}

/** Every word must be known, so that "Primary VP" is never taken for the score. */
function meaningOf(heading: string): Meaning | undefined {
  const words = heading.length > 60 ? [] : wordsOf(heading);
  const sideOf = (word: string): number | undefined => (/^\d+$/.test(word) ? Number(word) : SIDE_WORDS.get(word));
  const fieldOf = (phrase: readonly string[]): Meaning['field'] | undefined =>
    PHRASES.find(([, pattern]) => pattern.test(phrase.join(' ')))?.[0];
  const plain = fieldOf(words);
  if (plain) return { field: plain };
  const [marker, another] = words.filter((word) => sideOf(word) !== undefined);
  const side = marker === undefined || another !== undefined ? undefined : sideOf(marker);
  if (!side || side > SHEET_LIMITS.sides) return undefined;
  const rest = words.filter((word) => word !== marker);
  const field = rest.length === 0 ? /^\p{L}{3,}$/u.test(marker ?? '') && 'player' : fieldOf(rest);
  return field && isSideField(field) ? { field, side, decided: /^(?:win|los)/.test(marker ?? '') } : undefined;
}

function isSideField(field: Meaning['field']): field is SideField {
  return !['date', 'time', 'size', 'skirmish', 'winner', 'scores'].includes(field);
}

function headerOf(headings: readonly string[], index: number): Header {
  const meanings = headings.map(meaningOf);
  const winnerFirst = meanings.some((each) => each?.field === 'player' && each.decided);
  const scores = meanings.filter((each) => each?.field === 'vp');
  const [row, sides, unread]: [Header['row'], Header['sides'], string[]] = [{}, [], []];
  let repeated: string | undefined;
  // Columns that name their side come first, and the others fill the sides from the left.
  const columns = [...meanings.entries()].sort(([, a], [, b]) => Number(!a?.side) - Number(!b?.side));
  for (const [column, meaning] of columns) {
    const heading = tidy(headings[column] ?? '');
    let field = meaning?.field;
    if (field === 'winner' && winnerFirst) field = 'player';
    // A lone Score or Result holds both sides': "60-40".
    const lone = (field === 'vp' && scores.length === 1) || (field === 'outcome' && scores.length === 0);
    if (lone && !meaning?.side) field = 'scores';
    if (!field) {
      if (/\p{L}/u.test(heading)) unread.push(heading);
    } else if (isSideField(field)) {
      let side = (meaning?.side ?? 1) - 1;
      while (!meaning?.side && sides[side]?.[field] !== undefined) side++;
      const own = (sides[side] ??= {});
      if (own[field] !== undefined) repeated ??= heading;
      own[field] = column;
    } else {
      if (row[field] !== undefined) repeated ??= heading;
      row[field] = column;
    }
  }
  return { index, headings, row, sides: Array.from(sides, (side) => ({ ...side })), winnerFirst, unread, repeated };
}

export const isNamed = (side: Header['sides'][number]): boolean => (side.player ?? side.force) !== undefined;

export const knownColumns = ({ row, sides }: Header): number =>
  [row, ...sides].reduce((count, fields) => count + Object.keys(fields).length, 0);

/** The row near the top with the most known headings, so that a title above it is passed over. */
export function findLeagueHeader(rows: Rows): Header | undefined {
  const filled = [...rows.entries()].filter(([, cells]) => cells.some((cell) => cell.trim() !== ''));
  return filled
    .slice(0, TITLE_ROWS)
    .map(([index, cells]) => headerOf(cells.slice(0, 200), index))
    .filter(({ sides }) => sides.some(isNamed))
    .sort((a, b) => knownColumns(b) - knownColumns(a))[0];
}
