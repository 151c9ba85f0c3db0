import type { Organiser } from './organiser';

interface Force {
  readonly forceId: string;
  readonly unitIds: readonly string[];
}

const LEAGUE = '/api/v1/leagues/{league}';
const UNITS = ['Warlord', 'First Cohort', 'Outriders'];
const AWARDS = ['Painted', 'Based', 'Converted', 'Named', 'Photographed', 'Written up'];
const STEPS = 30;

export async function foundLeague(organiser: Organiser, name: string): Promise<string> {
  const league = await organiser.insist(undefined, (client, headers) =>
    client.post('/api/v1/leagues', { headers, body: { name } }),
  );
  organiser.venue.book.leagues.set(league, { forces: [], battles: 0 });
  return league;
}

/** Two new players fight each other, spend what they earn, and have some of their battles voided. */
export class Season {
  private readonly forces: Force[] = [];
  private readonly battles: string[] = [];

  constructor(
    private readonly organiser: Organiser,
    private readonly league: string,
    private readonly name: string,
  ) {}

  async play(goesOn: () => boolean): Promise<void> {
    for (const side of ['Red', 'Blue']) this.forces.push(await this.muster(`${side} ${this.name}`));
    const steps = [
      ...Array<() => Promise<unknown>>(4).fill(() => this.fight()),
      ...Array<() => Promise<unknown>>(4).fill(() => this.award()),
      ...Array<() => Promise<unknown>>(3).fill(() => this.refit()),
      ...Array<() => Promise<unknown>>(2).fill(() => this.rename()),
      () => this.voidBattle(),
    ];
    for (let step = 0; step < STEPS && goesOn(); step++) await this.organiser.dice.oneOf(steps)();
  }

  private get tally(): { forces: string[]; battles: number } {
    const tally = this.organiser.venue.book.leagues.get(this.league);
    if (!tally) throw new Error(`${this.league} was not founded here`);
    return tally;
  }

  private async muster(name: string): Promise<Force> {
    const { organiser, league } = this;
    const params = { path: { league } };
    const memberId = await organiser.insist(league, (client, headers) =>
      client.post(`${LEAGUE}/members`, { params, headers, body: { name } }),
    );
    const forceId = await organiser.insist(league, (client, headers) =>
      client.post(`${LEAGUE}/forces`, { params, headers, body: { name, faction: 'Necrons', memberId } }),
    );
    this.tally.forces.push(forceId);
    const unitIds: string[] = [];
    for (const unit of UNITS) {
      const body = { name: unit, datasheet: unit, points: 150, keywords: [unitIds[0] ? 'INFANTRY' : 'CHARACTER'] };
      const unitId = await organiser.insist(league, (client, headers) =>
        client.post(`${LEAGUE}/forces/{forceId}/units`, { params: { path: { league, forceId } }, headers, body }),
      );
      unitIds.push(unitId);
    }
    return { forceId, unitIds };
  }

  private async fight(): Promise<void> {
    const { organiser, league } = this;
    const { dice } = organiser;
    const forces = this.forces.map(({ forceId, unitIds }) => ({
      forceId,
      vp: dice.between(0, 100),
      report: {
        units: unitIds.map((unitId) => ({ unitId, kills: dice.between(0, 3) })),
        marked: [dice.oneOf(unitIds)],
      },
    }));
    const battleId = await organiser.command(league, (client, headers) =>
      client.post(`${LEAGUE}/battles`, { params: { path: { league } }, headers, body: { size: 'incursion', forces } }),
    );
    if (battleId === undefined) return;
    this.battles.push(battleId);
    this.tally.battles++;
  }

  private async voidBattle(): Promise<void> {
    const { organiser, league } = this;
    const battleId = this.battles[0];
    if (battleId === undefined) return;
    const [params, ruling] = [{ path: { league } }, { battleId, verdict: 'voided' as const }];
    const preview = await organiser.unlessRefused(
      organiser.client.post(`${LEAGUE}/rulings/preview`, { params, body: ruling }),
    );
    if (!preview) return;
    const body = { ...ruling, token: preview.token, reason: 'An illegal list.' };
    if (
      await organiser.command(league, (client, headers) => client.post(`${LEAGUE}/rulings`, { params, headers, body }))
    ) {
      this.battles.shift();
      this.tally.battles--;
    }
  }

  /** A rush of small commands to two streams, which is what makes replicas race for a position. */
  private award(): Promise<unknown> {
    const organiser = this.organiser.elsewhere();
    const grants = AWARDS.flatMap((reason) =>
      this.forces.flatMap(({ forceId, unitIds }) =>
        unitIds.map((unitId) => {
          const [params, body] = [{ path: { league: this.league, forceId } }, { reason, unitId, xp: 1 }];
          return organiser.command(this.league, (client, headers) =>
            client.post(`${LEAGUE}/cards/{forceId}/grants`, { params, headers, body }),
          );
        }),
      ),
    );
    return Promise.all(grants);
  }

  /** A saga. The dearest refits pass the Supply Limit, and are refunded. */
  private refit(): Promise<unknown> {
    const { forceId, unitId } = this.anyUnit();
    const params = { path: { league: this.league, forceId } };
    const points = this.organiser.dice.oneOf([140, 150, 160, 900]);
    const body = { requisition: 'rearm-and-resupply', unitId, points, weapons: [`Pattern ${points} blade`] };
    return this.organiser
      .elsewhere()
      .command(this.league, (client, headers) =>
        client.post(`${LEAGUE}/cards/{forceId}/requisitions`, { params, headers, body }),
      );
  }

  private rename(): Promise<unknown> {
    const params = { path: { league: this.league, ...this.anyUnit() } };
    const body = { name: `Cohort ${this.organiser.dice.between(1, 1_000_000_000)}` };
    return this.organiser
      .elsewhere()
      .command(this.league, (client, headers) =>
        client.patch(`${LEAGUE}/forces/{forceId}/units/{unitId}`, { params, headers, body }),
      );
  }

  private anyUnit(): { forceId: string; unitId: string } {
    const { forceId, unitIds } = this.organiser.dice.oneOf(this.forces);
    return { forceId, unitId: this.organiser.dice.oneOf(unitIds) };
  }
}
