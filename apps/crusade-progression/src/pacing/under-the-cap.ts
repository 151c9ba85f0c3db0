import { order, reactionKey, streamOf, type Commit, type Ledger } from '@warledger/ledger';
import { pacingOf } from '@warledger/platform';
import type { ForceInput } from '../force/inputs';
import { allowance, allowanceId } from './allowance.decider';
import { forceGames, gamesOf, type Game, type Player } from './games';

const bare = ({ battleId, forceId, playedAt }: Game): Game => ({ battleId, forceId, playedAt });

/** Gives the player's forces that this commit takes past the cap. A redelivery gets the recorded answer. */
async function count(ledger: Ledger, commit: Commit, player: Player): Promise<string[]> {
  const { league, source, position, actor, correlation } = commit;
  const pacing = await pacingOf(ledger, league, player.seasonId);
  if (!pacing?.gamesPerPeriod) return [];
  const { startsOn, period, timeZone, gamesPerPeriod } = pacing;
  const all = await gamesOf(ledger, league, player);
  const data = {
    ...player,
    cap: { startsOn, period, timeZone, gamesPerPeriod },
    earlier: all.filter((game) => game.position < position).map(bare),
    games: all.filter((game) => game.position === position).map(bare),
  };
  const asked = order(allowance, { id: allowanceId(player), rules: undefined, input: { type: 'CountGames', data } });
  const cause = { source, position };
  const key = reactionKey(cause, streamOf(asked));
  const { events } = await ledger.execute({ ...asked, league, actor, cause, correlation, key });
  return events.map((event) => (event.data as Game).forceId);
}

/**
 * Marks the news of each force whose player has no rewarded game left. The inbox takes a league's filings one at a
 * time, so two cannot share the last place. The mark is part of the force's input, so a correction replays it.
 */
export async function underTheCap(ledger: Ledger, commit: Commit, inputs: ForceInput[]): Promise<ForceInput[]> {
  const forceIds = inputs.map(({ data }) => data.forceId);
  const players = new Map<string, Player>();
  for (const { seasonId, memberId, games } of await ledger.read(forceGames).getMany(commit.league, forceIds)) {
    if (games.some(({ position }) => position === commit.position)) players.set(memberId, { seasonId, memberId });
  }
  const overCap = (await Promise.all([...players.values()].map((player) => count(ledger, commit, player)))).flat();
  return inputs.map((input) =>
    overCap.includes(input.data.forceId)
      ? ({ ...input, data: { ...input.data, unrewarded: true } } as ForceInput)
      : input,
  );
}
