import { Get, Query } from '@nestjs/common';
import { Type, type Static, type TString } from '@sinclair/typebox';
import { API, LEAGUE_SEGMENTS, LOGGING_SERVICES, SERVICES, type ServiceName } from '@warledger/contracts';
import { mergePositions, type Positions } from '@warledger/ledger';
import { Asking, Caller, Field, LeagueController, Problem, Reads, type Principal } from '@warledger/platform';
import { Upstreams } from '../proxy/upstreams';
import { Change, changesBetween } from './difference';

const moment = (description: string): TString => Type.String({ minLength: 1, maxLength: 100, description });

class DifferenceQuery {
  @Field(
    Type.String({
      maxLength: 300,
      pattern: '^/?[a-z-]+(/[\\w-]+)*(\\?[\\w=&%.:-]*)?$',
      description: 'A route of this league that takes `at`, such as `standings` or `cards/force_…`.',
      expected: 'a route of this league, such as standings or cards/force_…',
    }),
  )
  of!: string;
  @Field(moment('The first moment, named as for `at`.')) from!: string;
  @Field(Type.Optional(moment('The second moment. Now, unless stated.'))) to?: string;
}

const Difference = Type.Object({ changes: Type.Array(Change) }, { title: 'Difference' });

@LeagueController('difference', 'History')
export class DifferenceController {
  constructor(private readonly upstreams: Upstreams) {}

  @Get()
  @Reads('visitor', 'List what changed in a force, card, battle or table between two moments', Difference)
  async show(@Asking() caller: Caller, @Query() query: DifferenceQuery): Promise<Static<typeof Difference>> {
    const route = query.of.replace(/^\//, '');
    const service = SERVICES.find((name) => LEAGUE_SEGMENTS[name].includes(route.split(/[/?]/)[0] ?? ''));
    if (!service) throw new Problem(400, 'invalid-request', 'of must be a route of this league, such as standings.');
    const path = `${API}/leagues/${caller.league}/${route}`;
    // In turn, so that a route that cannot replay is refused before it is read as of now.
    const before = await this.read(service, await this.asOf(caller, query.from), path);
    const after = await this.read(service, query.to ? await this.asOf(caller, query.to) : caller.principal, path);
    if (before instanceof Problem && after instanceof Problem) throw after;
    const [was, is] = [before, after].map((view) => (view instanceof Problem ? undefined : view));
    return { changes: changesBetween(was, is) };
  }

  private async asOf({ league, principal }: Caller, at: string): Promise<Principal> {
    const { positions: asOf } = await this.upstreams.ask<{ positions: Positions }>('chronicle', 'moment', {
      body: { league, at },
      principal,
    });
    const logs = Object.fromEntries(LOGGING_SERVICES.map((name) => [name, asOf[name] ?? 0]));
    const after = principal.after && { ...principal.after, positions: mergePositions(principal.after.positions, logs) };
    return { ...principal, asOf, after };
  }

  /** Something that did not exist at one of the moments gives its problem in place of a view. */
  private read(service: ServiceName, principal: Principal, path: string): Promise<unknown> {
    return this.upstreams.read(service, principal, path).catch((error: unknown) => {
      if (error instanceof Problem && error.status === 404) return error;
      throw error;
    });
  }
}
