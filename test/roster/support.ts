import { foundLeague, useWarledger, type User } from '../support/warledger';

export const unit = (name: string, points: number, more: object = {}) => ({
  name,
  datasheet: 'Warriors',
  points,
  ...more,
});

/** A Warledger with three accounts. Each `newLeague` has Ada and Bram as players, and a force of Ada's. */
export function useRosters(warledger = useWarledger()) {
  let owner: User, ada: User, bram: User;
  beforeAll(async () => {
    [owner, ada, bram] = await Promise.all(['Warden', 'Ada of Ash', 'Bram the Bold'].map(warledger.signUp));
  });

  async function newLeague() {
    const league = await foundLeague(owner);
    const [adaId, bramId] = await Promise.all([league.admit(ada), league.admit(bram)]);
    const forces = `${league.path}/forces`;
    const { id: forceId } = await ada.post(forces, { name: 'Ashen Host', faction: 'NECRONS' });
    const force = `${forces}/${forceId}`;
    /** Gives the unit's id and path. */
    const add = async (name: string, points: number, more: object = {}) => {
      const { id } = await ada.post(`${force}/units`, unit(name, points, more));
      return { id: id as string, path: `${force}/units/${id}` };
    };
    const names = async () => (await ada.get(force)).units.map((each: any) => each.name);
    const cards = `${league.path}/cards/${forceId}`;
    return { league, owner, ada, bram, adaId, bramId, forces, forceId, force, cards, add, names };
  }
  return { warledger, newLeague };
}
