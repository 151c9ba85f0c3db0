import type { ListFormat } from '../army-list';
import { factionKeyword, knownFaction } from '../factions';
import { tidy } from '../names';
import type { Line } from './lines';
import { priced, total } from './price';
import { DETACHMENT_POINTS, field, force, heading, isBattleSize, isDisposition, isFooter } from './vocabulary';

/** What a list says about itself, as opposed to its units. */
export interface Header {
  name?: string;
  faction?: string;
  detachment?: string;
  statedPoints?: number;
  unitCount?: number;
  warlord?: string;
  /** As New Recruit writes them: "Bastion Plate (on Char1: Chaos Lord)". */
  enhancements: string[];
  hasBattleSize: boolean;
}

/** Reads the lines above the first section or unit. */
export function readHeader(lines: Line[], format: ListFormat): { header: Header; body: Line[]; unread: Line[] } {
  const header: Header = { enhancements: [], hasBattleSize: false };
  const title = findTitle(lines);
  const titleIndex = title ? lines.indexOf(title) : -1;
  const end = lines.findIndex((line, i) => i > titleIndex && (opensBody(line) || isGroupName(lines, i, format)));
  const top = end < 0 ? lines : lines.slice(0, end);
  let unread: Line[] = [];
  let bare: Line[] = [];

  for (const line of top) {
    if (line === title) {
      readTitle(header, line, format);
      [unread, bare] = [bare, []];
    } else if (isBattleSize(line)) header.hasBattleSize = true;
    else if (readField(header, line) || isDisposition(line) || isFooter(line)) continue;
    else if (line.text.startsWith('& ')) header.enhancements.push(line.text.slice(2));
    else if (DETACHMENT_POINTS.test(line.text)) header.detachment = detachmentName(line.text);
    else if (/^\d[\d,. ]*(?:pts|points)$/i.test(line.text)) header.statedPoints ??= total(line.text);
    else bare.push(line);
  }
  return { header, body: lines.slice(top.length), unread: [...unread, ...readBareLines(header, bare)] };
}

const isUnitLike = (line: Line): boolean => !!priced(line.text) && !isBattleSize(line) && !field(line);
const opensBody = (line: Line): boolean => isUnitLike(line) || !!heading(line) || !!force(line.text);

/** WarOrgan lets players name a group of units. */
export function isGroupName(lines: Line[], index: number, format: ListFormat): boolean {
  const [line, next] = [lines[index], lines[index + 1]];
  if (format !== 'warorgan-text' || !line?.afterBlank || !next || line.bulleted) return false;
  return isUnitLike(next) && !priced(line.text) && !field(line) && !isBattleSize(line) && !knownFaction(line.text);
}

/** A title looks exactly like a unit, so it is known by what follows it. */
function findTitle(lines: Line[]): Line | undefined {
  const index = lines.findIndex(
    (line) => !!heading(line) || !!force(line.text) || (!!priced(line.text) && !field(line)),
  );
  const line = lines[index];
  const price = line && priced(line.text);
  if (!line || !price || line.bulleted || force(line.text) || line.text.startsWith('##')) return undefined;

  const below = lines.slice(index + 1);
  const stop = below.findIndex((each) => each.bulleted || opensBody(each));
  const between = stop < 0 ? below : below.slice(0, stop);
  if (between.some(isBattleSize)) return line;
  if (isBattleSize(line) || heading(line)) return undefined;
  if (between.some((each) => knownFaction(each.text) ?? /^(?:faction|detachment)$/.test(field(each)?.name ?? '')))
    return line;

  const next = below[0];
  if (
    !next ||
    next.bulleted ||
    price.rest ||
    /^(?:\w+: )?\d+x /.test(price.name) ||
    /^\d+(?:x| with) /.test(next.text)
  ) {
    return undefined;
  }
  if (heading(next) ?? force(next.text)) return line;
  const prices = below
    .filter((each) => isUnitLike(each) && !each.bulleted)
    .map((each) => priced(each.text)?.points ?? 0);
  const sum = prices.reduce((a, b) => a + b, 0);
  return prices.length > 1 && (price.points === sum || (price.points >= 500 && price.points > 0.9 * sum))
    ? line
    : undefined;
}

function readTitle(header: Header, line: Line, format: ListFormat): void {
  const price = priced(line.text);
  const parts = (price?.name ?? '').replace(/^#+ | -$/g, '').split(' - ');
  header.statedPoints ??= price?.points;
  if (format === 'listforge-text' && parts.length >= 3) {
    // "name - faction - detachment"
    header.detachment = tidy(parts.pop() ?? '');
    header.faction = factionKeyword(tidy(parts.pop() ?? ''));
  } else if (format === 'newrecruit-text-nr' && parts.length >= 2) {
    // "alliance - faction - chapter - name", where only the faction and the name are always there.
    let length = parts.length > 2 && /^(?:Imperium|Chaos|Xenos|Aeldari)$/.test(parts[0] ?? '') ? 2 : 1;
    while (length < parts.length - 1 && knownFaction(parts[length] ?? '')) length++;
    header.faction = factionKeyword(tidy(parts.splice(0, length).join(' - ')));
  }
  header.name = tidy(parts.join(' - '));
}

/** Takes in a "label: value" line, and says whether it was one. */
export function readField(header: Header, line: Line): boolean {
  const found = field(line);
  if (!found) return false;
  const { name, value } = found;
  if (value === '') return true;
  if (name === 'faction') header.faction ??= factionKeyword(tidy(value));
  else if (name === 'detachment') header.detachment ??= detachmentName(value);
  else if (name === 'name') header.name = tidy(value);
  else if (name === 'warlord') header.warlord = value;
  else if (name === 'enhancement') header.enhancements.push(value);
  else if (name === 'total' || name === 'unitCount') {
    const figure = total(value);
    if (figure === undefined) return false;
    header[name === 'total' ? 'statedPoints' : 'unitCount'] = figure;
  }
  return true;
}

/** Without the cost or the rule that builders add in brackets. */
function detachmentName(text: string): string {
  const names = tidy(text).replace(/ ?[([][^()[\]]*[)\]]/g, '');
  // A comma before a small letter is part of a name.
  return tidy(names.replace(/, (?=\p{Lu})/gu, ' and '));
}

/** The app labels nothing: it prints the faction, perhaps a chapter, and then the detachment. Returns what is left. */
function readBareLines(header: Header, bare: Line[]): Line[] {
  const armyOf = (line: Line): string | undefined => knownFaction(line.text.split(' - ').at(-1) ?? '');
  const wanted = header.detachment ? 1 : 2;
  let at = bare.findIndex((line) => knownFaction(line.text));
  if (at < 0) at = bare.findIndex(armyOf);
  if (at < 0 && !header.faction && bare.length >= wanted && (header.hasBattleSize || header.detachment)) {
    at = header.name === undefined ? bare.length - wanted : 0;
  }
  const army = bare[at];
  if (!army) return bare;

  header.faction ??= armyOf(army) ?? tidy(army.text).toUpperCase();
  const above = bare.slice(0, at);
  const below = bare.slice(at + 1).filter((line) => !knownFaction(line.text));
  if (header.name === undefined) {
    header.name = tidy(army.text.split(' - ').slice(0, -1).join(' - ') || (above.pop()?.text ?? ''));
  }
  const detachment = header.detachment ? undefined : below.shift();
  if (detachment) header.detachment = detachmentName(detachment.text);
  return [...above, ...below];
}
