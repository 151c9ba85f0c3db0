import { isDeepStrictEqual } from 'node:util';
import type { EventData, RosterEvent } from '@warledger/contracts';
import {
  checkEpicHero,
  checkNewUnit,
  checkRosterOpen,
  checkSupply,
  findNamed,
  refuse,
  repeatedName,
  sameName,
  supplyUsed,
  type Refused,
  type RulesVersion,
  type Unit,
} from '@warledger/rules';
import { entryOf, listedEntryOf, supplyUsedBy, unitsOf, type Decision, type Entry, type Force } from '../force.state';
import type { Standing } from '../standing';
import { nameGiver } from './unit-names';

export interface Recruit {
  readonly unitId: string;
  readonly unit: Unit;
}

type Keywords = 'keywords' | 'factionKeywords' | 'selectableKeywords' | 'grantedKeywords';

export interface EditUnit {
  readonly unitId: string;
  readonly edits: Partial<Pick<Unit, 'name' | Keywords>>;
}

export interface ChangeDatasheet {
  readonly unitId: string;
  readonly sheet: Pick<Unit, 'datasheet'> & Partial<Omit<Unit, 'name' | 'enhancement' | 'splitGroup'>>;
}

export interface RestoreUnit {
  readonly unitId: string;
  /** Today's price, where a catalogue gives one. */
  readonly points?: number;
}

export const MAX_UNITS = 500;
const MAX_UNITS_EVER = 2_000;

/** Everything that could keep these units out together, but for supply. */
export function checkRecruits(
  { pack }: Pick<Standing, 'pack'>,
  force: Force,
  units: readonly Unit[],
): Refused | undefined {
  if (force.matchedPlay) {
    return refuse(
      'no-order-of-battle',
      `${force.name} is a matched-play entrant. It submits a list, and has no units.`,
    );
  }
  const listed = unitsOf(force);
  if (listed.length + units.length > MAX_UNITS || force.entries.length + units.length > MAX_UNITS_EVER) {
    return refuse(
      'too-many-units',
      `A force can have ${MAX_UNITS} units at once, and ${MAX_UNITS_EVER} in its whole history.`,
    );
  }
  const twice = repeatedName(units.map(({ name }) => name));
  if (twice) return refuse('unit-name-taken', `Each unit needs a name of its own, and two are called ${twice}.`);
  const unlimited = { name: force.name, supplyLimit: Infinity, units: listed };
  return units.map((unit) => checkNewUnit(pack, unlimited, unit)).find(Boolean);
}

export function unitsAdded({ forceId }: Force, recruits: readonly Recruit[], rules: RulesVersion): RosterEvent[] {
  return recruits.map(({ unitId, unit }) => ({ type: 'UnitAdded', data: { forceId, unitId, unit, rules } }));
}

/** Until its first battle a force may buy Enhancements as its units join. After that they come with ranks. */
function checkEnhancements(force: Force, units: readonly Unit[]): Refused | undefined {
  const { name, enhancement } = units.find((unit) => unit.enhancement) ?? {};
  if (!name || !enhancement) return undefined;
  return refuse(
    'enhancement-needs-requisition',
    `${force.name} has fought, so ${name} cannot join with ${enhancement}. ` +
      'Add it without, and buy the Enhancement when it gains a rank.',
  );
}

/** All of them, or none. */
export function addUnits(standing: Standing, force: Force, recruits: readonly Recruit[], hasFought = false): Decision {
  const units = recruits.map(({ unit }) => unit);
  return (
    checkRecruits(standing, force, units) ??
    (hasFought && !standing.byOrganiser ? checkEnhancements(force, units) : undefined) ??
    checkSupply(force, supplyUsedBy(force), supplyUsed(units)) ??
    unitsAdded(force, recruits, standing.rules)
  );
}

function changed(
  { forceId }: Force,
  { unitId, unit }: Recruit,
  change: EventData<'UnitChanged'>['change'],
  rules: RulesVersion,
): RosterEvent {
  return { type: 'UnitChanged', data: { forceId, unitId, change, unit, rules } };
}

export function repriced(force: Force, { unitId, unit }: Recruit, points: number, rules: RulesVersion): RosterEvent[] {
  return points === unit.points ? [] : [changed(force, { unitId, unit: { ...unit, points } }, 'points', rules)];
}

/** An Epic Hero that joined before the policy began can still be edited. */
function checkBecomesEpicHero({ pack }: Standing, before: Unit, after: Unit): Refused | undefined {
  return checkEpicHero(pack, before) ? undefined : checkEpicHero(pack, after);
}

export function editUnit(standing: Standing, force: Force, { unitId, edits }: EditUnit): Decision {
  const entry = listedEntryOf(force, unitId);
  if ('refused' in entry) return entry;
  const renamed = { ...entry.unit, name: edits.name ?? entry.unit.name };
  const unit = { ...renamed, ...edits };
  const [newName, newKeywords] = [renamed.name !== entry.unit.name, !isDeepStrictEqual(unit, renamed)];

  // A lock must not keep an organiser from replacing an abusive name.
  const locked = newKeywords || !standing.byOrganiser ? checkRosterOpen(standing.pack) : undefined;
  const others = unitsOf(force).filter((each) => each !== entry.unit);
  const taken = findNamed(others, unit.name) && refuse('unit-name-taken', `${force.name} already has ${unit.name}.`);
  return (
    locked ??
    taken ??
    checkBecomesEpicHero(standing, entry.unit, unit) ?? [
      ...(newName ? [changed(force, { unitId, unit: renamed }, 'name', standing.rules)] : []),
      ...(newKeywords ? [changed(force, { unitId, unit }, 'keywords', standing.rules)] : []),
    ]
  );
}

export function changeDatasheet(standing: Standing, force: Force, { unitId, sheet }: ChangeDatasheet): Decision {
  const entry = listedEntryOf(force, unitId);
  if ('refused' in entry) return entry;
  const { composition, ...before } = entry.unit;
  if (sameName(before.datasheet, sheet.datasheet)) {
    return refuse(
      'same-datasheet',
      `${before.name} already uses ${before.datasheet}. Its models, wargear and points change only by requisition.`,
    );
  }
  // Otherwise going there and back would be a refit for no RP.
  const again =
    entry.converted && !standing.byOrganiser
      ? refuse(
          'datasheet-changed-before',
          `${before.name} has changed datasheet once. Only an organiser can do it again.`,
        )
      : undefined;
  // The old datasheet's models say nothing about the new one's.
  const unit = { ...before, ...sheet };
  return (
    checkRosterOpen(standing.pack) ??
    checkBecomesEpicHero(standing, before, unit) ??
    again ??
    checkSupply(force, supplyUsedBy(force), unit.points - before.points) ?? [
      changed(force, { unitId, unit }, 'datasheet', standing.rules),
    ]
  );
}

export function removeUnit({ pack }: Standing, force: Force, unitId: string): Decision {
  const entry = listedEntryOf(force, unitId);
  if ('refused' in entry) return entry;
  return (
    checkRosterOpen(pack) ?? [{ type: 'UnitRemoved', data: { forceId: force.forceId, unitId, reason: 'removed' } }]
  );
}

/** A unit that comes back to find its name in use takes a number after it. `force` is as it was without the unit. */
export function renameIfTaken(
  force: Force,
  { unitId, unit }: Pick<Entry, 'unitId' | 'unit'>,
  rules: RulesVersion,
): RosterEvent[] {
  const name = nameGiver(unitsOf(force))(unit.name);
  return name === unit.name ? [] : [changed(force, { unitId, unit: { ...unit, name } }, 'name', rules)];
}

export function restoreUnit(standing: Standing, force: Force, { unitId, points }: RestoreUnit): Decision {
  const entry = entryOf(force, unitId);
  if ('refused' in entry) return entry;
  const unit = { ...entry.unit, points: points ?? entry.unit.points };
  if (entry.lost) {
    return refuse('unit-lost', `${unit.name} was lost for good. Only a ruling on that battle can bring it back.`);
  }
  if (!entry.removed) return refuse('unit-not-removed', `${unit.name} is on the Order of Battle.`);
  const obstacle = standing.byOrganiser
    ? undefined
    : (checkRecruits(standing, force, [unit]) ?? checkSupply(force, supplyUsedBy(force), unit.points));
  return (
    obstacle ?? [
      { type: 'UnitRestored', data: { forceId: force.forceId, unitId } },
      ...repriced(force, entry, unit.points, standing.rules),
      ...renameIfTaken(force, { unitId, unit }, standing.rules),
    ]
  );
}
