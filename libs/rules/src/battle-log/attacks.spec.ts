import { applyChange, progressOf, reportedUnits, type Action } from '.';
import { seededDice, sure } from '../combat/testing/attacks';
import { game, leader, rifle, unit } from './testing/game';

const squad = unit('Squad', 2, 2, { keywords: ['INFANTRY', 'GRENADES'] });
const shoot = (key = 'Squad', target = 'Foe', weapon = 'Rifle'): Action => ({
  type: 'attack',
  unit: key,
  target,
  weapons: [{ weapon }],
});
const use = (stratagem: string, more: object = {}) => ({ type: 'stratagem', stratagem, ...more }) as Action;
const reroll = (roll: number, ...dice: number[]) => use('command-re-roll', { reroll: { roll, dice } });
const need = (g: ReturnType<typeof game>) => sure(progressOf(g.pack, g.table, g.table.rolls[0])).view.need?.text;

describe('attacks', () => {
  it('apply their wounds, credit the kill, and use each weapon once a phase', () => {
    const g = game('10e', [{ ...squad, unitId: 'u1' }], [unit('Foe', 2, 1, { unitId: 'u2' }), unit('Rest', 1, 1)]).to(
      'shooting',
    );
    g.red(shoot(), [3, 6], [4, 5]);
    expect(g.red.refused({ type: 'throw', dice: [1, 1] })).toBe('not-your-dice');
    g.blue.throws(1, 2);
    expect(g.red.refused({ type: 'accept' })).toBe('not-your-dice');
    expect(g.blue({ type: 'accept' })).toContain('Foe is destroyed.');
    expect(reportedUnits(g.table, 'red')).toMatchObject([{ kills: 1, rangedKills: 1, destroyed: false }]);
    expect([shoot(), shoot('Squad', 'Rest'), shoot('Squad', 'Rest', 'Blade')].map(g.red.refused)).toEqual([
      'unit-destroyed',
      'weapon-used',
      'wrong-phase',
    ]);
  });

  it('know that the unit stood still, and its scars and modifications', () => {
    const card = { honours: [{ category: 'weapon' as const, name: 'Rifle', modifications: ['Heirloom'] }] };
    const heavy = { ...squad, card, weapons: [{ ...rifle, abilities: { heavy: true } }] };
    const g = game('10e', [heavy], [unit('Foe', 5, 1, { card: { scars: ['Deep Scars'] } })]).to('shooting');
    g.red(shoot());
    expect(need(g)).toBe('Rifle (Heirloom): Hit rolls (2+). Roll 2 dice.');
    g.red.throws(6, 1);
    // Deep Scars makes the critical hit wound with no roll.
    expect(need(g)).toMatch(/: Saves.*Roll 1 die/);
  });

  it('take the widest re-roll and the lowest set Damage of several rules, and any stated bonus', () => {
    const g = game('10e', [squad], [unit('Foe', 1, 20)]).to('shooting');
    const attacking = { rerollHits: 'failed', damageSetTo: 1 } as const;
    g.red({ type: 'effect', unit: 'Squad', name: 'Oath', until: 'end-of-turn', boon: { attacking } });
    g.red({ ...shoot(), modifiers: { rerollHits: 'ones', damageSetTo: 3, damageBonus: 8 } } as Action, [2, 2]);
    expect(need(g)).toBe('Rifle: Hit rolls (3+). Re-roll 2 dice.');
    g.red({ type: 'throw', dice: [3, 1] }, [4]);
    g.blue.throws(1);
    g.blue({ type: 'accept' });
    expect(g.wounds('Foe')).toEqual([20 - (1 + 8)]);
  });

  it('owe their hazard rolls', () => {
    const g = game('11e', [{ ...squad, weapons: [{ ...rifle, abilities: { hazardous: true } }] }]).to('shooting');
    g.red(use('Spend', { cp: 1 }));
    g.red(shoot(), [1], [2]);
    expect(g.wounds('Squad')).toEqual([1, 2]);
  });

  it('are rolled to the end by the platform', () => {
    const g = game('11e', [unit('Squad', 50, 1)]).to('shooting');
    g.blue(use('Spend', { cp: 1 }));
    g.red(shoot());
    const { changes } = sure(g.attempt('red', { type: 'roll', all: true }, seededDice(7)));
    const { rolls, settled } = changes.reduce(applyChange, g.table);
    expect([rolls, settled[0].throws[0].dice.length]).toEqual([[], 50]);
  });
});

describe('Stratagems', () => {
  it('re-roll one die, once, for a CP', () => {
    const g = game('10e', [squad], undefined, 1).to('shooting');
    g.red(shoot(), [1, 2]);
    expect(g.blue.refused(reroll(0, 1))).toBe('not-your-unit');
    g.red(reroll(0, 5));
    expect([g.red.refused(reroll(0, 6)), g.red.refused(reroll(1, 6)), g.cp()]).toEqual([
      'already-re-rolled',
      'stratagem-used',
      [1, 2],
    ]);
    expect(need(g)).toBe('Rifle: Wound rolls (4+). Roll 1 die.');
  });

  it('re-roll a charge whole, and never a Battle-shock test', () => {
    const g = game('11e', [squad]).to('charge');
    g.red({ type: 'charge', unit: 'Squad', target: 'Foe', needs: 8 }, [6, 1]);
    expect(g.red.refused(reroll(0, 6))).toBe('wrong-dice');
    expect(g.red(reroll(0, 4, 4))).toContain('the charge succeeds');
    expect(g.table.effects).toMatchObject([{ name: 'Fights First', until: 'end-of-turn' }]);
    expect(g.to('command').red({ type: 'test', unit: 'Squad', forced: true }, [1, 1])).toContain('is Battle-shocked');
  });

  it('name the phase, the keyword or the CP that is lacking', () => {
    const g = game('10e', [squad]).to('shooting');
    expect(g.red.refusal(use('smokescreen', { unit: 'Squad' }))?.detail).toBe(
      "Smokescreen is for your opponent's Shooting phase, and this is the Shooting phase of Red.",
    );
    expect(g.blue.refused(use('smokescreen', { unit: 'Foe' }))).toBe('keyword-needed');
    g.red(use('grenade', { unit: 'Squad', target: 'Foe' }), [4, 5, 6, 1, 2, 3]);
    expect(g.wounds('Foe').filter(Boolean)).toHaveLength(7);
    expect(g.to('fight').red.refusal(use('counter-offensive', { unit: 'Squad' }))?.detail).toBe(
      'Counter-offensive costs 2CP; Red has 0.',
    );
  });

  it.each([
    ['10e', undefined],
    ['11e', 'unit-targeted'],
  ])('on one unit twice in %s get %s', (edition, code) => {
    const g = game(edition, [squad]).to('shooting');
    g.red(use('Focus', { cp: 0, unit: 'Squad' }));
    expect(g.red.refused(use('Fury', { cp: 0, unit: 'Squad' }))).toBe(code);
  });

  it('allow Overwatch once a turn, on 6s', () => {
    const g = game('10e', [squad], undefined, 2).to('movement', 'blue');
    expect(g.red.refused(shoot())).toBe('wrong-phase');
    g.red(use('fire-overwatch', { unit: 'Squad' }));
    g.red(shoot());
    expect(need(g)).toBe('Rifle: Hit rolls (6+). Roll 2 dice.');
    g.red.throws(5, 5);
    g.red({ type: 'accept' });
    expect(g.to('charge', 'blue').red.refused(use('fire-overwatch', { unit: 'Squad' }))).toBe('stratagem-used');
  });

  it("give Smokescreen's cover, only at the start of the phase in 11th", () => {
    const g = game('11e', [squad], [unit('Foe', 5, 1, { keywords: ['SMOKE'] })]).to('shooting');
    g.blue(use('smokescreen', { unit: 'Foe' }));
    g.red(shoot());
    expect(need(g)).toBe('Rifle: Hit rolls (4+). Roll 2 dice.');
    g.red.throws(1, 1);
    g.red({ type: 'accept' });
    g.to('shooting').red(shoot(), [1, 1]);
    g.red({ type: 'accept' });
    expect(g.blue.refused(use('smokescreen', { unit: 'Foe' }))).toBe('wrong-phase');
  });

  it('answer a declared attack until its first die', () => {
    const g = game('10e', [{ ...squad, weapons: [{ ...rifle, ap: -4 }] }], undefined, 1).to('shooting');
    g.red(shoot());
    g.blue(use('go-to-ground', { unit: 'Foe' }));
    g.red({
      type: 'effect',
      unit: 'Squad',
      name: 'Aim',
      until: 'end-of-phase',
      boon: { attacking: { hitModifier: 1 } },
    });
    expect(need(g)).toBe('Rifle: Hit rolls (2+). Roll 1 die.');
    g.red.throws(2);
    expect(g.blue.refused(use('Shield', { cp: 1 }))).toBe('roll-pending');
    g.red.throws(4);
    expect(need(g)).toMatch(/Saves.*\(6\+\)/);
  });

  it('hurt both sides with Crushing Impact, and cap Into the Fray at 6', () => {
    const g = game('11e', [unit('Beast', 1, 8, { keywords: ['MONSTER'] })], undefined, 1).to('charge');
    const impact = use('crushing-impact', { unit: 'Beast', target: 'Foe' });
    expect(g.red.refused(impact)).toBe('not-eligible');
    g.red({ type: 'charge', unit: 'Beast', target: 'Foe', needs: 2 }, [3, 3]);
    g.red(impact, [1, 5, 6, 4]);
    expect([g.wounds('Beast'), g.wounds('Foe').filter(Boolean).length]).toEqual([[7], 8]);
    expect(g.blue(use('into-the-fray', { unit: 'Foe', target: 'Beast', needs: 7 }), [6, 6])).toContain(
      'has 6: the charge fails',
    );
    expect(g.cp()).toEqual([1, 0]);
  });

  it.each([
    ['10e', undefined],
    ['11e', 'cost-capped'],
  ])('that cost 2CP more than usual in %s get %s', (edition, code) => {
    const g = game(edition, [squad, leader('Lord', 'Squad')], undefined, 5).to('fight');
    expect([2, 3].map((cp) => g.red.refused(use('epic-challenge', { unit: 'Lord', cp })))).toEqual([undefined, code]);
  });

  it('give an Epic Challenge to one of two Leaders', () => {
    const g = game('11e', [squad, leader('Lord', 'Squad'), leader('Aide', 'Squad')]).to('fight');
    g.red(use('epic-challenge', { unit: 'Aide' }));
    g.red({ ...shoot(), weapons: ['Lord', 'Aide'].map((key) => ({ weapon: 'Blade', unit: key })) } as Action);
    const { attack } = g.table.rolls[0].sequence as any;
    expect(attack.weapons.map(({ abilities }) => abilities?.precision)).toEqual([undefined, true]);
  });

  it('send an Epic Challenge to the Leader, and let a Counter-offensive go next', () => {
    const g = game('10e', [squad, leader('Lord', 'Squad')], [unit('Foe', 2, 1), leader('Boss', 'Foe')], 1).to('fight');
    g.red(use('epic-challenge', { unit: 'Lord' }));
    g.red(shoot('Lord', 'Foe', 'Blade'), [3], [4]);
    g.blue.throws(1);
    g.blue({ type: 'accept' });
    expect([g.wounds('Foe'), g.wounds('Boss')]).toEqual([[1, 1], [4]]);
    g.blue(use('counter-offensive', { unit: 'Foe' }));
    expect(g.red.refused(shoot('Squad', 'Foe', 'Blade'))).toBe('out-of-order');
  });
});
