import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { PAIRING_LIMITS, type EventData } from '@warledger/contracts';
import { Ledger, Refusal } from '@warledger/ledger';
import { forceFacts, found, type ForceFacts } from '@warledger/platform';
import { byLot, podMerit, podsOf, promoted } from '@warledger/rules/pairing';
import { SeasonBooks } from '../../standings/season-books';
import { isPresent, Programmes, type Forces } from '../programme/programmes';
import { podsIn } from '../programme/state';
import type { NewCompetition } from './requests';
import { tableOf } from './tables';

const USUAL_CUT = 8;
const USUAL_POD = 6;

type Seeded = Pick<EventData<'CompetitionOpened'>, 'entrants' | 'open' | 'seed'>;

export function newSeed(): string {
  return randomBytes(8).toString('hex');
}

function named(forces: Forces, forceIds: readonly string[]): ForceFacts[] {
  return forceIds.map((forceId) => found(forces.get(forceId), 'force'));
}

/** A player has one place in a bracket, or their forces could meet. */
function cutOf(seeds: readonly ForceFacts[], { cut, forceIds }: NewCompetition): ForceFacts[] {
  const best = new Map<string, ForceFacts>();
  for (const force of seeds) {
    const other = best.get(force.memberId);
    if (!other) best.set(force.memberId, force);
    else if (forceIds) throw new Refusal('same-player', `${other.name} and ${force.name} have the same player.`);
  }
  return [...best.values()].slice(0, cut ?? forceIds?.length ?? USUAL_CUT);
}

/** Who enters a new competition, and in which order. */
@Injectable()
export class Seeding {
  constructor(
    private readonly ledger: Ledger,
    private readonly programmes: Programmes,
    private readonly books: SeasonBooks,
  ) {}

  async of(league: string, seasonId: string, request: NewCompetition): Promise<Seeded> {
    const { format, forceIds, follows, cut, podSize, seed = newSeed() } = request;
    if (cut !== undefined && format !== 'knockout') throw new Refusal('term-of-other-format', 'cut is for a knockout.');
    if (podSize !== undefined && format !== 'pods') throw new Refusal('term-of-other-format', 'podSize is for pods.');
    if (forceIds && follows) throw new Refusal('seeding-unclear', 'State either forceIds or follows, not both.');

    const forces = await this.programmes.forces(league, seasonId);
    let seeds = forceIds ? named(forces, forceIds) : await this.byStanding(league, seasonId, forces, seed);
    if (follows) seeds = await this.following(league, follows, seeds, request);
    if (format === 'knockout') seeds = cutOf(seeds, request);

    const most = format === 'knockout' ? PAIRING_LIMITS.cut : PAIRING_LIMITS.entrants;
    if (seeds.length > most) throw new Refusal('too-many-entrants', `This format takes up to ${most} entrants.`);
    const open = format === 'swiss' && !forceIds;
    if (seeds.length < 2 && !open && format !== 'ladder') {
      throw new Refusal('too-few-entrants', 'This needs at least two forces, of different players.');
    }
    const entrants = seeds.map(({ forceId }) => ({ forceId }));
    if (format !== 'pods') return { entrants, open, seed };
    const pods = podsOf(entrants, podSize ?? USUAL_POD);
    return { entrants: pods.flatMap((pod, index) => pod.map((each) => ({ ...each, pod: index + 1 }))), open, seed };
  }

  /** Forces that are level, as all are when a season begins, draw lots. */
  private async byStanding(league: string, seasonId: string, forces: Forces, seed: string): Promise<ForceFacts[]> {
    const rows = (await this.books.open(league, seasonId)).table.rows();
    const ranks = new Map(rows.map(({ forceId, rank }) => [forceId, rank]));
    const rankOf = ({ forceId }: ForceFacts): number => ranks.get(forceId) ?? rows.length + 1;
    return byLot([...forces.values()].filter(isPresent), seed).sort((a, b) => rankOf(a) - rankOf(b));
  }

  /** A place won in another season passes to the player's force in this one. Newcomers start at the bottom. */
  private async following(
    league: string,
    competitionId: string,
    present: readonly ForceFacts[],
    { format }: NewCompetition,
  ): Promise<ForceFacts[]> {
    const earlier = await this.programmes.competition({ league }, competitionId);
    const rows = tableOf(earlier);
    let order = rows.map(({ forceId }) => forceId);
    if (earlier.terms.format === 'pods' && format === 'pods') {
      order = promoted(podsIn({ entrants: rows }), earlier.terms.moves ?? 0).flat();
    } else if (earlier.terms.format === 'pods' && format === 'knockout') {
      order = rows.toSorted((a, b) => a.rank - b.rank || podMerit(a, b)).map(({ forceId }) => forceId);
    }

    const before = new Map(
      (await this.ledger.read(forceFacts).getMany(league, order)).map((force) => [force.forceId, force]),
    );
    const unplaced = [...present];
    const placed = order.flatMap((forceId) => {
      const old = before.get(forceId);
      const index = unplaced.findIndex((force) =>
        force.seasonId === old?.seasonId ? force.forceId === forceId : force.memberId === old?.memberId,
      );
      return index < 0 ? [] : unplaced.splice(index, 1);
    });
    return format === 'knockout' ? placed : [...placed, ...unplaced];
  }
}
