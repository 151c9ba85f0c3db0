import type { DomainEvent } from '@warledger/contracts';
import { put, update, type Change, type Ledger, type Projection } from '@warledger/ledger';

export interface Game {
  readonly battleId: string;
  readonly forceId: string;
  readonly playedAt: string;
}

interface HeardGame extends Game {
  /** Who commanded the force then. Games stay with them if it is handed over. */
  readonly memberId: string;
  /** The commit of battle-resolution that first brought it to the force's cards. */
  readonly position: number;
  readonly voided?: boolean;
}

export interface ForceGames {
  readonly forceId: string;
  readonly seasonId: string;
  readonly memberId: string;
  readonly startedAt: string;
  readonly games: readonly HeardGame[];
}

function hear(game: Game, position: number): Change<ForceGames> {
  return update(game.forceId, (force) => {
    const known = force.games.find(({ battleId }) => battleId === game.battleId);
    const heard = { ...(known ?? { ...game, memberId: force.memberId, position }), voided: false };
    return { ...force, games: [...force.games.filter((each) => each !== known), heard] };
  });
}

/** A voided game is remembered, so that it comes back as it was if the ruling is reversed. */
function strike(forceId: string, battleId: string, voided: boolean): Change<ForceGames> {
  return update(forceId, (force) => ({
    ...force,
    games: force.games.flatMap((game) => (game.battleId !== battleId ? game : voided ? { ...game, voided } : [])),
  }));
}

/** Every game that has reached a force's cards, kept whether or not there is a cap, since one may be set later. */
export const forceGames: Projection<ForceGames, DomainEvent> = {
  name: 'games',
  version: 1,
  indexes: [{ 'games.memberId': 1, seasonId: 1 }],
  project({ type, data, commit: { at, position } }) {
    switch (type) {
      case 'ForceStarted': {
        const { forceId, seasonId, memberId } = data;
        return [put(forceId, { forceId, seasonId, memberId, startedAt: at, games: [] })];
      }
      case 'ForceHandedOver':
        return [update(data.forceId, (force) => ({ ...force, memberId: data.memberId }))];
      case 'SideFiled':
        return [hear({ battleId: data.battleId, forceId: data.forceId, playedAt: data.playedAt }, position)];
      case 'BattleConfirmed': {
        const { battleId, result } = data;
        return result.sides.map(({ forceId }) => hear({ battleId, forceId, playedAt: result.playedAt }, position));
      }
      case 'RulingMade': {
        const { battleId, result, sides, voided } = data;
        return data.forces.map(({ forceId }) =>
          result || sides.some((side) => side.forceId === forceId)
            ? hear({ battleId, forceId, playedAt: result?.playedAt ?? at }, position)
            : strike(forceId, battleId, voided),
        );
      }
      default:
        return [];
    }
  },
};

export interface Player {
  readonly seasonId: string;
  readonly memberId: string;
}

/** A player's games in a season, with all their forces, but for those that are void. */
export async function gamesOf(ledger: Ledger, league: string, { seasonId, memberId }: Player): Promise<HeardGame[]> {
  const forces = await ledger.read(forceGames).find(league, { where: { 'games.memberId': memberId, seasonId } });
  return forces.flatMap(({ games }) => games).filter((game) => game.memberId === memberId && !game.voided);
}
