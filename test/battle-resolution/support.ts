import { foundLeague, useWarledger, type User } from '../support/warledger';

export const table = (value: number) => ({ value, source: 'table' });
export const platform = (value: number) => ({ value, source: 'platform' });
export const typesOf = (receipt: { events: { type: string }[] }) => receipt.events.map(({ type }) => type);

export interface Force {
  forceId: string;
  player: User;
  memberId: string;
  captain: string;
  squad: string;
}

/** The whole army, with what each unit did and anything else that the report states. */
export function report(force: Force, { captain = {}, squad = {}, ...more }: Record<string, any> = {}) {
  return {
    units: [
      { unitId: force.captain, ...captain },
      { unitId: force.squad, ...squad },
    ],
    ...more,
  };
}

/** A Warledger with an organiser and three players. `league()` founds a league in which the first two have forces. */
export function useLeagues(warledger = useWarledger()) {
  let people: User[];
  beforeAll(async () => {
    people = await Promise.all(['Olive', 'Ana', 'Ben', 'Cleo'].map((name) => warledger.signUp(name)));
  });

  async function league(settings: object = {}) {
    const [organiser, ana, ben, cleo] = people;
    const { id, path, admit } = await foundLeague(organiser, { visibility: 'public', ...settings });
    const addUnit = async (player: User, forceId: string, name: string, more: object = {}): Promise<string> => {
      const unit = { name, datasheet: name, points: 100, keywords: ['INFANTRY'], weapons: ['Blade'], ...more };
      return (await player.post(`${path}/forces/${forceId}/units`, unit)).id;
    };
    const startForce = async (player: User, name: string): Promise<Force> => {
      const { id: forceId } = await player.post(`${path}/forces`, { name, faction: 'Necrons' });
      const captain = await addUnit(player, forceId, 'Captain', { keywords: ['CHARACTER', 'INFANTRY'] });
      const squad = await addUnit(player, forceId, 'Squad');
      const { memberId } = await player.get(`${path}/cards/${forceId}`);
      return { forceId, player, memberId, captain, squad };
    };
    await Promise.all([ana, ben, cleo].map((player) => admit(player)));
    const [a, b] = [await startForce(ana, 'Ashen Host'), await startForce(ben, 'Brass Court')];

    const scores = (first: number, second: number) => [
      { forceId: a.forceId, vp: first },
      { forceId: b.forceId, vp: second },
    ];
    /** The body of a battle between the two forces, with the reports given. */
    const played = (vp: [number, number], reports: (object | undefined)[], more: object = {}) => ({
      size: 'incursion',
      forces: scores(...vp).map((score, index) => ({ ...score, report: reports[index] })),
      ...more,
    });
    const planned = (more: object = {}) => ({
      size: 'incursion',
      forces: [{ forceId: a.forceId }, { forceId: b.forceId }],
      ...more,
    });
    const battles = `${path}/battles`;
    const open = async (user: User, body: object) => {
      const { id: battleId } = await user.post(battles, body);
      return { battleId: battleId as string, at: `${battles}/${battleId}` };
    };
    const cards = (force: Force, query = '') => organiser.get(`${path}/cards/${force.forceId}${query}`);
    const preview = (ruling: object) => organiser.post(`${path}/rulings/preview`, ruling);
    return {
      ...{ id, path, battles, organiser, ana, ben, cleo, a, b },
      ...{ addUnit, startForce, scores, played, planned, open, cards, preview },
      /** Ana reports a 60-55 win, with her own side. */
      claim: (details: object = {}) => open(ana, played([60, 55], [report(a, details)])),
      /** The organiser files both sides of a 60-55 win for Ana. */
      conclude: (details: object = {}) => open(organiser, played([60, 55], [report(a, details), report(b)])),
      card: async (force: Force, unitId: string) =>
        (await cards(force)).cards.find((card: { unitId: string }) => card.unitId === unitId),
      grant: (force: Force, grant: object) =>
        organiser.post(`${path}/cards/${force.forceId}/grants`, { reason: 'For the campaign', ...grant }),
      standing: async (force: Force) =>
        (await organiser.get(`${path}/standings`)).standings.find((row: Force) => row.forceId === force.forceId),
      rule: async (ruling: object) =>
        organiser.post(`${path}/rulings`, {
          reason: 'Heard both sides',
          ...ruling,
          token: (await preview(ruling)).token,
        }),
    };
  }

  return { warledger, league };
}
