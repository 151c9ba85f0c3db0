import { foundLeague, useWarledger, type User } from '../support/warledger';

export const die = (value: number) => ({ value, source: 'table' });
export const day = (n: number) => new Date(Date.UTC(2025, 0, n, 19)).toISOString();

/** A Warledger with an organiser and two players. Each `newLeague` gives each player a force of three units. */
export function useCampaigns(warledger = useWarledger()) {
  let owner: User, ada: User, bram: User;
  beforeAll(async () => {
    [owner, ada, bram] = await Promise.all(['Warden', 'Ada of Ash', 'Bram the Bold'].map(warledger.signUp));
  });

  async function newLeague(yaml?: string | Buffer) {
    const { id, path, admit } = await foundLeague(owner);
    const setRules = (file: string | Buffer) => owner.put(`${path}/house-rules`, Buffer.from(file));
    if (yaml) await setRules(yaml);
    const [adaId, bramId] = await Promise.all([admit(ada), admit(bram)]);

    async function newForce(player: User, name: string) {
      const { id: forceId } = await player.post(`${path}/forces`, { name, faction: 'NECRONS' });
      const add = async (unit: string, ...keywords: string[]): Promise<string> =>
        (await player.post(`${path}/forces/${forceId}/units`, { name: unit, datasheet: unit, points: 100, keywords }))
          .id;
      const [lord, troops, reserve] = await Promise.all([
        add('Lord', 'CHARACTER', 'INFANTRY'),
        add('Troops', 'INFANTRY'),
        add('Reserve', 'INFANTRY'),
      ]);
      const cards = `${path}/cards/${forceId}`;
      const card = (unitId: string) => owner.get(`${cards}/units/${unitId}`);
      /** Its side of a battle: the lord and the troops, with whatever else is said of them. */
      const side = (vp: number, ofTroops: object = {}, report: object = {}) => ({
        forceId,
        vp,
        report: { units: [{ unitId: lord }, { unitId: troops, ...ofTroops }], ...report },
      });
      return { forceId: forceId as string, lord, troops, reserve, cards, add, card, side };
    }

    const ash = await newForce(ada, 'Ashen Host');
    const bold = await newForce(bram, 'Bold Company');
    const battle = (forces: object[], more: object = {}) => ({ size: 'incursion', forces, ...more });
    /** Filed for all sides by the organiser, which confirms it. */
    const fight = (forces: object[], more?: object) => owner.post(`${path}/battles`, battle(forces, more));
    const table = async (query = '') => (await owner.get(`${path}/standings${query}`)).standings;
    const people = { owner, ada, bram, adaId, bramId };
    return { id, path, ...people, ash, bold, setRules, newForce, battle, fight, table };
  }
  return { warledger, newLeague };
}
