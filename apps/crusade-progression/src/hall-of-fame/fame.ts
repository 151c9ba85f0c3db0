import { FEATS, type DomainEvent, type FamedUnit, type Feat } from '@warledger/contracts';
import { update, upsert, type Projection } from '@warledger/ledger';

type OfForce = Pick<FamedUnit, 'forceId' | 'force' | 'memberId' | 'seasonId'>;
type Feats = Omit<FamedUnit, keyof OfForce>;

/** A force's units and their feats. The best N units are among the N forces with the best `best`. */
export interface Fame extends OfForce {
  readonly units: readonly Feats[];
  readonly best: Readonly<Record<Feat, number>>;
}

const NO_FEATS = { xp: 0, kills: 0, honours: 0, survived: 0 };

function changeOf({ type, data }: DomainEvent): ((unit: Feats) => Feats) | undefined {
  switch (type) {
    case 'CardUpdated':
      return (unit) => ({ ...unit, name: data.unit.name, datasheet: data.unit.datasheet });
    case 'CardRestated': {
      const { name, datasheet, xp, honours, tallies } = data.card;
      const { kills, survived } = tallies;
      return (unit) => ({ ...unit, name, datasheet, xp, honours: honours.length, kills, survived });
    }
    case 'TalliesMarked':
      return (unit) => ({
        ...unit,
        kills: unit.kills + data.tallies.kills,
        survived: unit.survived + data.tallies.survived,
      });
    case 'ExperienceChanged':
      return (unit) => ({ ...unit, xp: unit.xp + data.amount });
    case 'HonourGained':
    case 'HonourLost':
      return (unit) => ({ ...unit, honours: unit.honours + (type === 'HonourGained' ? 1 : -1) });
    case 'CardClosed':
    case 'UnitLost':
      return (unit) => ({ ...unit, departed: type === 'UnitLost' || data.lost ? 'lost' : 'removed' });
    case 'CardReopened':
      return ({ departed, ...unit }) => unit;
    default:
      return undefined;
  }
}

function withUnits(force: Fame, units: readonly Feats[]): Fame {
  const best = FEATS.map((feat) => [feat, Math.max(0, ...units.map((unit) => unit[feat]))]);
  return { ...force, units, best: Object.fromEntries(best) as Fame['best'] };
}

export const fame: Projection<Fame, DomainEvent> = {
  name: 'fame',
  version: 1,
  indexes: FEATS.flatMap((feat) => {
    const order = { [`best.${feat}`]: -1, forceId: 1 } as const;
    return [order, { seasonId: 1, ...order } as const];
  }),
  project(event) {
    const { type, data } = event;
    if (type === 'CrusadeRecordUpdated') {
      const own = { forceId: data.forceId, force: data.name, memberId: data.memberId, seasonId: data.seasonId };
      return [upsert<Fame>(data.forceId, { ...own, units: [], best: NO_FEATS }, (force) => ({ ...force, ...own }))];
    }
    if (type === 'CardOpened') {
      const unit = { unitId: data.unitId, name: data.unit.name, datasheet: data.unit.datasheet, ...NO_FEATS };
      return [update(data.forceId, (force) => withUnits(force, [...force.units, unit]))];
    }
    const change = changeOf(event);
    if (!change) return [];
    const { forceId, unitId } = data as { forceId: string; unitId: string };
    const changed = (unit: Feats): Feats => (unit.unitId === unitId ? change(unit) : unit);
    return [update(forceId, (force) => withUnits(force, force.units.map(changed)))];
  },
};

export function mostFamed(forces: readonly Fame[], feat: Feat, limit: number): FamedUnit[] {
  return forces
    .flatMap(({ units, best, ...force }) => units.flatMap((unit) => (unit[feat] > 0 ? { ...unit, ...force } : [])))
    .sort((a, b) => b[feat] - a[feat] || a.forceId.localeCompare(b.forceId))
    .slice(0, limit);
}
