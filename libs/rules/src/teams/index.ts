/** Anybody who fights in a battle: a force of the league, or a guest. */
export interface Fighter {
  readonly forceId: string;
  /** Fighters with the same number are allies. One without fights alone. */
  readonly team?: number;
}

export interface StatedScore {
  readonly forceId: string;
  readonly vp: number;
  readonly won?: boolean;
}

export type Outcome = 'win' | 'draw' | 'loss';

export function sameTeam(a: Fighter, b: Fighter): boolean {
  return a.forceId === b.forceId || (a.team !== undefined && a.team === b.team);
}

/** The fighters by team, in the order in which each team is first named. */
export function teamsOf<Each extends Fighter>(fighters: readonly Each[]): Each[][] {
  return fighters
    .filter((fighter) => fighters.find((each) => sameTeam(each, fighter)) === fighter)
    .map((first) => fighters.filter((each) => sameTeam(each, first)));
}

/** Winners who are named win. Otherwise all with the best score do, unless everybody has it. */
export function outcomeOf(own: StatedScore, scores: readonly StatedScore[]): Outcome {
  if (scores.some(({ won }) => won)) return own.won ? 'win' : 'loss';
  if (scores.every(({ vp }) => vp === own.vp)) return 'draw';
  return scores.some(({ vp }) => vp > own.vp) ? 'loss' : 'win';
}

/** One ally's part of a team's points, in hundredths. What is left over goes to the first named, so the parts add up. */
export function shareOf(points: number, allies: number, place: number): number {
  const hundredths = Math.round(points * 100);
  return (Math.floor(hundredths / allies) + Number(place < hundredths % allies)) / 100;
}

/**
 * The Crusade points that one army is measured against: the strongest enemy team's, less what its own allies bring.
 * So allies are the Underdog together, by the same gap. It is unknown while any other army is.
 */
export function opposingPoints(
  own: Fighter,
  fighters: readonly (Fighter & { readonly crusadePoints?: number })[],
): number | undefined {
  const others = fighters.filter(({ forceId }) => forceId !== own.forceId);
  if (others.some(({ crusadePoints }) => crusadePoints === undefined)) return undefined;
  const sum = (team: typeof others): number => team.reduce((all, { crusadePoints = 0 }) => all + crusadePoints, 0);
  const enemies = teamsOf(others.filter((each) => !sameTeam(each, own)));
  return Math.max(...enemies.map(sum)) - sum(others.filter((each) => sameTeam(each, own)));
}
