import { foundLeague, useWarledger, type User } from '../support/warledger';

/** A Warledger with three accounts. In each `newCrusade`, Ada has a Lord and a squad, and Bram a Warboss. */
export function useCrusades(warledger = useWarledger()) {
  let owner: User, ada: User, bram: User;
  beforeAll(async () => {
    [owner, ada, bram] = await Promise.all(['Warden', 'Ada of Ash', 'Bram the Bold'].map(warledger.signUp));
  });

  async function newCrusade(settings: object = {}) {
    const league = await foundLeague(owner, settings);
    const { path } = league;
    const [adaId, bramId] = await Promise.all([league.admit(ada), league.admit(bram)]);
    const { id: host } = await ada.post(`${path}/forces`, { name: 'Ashen Host', faction: 'NECRONS' });
    const { id: mob } = await bram.post(`${path}/forces`, { name: 'Rustjaw Mob', faction: 'ORKS' });
    const add = async (player: User, force: string, name: string, ...keywords: string[]): Promise<string> => {
      const unit = { name, datasheet: name, points: 100, models: 5, keywords, weapons: ['Gun'] };
      return (await player.post(`${path}/forces/${force}/units`, unit)).id;
    };
    const lord = await add(ada, host, 'Lord', 'CHARACTER', 'INFANTRY');
    const squad = await add(ada, host, 'Squad', 'INFANTRY');
    const boss = await add(bram, mob, 'Warboss', 'CHARACTER', 'INFANTRY');

    /** Ada reports a win that takes her Lord to 6 XP. It awaits Bram's confirmation. */
    const report = async (squadDid: object = {}): Promise<string> => {
      const units = [
        { unitId: lord, kills: 6 },
        { unitId: squad, ...squadDid },
      ];
      const forces = [
        { forceId: host, vp: 70, report: { units, marked: [lord] } },
        { forceId: mob, vp: 52 },
      ];
      return (await ada.post(`${path}/battles`, { size: 'incursion', forces })).id;
    };
    const routes = { path, cards: `${path}/cards/${host}`, roster: `${path}/forces/${host}` };
    return { league, ...routes, owner, ada, bram, adaId, bramId, host, mob, lord, squad, boss, report };
  }
  return { warledger, newCrusade };
}

export const SUPPLY = { requisition: 'increase-supply-limit' };
