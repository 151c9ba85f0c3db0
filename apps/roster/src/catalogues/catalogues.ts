import { Injectable } from '@nestjs/common';
import { Ledger } from '@warledger/ledger';
import { accepted } from '@warledger/platform';
import type { Unit } from '@warledger/rules';
import { LRUCache } from 'lru-cache';
import { catalogueDecider, catalogueVersions, THE_CATALOGUE, type VersionRow } from './catalogue.decider';
import { unpack } from './packed';
import { Shelf } from './shelf';

// What a digest stands for never changes, so it is safe to keep.
const shelves = new LRUCache<string, Promise<Shelf | undefined>>({ max: 16 });

/** A league's catalogue. Every answer allows for there being none, as after a restore from an archive. */
@Injectable()
export class Catalogues {
  constructor(private readonly ledger: Ledger) {}

  async digest(league: string): Promise<string | undefined> {
    return (await this.ledger.stateOf(catalogueDecider, league, THE_CATALOGUE)).state.catalogueDigest;
  }

  async current(league: string): Promise<Shelf | undefined> {
    return this.open(league, await this.digest(league));
  }

  versions(league: string, limit: number): Promise<VersionRow[]> {
    return this.ledger.read(catalogueVersions).find(league, { sort: { version: -1 }, limit });
  }

  async open(league: string, digest: string | undefined): Promise<Shelf | undefined> {
    if (digest === undefined) return undefined;
    const key = `${league}/${digest}`;
    const opening = shelves.get(key) ?? this.load(league, digest);
    shelves.set(key, opening);
    try {
      return await opening;
    } catch (error) {
      shelves.delete(key);
      throw error;
    }
  }

  /** Refuses a size or a price that the catalogue knows to be wrong. */
  async mustAllow(league: string, faction: string, units: readonly Unit[]): Promise<void> {
    const shelf = await this.current(league);
    for (const unit of units) accepted(shelf?.check(unit, faction));
  }

  private async load(league: string, digest: string): Promise<Shelf | undefined> {
    const stored = await this.ledger.vault.get(league, digest);
    return stored && new Shelf(await unpack(stored.text));
  }
}
