import request from 'supertest';
import { useCrusades } from './support';

const { warledger, newCrusade } = useCrusades();

const SHEET_FIELDS = [
  'name',
  'datasheet',
  'points',
  'models',
  'keywords',
  'factionKeywords',
  'weapons',
  'wargear',
  'xp',
  'rank',
  'honours',
  'scars',
  'crusadePoints',
];

function onSheet({ rp, supplyLimit, supplyUsed, battles, victories, cards }) {
  const shown = cards.map((card) => ({
    ...Object.fromEntries(SHEET_FIELDS.map((field) => [field, card[field]])),
    tallies: [card.tallies.battles, card.tallies.survived, card.tallies.kills],
  }));
  return { rp, supplyLimit, supplyUsed, battles, victories, cards: shown };
}

const download = (user, path: string) =>
  request(warledger.host.url).get(`/api/v1${path}`).set(user.headers).responseType('blob').expect(200);

it.each(['csv', 'xlsx'])('exports %s that imports again to the same cards', async (format) => {
  const { path, cards, roster, owner, ada, lord, squad, report } = await newCrusade();
  await report();
  await ada.post(`${cards}/honours`, { unitId: lord, weapon: 'Gun', modifications: ['Brutal', 'Precise'] });
  await owner.post(`${cards}/grants`, { reason: 'A gift', unitId: lord, honour: { relic: 'Biosplint Gland' } });
  await owner.post(`${cards}/grants`, { reason: 'A fall', unitId: squad, scar: 'Deep Scars' });
  await ada.patch(`${roster}/units/${squad}`, { name: '=1+1, "the Sum"; Ünit' });
  await ada.patch(roster, { name: '../Höst "of" Ash' });

  const file = await download(ada, `${cards}/export?format=${format}`);
  expect(file.headers['content-disposition']).toBe(`attachment; filename="host-of-ash-order-of-battle.${format}"`);

  const { id: copy } = await ada.post(`${path}/forces`, { name: 'Copy', faction: 'NECRONS' });
  const imports = `${path}/forces/${copy}/imports`;
  const preview = await ada.post(`${imports}/preview`, file.body);
  expect(preview.list).toMatchObject({ format, name: '../Höst "of" Ash' });
  await owner.post(`${imports}/${(await ada.post(imports, preview)).id}/approve`);

  const original = onSheet(await ada.get(cards));
  expect(original.cards).toMatchObject([
    { xp: 6, honours: [{ name: 'Gun' }, { name: 'Biosplint Gland' }] },
    { scars: ['Deep Scars'] },
  ]);
  expect(onSheet(await ada.get(`${path}/cards/${copy}`))).toEqual(original);
});

it('exports an earlier moment, and refuses another format and an outsider', async () => {
  const { cards, roster, ada, squad, report } = await newCrusade();
  const battle = await report();
  await ada.patch(`${roster}/units/${squad}`, { name: 'Renamed' });
  expect(String((await download(ada, `${cards}/export`)).body)).toContain('Renamed');
  expect(String((await download(ada, `${cards}/export?at=${battle}`)).body)).not.toContain('Renamed');
  expect(await ada.refused('get', `${cards}/export?format=pdf`)).toMatchObject({ status: 400 });
  expect(await warledger.stranger().refused('get', `${cards}/export`)).toMatchObject({ status: 404 });
});
