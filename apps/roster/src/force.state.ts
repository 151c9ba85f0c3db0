import type { EventData, RosterEvent } from '@warledger/contracts';
import { refuse, supplyUsed, type Refused, type Unit } from '@warledger/rules';

/** A unit that is, or once was, on the Order of Battle. It can be both removed and lost, and each is undone alone. */
export interface Entry {
  readonly unitId: string;
  readonly unit: Unit;
  readonly removed: boolean;
  readonly lost: boolean;
  /** It has changed datasheet. */
  readonly converted?: true;
  readonly notesDigest?: string;
}

export interface Force {
  readonly forceId: string;
  readonly seasonId: string;
  readonly memberId: string;
  readonly name: string;
  readonly faction: string;
  /** An entrant in a matched-play season, which has a list in place of an Order of Battle. */
  readonly matchedPlay?: boolean;
  readonly supplyLimit: number;
  /** The phases of the campaign whose supply rise it has had. */
  readonly phasesRisen?: readonly number[];
  readonly entries: readonly Entry[];
  readonly hasOpeningBalance: boolean;
  /** The last version of the catalogue that repriced it. */
  readonly catalogueVersion?: number;
  readonly notesDigest?: string;
  readonly waitingImport?: EventData<'ImportSubmitted'>;
}

export type Decision = readonly RosterEvent[] | Refused;

export const isListed = (entry: Entry): boolean => !entry.removed && !entry.lost;

export function unitsOf(force: Force): Unit[] {
  return force.entries.filter(isListed).map(({ unit }) => unit);
}

export function supplyUsedBy(force: Force): number {
  return supplyUsed(unitsOf(force));
}

export function entryOf(force: Force, unitId: string): Entry | Refused {
  const entry = force.entries.find((each) => each.unitId === unitId);
  return entry ?? refuse('unit-not-found', `${force.name} has no such unit.`);
}

export function listedEntryOf(force: Force, unitId: string): Entry | Refused {
  const entry = entryOf(force, unitId);
  if ('refused' in entry || isListed(entry)) return entry;
  return refuse('unit-gone', `${entry.unit.name} was ${entry.lost ? 'lost for good' : 'removed'}.`);
}

function withEntry(force: Force, unitId: string, change: (entry: Entry) => Entry): Force {
  return { ...force, entries: force.entries.map((entry) => (entry.unitId === unitId ? change(entry) : entry)) };
}

function withNotes<T extends { notesDigest?: string }>({ notesDigest: old, ...rest }: T, notesDigest?: string): T {
  return { ...rest, ...(notesDigest !== undefined && { notesDigest }) } as T;
}

function withoutImport({ waitingImport, ...force }: Force): Force {
  return force;
}

export function evolve(force: Force | undefined, event: RosterEvent): Force | undefined {
  if (event.type !== 'ForceStarted') return force && evolveStarted(force, event);
  const { rules, ...start } = event.data;
  return { ...start, entries: [], hasOpeningBalance: false };
}

export function evolveStarted(force: Force, { type, data }: RosterEvent): Force {
  switch (type) {
    case 'ForceRenamed':
    case 'ForceHandedOver':
      return { ...force, ...data };
    case 'UnitAdded':
      return {
        ...force,
        entries: [...force.entries, { unitId: data.unitId, unit: data.unit, removed: false, lost: false }],
      };
    case 'UnitChanged':
      return withEntry(force, data.unitId, (entry) => ({
        ...entry,
        unit: data.unit,
        ...(data.change === 'datasheet' && { converted: true }),
      }));
    case 'ForceRepriced':
      return data.unfinished ? force : { ...force, catalogueVersion: data.version };
    case 'RefitApplied':
      return withEntry(force, data.unitId, (entry) => ({ ...entry, unit: data.unit }));
    case 'UnitCorrected':
      return withEntry(force, data.unitId, (entry) => ({
        ...entry,
        unit: data.unit,
        lost: entry.lost && !data.returned,
      }));
    case 'UnitRemoved':
      return withEntry(force, data.unitId, (entry) => ({ ...entry, [data.reason]: true }));
    case 'UnitRestored':
      return withEntry(force, data.unitId, (entry) => ({ ...entry, removed: false }));
    case 'SupplyLimitChanged': {
      const risen = data.phase !== undefined && { phasesRisen: [...(force.phasesRisen ?? []), data.phase] };
      return { ...force, ...risen, supplyLimit: data.supplyLimit };
    }
    case 'NotesWritten':
    case 'NotesErased': {
      const digest = type === 'NotesWritten' ? data.notesDigest : undefined;
      return data.unitId
        ? withEntry(force, data.unitId, (entry) => withNotes(entry, digest))
        : withNotes(force, digest);
    }
    case 'ImportSubmitted':
      return { ...force, waitingImport: data };
    case 'ImportRejected':
    case 'ImportWithdrawn':
      return withoutImport(force);
    case 'OpeningBalanceApproved':
      return { ...withoutImport(force), hasOpeningBalance: true };
    case 'ForceStarted':
    case 'RefitRefused':
      return force;
  }
}
