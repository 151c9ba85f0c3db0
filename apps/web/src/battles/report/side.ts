import type { BattleFacts, Card, CrusadePack, Die, FiledSide, MusteringForce } from '@warledger/rules';
import type { SideReport, UnitReport } from '@warledger/rules';
import type { Purpose } from '../dice';

export interface PlatformDice {
  readonly roll: (purposes: Purpose[]) => void;
  /** The purposes of the latest request, so that its progress and its refusal appear beside their button. */
  readonly asked: readonly Purpose[];
  readonly isPending: boolean;
  readonly error: unknown;
}

/** What each part of the side editor works on. */
export interface Editing {
  readonly pack: CrusadePack;
  readonly force: MusteringForce;
  readonly battle: BattleFacts;
  readonly value: SideReport;
  /** The value as it would be filed, faults and all. */
  readonly side: FiledSide;
  /** The fielded cards. */
  readonly army: readonly Card[];
  readonly onChange: (value: SideReport) => void;
  readonly dice?: PlatformDice;
  readonly mustered?: boolean;
  readonly picked?: boolean;
}

/** The platform's dice stand. Only an amendment, which has no platform to roll, can change them. */
export function stands({ dice }: Editing, die: Die | undefined): die is Die & { source: 'platform' } {
  return dice !== undefined && die?.source === 'platform';
}

export const NO_SETBACK = { scar: undefined, scarDice: undefined, loseHonour: undefined };

export function withUnit(report: SideReport, unitId: string, change: Partial<UnitReport>): SideReport {
  return { ...report, units: report.units.map((unit) => (unit.unitId === unitId ? { ...unit, ...change } : unit)) };
}

/** Keeps only some units, and nothing that names another. */
export function keepUnits(report: SideReport, keep: (unitId: string) => boolean): SideReport {
  const kept = (unitId: string | undefined): string | undefined => (unitId && keep(unitId) ? unitId : undefined);
  const { units, warlord, marked, agendas, victorBonus } = report;
  return {
    ...report,
    units: units.filter(({ unitId }) => keep(unitId)).map((unit) => ({ ...unit, attachedTo: kept(unit.attachedTo) })),
    warlord: kept(warlord),
    marked: marked?.filter(keep),
    agendas: agendas?.map(({ id, achievements }) => ({
      id,
      achievements: achievements.filter(({ unitId }) => keep(unitId)),
    })),
    victorBonus: victorBonus && { ...victorBonus, unitIds: victorBonus.unitIds?.filter(keep) },
  };
}

/** A filed side as the report that would file it again. */
export function reportOf(side: FiledSide): SideReport {
  const { size, mission, skirmish, points, crusadePoints, underdogGap, warnings, witnessedBy, ...report } = side;
  const units = side.units.map(({ name, datasheet, points, crusadePoints, honours, scars, ...unit }) => unit);
  return { ...report, units };
}
