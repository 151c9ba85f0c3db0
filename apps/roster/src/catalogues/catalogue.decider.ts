import type { CatalogueEvent, EventData } from '@warledger/contracts';
import { put, update, type Decider, type Projection } from '@warledger/ledger';
import { refuse } from '@warledger/rules';
import type { Version } from './views';

/** The id of a league's one catalogue stream. */
export const THE_CATALOGUE = 'league';

export interface CatalogueState {
  readonly version: number;
  /** Absent while no catalogue is in use. */
  readonly catalogueDigest?: string;
}

type Publish = Omit<EventData<'CataloguePublished'>, 'version'> & { readonly follows?: string };
type CatalogueInput = { type: 'PublishCatalogue'; data: Publish } | { type: 'WithdrawCatalogue'; data: object };

export const catalogueDecider: Decider<undefined, CatalogueState, CatalogueInput, CatalogueEvent> = {
  kind: 'catalogue',
  initial: { version: 0 },
  evolve: (_, { type, data }) => ({
    version: data.version,
    ...(type === 'CataloguePublished' && { catalogueDigest: data.catalogueDigest }),
  }),
  decide(_, { version, catalogueDigest }, input) {
    if (input.type === 'WithdrawCatalogue') {
      return catalogueDigest === undefined
        ? refuse('catalogue-not-found', 'This league has no catalogue.')
        : [{ type: 'CatalogueWithdrawn', data: { version } }];
    }
    const { follows, ...published } = input.data;
    if (follows !== catalogueDigest) {
      return refuse('catalogue-conflict', 'The catalogue has changed since these files were read. Upload them again.');
    }
    return [{ type: 'CataloguePublished', data: { ...published, version: version + 1 } }];
  },
};

export interface VersionRow extends Version {
  readonly catalogueDigest: string;
  readonly withdrawn?: true;
}

export const catalogueVersions: Projection<VersionRow, CatalogueEvent> = {
  name: 'catalogue-versions',
  version: 1,
  indexes: [{ version: 1 }],
  project({ type, data, commit }) {
    switch (type) {
      case 'CataloguePublished': {
        const { forces, ...about } = data;
        return [put(String(data.version), { ...about, publishedAt: commit.at, forceCount: forces.length })];
      }
      case 'CatalogueWithdrawn':
        return [update(String(data.version), (row) => ({ ...row, withdrawn: true }))];
      default:
        return [];
    }
  },
};
