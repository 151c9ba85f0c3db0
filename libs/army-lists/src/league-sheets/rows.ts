import { nameKey, tidy } from '../names';
import { readDate, type WrittenDate } from './dates';
import { isNamed, type Header } from './headings';
import { BadRow, SHEET_LIMITS, type SheetEntrant, type SheetResult, type SheetSide } from './league-sheet';

type Columns = Header['sides'][number];
type Cells = readonly string[];

export type UndatedResult = Pick<SheetResult, 'size' | 'skirmish' | 'sides'> & { readonly date?: WrittenDate };

const NOTHING = /^(?:-+|\?+|n\/a|null|tb[acd])$/i;
const SCORE = /^(\d{1,4})(?:[.,]0{1,2})?(?: ?(?:vps?|pts?|points))?$/i;

function textOf(cells: Cells, column: number | undefined): string {
  const text = tidy(cells[column ?? -1] ?? '');
  if (/^#(?:N\/A|[A-Z/0]+[!?])$|^a formula with no saved value$/.test(text)) {
    throw new BadRow(`A cell holds ${text} in place of a value.`);
  }
  return NOTHING.test(text) ? '' : text;
}

function isYes(text: string): boolean {
  if (!/^(?:y|yes|true|1|x|n|no|false|0|)$/i.test(text)) throw new BadRow(`"${text}" is neither yes nor no.`);
  return /^[yt1x]/i.test(text);
}

export function entrantOf(cells: Cells, columns: Columns): SheetEntrant {
  const player = `${textOf(cells, columns.player)} ${textOf(cells, columns.surname)}`.trim();
  const names = Object.entries({
    player,
    force: textOf(cells, columns.force),
    faction: textOf(cells, columns.faction),
  });
  for (const [field, name] of names) {
    if (name.length > SHEET_LIMITS.nameLength) {
      throw new BadRow(`A ${field}'s name can have ${SHEET_LIMITS.nameLength} characters.`);
    }
    if (name.includes('\ufffd')) throw new BadRow(`"${name}" has a broken character. Save the file as UTF-8.`);
  }
  return Object.fromEntries(names.filter(([, name]) => name !== ''));
}

function scoreOf(text: string, { player, force }: SheetEntrant): number {
  const name = player ?? force ?? '';
  if (text === '') throw new BadRow(`${name} has no score.`);
  const digits = SCORE.exec(text.normalize('NFKC'))?.[1];
  if (digits === undefined) throw new BadRow(`The score of ${name} is "${text}", which is not a whole number of VP.`);
  return Number(digits);
}

function scoreTexts(cells: Cells, { row, sides }: Header): string[] {
  if (row.scores === undefined) return sides.map(({ vp }) => textOf(cells, vp));
  const text = textOf(cells, row.scores);
  const scores = text.split(/ ?(?:[-:/]|\bto\b|\bvs?\b\.?) ?/i);
  if (text !== '' && scores.length !== sides.length) throw new BadRow(`"${text}" is not a score such as 60-40.`);
  return scores;
}

/** Who won, by a Winner column or by a Result for the first side. Undefined for a draw. */
function winnerOf(text: string, sides: readonly SheetSide[]): SheetSide | undefined {
  if (/^(?:d|draw|drawn|tie|tied)$/i.test(text)) return undefined;
  const named = sides.find(({ player, force }) =>
    [player, force].some((name) => name && nameKey(name) === nameKey(text)),
  );
  const winner = named ?? sides[Number(/^(?:p|player ?)?(\d+)$/i.exec(text)?.[1]) - 1];
  if (!winner) throw new BadRow(`The winner, "${text}", is none of this row's players.`);
  return winner;
}

/** A winner who did not score the most is more likely a slip than a ruling, so the row is sent back. */
function checkWinner(cells: Cells, { row, winnerFirst, sides: columns }: Header, sides: readonly SheetSide[]): void {
  const best = Math.max(...sides.map(({ vp }) => vp));
  const leaders = sides.filter(({ vp }) => vp === best);
  const outcome = sides.some(({ won }) => won !== undefined) ? '' : textOf(cells, columns[0]?.outcome);
  const relative = /^(?:w|win|won|victory)$/i.test(outcome) ? '1' : outcome.replace(/^(?:l|loss|lost|defeat)$/i, '2');
  const stated = textOf(cells, row.winner) || relative;
  const scores = sides.map(({ vp }) => vp).join('-');
  if (winnerFirst && sides[0]?.vp !== best) throw new BadRow(`The winner has the lower score, ${scores}.`);
  const level = new Set(leaders.map((side) => side.team ?? side)).size > 1;
  if (!level && sides.some(({ won }) => won === false) && !sides.some(({ won }) => won)) {
    throw new BadRow(`The score, ${scores}, has a winner, but no side's result is a win.`);
  }
  if (stated === '') return;
  const winner = winnerOf(stated, sides);
  if (winner ? leaders.length > 1 || leaders[0] !== winner : leaders.length === 1) {
    throw new BadRow(`The score, ${scores}, does not agree with "${textOf(cells, row.winner) || outcome}".`);
  }
}

/** Undefined for a fixture that has no scores yet. */
export function resultOf(cells: Cells, header: Header, from1904: boolean): UndatedResult | undefined {
  const scores = scoreTexts(cells, header);
  if (scores.every((score) => score === '')) return undefined;
  const eachHasOutcome = header.sides.every(({ outcome }) => outcome !== undefined);
  const sides = header.sides.flatMap((columns, index): SheetSide[] => {
    const entrant = entrantOf(cells, columns);
    const score = scores[index] ?? '';
    if (!entrant.player && !entrant.force) {
      if (index >= 2 && score === '') return [];
      throw new BadRow(`Side ${index + 1} has no player.`);
    }
    if (/^bye$/i.test(entrant.player ?? '')) throw new BadRow('A bye is no battle. Give a bonus in its place.');
    const team = textOf(cells, columns.team);
    const outcome = eachHasOutcome ? textOf(cells, columns.outcome) : '';
    const won = outcome === '' ? {} : { won: /^(?:w|win|won|victory)$/i.test(outcome) };
    const guest = isYes(textOf(cells, columns.guest)) && { guest: true as const };
    return [{ ...entrant, vp: scoreOf(score, entrant), ...(team && { team }), ...won, ...guest }];
  });
  checkWinner(cells, header, sides);

  const { date, time, size, skirmish } = header.row;
  if (date !== undefined && textOf(cells, date) === '') throw new BadRow('This result has no date.');
  return {
    sides,
    ...(date !== undefined && { date: readDate(textOf(cells, date), textOf(cells, time), from1904) }),
    ...(textOf(cells, size) && { size: textOf(cells, size) }),
    ...(isYes(textOf(cells, skirmish)) && { skirmish: true }),
  };
}

export const listsResults = ({ sides }: Header): boolean => sides.filter(isNamed).length > 1;
