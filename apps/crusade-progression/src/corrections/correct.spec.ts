import { crusade10e } from '@warledger/rules';
import { forceView } from '../cards/views';
import {
  ashenHost,
  codeOf,
  d6,
  DIGEST,
  FIRST,
  LORD,
  LORD_RISES,
  LOSS,
  SECOND,
  SQUAD,
  unit,
  WIN,
} from '../testing/campaign';

const supply = { requisition: 'increase-supply-limit' };
const recruits = { requisition: 'fresh-recruits', unitId: SQUAD, models: 10, points: 200 };
const trait = { unitId: LORD, choice: { trait: 'Born Hunter' } };

/** With no RP left, a battle gives one RP and a rank, and both are used. */
function spentWinnings(order = supply) {
  const host = ashenHost();
  for (let count = 0; count < 5; count++) host.buy(supply);
  const side = host.fight(FIRST, LORD_RISES);
  return { host, side, honour: host.must('TakeHonour', trait), purchase: host.buy(order) as string };
}

describe('a ruling', () => {
  it('revokes what a voided battle paid for, and names it', () => {
    const { host, honour, purchase } = spentWinnings();
    expect(host.rule({ battleId: FIRST })).toMatchObject([
      { choiceId: honour, outcome: 'revoked', summary: 'Born Hunter for Lord' },
      { choiceId: purchase, outcome: 'revoked', because: 'Increase Supply Limit costs 1 RP; Ashen Host has 0' },
    ]);
    expect(host.books).toMatchObject({ rp: 0, supplyLimit: 2000, battles: 0, victories: 0 });
    expect(host.books.cards).toEqual(ashenHost().books.cards);
  });

  it('lets dependants stand, with a debt that the next battle pays', () => {
    const { host, honour, purchase } = spentWinnings();
    expect(host.rule({ battleId: FIRST }, [honour, purchase])).toMatchObject([
      { outcome: 'stands' },
      { outcome: 'stands' },
    ]);
    expect(host.books).toMatchObject({
      rp: -1,
      supplyLimit: 2200,
      cards: [{ xp: 0, honours: [{ name: 'Born Hunter' }] }, {}],
    });
    host.fight(SECOND, { units: [{ unitId: LORD }] });
    expect(host.rule({ battleId: SECOND, side: host.side({ units: [{ unitId: LORD }] }), result: LOSS })).toEqual([]);
    expect(host.books.rp).toBe(0);
  });

  it('is reversed in its old place, which brings the dependants back', () => {
    const { host, side } = spentWinnings();
    const before = host.books;
    host.rule({ battleId: FIRST });
    expect(host.rule({ battleId: FIRST, side, result: WIN })).toMatchObject([
      { outcome: 'reinstated' },
      { outcome: 'reinstated' },
    ]);
    expect(host.books).toEqual(before);
  });

  it('moves the victory and its bonus when the score is amended', () => {
    const host = ashenHost();
    const side = host.side(LORD_RISES, { mission: 'rotting-biomass' });
    host.must('RecordBattle', { battleId: FIRST, side, result: LOSS });
    host.rule({ battleId: FIRST, side, result: WIN });
    expect(host.books).toMatchObject({ victories: 1, supplyLimit: 1200, battles: 1 });
  });

  it('sends a revoked refit back to roster, and keeps a later renaming', () => {
    const { host } = spentWinnings(recruits);
    const renamed = unit('Squad', ['INFANTRY'], { name: 'The Unsleeping', models: 10, points: 200 });
    host.must('FollowRoster', { changes: [{ kind: 'changed', unitId: SQUAD, unit: renamed }] });
    host.rule({ battleId: FIRST });
    expect(host.history.at(-1)?.events.filter(({ type }) => type === 'RosterCorrected')).toMatchObject([
      { data: { units: [{ unitId: SQUAD, lost: false, unit: { name: 'The Unsleeping', models: 5, points: 100 } }] } },
    ]);
  });

  it('brings back a lost unit, and flags a force that is then over its limit', () => {
    const host = ashenHost();
    for (const scar of ['Fatigued', 'Disgraced', 'Deep Scars'])
      host.must('MakeGrant', { grant: { unitId: SQUAD, scar }, reasonDigest: DIGEST });
    host.fight(FIRST, { units: [{ unitId: LORD }, { unitId: SQUAD, outOfAction: d6(1) }] });
    expect(forceView(host.add(unit('Monolith', ['VEHICLE'], { points: 900 })))).toMatchObject({
      supplyUsed: 1000,
      departed: [{ departed: 'lost' }],
    });
    host.rule({ battleId: FIRST });
    expect(forceView(host)).toMatchObject({ supplyUsed: 1100, overSupplyLimit: true, departed: [] });
  });

  it('replays each step under the rules that it was played by', () => {
    const host = ashenHost();
    host.fight(FIRST, LORD_RISES);
    host.must('TakeHonour', trait);
    host.packs.push({ ...crusade10e, traitTables: [], experience: { ...crusade10e.experience, battleExperience: 5 } });
    const before = host.books;
    host.fight(SECOND, { units: [{ unitId: LORD }] });
    expect(host.card(LORD).xp).toBe(11);
    host.rule({ battleId: SECOND });
    expect(host.books).toEqual(before);
  });
});

describe('a retraction', () => {
  const retract = (host, choiceId, byOrganiser = false) =>
    codeOf(host.send('Retract', { choiceId, byOrganiser, letStand: [] }));

  it('gives back the honour due and the RP, once', () => {
    const { host, honour, purchase } = spentWinnings();
    expect([retract(host, honour), retract(host, purchase), retract(host, purchase)]).toEqual([
      undefined,
      undefined,
      'choice-not-found',
    ]);
    expect(host.books).toMatchObject({ rp: 1, supplyLimit: 2000, cards: [{ honours: [], honoursDue: 1 }, {}] });
  });

  it('is for an organiser once the unit has fought with the honour', () => {
    const { host, honour } = spentWinnings();
    host.fight(SECOND, { units: [{ unitId: LORD }] });
    expect([retract(host, honour), retract(host, honour, true)]).toEqual(['has-dependants', undefined]);
  });

  it('is refused to a player whose units fill the supply that it bought', () => {
    const host = ashenHost();
    const purchase = host.buy(supply);
    expect(retract(host.add(unit('Monolith', ['VEHICLE'], { points: 801 })), purchase)).toBe('has-dependants');
  });

  it("is refused to a player for an organiser's penalty, and to anyone on a stale preview", () => {
    const host = ashenHost();
    const choiceId = host.must('MakeGrant', { grant: { rp: -2 }, reasonDigest: DIGEST });
    expect(retract(host, choiceId)).toBe('role-forbidden');
    const previewedAt = host.history.length;
    host.buy(supply);
    expect(codeOf(host.send('Retract', { choiceId, byOrganiser: true, letStand: [], previewedAt }))).toBe(
      'preview-conflict',
    );
  });
});
