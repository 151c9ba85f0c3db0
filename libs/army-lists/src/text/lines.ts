import type { ListWarning } from '../army-list';
import { checkTextSize, figure, LIST_LIMITS, tooLarge } from '../limits';
import { plainPunctuation, tidy } from '../names';

/** A line of a pasted list, without what chat and mail put around it. Runs of spaces in `text` are single. */
export interface Line {
  number: number;
  text: string;
  /** Grows with indentation, hollow bullets and BattleScribe's dots. */
  depth: number;
  bulleted: boolean;
  afterBlank: boolean;
}

const BULLET = /^(?:[•●▪■‣∙·]|([◦○▫]|[o?](?= \d+x ))|\\?[*-](?= |\d+x )|((?:\. ?){1,8})(?<= )) ?/;
const MAIL_WIDTH = { least: 64, most: 80 };

export function splitLines(text: string): Line[] {
  const rows = plainPunctuation(text).split(/\r\n|[\n\r\u2028\u2029]/);
  const lines: Line[] = [];
  let afterBlank = true;
  for (const [index, row] of rows.entries()) {
    // Some sites run a unit's bullets together on one line.
    for (const piece of withoutWrapping(row).split(/(?<=[^\s•◦]) (?= {0,8}[•◦] )/)) {
      if (piece.length > LIST_LIMITS.lineLength)
        throw tooLarge(`${figure(LIST_LIMITS.lineLength)} characters on a line`);
      const line = readLine(piece, index + 1, afterBlank);
      if (line) checkTextSize(text.length, lines.push(line));
      afterBlank = !line;
    }
  }
  return rows.every((row) => row.length <= MAIL_WIDTH.most) ? rejoined(lines) : lines;
}

function withoutWrapping(row: string): string {
  return row
    .replace(/^ {0,3}(?:> ?){1,9}/, '')
    .replace(/^\s*```[a-z]{1,12}\s*$|```|\*\*|`/g, '')
    .replaceAll('\t', '    ');
}

function readLine(piece: string, number: number, afterBlank: boolean): Line | undefined {
  const content = piece.trim().replace(/\s+/g, ' ');
  const [bullet = '', hollow, dots = ''] = BULLET.exec(content) ?? [];
  const text = content.slice(bullet.length);
  // Rules, fences and lone bullets are decoration.
  if (!/[\p{L}\p{N}]/u.test(text)) return undefined;
  const depth = piece.search(/\S/) + (hollow ? 2 : 0) + 2 * dots.replaceAll(' ', '').length;
  return { number, text, depth, bulleted: bullet !== '', afterBlank };
}

/** Mends the long lines that a mail client has wrapped. */
function rejoined(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const [above, start] = [lines[index - 1], joined.at(-1)];
    if (above && start && start.text.length < LIST_LIMITS.lineLength && continues(line, above, start)) {
      joined[joined.length - 1] = { ...start, text: `${start.text} ${line.text}` };
    } else joined.push(line);
  }
  return joined;
}

function continues(line: Line, above: Line, start: Line): boolean {
  const width = above.depth + above.text.length + `${line.text} `.indexOf(' ') + (above.bulleted ? 3 : 1);
  if (line.bulleted || line.afterBlank || width <= MAIL_WIDTH.least || /^[+&#]/.test(line.text)) return false;
  if (/^[+&] .*:|[([][^()[\]]*$/.test(start.text) || /^[([]\d/.test(line.text)) return true;
  if (!(start.bulleted ? /,|:| with / : /[)\]]:|^\d+ with /).test(start.text)) return false;
  if (/^(?:\d+ with |Leading |Attached |Warlord$)|:|\d ?(?:pts|points)[)\]]$/i.test(line.text)) return false;
  return /[,:]$/.test(above.text) || !/^\d+x |^[A-Z ]+$/.test(line.text);
}

export function notUnderstood({ number, text }: Line): ListWarning {
  const excerpt = tidy(text.slice(0, 60));
  return { message: `This line was not understood: "${excerpt}${text.length > 60 ? '...' : ''}"`, line: number };
}
