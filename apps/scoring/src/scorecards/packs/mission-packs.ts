import { Injectable } from '@nestjs/common';
import type { PackEdition } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { found } from '@warledger/platform';
import { builtInMissionPack, type MissionPack } from '@warledger/rules/matched-play';
import { editionKey, editionOf, packContents, packEditions } from './pack.decider';

/** The built-in packs, and those that a league's organisers published. */
@Injectable()
export class MissionPacks {
  constructor(private readonly ledger: Ledger) {}

  /** Oldest first. */
  async published(league: string, asOf?: number): Promise<PackEdition[]> {
    const where = asOf === undefined ? {} : { position: { $lte: asOf } };
    return (await this.ledger.read(packEditions).find(league, { where, sort: { position: 1 } })).map(editionOf);
  }

  /** The latest version, unless one is named. */
  async get(league: string, id: string, version?: number): Promise<MissionPack> {
    if (builtInMissionPack(id)) return found(builtInMissionPack(id, version), 'mission pack');
    const wanted = version ?? (await this.published(league)).findLast((edition) => edition.id === id)?.version ?? 0;
    const content = await this.ledger.read(packContents).get(league, editionKey({ id, version: wanted }));
    return found(content, 'mission pack').pack;
  }
}
