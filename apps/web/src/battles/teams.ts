import type { Schemas } from '@warledger/client';
import { outcomeOf, teamsOf } from '@warledger/rules/teams';

type Summary = Pick<Schemas['BattleSummary'], 'forces' | 'guests'>;
type Scores = { forceId: string; vp: number; won?: boolean }[];

/** A force of the league or a guest, who has no `memberId`. */
export type Fighter = Pick<Summary['forces'][number], 'forceId' | 'name' | 'faction' | 'team' | 'vp' | 'outcome'> & {
  readonly memberId?: string;
};

export interface Team {
  /** The id of its first fighter, which stands for all of them in a score. */
  readonly id: string;
  readonly name: string;
  readonly fighters: readonly Fighter[];
  readonly vp?: number;
  readonly outcome?: Fighter['outcome'];
}

/** A result as it is being typed, team by team. With no winner named, the scores decide. */
export interface TypedResult {
  readonly scores: readonly string[];
  readonly winners: readonly string[];
}

export function fightersIn({ forces, guests = [] }: Summary): Fighter[] {
  return [...forces, ...guests.map(({ guestId, ...guest }) => ({ ...guest, forceId: guestId }))];
}

export function teamsIn(battle: Summary): Team[] {
  return teamsOf(fightersIn(battle)).map((fighters) => {
    const { forceId: id = '', vp, outcome } = fighters[0] ?? {};
    return { id, name: fighters.map(({ name }) => name).join(' and '), fighters, vp, outcome };
  });
}

export function titleOf(battle: Summary, between: string = ' v '): string {
  return teamsIn(battle)
    .map(({ name }) => name)
    .join(between);
}

/** Two forces of the league, one against the other. */
export function isDuel({ forces, guests }: Summary): boolean {
  return forces.length === 2 && !guests;
}

export function resultOnRecord(teams: readonly Team[]): TypedResult {
  const byVp = teams.map(({ id, vp = 0 }) => ({ forceId: id, vp }));
  const named = byVp.some(
    (score, index) => (teams[index]?.outcome ?? outcomeOf(score, byVp)) !== outcomeOf(score, byVp),
  );
  return {
    scores: teams.map(({ vp }) => String(vp ?? '')),
    winners: teams.flatMap(({ id, outcome }) => (named && outcome === 'win' ? id : [])),
  };
}

export function scoresFrom(teams: readonly Pick<Team, 'id'>[], { scores, winners }: TypedResult): Scores {
  return teams.map(({ id }, index) => ({
    forceId: id,
    vp: Number(scores[index]),
    ...(winners.includes(id) && { won: true }),
  }));
}

/** The team of the force that gave them comes first. */
export function scoresInWords(battle: Summary, scores: Readonly<Scores>, givenBy: string): string {
  const isTheirs = ({ fighters }: Team): number => Number(fighters.some(({ forceId }) => forceId === givenBy));
  const told = teamsIn(battle)
    .toSorted((one, other) => isTheirs(other) - isTheirs(one))
    .map(({ id, name }) => {
      const { vp = 0, won } = scores.find(({ forceId }) => forceId === id) ?? {};
      return `${name} ${vp}${won ? ' (won)' : ''}`;
    });
  return told.join(', ');
}
