import type { SheetPlace } from '@warledger/army-lists';
import { API, POSITIONS_HEADER, readPositions } from '@warledger/contracts';
import type { LeaguePositions, ServiceName, SheetImported } from '@warledger/contracts';
import { mergePositions, sha256, type Positions } from '@warledger/ledger';
import { Problem, type Caller, type Receipt } from '@warledger/platform';
import { answerOf, type Upstreams } from '../proxy/upstreams';
import { inRowOrder, scoresOf, type Plan, type PlannedResult } from './plan';
import { scoresKey, type ResultMatcher } from './recorded-results';
import { keyOf } from './register';

/** So that a request ends well before any proxy gives up on it. */
const WRITES_PER_REQUEST = 200;
const PATIENCE_MS = 10_000;

const SERVICE_OF = { members: 'league', forces: 'roster', battles: 'battle-resolution' } as const;

/** What makes a row the one that it is. */
type Identity = readonly (string | number)[];

const isRefusal = (error: unknown): error is Problem => error instanceof Problem && error.status < 500;

function battleOf({ size, skirmish, playedAt, sides }: PlannedResult): object {
  // Between two, a shared team can only be a club or an alliance.
  const teams = sides.length > 2 ? [...new Set(sides.flatMap(({ team }) => team ?? []))] : [];
  const best = Math.max(...sides.map(({ vp }) => vp));
  const byScore = sides.length === 2 && sides.every(({ won, vp }) => Boolean(won) === (vp === best));
  const forces = sides.map(({ fielded, player, force, faction = 'Unknown', vp, team = '', won }) => ({
    ...(fielded ? { forceId: fielded.forceId } : { guest: { name: player ?? force, faction } }),
    vp,
    ...(teams.includes(team) && { team: teams.indexOf(team) + 1 }),
    ...(won && !byScore && { won }),
  }));
  return { size: size.id, skirmish, playedAt, forces };
}

/**
 * One request's worth of an import, sent as the organiser's own commands. They go one by one, because the order of
 * confirmation is the order of play within a day. Keys come from the rows, so a command whose answer was lost counts once.
 */
export class ImportRun {
  private readonly done = { members: 0, forces: 0, results: 0, remaining: 0 };
  private positions: Positions = {};
  private writes = 0;

  constructor(
    private readonly upstreams: Upstreams,
    private readonly caller: Caller,
    private readonly seasonId: string,
    private readonly plan: Plan,
  ) {}

  /** How far its writes reached. */
  get reached(): LeaguePositions {
    return new Map(this.writes > 0 ? [[this.caller.league, this.positions]] : []);
  }

  async run(matcher: ResultMatcher): Promise<SheetImported> {
    const { plan, done, seasonId } = this;
    for (const [player, place] of plan.members) {
      player.memberId = await this.send('members', place, [keyOf(player.name)], { name: player.name });
      if (player.memberId) done.members++;
    }
    for (const [force, place] of plan.forces) {
      const { name, faction, player, unnamed } = force;
      if (!this.canFollow(player.memberId !== undefined)) continue;
      const body = { name, faction, seasonId, memberId: player.memberId };
      const identity = [seasonId, player.memberId ?? '', keyOf(unnamed ? faction : name)];
      force.forceId = await this.send('forces', place, identity, body);
      if (force.forceId) done.forces++;
    }
    const counted = new Map<string, number>();
    for (const result of plan.results) {
      const scores = scoresOf(result);
      const game = `${result.day ?? ''} ${scoresKey(scores)}`;
      const nth = (counted.get(game) ?? 0) + 1;
      counted.set(game, nth);
      if (matcher.take(scores, result.day)) continue;
      if (
        !this.canFollow(
          result.sides.every(({ fielded }) => !fielded || fielded.forceId),
          result,
        )
      )
        continue;
      const battleId = await this.send('battles', result, [game, nth], battleOf(result));
      if (!battleId) continue;
      done.results++;
      if (result.sides.some(({ fielded }) => fielded && fielded.player.memberId === this.caller.memberId)) {
        await this.confirm(battleId);
      }
    }
    return { ...done, errors: inRowOrder(plan.errors) };
  }

  /** What it needs may have been refused, or be waiting for the next request. */
  private canFollow(ready: boolean, place?: SheetPlace): boolean {
    if (ready) return true;
    if (this.writes >= WRITES_PER_REQUEST) this.done.remaining++;
    else if (place) this.fail(place, 'One of its forces could not be started.');
    return false;
  }

  private fail({ sheet, row }: SheetPlace, detail: string): void {
    this.plan.errors.push({ sheet, row, detail });
  }

  private async send(
    what: keyof typeof SERVICE_OF,
    place: SheetPlace,
    identity: Identity,
    body: object,
  ): Promise<string | undefined> {
    if (this.writes >= WRITES_PER_REQUEST) {
      this.done.remaining++;
      return undefined;
    }
    try {
      return await this.post(SERVICE_OF[what], what, identity, body);
    } catch (error) {
      // Going on past a write that is in doubt would put later games before it.
      if (!isRefusal(error)) throw error;
      const reused = error.code === 'idempotency-key-reused';
      this.fail(place, reused ? 'An earlier import added this row with other details.' : error.message);
      return undefined;
    }
  }

  /** An organiser's own game is recorded as their claim. One that needs no confirming refuses, and is left as it is. */
  private async confirm(battleId: string): Promise<void> {
    await this.post('battle-resolution', `battles/${battleId}/confirmation`, [], {}).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
    });
  }

  private async post(service: ServiceName, path: string, identity: Identity, body: object): Promise<string> {
    const { principal, league } = this.caller;
    // A service must have heard of what the others made for it. It knows of its own writes.
    const { [service]: own, ...made } = this.positions;
    const after = { positions: mergePositions(principal.after?.positions ?? {}, made), patienceMs: PATIENCE_MS };
    const key = `import-${sha256(JSON.stringify([path, ...identity]))}`;
    const response = await this.upstreams.forward(
      service,
      { ...principal, after },
      {
        method: 'POST',
        path: `${API}/leagues/${league}/${path}`,
        headers: { 'content-type': 'application/json', 'idempotency-key': key },
        body: JSON.stringify(body),
      },
    );
    const { id } = await answerOf<Receipt>(response);
    const reached = readPositions(response.headers[POSITIONS_HEADER]?.toString()).get(league);
    this.positions = mergePositions(this.positions, reached ?? {});
    this.writes++;
    return id;
  }
}
