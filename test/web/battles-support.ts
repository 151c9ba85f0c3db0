import type { Tab } from '../support/browser';
import { foundLeague, type User } from '../support/warledger';

export const button = (tab: Tab, name: string | RegExp) => tab.getByRole('button', { name, exact: true });
export const region = (tab: Tab, name: string) => tab.getByRole('region', { name, exact: true });
export const choose = (tab: Tab, group: string | RegExp, name: string) =>
  tab.getByRole('group', { name: group, exact: true }).getByRole('button', { name, exact: true }).click();

export async function score(tab: Tab, own: number, enemy: number) {
  await tab
    .getByLabel(/^VP of/)
    .first()
    .fill(String(own));
  await tab
    .getByLabel(/^VP of/)
    .last()
    .fill(String(enemy));
}

/** A league in which Ana's Ashen Host has these units, and Ben's Brass Court two. Each force's first is a CHARACTER. */
export async function leagueOfTwo([organiser, ana, ben]: User[], units = ['Overlord', 'Warriors'], policies?: object) {
  const { slug, path, admit } = await foundLeague(organiser, { name: 'The Ashfall Crusade' });
  await Promise.all([admit(ana), admit(ben)]);
  if (policies) await organiser.put(`${path}/house-rules`, { policies });
  async function startForce(by: User, name: string, names: string[], memberId?: string) {
    const { id: forceId } = await by.post(`${path}/forces`, { name, faction: 'Necrons', memberId });
    const ids: string[] = [];
    for (const unit of names) {
      const keywords = ids.length === 0 ? ['CHARACTER', 'INFANTRY'] : ['INFANTRY'];
      const body = { name: unit, datasheet: unit, points: 100, keywords, weapons: ['Blade'] };
      ids.push((await by.post(`${path}/forces/${forceId}/units`, body)).id);
    }
    return { forceId: forceId as string, ids, cards: () => by.get(`${path}/cards/${forceId}`) };
  }
  const [host, court] = await Promise.all([
    startForce(ana, 'Ashen Host', units),
    startForce(ben, 'Brass Court', ['Regent', 'Sentinels']),
  ]);
  const battles = async () => (await organiser.get(`${path}/battles`)).battles;
  const grant = (forceId: string, grant: object) =>
    organiser.post(`${path}/cards/${forceId}/grants`, { reason: 'For the campaign', ...grant });
  return { home: `/leagues/${slug}`, path, host, court, startForce, battles, grant };
}
