import { eventually, type User } from '../support/warledger';

const weapons = (...names: string[]) =>
  names.map((name) => `{ name: ${name}, kind: ranged, characteristics: { Range: 24", S: 4 } }`).join(', ');

/** An invented army's datasheets, as an organiser would type them. */
export function wardens({ captain = 85, squad = 60, tank = 150 } = {}): Buffer {
  return Buffer.from(`edition: Lantern Wars
faction: Lantern Wardens
datasheets:
  - name: Warden Captain
    keywords: [Character, Infantry]
    leads: [Warden Squad]
    sizes: [{ minModels: 1, maxModels: 1, points: ${captain} }]
    models: [{ name: Warden Captain, characteristics: { M: 6", T: 4, W: 5 } }]
    weapons: [${weapons('Flare pistol', "Keeper's sabre")}]
  - name: Warden Squad
    keywords: [Battleline, Infantry]
    sizes:
      - { minModels: 5, maxModels: 5, points: ${squad} }
      - { minModels: 10, maxModels: 10, points: ${squad * 2} }
    weapons: [${weapons('Flare rifle', 'Watch maul', 'Long knife')}]
  - name: Marsh Raiders
    keywords: [Mounted]
    sizes: [{ minModels: 3, maxModels: 3, points: 70 }]
  - name: Beacon Tank
    keywords: [Vehicle]
    sizes: [{ minModels: 1, maxModels: 1, points: ${tank} }]
    weapons: [${weapons('Beacon cannon', 'Side flamer', 'Side lance')}]
enhancements:
  - { name: Beacon Mantle, points: 15, detachment: Night Watch }
`);
}

/** Sends a file, and gives the upload once it has been read. */
export async function upload(organiser: User, league: string, file: Buffer, query = '') {
  const { status, body } = await organiser.send('post', `${league}/catalogues/uploads${query}`, file);
  expect([status, body.status]).toEqual([202, 'reading']);
  const path = `${league}/catalogues/uploads/${body.uploadId}`;
  return eventually(async () => {
    const read = await organiser.get(path);
    expect(read.status).not.toBe('reading');
    return { ...read, path };
  }, 90_000);
}

export async function publish(organiser: User, league: string, file: Buffer, policy?: string) {
  const { path, failure } = await upload(organiser, league, file);
  expect(failure).toBeUndefined();
  return organiser.post(`${path}/publish`, { policy });
}

/** A force of the invented army, with shorthands for its player. */
export async function startWardens(player: User, league: string, name = 'Vigil Patrol') {
  const { id: forceId } = await player.post(`${league}/forces`, { name, faction: 'Lantern Wardens' });
  const [force, cards] = [`${league}/forces/${forceId}`, `${league}/cards/${forceId}`];
  const add = async (name: string, datasheet: string, points: number, more: object = {}): Promise<string> =>
    (await player.post(`${force}/units`, { name, datasheet, points, ...more })).id;
  const buy = (order: object) => player.post(`${cards}/requisitions`, order);
  /** Its figures, once it is seen that the Order of Battle and the cards agree on them. */
  const books = async () => {
    const [listed, carded] = [await player.get(force), await player.get(cards)];
    const prices = (units: any[]) => units.map(({ points }) => points);
    expect([prices(carded.cards), carded.supplyLimit]).toEqual([prices(listed.units), listed.supplyLimit]);
    return { points: prices(listed.units), limit: listed.supplyLimit, rp: carded.rp };
  };
  return { forceId: forceId as string, force, cards, add, buy, books };
}
