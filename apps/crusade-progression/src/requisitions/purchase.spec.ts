import { ashenHost, codeOf, FIRST, LORD_RISES, SQUAD, WIN } from '../testing/campaign';
import { priceList } from './price-list';

const order = { requisition: 'fresh-recruits', unitId: SQUAD, models: 10, points: 200 };
const refusal = { code: 'supply-limit-exceeded', detail: 'No room.' };

it('reserves the RP, and changes the card only when roster has applied the refit', () => {
  const host = ashenHost();
  const choiceId = host.must('BuyRequisition', { order });
  expect([host.books.rp, host.card(SQUAD).models]).toEqual([4, 5]);
  expect(codeOf(host.buy({ requisition: 'increase-supply-limit' }))).toBe('refit-conflict');
  host.must('SettleRefit', { choiceId });
  expect([host.books.rp, host.card(SQUAD).models, host.state.refit]).toEqual([4, 10, undefined]);
});

it('refunds a refit that roster refuses', () => {
  const host = ashenHost();
  const before = host.books;
  host.must('SettleRefit', { choiceId: host.must('BuyRequisition', { order }), refusal });
  expect(host.books).toEqual(before);
});

it('lands a battle that arrived meanwhile at settlement, so that no refund is lost to the cap', () => {
  const host = ashenHost();
  const side = host.side(LORD_RISES);
  const choiceId = host.must('BuyRequisition', { order });
  host.must('RecordBattle', { battleId: FIRST, side, result: WIN });
  expect(host.books.battles).toBe(0);
  host.must('SettleRefit', { choiceId, refusal });
  expect(host.books).toMatchObject({ rp: 6, battles: 1, victories: 1 });
});

it.each([
  [undefined, 4, 10],
  [refusal, 5, 5],
])('lands a battle and then its voiding after a refit answered with %j', (answer, rp, models) => {
  const host = ashenHost();
  const side = host.side(LORD_RISES);
  const choiceId = host.must('BuyRequisition', { order });
  host.must('RecordBattle', { battleId: FIRST, side, result: WIN });
  host.rule({ battleId: FIRST });
  host.must('SettleRefit', { choiceId, refusal: answer });
  expect(host.books).toMatchObject({ rp, battles: 0, cards: [{ xp: 0 }, { xp: 0, models }] });
});

it('sells nothing during a live battle', () => {
  const host = ashenHost();
  expect(codeOf(host.send('BuyRequisition', { order, inBattle: true }))).toBe('battle-in-progress');
  expect(new Set(priceList(host, true).requisitions.map(({ closed }) => closed?.code))).toEqual(
    new Set(['battle-in-progress']),
  );
});

it('prices a requisition for each unit, or says why it is closed', () => {
  const { requisitions } = priceList(ashenHost(), false);
  expect(requisitions.find(({ id }) => id === 'renowned-heroes')).toMatchObject({
    price: 1,
    units: [
      { name: 'Lord', price: 1 },
      { name: 'Squad', closed: { code: 'not-for-unit' } },
    ],
  });
  expect(requisitions.filter(({ closed }) => closed).map(({ id }) => id)).toEqual([
    'legendary-veterans',
    'repair-and-recuperate',
    'tyrannic-war-veteran',
  ]);
});
