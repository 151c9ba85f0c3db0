import { ashenHost, FIRST, LORD, LORD_RISES, LOSS, unit, WIN } from '../testing/campaign';

function nest() {
  const host = ashenHost();
  return { host, side: host.side(LORD_RISES, { mission: 'kicking-the-nest' }), battleId: FIRST };
}

it('lands the gains on filing, and the victory and its bonus on confirmation', () => {
  const { host, side, battleId } = nest();
  host.must('RecordBattle', { battleId, side });
  expect(host.books).toMatchObject({ rp: 6, battles: 1, victories: 0, cards: [{ xp: 6 }, { xp: 1 }] });
  host.must('RecordBattle', { battleId, result: WIN });
  expect(host.books).toMatchObject({ rp: 7, battles: 1, victories: 1, cards: [{ xp: 6 }, { xp: 1 }] });
});

it('lets the silent side file after the result is confirmed', () => {
  const { host, side, battleId } = nest();
  host.must('RecordBattle', { battleId, result: WIN });
  expect(host.books).toMatchObject({ rp: 5, battles: 0, victories: 1 });
  host.must('RecordBattle', { battleId, side, held: true });
  expect(host.books).toMatchObject({ rp: 7, battles: 1, victories: 1 });
});

it('holds rewards until confirmation where the league says so', () => {
  const { host, side, battleId } = nest();
  host.must('RecordBattle', { battleId, side, held: true });
  expect(host.books).toMatchObject({ rp: 5, cards: [{ xp: 0 }, { xp: 0 }] });
  host.must('RecordBattle', { battleId, result: LOSS });
  expect(host.books).toMatchObject({ rp: 6, victories: 0, cards: [{ xp: 6 }, { xp: 1 }] });
});

it('counts a battle once', () => {
  const { host, side, battleId } = nest();
  host.must('RecordBattle', { battleId, side, result: WIN });
  host.must('RecordBattle', { battleId, side, result: WIN });
  expect(host.books).toMatchObject({ rp: 7, battles: 1, victories: 1 });
});

it("keeps a unit's history through a new datasheet, and through a removal that is retracted", () => {
  const host = ashenHost();
  host.fight(FIRST, LORD_RISES);
  host.must('TakeHonour', { unitId: LORD, choice: { trait: 'Born Hunter' } });
  const converted = unit('Lord', ['CHARACTER', 'INFANTRY'], { datasheet: 'Destroyer Lord', points: 130 });
  host.must('FollowRoster', {
    changes: [
      { kind: 'changed', unitId: LORD, unit: converted },
      { kind: 'removed', unitId: LORD },
    ],
  });
  expect(host.card(LORD)).toBeUndefined();
  host.must('FollowRoster', { changes: [{ kind: 'restored', unitId: LORD }] });
  expect(host.card(LORD)).toMatchObject({ datasheet: 'Destroyer Lord', xp: 6, honours: [{ name: 'Born Hunter' }] });
});
