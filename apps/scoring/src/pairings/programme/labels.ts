import { Injectable } from '@nestjs/common';
import { found, type Principal } from '@warledger/platform';
import { ForceLabels } from '../../standings/force-labels';

export type Labelled = Readonly<Record<'forceId' | 'name' | 'faction' | 'memberId', string>>;
export type Labeller = (forceId: string) => Labelled;

/** Names the forces of a view, as they were called at the moment on show. */
@Injectable()
export class Labels {
  constructor(private readonly labels: ForceLabels) {}

  async of(
    { league, principal }: { readonly league: string; readonly principal?: Principal },
    forceIds: Iterable<string>,
  ): Promise<Labeller> {
    const rows = Array.from(new Set(forceIds), (forceId) => ({ forceId }));
    const labelled = await this.labels.addTo(league, rows, principal?.asOf && (principal.asOf.roster ?? 0));
    const byId = new Map(
      labelled.map(({ forceId, name, faction, memberId }) => [forceId, { forceId, name, faction, memberId }]),
    );
    return (forceId) => found(byId.get(forceId), 'force');
  }
}
