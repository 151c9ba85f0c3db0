import type { DomainEvent } from '@warledger/contracts';
import { order, put, update, type Ledger, type Order, type Projection, type Timer } from '@warledger/ledger';
import { found, Leagues } from '@warledger/platform';
import type { OverLimitPolicy } from '@warledger/rules';
import { catalogueDecider, THE_CATALOGUE } from '../catalogues/catalogue.decider';
import { Catalogues } from '../catalogues/catalogues';
import { forceDecider } from '../force.decider';
import { newPrices } from './preview';

/** The request that publishes a version reprices the forces itself. The timer takes over if it dies. */
const GRACE_MS = 5_000;

export interface Repricing {
  readonly forceId: string;
  readonly version: number;
  readonly catalogueDigest: string;
  readonly policy: OverLimitPolicy;
  /** Where the publication stands in the log. */
  readonly position: number;
  readonly dueAt: string;
}

const later = (time: string, ms: number): string => new Date(Date.parse(time) + ms).toISOString();

/** The forces that have yet to take a published version's prices. */
export const repricings: Projection<Repricing, DomainEvent> = {
  name: 'repricings',
  version: 1,
  indexesAcrossLeagues: [{ dueAt: 1 }],
  project({ type, data, commit: { at, position } }) {
    if (type === 'CataloguePublished') {
      const { version, catalogueDigest, policy } = data;
      const due = { version, catalogueDigest, policy, position, dueAt: later(at, GRACE_MS) };
      return data.forces.map(({ forceId }) => put(`${version}/${forceId}`, { forceId, ...due }));
    }
    if (type !== 'ForceRepriced') return [];
    const next = (due: Repricing): Repricing | undefined =>
      data.unfinished ? { ...due, dueAt: later(due.dueAt, 1) } : undefined;
    return [update(`${data.version}/${data.forceId}`, next)];
  },
};

/** Prices the force as it stood at the publication, so that the order is the same whenever it is made. */
export async function repricingOrder(due: Repricing, league: string, ledger: Ledger): Promise<Order> {
  const { forceId, version, policy, position } = due;
  const catalogues = new Catalogues(ledger);
  const { state: earlier } = await ledger.stateOf(catalogueDecider, league, THE_CATALOGUE, position - 1);
  const before = await catalogues.open(league, earlier.catalogueDigest);
  const after = await catalogues.open(league, due.catalogueDigest);
  const { state: force } = await ledger.stateOf(forceDecider, league, forceId, position);
  const prices = newPrices({ before, after }, found(force, 'force')).map(({ name, ...price }) => price);
  const { version: rules, rulebooks } = await new Leagues(ledger).rules(league);
  const input = { type: 'RepriceForce' as const, data: { version, policy, prices, rules } };
  return order(forceDecider, { id: forceId, rules: rulebooks, input });
}

export const repricingTimer: Timer<Repricing> = { projection: repricings, order: repricingOrder };
