import type { DomainEvent, EventNamed } from '@warledger/contracts';
import { put, update, type Actor, type Projection } from '@warledger/ledger';
import type { Allegiance } from '@warledger/rules/campaign';

export interface Source {
  readonly eventId: string;
  readonly actor: Actor;
  readonly at: string;
}

const NOTED = ['PhaseBegan', 'LastPhaseEnded', 'BattleMoved', 'SiteContested'] as const;

export interface CampaignNote extends Source {
  readonly seasonId: string;
  readonly position: number;
  readonly event: EventNamed<(typeof NOTED)[number]>;
}

const isNoted = (event: DomainEvent): event is CampaignNote['event'] => NOTED.some((type) => type === event.type);

/** What a campaign needs of this service's log, besides the scores. */
export const campaignNotes: Projection<CampaignNote, DomainEvent> = {
  name: 'campaign-notes',
  version: 1,
  indexes: [{ seasonId: 1, position: 1 }],
  project({ id: eventId, type, data, commit: { position, actor, at } }) {
    const event = { type, data } as DomainEvent;
    return isNoted(event) ? [put(eventId, { seasonId: event.data.seasonId, position, eventId, actor, at, event })] : [];
  },
};

export interface AllegianceRow extends Allegiance {
  readonly seasonId?: string;
  readonly forceId: string;
  readonly assigned?: boolean;
  /** In roster's log. */
  readonly position: number;
}

/** Every alliance that a force has had. */
export const allegiances: Projection<AllegianceRow, DomainEvent> = {
  name: 'allegiances',
  version: 1,
  indexes: [{ seasonId: 1, position: 1 }],
  project: ({ id, type, data, commit: { position, at } }) =>
    type === 'ForceAllied' ? [put(id, { ...data, position, recordedAt: at })] : [],
};

export interface LineUp {
  readonly seasonId: string;
  readonly forceIds: readonly string[];
}

const idsOf = (forces: readonly { forceId: string }[]): string[] => forces.map(({ forceId }) => forceId);

/** Who is in a battle, which is known before it has a result. */
export const battleLineUps: Projection<LineUp, DomainEvent> = {
  name: 'battle-line-ups',
  version: 1,
  project({ type, data }) {
    if (type === 'BattleOpened') return [put(data.battleId, { seasonId: data.seasonId, forceIds: idsOf(data.forces) })];
    if (type === 'RulingMade') return [update(data.battleId, (was) => ({ ...was, forceIds: idsOf(data.forces) }))];
    return [];
  },
};
