import type { ListFormat } from '../army-list';
import { factionKeyword, knownFaction } from '../factions';
import { checkUnitCount } from '../limits';
import { tidy } from '../names';
import { UnreadableList } from '../unreadable-list';
import { isGroupName, readField, type Header } from './header';
import type { Line } from './lines';
import { priced, type Priced } from './price';
import { addDetail, openUnit, type UnitBlock } from './text-unit';
import { field, force, heading, isBattleSize, isFooter, PLAIN_SECTION } from './vocabulary';

export interface Body {
  blocks: UnitBlock[];
  /** The subtotals of BattleScribe's and New Recruit's forces. */
  forcePoints: number[];
  unread: Line[];
}

/** Sorts the lines below the header into units. Settings found among them are added to `header`. */
export function readBody(lines: Line[], header: Header, format: ListFormat): Body {
  const body: Body = { blocks: [], forcePoints: [], unread: [] };
  let section = PLAIN_SECTION;
  let army: string | undefined;
  let allies: string | undefined;
  let block: UnitBlock | undefined;

  for (const [index, line] of lines.entries()) {
    const price = priced(line.text);
    const newForce = force(line.text);
    const newSection = heading(line) ?? (isGroupName(lines, index, format) ? PLAIN_SECTION : undefined);
    const label = field(line)?.name;
    if (body.blocks.length > 0 && startsAnotherList(line, header)) {
      const message = `This text holds a second army list at line ${line.number}; send one at a time.`;
      throw new UnreadableList('list-ambiguous', message);
    }

    if (newForce) {
      army = newForce.army && factionKeyword(tidy(newForce.army));
      if (newForce.points !== undefined) body.forcePoints.push(newForce.points);
      [section, block] = [PLAIN_SECTION, undefined];
    } else if (newSection) [section, block] = [newSection, undefined];
    else if (isFooter(line) || isBattleSize(line)) block = undefined;
    else if (label && !(block && label === 'enhancement')) {
      if (!readField(header, line)) body.unread.push(line);
    } else if (section.holds === 'settings') {
      if (price?.points) body.unread.push(line);
    } else if (price && !label && opensUnit(line, price, block)) {
      block = openUnit(line, price, section.keywords, format);
      block.faction = section.holds === 'allies' ? (allies ?? null) : army;
      checkUnitCount(body.blocks.push(block));
    } else if (section.holds === 'allies' && !line.bulleted && knownFaction(line.text))
      allies = knownFaction(line.text);
    else if (!block || !addDetail(block, line, format)) {
      body.unread.push(line);
      // This may be a unit that lost its price, whose wargear must not go to the unit above.
      if (line.afterBlank) block = undefined;
    }
  }
  return body;
}

function startsAnotherList(line: Line, header: Header): boolean {
  return (header.hasBattleSize && isBattleSize(line) && !!priced(line.text)) || /^\+ ?FACTION KEYWORD:/.test(line.text);
}

/** A priced bullet is a part of the unit above, unless the units themselves are bulleted. */
function opensUnit(line: Line, price: Priced, above: UnitBlock | undefined): boolean {
  if (price.breakdown || !/[\p{L}\p{N}]/u.test(price.name) || /^(?:\d+ with |Selections:)/.test(price.name))
    return false;
  if (!line.bulleted) return true;
  return !above || (above.line.bulleted && line.depth <= above.line.depth);
}
