import { Injectable } from '@nestjs/common';
import { Ledger, streamOf } from '@warledger/ledger';
import { forceFacts, found, Leagues, memberFacts, type ForceFacts } from '@warledger/platform';
import { LRUCache } from 'lru-cache';
import { evolve, type Happening } from './evolve';
import { programmeIndex } from './programme-index';
import { programmeDecider } from './programme.decider';
import { competitionIn, NO_PROGRAMME, placedWhere, type Competition, type Placed, type Programme } from './state';

const CACHED_SEASONS = 200;
const CACHED_MOMENTS = 20;

interface Folded {
  readonly state: Programme;
  readonly position: number;
}

/** A league, now or at a position of this service's log. A `Caller` is one. */
export interface Viewpoint {
  readonly league: string;
  readonly asOf?: number;
}

export type Forces = ReadonlyMap<string, ForceFacts>;

export function isPresent(force: ForceFacts | undefined): force is ForceFacts {
  return force !== undefined && (force.attendance ?? 'active') === 'active';
}

/** The forces of a player who has left the league have dropped out. */
export async function withLeavers(ledger: Ledger, league: string, forces: readonly ForceFacts[]): Promise<Forces> {
  const members = await ledger.read(memberFacts).getMany(league, [...new Set(forces.map(({ memberId }) => memberId))]);
  const gone = new Set(members.filter(({ left }) => left).map(({ memberId }) => memberId));
  return new Map(
    forces.map((force) => [force.forceId, gone.has(force.memberId) ? { ...force, attendance: 'dropped' } : force]),
  );
}

/** Reads seasons' programmes. It keeps them folded, within a bound, and brings each forward before it is read. */
@Injectable()
export class Programmes {
  private readonly current = new LRUCache<string, Folded>({ max: CACHED_SEASONS });
  private readonly replayed = new LRUCache<string, Folded>({ max: CACHED_MOMENTS });

  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
  ) {}

  async of({ league, asOf }: Viewpoint, seasonId: string): Promise<Programme> {
    const end = await this.ledger.log.end(league);
    const position = Math.min(asOf ?? end, end);
    const cache = asOf === undefined ? this.current : this.replayed;
    const key = `${league}/${seasonId}/${asOf === undefined ? '' : position}`;
    const start = cache.get(key) ?? { state: NO_PROGRAMME, position: 0 };
    if (start.position >= position) return start.state;

    let { state } = start;
    const stream = streamOf({ decider: programmeDecider, id: seasonId });
    for await (const entry of this.ledger.log.stream(league, stream, start.position, position)) {
      state = (this.ledger.codec.read(entry).events as readonly Happening[]).reduce(evolve, state);
    }
    cache.set(key, { state, position });
    return state;
  }

  async competition(view: Viewpoint, competitionId: string): Promise<Competition> {
    const programme = await this.holding(view, competitionId, 'competition');
    return found(competitionIn(programme, competitionId), 'competition');
  }

  async competitionOfRound(view: Viewpoint, roundId: string): Promise<Competition> {
    const { competitions } = await this.holding(view, roundId, 'round');
    const holder = competitions.find(({ rounds }) => rounds.some((round) => round.roundId === roundId));
    return found(holder, 'round');
  }

  async fixture(view: Viewpoint, fixtureId: string): Promise<Placed> {
    const programme = await this.holding(view, fixtureId, 'fixture');
    return found(placedWhere(programme, (each) => each.fixtureId === fixtureId)[0], 'fixture');
  }

  /** A competition that is about to change, which is refused while its season is closed. */
  async changing({ league }: Viewpoint, finding: Promise<Competition>): Promise<Competition> {
    const competition = await finding;
    await this.leagues.openSeason(league, competition.seasonId);
    return competition;
  }

  async forces(league: string, seasonId: string): Promise<Forces> {
    const forces = await this.ledger.read(forceFacts).find(league, { where: { seasonId } });
    return withLeavers(this.ledger, league, forces);
  }

  /** The programme of the season that a competition, a round or a fixture belongs to. */
  async holding(view: Viewpoint, id: string, what: string): Promise<Programme> {
    const { seasonId } = found(await this.ledger.read(programmeIndex).get(view.league, id), what);
    return this.of(view, seasonId);
  }
}
