import type { DomainEvent, EventNamed, PackEdition } from '@warledger/contracts';
import { put, type Decider, type Projection } from '@warledger/ledger';
import { refuse } from '@warledger/rules';
import { builtInMissionPack, type MissionPack } from '@warledger/rules/matched-play';

export const MOST_EDITIONS = 200;

interface PublishMissionPack {
  readonly type: 'PublishMissionPack';
  readonly data: { readonly pack: MissionPack };
}

/** The latest version of each of the league's packs, and how many versions there are in all. */
interface Shelf {
  readonly latest: ReadonlyMap<string, number>;
  readonly editions: number;
}

export const editionOf = ({ id, version, name }: PackEdition): PackEdition => ({ id, version, name });
export const editionKey = ({ id, version }: Omit<PackEdition, 'name'>): string => `${id}/${version}`;

/** One stream for all of a league's packs. */
export const shelfDecider: Decider<undefined, Shelf, PublishMissionPack, EventNamed<'MissionPackPublished'>> = {
  kind: 'mission-packs',
  initial: { latest: new Map(), editions: 0 },
  decide(_rules, { latest, editions }, { data: { pack } }) {
    const { id, version } = pack;
    const last = latest.get(id) ?? 0;
    if (builtInMissionPack(id)) {
      return refuse('pack-id-conflict', `${id} is a built-in pack. Give yours an id of its own.`);
    }
    if (version <= last) {
      const detail = `${id} is at version ${last}, and a version never changes. Call this one ${last + 1}.`;
      return refuse('pack-version-conflict', detail);
    }
    if (editions >= MOST_EDITIONS) {
      return refuse('too-many-packs', `A league can publish ${MOST_EDITIONS} versions of mission packs in all.`);
    }
    return [{ type: 'MissionPackPublished', data: { edition: editionOf(pack), pack } }];
  },
  evolve: ({ latest, editions }, { data: { edition } }) => ({
    latest: new Map(latest).set(edition.id, edition.version),
    editions: editions + 1,
  }),
};

export const packEditions: Projection<PackEdition & { readonly position: number }, DomainEvent> = {
  name: 'mission-pack-editions',
  version: 1,
  indexes: [{ position: 1 }],
  project: ({ type, data, sequence }) =>
    type === 'MissionPackPublished' ? [put(editionKey(data.edition), { ...data.edition, position: sequence })] : [],
};

/** Apart from the editions, so that listing them reads no pack. */
export const packContents: Projection<{ readonly pack: MissionPack }, DomainEvent> = {
  name: 'mission-pack-contents',
  version: 1,
  project: ({ type, data }) =>
    type === 'MissionPackPublished' ? [put(editionKey(data.edition), { pack: data.pack })] : [],
};
