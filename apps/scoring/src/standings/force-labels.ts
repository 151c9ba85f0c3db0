import { Injectable } from '@nestjs/common';
import { Ledger } from '@warledger/ledger';
import { LRUCache } from 'lru-cache';
import { relabellings, type ForceLabel } from './projections';

const CACHED_LABELS = 20_000;

/** What forces are called and whose they are, now or at a position of roster's log. */
@Injectable()
export class ForceLabels {
  private readonly cache = new LRUCache<string, { stamp: object; asOf?: number; label: ForceLabel }>({
    max: CACHED_LABELS,
  });

  constructor(private readonly ledger: Ledger) {}

  /** The same object for as long as no force of the league has been started or relabelled. */
  async stamp(league: string): Promise<object> {
    const model = this.ledger.read(relabellings);
    await model.reach(league, (await this.ledger.inbox.progress(league)).sequence);
    return model.stamp(league);
  }

  async addTo<Row extends { readonly forceId: string }>(
    league: string,
    rows: readonly Row[],
    asOf?: number,
  ): Promise<(Row & ForceLabel)[]> {
    const stamp = await this.stamp(league);
    const labels = new Map<string, ForceLabel>();
    for (const { forceId } of rows) {
      const cached = this.cache.get(forceId);
      if (cached?.stamp === stamp && cached.asOf === asOf) labels.set(forceId, cached.label);
    }

    const missing = rows.map(({ forceId }) => forceId).filter((forceId) => !labels.has(forceId));
    if (missing.length > 0) {
      const model = this.ledger.read(relabellings);
      const where = { forceId: { $in: missing }, ...(asOf !== undefined && { position: { $lte: asOf } }) };
      for (const change of await model.find(league, { where, sort: { forceId: 1, position: 1 } })) {
        // A force's first label is whole.
        const label = { ...labels.get(change.forceId), ...change.label } as ForceLabel;
        labels.set(change.forceId, label);
        this.cache.set(change.forceId, { stamp, asOf, label });
      }
    }
    return rows.map((row) => {
      const label = labels.get(row.forceId);
      if (!label) throw new Error(`${row.forceId} is in the standings, but was never started`);
      return Object.assign({}, row, label);
    });
  }
}
