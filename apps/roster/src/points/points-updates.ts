import { setImmediate as breathe } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { MAX_REPRICED_FORCES } from '@warledger/contracts';
import { Ledger, order, Refusal, type Commit, type Order } from '@warledger/ledger';
import { Commands, found, Leagues, receiptOf, type Caller, type Receipt } from '@warledger/platform';
import { supplyRequisition, type OverLimitPolicy } from '@warledger/rules';
import { catalogueDecider, THE_CATALOGUE } from '../catalogues/catalogue.decider';
import { Catalogues } from '../catalogues/catalogues';
import { shownUpload, Uploads } from '../catalogues/uploads';
import { forceRows, type ForceRow } from '../forces/forces.projection';
import { previewForce, type PointsPreview, type RepricedForce } from './preview';
import { repricingOrder, repricings } from './repricings';

const FORCES_AT_ONCE = 50;

/** Takes an upload from its preview to the last repriced force. */
@Injectable()
export class PointsUpdates {
  constructor(
    private readonly ledger: Ledger,
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly catalogues: Catalogues,
    private readonly uploads: Uploads,
  ) {}

  async underWay(league: string): Promise<boolean> {
    return (await this.ledger.read(repricings).find(league, { limit: 1 })).length > 0;
  }

  async preview(league: string, uploadId: string): Promise<PointsPreview> {
    const upload = await this.uploads.get(league, uploadId);
    if (upload.catalogueDigest === undefined) {
      throw new Refusal('upload-not-ready', shownUpload(upload).failure?.detail ?? 'The files are still being read.');
    }
    const after = found(await this.catalogues.open(league, upload.catalogueDigest), 'upload');
    const update = { before: await this.catalogues.current(league), after };
    const { pack } = await this.leagues.rules(league);
    const { seasons } = await this.leagues.get(league);
    const closed = new Set(seasons.filter(({ closedAt }) => closedAt).map(({ seasonId }) => seasonId));
    const forces: RepricedForce[] = [];
    for (let started: number | undefined = 0; started !== undefined;) {
      const query = { where: { started: { $gt: started } }, sort: { started: 1 as const }, limit: FORCES_AT_ONCE };
      const rows: ForceRow[] = await this.ledger.read(forceRows).find(league, query);
      for (const force of rows.filter(({ seasonId }) => !closed.has(seasonId))) {
        const affected = previewForce(pack, update, force);
        if (affected) forces.push(affected);
        await breathe();
      }
      started = rows.at(-1)?.started;
    }
    if (forces.length > MAX_REPRICED_FORCES) {
      const limit = `one version can reprice ${MAX_REPRICED_FORCES}. Upload fewer armies at a time`;
      throw new Refusal('too-many-forces', `These files change the prices of ${forces.length} forces; ${limit}.`);
    }
    const policies: OverLimitPolicy[] = ['stay-over', 'raise-limit'];
    if (supplyRequisition(pack)) policies.push('advance-rp');
    const [last] = await this.catalogues.versions(league, 1);
    const policy = policies.find((each) => each === last?.policy) ?? 'stay-over';
    return { policy, policies, forces: forces.sort((a, b) => b.pushedOver - a.pushedOver) };
  }

  async publish(caller: Caller, uploadId: string, policy: OverLimitPolicy | undefined): Promise<Receipt> {
    const { league } = caller;
    const publication = await this.commands.commit(caller, () => this.publication(league, uploadId, policy));
    await this.ledger.foldOwnLog(league);
    await this.reprice(publication);
    await this.tidy(league, uploadId);
    caller.reached(league, { source: publication.source, position: await this.ledger.log.end(league) });
    return receiptOf(publication, uploadId);
  }

  private async publication(league: string, uploadId: string, wanted: OverLimitPolicy | undefined): Promise<Order> {
    if (await this.underWay(league)) {
      throw new Refusal('repricing-conflict', 'Forces are still taking the last prices. Try again in a moment.');
    }
    const { forces, policies, policy: usual } = await this.preview(league, uploadId);
    const policy = wanted ?? usual;
    if (!policies.includes(policy)) {
      throw new Refusal('policy-unavailable', 'RP cannot be advanced: no requisition here raises the Supply Limit.');
    }
    const { follows, catalogueDigest, summary } = await this.uploads.get(league, uploadId);
    const data = {
      ...found(summary, 'upload'),
      catalogueDigest: found(catalogueDigest, 'upload'),
      follows,
      policy,
      forces: forces.map(({ forceId, change }) => ({ forceId, change })),
    };
    return order(catalogueDecider, { id: THE_CATALOGUE, rules: undefined, input: { type: 'PublishCatalogue', data } });
  }

  /** A force refuses a version that it has, so this and the timer can both try. */
  private async reprice({ league, actor, correlation, position }: Commit): Promise<void> {
    const waiting = (await this.ledger.read(repricings).find(league)).filter((due) => due.position === position);
    while (waiting.length > 0) {
      const batch = waiting.splice(0, FORCES_AT_ONCE).map(async (due) => {
        const key = `repricing:${due.version}:${due.forceId}:${due.dueAt}`;
        const repricing = await repricingOrder(due, league, this.ledger);
        await this.ledger.execute({ ...repricing, league, actor, correlation, key }).catch((error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
        });
      });
      await Promise.all(batch);
    }
  }

  /** Only the version in use and the one before it are ever read again. */
  private async tidy(league: string, uploadId: string): Promise<void> {
    const upload = await this.uploads.latest(league);
    if (upload?.uploadId === uploadId) await this.uploads.discard(league, upload);
    const [, , old] = await this.catalogues.versions(league, 3);
    if (old) await this.ledger.vault.erase(league, [old.catalogueDigest]);
  }
}
