import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Caller } from '../support/caller';
import { compare, nth, rateOf, type Comparison } from '../support/figures';
import { withSeeded } from '../support/seeded';
import { startListening, type Bench } from '../support/stack';

/** Cards from all over the usual league and the first page of its standings, by turns, for somebody signed in. */
export function reads(bench: Bench): Promise<Comparison> {
  return withSeeded(bench, 'usual', async ({ path, forces }, organiser) => {
    const cards = forces.flatMap(({ forceId, unitIds }) => unitIds.map((id) => `${path}/cards/${forceId}/units/${id}`));
    const standings = `${path}/standings`;
    const file = join(bench.dataDir, 'constants.json');
    writeFileSync(
      file,
      JSON.stringify({ card: await organiser.get(nth(cards, 0)), standings: await organiser.get(standings) }),
    );

    const server = await startListening(bench, 'constant', () => [join(__dirname, 'constant-server.js'), file]);
    const reader = new Caller(server.origin, organiser.cookie);
    try {
      return await compare(bench.rounds, 'requests/s', {
        ours: () =>
          rateOf(bench.seconds, (caller, turn) =>
            organiser.fetch(turn % 2 ? standings : nth(cards, caller * 131 + (turn * 7) / 2)),
          ),
        baseline: () => rateOf(bench.seconds, (_caller, turn) => reader.fetch(turn % 2 ? '/standings' : '/card')),
      });
    } finally {
      await server.stop();
    }
  });
}
