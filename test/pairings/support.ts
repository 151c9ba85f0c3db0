import { foundLeague, type User } from '../support/warledger';

export const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();
export const namesIn = (fixture: any): string[] => fixture.forces.map(({ name }: any) => name);

/** A private league with a force for each name. The first is the player's, and the rest are of members with no account. */
export async function leagueOf(owner: User, player: User, names: string[]) {
  const { path, slug, admit } = await foundLeague(owner, { visibility: 'private' });
  const members = await Promise.all(
    names.map(async (name, index) =>
      index === 0 ? admit(player) : (await owner.post(`${path}/members`, { name: `Player ${index}` })).id,
    ),
  );
  const enlist = async (seasonId?: string): Promise<string[]> =>
    Promise.all(
      names.map(async (name, index) => {
        const force = { name, faction: 'Necrons', memberId: members[index], seasonId };
        return (await owner.post(`${path}/forces`, force)).id;
      }),
    );
  const forces = await enlist();
  const scores = (winner: string, loser: string, vp = 60) => [
    { forceId: winner, vp },
    { forceId: loser, vp: 40 },
  ];
  async function rule(terms: object) {
    const { token } = await owner.post(`${path}/rulings/preview`, terms);
    return owner.post(`${path}/rulings`, { ...terms, token, reason: 'Checked with both players' });
  }
  return {
    path,
    slug,
    members,
    forces,
    enlist,
    scores,
    rule,
    /** Entered by the organiser, which confirms it. */
    fight: async (winner: string, loser: string): Promise<string> =>
      (await owner.post(`${path}/battles`, { size: 'incursion', forces: scores(winner, loser) })).id,
    open: async (terms: object): Promise<string> => (await owner.post(`${path}/competitions`, terms)).id,
    publish: async (competitionId: string, more: object = {}): Promise<string> =>
      (await owner.post(`${path}/rounds`, { competitionId, deadline: inDays(14), ...more })).id,
    fixtures: async (query: string): Promise<any[]> => (await owner.get(`${path}/fixtures?${query}`)).fixtures,
    table: async (competitionId: string): Promise<any[]> =>
      (await owner.get(`${path}/competitions/${competitionId}/table`)).rows,
    standing: async (forceId: string) => (await owner.get(`${path}/standings/${forceId}`)).standing,
  };
}
