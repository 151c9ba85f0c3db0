import { Injectable } from '@nestjs/common';
import { PAIRING_LIMITS } from '@warledger/contracts';
import { Ledger, Refusal } from '@warledger/ledger';
import { accepted, type ForceFacts } from '@warledger/platform';
import { pairKnockout, pairPods, swapped, swissField, type Pairing } from '@warledger/rules/pairing';
import { clubKey, clubs } from '../clubs/clubs';
import { newSeed } from '../competitions/seeding';
import { isPresent, Programmes } from '../programme/programmes';
import { meetingsOf, podsIn, seedsOf, type Competition } from '../programme/state';
import { isSameDraw, whyNotAdjusted } from './adjustments';
import { Matchmaker } from './matchmaker';
import { whyNoRound } from './rounds.decider';

export interface Entrant extends ForceFacts {
  readonly club?: string;
}

export type Entrants = ReadonlyMap<string, Entrant>;

export interface Wishes {
  readonly number?: number;
  readonly seed?: string;
  readonly pairings?: readonly Omit<Pairing, 'pod'>[];
  readonly swap?: readonly string[];
}

export interface Draw {
  readonly number: number;
  readonly seed: string;
  readonly pairings: readonly Pairing[];
  readonly adjusted: boolean;
  readonly entrants: Entrants;
}

function campsOf({ club, allianceId }: Entrant, { terms: { avoid = [] } }: Competition): string[] {
  const camps = { club: club && `club ${club}`, alliance: allianceId };
  return avoid.flatMap((kind) => camps[kind] ?? []);
}

/** Draws a competition's next round, and applies an organiser's changes to it. It records nothing. */
@Injectable()
export class Draws {
  constructor(
    private readonly ledger: Ledger,
    private readonly programmes: Programmes,
    private readonly matchmaker: Matchmaker,
  ) {}

  async next(league: string, competition: Competition, wishes: Wishes): Promise<Draw> {
    const { seed = newSeed(), swap = [] } = wishes;
    accepted(whyNoRound(competition, wishes.number));
    const entrants = await this.entrantsOf(league, competition);
    const drawn = await this.draw(league, competition, entrants, seed);
    if (drawn.length === 0) {
      throw new Refusal('nothing-to-pair', `${competition.terms.name} has nobody left who can be paired.`);
    }

    const pods = new Map(competition.entrants.map(({ forceId, pod }) => [forceId, pod]));
    const pairings = swapped(wishes.pairings ?? drawn, swap)
      .map(({ table, forceIds }) => {
        const pod = pods.get(forceIds[0] ?? '');
        return { table, ...(pod && { pod }), forceIds };
      })
      .sort((a, b) => a.table - b.table);
    accepted(whyNotAdjusted(competition, drawn, pairings, (forceId) => entrants.get(forceId)));
    return { number: competition.rounds.length + 1, seed, pairings, adjusted: !isSameDraw(drawn, pairings), entrants };
  }

  private async entrantsOf(league: string, competition: Competition): Promise<Entrants> {
    const forces = await this.programmes.forces(league, competition.seasonId);
    const entrants = competition.open
      ? [...forces.values()]
      : seedsOf(competition).flatMap((id) => forces.get(id) ?? []);
    const chosen = await this.ledger.read(clubs).getMany(league, [...new Set(entrants.map((each) => each.memberId))]);
    const clubOf = new Map(chosen.map(({ memberId, club }) => [memberId, clubKey(club)]));
    return new Map(entrants.map((force) => [force.forceId, { ...force, club: clubOf.get(force.memberId) }]));
  }

  private async draw(league: string, competition: Competition, entrants: Entrants, seed: string): Promise<Pairing[]> {
    const rounds = meetingsOf(competition);
    const playerOf = (forceId: string): string | undefined => {
      const force = entrants.get(forceId);
      return isPresent(force) ? force.memberId : undefined;
    };
    if (competition.terms.format === 'knockout') return pairKnockout(seedsOf(competition), rounds, playerOf);
    if (competition.terms.format === 'pods') {
      return pairPods(
        podsIn(competition),
        rounds,
        (pair) => new Set(pair.flatMap((id) => playerOf(id) ?? [])).size > 1,
      );
    }

    const contenders = [...entrants.values()]
      .filter(isPresent)
      .map((force) => ({ forceId: force.forceId, memberId: force.memberId, camps: campsOf(force, competition) }));
    if (contenders.length > PAIRING_LIMITS.entrants) {
      throw new Refusal('too-many-entrants', `A round can pair up to ${PAIRING_LIMITS.entrants} forces.`);
    }
    if (new Set(contenders.map(({ memberId }) => memberId)).size < 2) return [];
    return this.matchmaker.pair(league, { field: swissField(contenders, rounds), seed });
  }
}
