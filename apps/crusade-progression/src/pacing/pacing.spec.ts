import { ashenHost, codeOf, d6, FIRST, idOf, LORD, LORD_RISES, LOSS, SQUAD, unit, WIN } from '../testing/campaign';

const grant = { promotions: 2, rp: 1, supplyLimit: 200 };

describe('an unrewarded game', () => {
  it('leaves the cards as they were, scars and victory included', () => {
    const host = ashenHost();
    const before = host.books;
    const fallen = { unitId: SQUAD, destroyed: true, outOfAction: d6(1), scar: 'Fatigued' };
    const side = host.side({ units: [{ unitId: LORD, kills: 6 }, fallen] });
    host.must('RecordBattle', { battleId: FIRST, side, unrewarded: true });
    host.must('RecordBattle', { battleId: FIRST, result: WIN });
    expect(host.books).toEqual(before);
  });

  it('stays so through an amendment, a void and its reversal', () => {
    const host = ashenHost();
    const before = host.books;
    const side = host.side(LORD_RISES);
    host.must('RecordBattle', { battleId: FIRST, side, result: LOSS, unrewarded: true });
    for (const news of [{ side, result: WIN }, {}, { side, result: WIN }]) {
      host.rule({ battleId: FIRST, ...news });
      expect(host.books).toEqual(before);
    }
    expect(host.state.battles).toMatchObject([{ unrewarded: true, result: WIN }]);
  });
});

describe("the late joiner's grant", () => {
  it('lifts each unit to the least XP of its next rank', () => {
    const host = ashenHost();
    host.fight(FIRST, LORD_RISES);
    host.must('TakeLateGrant', { choiceId: idOf('a', 'grant'), grant, unitIds: [LORD, SQUAD] });
    expect([host.card(LORD), host.card(SQUAD)]).toMatchObject([
      { xp: 16, honoursDue: 2 },
      { xp: 6, honoursDue: 1 },
    ]);
    expect(host.books.supplyLimit).toBe(1200);
  });

  it('is refused for too many units, one twice, or one that gains no XP', () => {
    const host = ashenHost().add(unit('King', ['CHARACTER', 'EPIC HERO']));
    const picks = [[LORD, SQUAD, idOf('King')], [LORD, LORD], [idOf('King')], [idOf('Nobody')]];
    expect(
      picks.map((unitIds) => codeOf(host.send('TakeLateGrant', { choiceId: idOf('a', 'grant'), grant, unitIds }))),
    ).toEqual(['too-many-promotions', 'unit-repeated', 'never-gains-experience', 'unit-not-found']);
  });

  it('cannot be taken back by a player once a promoted unit has fought', () => {
    const host = ashenHost();
    const choiceId = idOf('a', 'grant');
    host.must('TakeLateGrant', { choiceId, grant, unitIds: [SQUAD] });
    host.fight(FIRST, LORD_RISES);
    expect(codeOf(host.send('Retract', { choiceId, byOrganiser: false, letStand: [] }))).toBe('has-dependants');
    host.must('Retract', { choiceId, byOrganiser: true, letStand: [] });
    expect(host.card(SQUAD).xp).toBe(1);
  });
});

it('keeps RP from leave through a correction, and within the cap of 10', () => {
  const host = ashenHost();
  host.fight(FIRST, LORD_RISES);
  host.must('FollowRoster', { changes: [{ kind: 'leave', rp: 2 }] });
  host.rule({ battleId: FIRST });
  expect(host.books.rp).toBe(7);
  host.must('FollowRoster', { changes: [{ kind: 'leave', rp: 5 }] });
  expect(host.books.rp).toBe(10);
});
