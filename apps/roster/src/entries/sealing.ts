import { Value } from '@sinclair/typebox/value';
import { factionDoubts, type ArmyList } from '@warledger/army-lists';
import { EntryUnit, MAX_LIST_UNITS, type EntryList, type ListTerms } from '@warledger/contracts';
import { canonicalJson, deposit, type Deposit } from '@warledger/ledger';
import { refuse, total, type Refused } from '@warledger/rules';
import type { Force } from '../force.state';
import { nameGiver } from '../units/unit-names';
import type { Opened } from './lists.decider';

/** The commit that reveals a list holds it twice, and must never be too large to record. */
const MAX_LIST_BYTES = 128 * 1024;
const MAX_WARNINGS = 50;
const MAX_LABEL = 200;

const tidy = (names: readonly string[]): string[] => names.filter(Boolean).map((name) => name.slice(0, MAX_LABEL));

/** What opponents need of a list. Its title is left out, because people put their own names there. */
export function entryListOf({ units: read, faction, detachment }: ArmyList): EntryList | Refused {
  if (read.length === 0) return refuse('empty-list', 'This list has no units.');
  if (read.length > MAX_LIST_UNITS) {
    return refuse('list-too-large', `A list can have ${MAX_LIST_UNITS} units; this one has ${read.length}.`);
  }
  const giveName = nameGiver([]);
  const units = read.map((unit): EntryUnit => {
    const [datasheet = 'Unknown datasheet'] = tidy([unit.datasheet]);
    const [enhancement] = tidy([unit.enhancement ?? '']);
    return {
      name: giveName(tidy([unit.name])[0] ?? datasheet),
      datasheet,
      points: Math.ceil(unit.points),
      models: unit.models,
      keywords: tidy(unit.keywords),
      wargear: tidy([...new Set([...unit.weapons, ...unit.wargear])]),
      ...(enhancement && { enhancement }),
      ...(unit.warlord && { warlord: true }),
    };
  });
  const odd = units.find((unit): boolean => !Value.Check(EntryUnit, unit));
  if (odd) return refuse('list-too-large', `${odd.name} has more points, models, keywords or wargear than a unit can.`);
  const list = {
    ...(faction && { faction: faction.slice(0, MAX_LABEL) }),
    ...(detachment && { detachment: detachment.slice(0, MAX_LABEL) }),
    points: total(units, ({ points }) => points),
    units,
  };
  return Buffer.byteLength(canonicalJson(list)) > MAX_LIST_BYTES
    ? refuse('list-too-large', `A list's units and wargear can take ${MAX_LIST_BYTES / 1024} KiB to write down.`)
    : list;
}

export function warningsOf({ faction, warnings }: ArmyList, { units }: EntryList, force: Force): string[] {
  const warlords = units.filter(({ warlord }) => warlord).length;
  const unpriced = units.filter(({ points }) => points === 0).map(({ name }) => name);
  return [
    ...factionDoubts(faction, force),
    ...(warlords === 1 ? [] : [`The list marks ${warlords === 0 ? 'no unit' : `${warlords} units`} as its Warlord.`]),
    ...unpriced.map((name) => `${name} costs no points.`),
    ...warnings.map(({ message, line }) => (line ? `Line ${line}: ${message}` : message)),
  ].slice(0, MAX_WARNINGS);
}

/** Checked outside the decider, because no input may say anything of a sealed list. */
export function checkPoints({ points }: EntryList, { pointsLimit = Infinity }: ListTerms): Refused | undefined {
  if (points <= pointsLimit) return undefined;
  return refuse('over-points-limit', `This list has ${points} points, and the season allows ${pointsLimit}.`);
}

// No archive carries these kinds.
export const sealList = (list: EntryList): Deposit => deposit('sealed-list', canonicalJson(list));
export const sealRemarks = (remarks: readonly string[]): Deposit => deposit('list-remarks', JSON.stringify(remarks));

export function openList(sealed: Deposit | undefined): Opened | undefined {
  return sealed && { list: JSON.parse(sealed.text) as EntryList, salt: sealed.salt };
}

export function openRemarks(sealed: Deposit | undefined): string[] {
  return sealed ? (JSON.parse(sealed.text) as string[]) : [];
}
