import type { Client, Schemas } from '@warledger/client';
import type { Played, Refusal } from './play';

type Card = Schemas['CrusadeCard'];

export interface UnitResult extends Pick<Card, 'points' | 'xp' | 'rank' | 'crusadePoints' | 'honoursDue' | 'scars'> {
  readonly kills: number;
  readonly honours: readonly string[];
}

export interface ForceResult extends Pick<
  Schemas['ForceCards'],
  'rp' | 'supplyLimit' | 'supplyUsed' | 'overSupplyLimit' | 'battles' | 'victories'
> {
  readonly units: Readonly<Record<string, UnitResult>>;
}

export type StandingResult = Omit<Schemas['Standing'], 'forceId' | 'memberId' | 'name' | 'faction'>;

export interface Result {
  readonly league: Played['league'];
  readonly refused: readonly number[];
  readonly refusals: readonly Refusal[];
  readonly forces: Readonly<Record<string, ForceResult>>;
  readonly standings: Readonly<Record<string, StandingResult>>;
}

/** Reads the season back from the API. `Object.fromEntries` makes any name a plain key, `__proto__` too. */
export async function readResult(client: Client, { league, forceIds, refusals }: Played): Promise<Result> {
  const forces: [string, ForceResult][] = [];
  for (const forceId of forceIds) {
    const { name, rp, supplyLimit, supplyUsed, overSupplyLimit, battles, victories, cards } = await client.get(
      '/api/v1/leagues/{league}/cards/{forceId}',
      { params: { path: { league: league.id, forceId } } },
    );
    const units = Object.fromEntries(cards.map((card) => [card.name, unitResult(card)]));
    forces.push([name, { rp, supplyLimit, supplyUsed, overSupplyLimit, battles, victories, units }]);
  }

  const standings: [string, StandingResult][] = [];
  let after: string | undefined;
  do {
    const page = await client.get('/api/v1/leagues/{league}/standings', {
      params: { path: { league: league.id }, query: { after } },
    });
    for (const { name, forceId, memberId, faction, ...figures } of page.standings) standings.push([name, figures]);
    after = page.next;
  } while (after !== undefined);

  return {
    league,
    refused: refusals.map(({ step }) => step),
    refusals,
    forces: Object.fromEntries(forces),
    standings: Object.fromEntries(standings),
  };
}

function unitResult({ points, xp, rank, tallies, crusadePoints, honours, honoursDue, scars }: Card): UnitResult {
  const names = honours.map(({ name }) => name);
  return { points, xp, rank, kills: tallies.kills, crusadePoints, honours: names, honoursDue, scars };
}
