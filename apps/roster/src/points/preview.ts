import { Type, type Static } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import { movedPrice, OverLimitPolicy, relief, type CrusadePack } from '@warledger/rules';
import type { Shelf } from '../catalogues/shelf';
import { isListed, supplyUsedBy, type Force } from '../force.state';
import type { NewPrice } from './reprice.decider';

const RepricedForce = Type.Object(
  {
    forceId: id('the force'),
    name: Type.String(),
    supplyLimit: Type.Integer(),
    supplyUsed: Type.Integer({ description: 'As it is now.' }),
    change: Type.Integer({ description: 'What the new prices add or, if negative, take away.' }),
    pushedOver: Type.Integer({ description: 'By how much they take it over its limit. `raise-limit` adds this.' }),
    advance: Type.Object({ supply: Type.Integer(), rp: Type.Integer() }, { description: 'What `advance-rp` buys.' }),
    units: Type.Array(
      Type.Object({ unitId: id('the unit'), name: Type.String(), from: Type.Integer(), to: Type.Integer() }),
    ),
  },
  { title: 'RepricedForce' },
);
export type RepricedForce = Static<typeof RepricedForce>;

export const PointsPreview = Type.Object(
  {
    policy: { ...OverLimitPolicy, description: 'The policy that holds unless another is stated.' },
    policies: Type.Array(OverLimitPolicy, { description: "Those that the league's rules allow." }),
    forces: Type.Array(RepricedForce, { description: 'Those that go furthest over their limits first.' }),
  },
  { title: 'PointsPreview', description: 'What publishing an upload would do now.' },
);
export type PointsPreview = Static<typeof PointsPreview>;

export interface Update {
  readonly before: Shelf | undefined;
  readonly after: Shelf | undefined;
}

export function newPrices({ before, after }: Update, force: Force): (NewPrice & { name: string })[] {
  return force.entries.filter(isListed).flatMap(({ unitId, unit }) => {
    const listing = after?.pricingOf(unit, force.faction);
    const to = listing && movedPrice({ listing: before?.pricingOf(unit, force.faction), unit }, { listing, unit });
    return to === undefined || to === unit.points ? [] : [{ unitId, name: unit.name, from: unit.points, to }];
  });
}

export function previewForce(pack: CrusadePack, update: Update, force: Force): RepricedForce | undefined {
  const units = newPrices(update, force);
  if (units.length === 0) return undefined;
  const { forceId, name, supplyLimit } = force;
  const supplyUsed = supplyUsedBy(force);
  const change = units.reduce((total, { from, to }) => total + to - from, 0);
  const supply = { supplyLimit, before: supplyUsed, after: supplyUsed + change };
  const [pushedOver, advance] = [relief(pack, 'raise-limit', supply).supply, relief(pack, 'advance-rp', supply)];
  return { forceId, name, supplyLimit, supplyUsed, change, pushedOver, advance, units };
}
