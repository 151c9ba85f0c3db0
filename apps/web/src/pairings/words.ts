import { count } from '../ui/words';
import type { Competition } from './reads';

export const FORMATS: Readonly<Record<Competition['format'], string>> = {
  swiss: 'Swiss',
  pods: 'Round-robin pods',
  knockout: 'Knockout',
  ladder: 'Challenge ladder',
};

const AT_DEADLINE: Readonly<Record<Competition['format'], string>> = {
  swiss: 'both sides forfeit',
  pods: 'both sides forfeit',
  knockout: 'the lower seed forfeits',
  ladder: 'the defender forfeits',
};

/** Where a pairing of a round is played. A bye needs no table. */
export function placeOf({ table, pod, forces }: { table?: number; pod?: number; forces: readonly unknown[] }): string {
  if (pod) return `Pod ${pod}`;
  return forces.length === 1 ? 'No game this round' : `Table ${table}`;
}

export function describe(competition: Competition): string {
  const { format, entrants, atDeadline, avoid = [], moves, draws, reach, challengesPerMonth } = competition;
  return [
    `${FORMATS[format]}, ${count(entrants, 'force')}.`,
    avoid.length > 0 && `Forces of the same ${avoid.join(' or ')} are kept apart.`,
    moves && `From each pod, at most ${count(moves, 'force goes', 'forces go')} up, and as many down.`,
    draws && (draws === 'replay' ? 'A draw is replayed.' : 'After a draw the higher seed goes through.'),
    reach && `Challenge up to ${count(reach, 'place')} above you, ${count(challengesPerMonth ?? 0, 'time')} a month.`,
    `With no report by the deadline, ${atDeadline === 'wait' ? 'an organiser decides' : AT_DEADLINE[format]}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
