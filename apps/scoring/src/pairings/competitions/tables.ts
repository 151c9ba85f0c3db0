import type { CompetitionRow } from '@warledger/contracts';
import { climbed, goesThrough, knockoutRounds, moveOf, podMerit } from '@warledger/rules/pairing';
import { ranked, recordsOf, swissMerit } from '@warledger/rules/pairing';
import { fixturesOf, podsIn, seedsOf, type Competition } from '../programme/state';

export type Row = Omit<CompetitionRow, 'name' | 'faction' | 'memberId'>;

export function rungsOf(competition: Competition): string[] {
  const inOrder = competition.challenges.toSorted((a, b) => (a.settled ?? 0) - (b.settled ?? 0));
  return climbed(seedsOf(competition), inOrder);
}

export function championOf(competition: Competition): string | undefined {
  const seeds = seedsOf(competition);
  const [final] = competition.rounds[knockoutRounds(seeds.length) - 1]?.fixtures ?? [];
  return competition.terms.format === 'knockout' && final ? goesThrough(seeds, final) : undefined;
}

function podRows(competition: Competition): Row[] {
  const pods = podsIn(competition);
  const sizes = pods.map(({ length }) => length);
  const records = recordsOf(seedsOf(competition), fixturesOf(competition));
  return pods.flatMap((forceIds, pod) => {
    const own = new Set(forceIds);
    const podRecords = records.filter(({ forceId }) => own.has(forceId));
    return ranked(podRecords, podMerit).map((row, place) => ({
      ...row,
      pod: pod + 1,
      move: moveOf(sizes, pod, place, competition.terms.moves ?? 0),
    }));
  });
}

/** By how far each force came. */
function knockoutRows(competition: Competition): Row[] {
  const seeds = seedsOf(competition);
  const reached = new Map<string | undefined, number>();
  for (const { number, fixtures } of competition.rounds) {
    for (const fixture of fixtures) {
      for (const forceId of fixture.forceIds) reached.set(forceId, number);
      reached.set(goesThrough(seeds, fixture), number + 1);
    }
  }
  const records = recordsOf(seeds, fixturesOf(competition));
  return ranked(records, (a, b) => (reached.get(b.forceId) ?? 0) - (reached.get(a.forceId) ?? 0));
}

/** A competition's own table, which counts its fixtures and no other battle. */
export function tableOf(competition: Competition): Row[] {
  switch (competition.terms.format) {
    case 'swiss':
      return ranked(recordsOf(seedsOf(competition), fixturesOf(competition)), swissMerit);
    case 'pods':
      return podRows(competition);
    case 'knockout':
      return knockoutRows(competition);
    case 'ladder':
      return recordsOf(rungsOf(competition), competition.challenges).map((row, index) => ({ ...row, rank: index + 1 }));
  }
}
