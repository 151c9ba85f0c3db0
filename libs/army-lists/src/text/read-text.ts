import type { ListUnit, ListWarning } from '../army-list';
import { sharedFaction, sumPoints, type Draft } from '../assemble';
import { distinct, nameKey, tidy } from '../names';
import { notAnArmyList } from '../unreadable-list';
import { readBody } from './body';
import { dialectOf } from './dialect';
import { readHeader, type Header } from './header';
import { notUnderstood, splitLines } from './lines';
import { layoutOf } from './models';
import { closeUnit, type UnitBlock, type UnitContext } from './text-unit';

const GUESSED_MODELS =
  'The list does not show which lines are models, so they were told by name; check the model counts.';
const UNLABELLED_CARDS =
  'Text does not label Battle Honours, Battle Scars or RP; export the list as New Recruit JSON to keep them.';

export function readText(text: string): Draft {
  // A quick way out for prose and for files that are not text at all.
  if (!/\d\s?(?:pts?|points?|punt|punkte)/i.test(text)) throw notAnArmyList();
  const lines = splitLines(text);
  const format = dialectOf(lines);
  const { header, body, unread: unreadAbove } = readHeader(lines, format);
  const { blocks, forcePoints, unread: unreadBelow } = readBody(body, header, format);
  const unread = [...unreadAbove, ...unreadBelow];
  const mostlyProse = format === 'plain-text' && !header.faction && 2 * unread.length >= lines.length;
  if (blocks.length === 0 || mostlyProse) throw notAnArmyList();

  const context: UnitContext = {
    layout: layoutOf(
      blocks.map(({ entries }) => entries),
      format,
    ),
    faction: header.faction,
    enhancements: new Set(header.enhancements.map((each) => nameKey(bearerOf(each).enhancement))),
    pricesWargear: /\d ?PL\b/.test(text),
  };
  const closed = blocks.map((block) => closeUnit(block, context));
  const units = closed.map(({ unit }) => unit);
  applyHeader(header, blocks, units);

  const warnings: ListWarning[] = [];
  if (header.unitCount !== undefined && header.unitCount !== units.length) {
    warnings.push({ message: `The list states ${header.unitCount} units, but has ${units.length}.` });
  }
  if (closed.some(({ guessed }) => guessed)) warnings.push({ message: GUESSED_MODELS });
  if (blocks.some(({ ranked }) => ranked)) warnings.push({ message: UNLABELLED_CARDS });

  return {
    format,
    name: header.name || null,
    faction: sharedFaction(units),
    detachment: header.detachment || null,
    statedPoints: header.statedPoints ?? (forcePoints.length > 0 ? sumPoints(forcePoints) : null),
    units,
    warnings: [...warnings, ...unread.map(notUnderstood)],
  };
}

function bearerOf(text: string): { enhancement: string; bearer: string } {
  const [enhancement = '', bearer = ''] = tidy(text).split(' (on ');
  return { enhancement, bearer: bearer.replace(/\)$/, '') };
}

/** The header's CharN numbers can disagree with the body's, so the header only fills in what no unit claims. */
function applyHeader(header: Header, blocks: UnitBlock[], units: ListUnit[]): void {
  const keys = units.map(({ datasheet }) => nameKey(datasheet));
  const find = (reference: string): ListUnit | undefined => {
    const key = nameKey(reference.replace(/^\w+: /, ''));
    const namesakes = units.filter((_, i) => keys[i] === key);
    if (namesakes.length < 2) return namesakes[0];
    return units.find((_, i) => keys[i] === key && reference.startsWith(`${blocks[i]?.marker ?? ''}:`));
  };

  const warlord = units.some((unit) => unit.warlord) ? undefined : find(header.warlord ?? '');
  if (warlord) Object.assign(warlord, { warlord: true, keywords: distinct(['CHARACTER', ...warlord.keywords]) });
  const claimed = new Set(units.map((unit) => nameKey(unit.enhancement ?? '')));
  for (const { enhancement, bearer } of header.enhancements.map(bearerOf)) {
    const unit = claimed.has(nameKey(enhancement)) ? undefined : find(bearer);
    if (unit) unit.enhancement ??= enhancement;
  }
}
