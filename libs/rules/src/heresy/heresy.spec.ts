import fc from 'fast-check';
import { attackOdds, heresy3e as pack, initiativeOrder, judgeOrder, resolveAttack, resolveCheck } from '.';
import { meleeHit, passesCheck, woundRoll } from './tables';

const gun = { name: 'Gun', kind: 'ranged', attacks: 1, skill: 4, strength: 4, damage: 1 };
const marines = { models: 10, toughness: 4, save: 3, weaponSkill: 4 };
const attack = (weapon = {}, target = {}, modifiers = {}): any => ({
  weapons: [{ ...gun, ...weapon }],
  target: { ...marines, ...target },
  modifiers,
});
const odds = (...parts): any => attackOdds(pack, attack(...parts));
const roll = (what, ...throws): any => resolveAttack(pack, what, { throws });
const check = (what, ...throws): any => resolveCheck(pack, what, { throws });
const FACES = [1, 2, 3, 4, 5, 6];

describe('tables', () => {
  it('wound by the lead of Strength over Toughness', () => {
    expect([1, 2, 3, 4, 5, 6, 7, 8].map((strength) => woundRoll(pack, strength, 5))).toEqual([7, 6, 6, 5, 4, 3, 2, 2]);
    expect([woundRoll(pack, 0, 0), woundRoll(pack, 1, 0)]).toEqual([7, 1]);
  });

  it('hit in melee by double, higher, equal, lower and half, but for WS 10 against 5', () => {
    for (let a = 1; a <= 10; a++) {
      for (let d = 1; d <= 10; d++) {
        const pattern = a >= 2 * d ? 2 : a > d ? 3 : a === d ? 4 : 2 * a <= d ? 6 : 5;
        expect(meleeHit(pack, a, d)).toBe(a === 10 && d === 5 ? 3 : pattern);
      }
    }
    expect(meleeHit(pack, 1, 0)).toBe(4);
  });

  it('pass so many Checks in 36', () => {
    const totals = FACES.flatMap((a) => FACES.map((b) => a + b));
    const passes = [...Array(13).keys()].map((value) => totals.filter((total) => passesCheck(value, total)).length);
    expect(passes).toEqual([0, 1, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 35]);
  });
});

describe('one attack', () => {
  const big = { wounds: 9, save: null };
  const tank = { models: 1, armour: 12, wounds: 9 };
  const melee = { kind: 'melee' };
  const has = (abilities, more = {}) => ({ abilities, ...more });
  it.each([
    ['plain', {}, {}, {}, (4 / 6) * (3 / 6) * (2 / 6)],
    ['AP 3 denies 3+', { ap: 3 }, {}, {}, 1 / 3],
    ['AP 4 does nothing to 3+', { ap: 4 }, {}, {}, 1 / 9],
    ['cover', { ap: 3 }, {}, { coverSave: 4 }, 1 / 6],
    ['no cover for Cavalry', { ap: 3 }, { keywords: ['cavalry'] }, { coverSave: 4 }, 1 / 3],
    ['no cover or Shrouded in melee', melee, { save: null, shrouded: 2 }, { coverSave: 4 }, 1 / 4],
    ['one mitigation', {}, { save: null, shrouded: 4, feelNoPain: 5 }, {}, 1 / 6],
    ['Breaching', has({ breaching: 5 }), {}, {}, (4 / 6) * (2 / 6 + 1 / 18)],
    ['Rending into Shred', has({ rending: 6, shred: 6 }), big, {}, 2 / 6 + (3 / 6) * (4 / 6)],
    ['BS 10', { skill: 10 }, big, {}, 2],
    ['Snap Shots at BS 10', { skill: 10 }, big, { snapShots: true }, 5 / 12],
    ['Suppressed', {}, big, { statuses: ['Suppressed'] }, 1 / 6],
    ['Poisoned', has({ poisoned: 3 }), { ...big, toughness: 9 }, {}, 4 / 9],
    ['Poisoned at a Walker', has({ poisoned: 3 }), { ...big, toughness: 9, keywords: ['Walker'] }, {}, 1 / 9],
    ['Heavy', has({ heavy: 'FP' }), big, { stationary: true }, 2 / 3],
    ['Heavy while Pinned', has({ heavy: 'FP' }), big, { stationary: true, statuses: ['Pinned'] }, 1 / 3],
    ['Heavy AP', has({ heavy: 'AP' }, { ap: 4 }), {}, { stationary: true }, 1 / 3],
    ['Ordnance', has({ ordnance: 'D' }, { damage: 2 }), big, { stationary: true }, 4 / 3],
    ['Impact', has({ impact: 'S' }, melee), big, { charged: true }, 1 / 3],
    ['no Impact when Disordered', has({ impact: 'S' }, melee), big, { charged: true, statuses: ['Stunned'] }, 1 / 4],
    ['a power fist', { ...melee, strength: 3, strengthModifier: '+4' }, big, {}, 5 / 12],
    ['Deflagrate', has({ deflagrate: 5 }, { ap: 2 }), {}, {}, (1 / 3) * (1 + (4 / 6) * (2 / 6))],
    ['Deflagrate, twice', has({ deflagrate: 4 }, { attacks: 2, damage: 2 }), big, {}, (2 / 3) * (2 + 1 / 2)],
    ['Deflagrate too weak to wound', has({ deflagrate: 1 }, { strength: 5 }), { ...big, toughness: 5 }, {}, 1 / 3],
    ['no Deflagrate at a tank', has({ deflagrate: 20 }, { strength: 8 }), tank, {}, (4 / 6) * (2 / 6)],
    ['a power fist at Strength 0', { ...melee, strength: 0, strengthModifier: '+4' }, big, {}, 0],
    ['Heavy (D) on Damage 0', has({ heavy: 'D' }, { damage: 0 }), big, { stationary: true }, 0],
    ['a tank in melee, as WS 1', { ...melee, strength: 8 }, { ...tank, weaponSkill: undefined }, {}, (5 / 6) * (2 / 6)],
    ['Eternal Warrior', { damage: 2 }, { ...big, eternalWarrior: 3 }, {}, 1 / 3],
    ['Toughness 0', {}, { ...big, toughness: 0 }, {}, 2 / 3],
    ['a Template', has({ template: true }, { covers: 4 }), big, {}, 2],
    ['a Blast', has({ blast: true }, { covers: 3, coversAfterScatter: 1 }), big, {}, (2 + 1 / 3) / 2],
    ['a tank', has({ rending: 2, shred: 2, poisoned: 2 }, { strength: 8 }), tank, {}, (4 / 6) * (2 / 6)],
    ['Melta', has({ melta: true }, { strength: 8, damage: 3 }), tank, { meltaRange: true }, (4 / 6) * (3 / 6) * 6],
  ])('%s', (_, weapon, target, modifiers, lost) => {
    expect(odds(weapon, target, modifiers).meanWoundsLost).toBeCloseTo(lost, 12);
  });

  it.each([
    [{ skill: 0 }, {}, {}, 'BS 0'],
    [{ attacks: 0 }, {}, {}, 'Firepower 0'],
    [has({ heavy: 'FP' }, { attacks: 0 }), {}, { stationary: true }, 'Firepower 0'],
    [{ ...melee, attacks: 0, attacksModifier: '+1' }, {}, {}, 'Attacks 0'],
    [has({ blast: true }), {}, {}, 'how many models Gun covers'],
    [has({ template: true }, { covers: 11 }), {}, {}, 'more models than the target has'],
    [{}, {}, { volley: true }, 'Assault trait'],
    [{}, {}, { lockedInCombat: true }, 'Locked in Combat'],
    [has({ grenade: true }, { count: 2 }), {}, { volley: true }, 'single grenade'],
    [has({ pistol: true }, { count: 3 }), {}, { models: 1 }, 'take 2 models'],
    [{ count: 200, attacks: 3 }, {}, {}, 'up to 500 attacks'],
    [{}, { keywords: ['Vehicle'] }, {}, 'armour'],
  ])('refuses %j at %j with %j', (weapon, target, modifiers, words) => {
    expect(odds(weapon, target, modifiers).refused.detail).toContain(words);
  });
});

describe('typed dice', () => {
  const needles = attack({ attacks: 2, strength: 2, abilities: { poisoned: 3, pinning: 1 } }, { cool: 7 });

  it('ask for each throw, and pin a unit that saved its wound', () => {
    expect(roll(needles).need).toEqual({ title: 'Gun: Hit Tests (3+)', dice: 2 });
    expect(roll(needles, [3, 2], [3], [5]).need.title).toBe('Cool Check against being Pinned (6 or less)');
    const { trace, result } = roll(needles, [3, 2], [3], [5], [3, 4]);
    expect(trace[0].rolls.map(({ result }) => result)).toEqual(['hit', 'miss']);
    expect(result.target).toMatchObject({ woundsLost: 0, statuses: ['Pinned'] });
    expect(roll(needles, [3]).refused.detail).toContain('takes 2 dice, not 1');
    expect(roll(needles, [1, 1], [1]).refused.code).toBe('wrong-dice');
  });

  it('rout a unit that loses a quarter, and skip its other Checks', () => {
    const shot = (target) => attack({ ap: 2, abilities: { pinning: 0 } }, { statuses: ['Stunned'], ...target });
    expect(roll(shot({ models: 4, leadership: 7, cool: 7 }), [6], [6], [4, 4]).result.target.statuses).toEqual([
      'Routed',
    ]);
    expect(roll(shot({ models: 5 }), [6], [6]).result.checksOwed).toEqual([
      { status: 'Pinned', characteristic: 'cool', penalty: 0 },
    ]);
  });

  it('give no status in a volley, by Check, Shock or glancing hit', () => {
    const volley = (weapon, target) => attack(weapon, target, { volley: true });
    const pinning = volley({ ap: 2, abilities: { assault: true, pinning: 1 } }, { models: 4 });
    expect(roll(pinning, [5], [4]).result).toMatchObject({ target: { modelsKilled: 1 }, checksOwed: [] });
    const shock = volley({ strength: 8, abilities: { assault: true, shock: 'Stunned' } }, { models: 1, armour: 12 });
    expect(roll(shock, [5], [4]).result.target.statuses).toEqual([]);
  });

  it('wait to hear where a Blast scattered', () => {
    expect(roll(attack({ abilities: { blast: true }, covers: 3 }), [1]).need).toMatchObject({
      scatter: true,
      weapon: 0,
    });
  });

  it('give a Vehicle a status for a glancing hit', () => {
    const { target } = roll(attack({ strength: 8 }, { models: 1, armour: 12 }), [3], [4], [3]).result;
    expect(target).toMatchObject({ woundsLost: 0, statuses: ['Pinned'] });
  });

  it('put a misfire on the firers, with no Check', () => {
    const plasma = attack({ strength: 7, ap: 4, abilities: { overload: 1, breaching: 5, pinning: 1 } });
    const firers = { toughness: 3, wounds: 2, save: 5, invulnerable: 5, cool: 8 };
    expect(roll({ ...plasma, firers }, [1], [2], [4]).result).toMatchObject({
      misfires: 1,
      firers: { woundsLost: 1, statuses: [] },
    });
  });

  it('roll no Overload dice for BS 10, whose hits count as 6s, but do for a Template', () => {
    expect(roll(attack({ skill: 10, abilities: { overload: 1 } }), [3]).result.misfires).toBe(0);
    expect(roll(attack({ covers: 1, abilities: { overload: 1, template: true } }), [1], [1]).result.misfires).toBe(1);
  });

  it('add a Deflagrate hit for each unsaved wound, which adds no more', () => {
    const volkite = attack({ attacks: 3, abilities: { deflagrate: 5 } }, { models: 20 });
    const throws = [
      [3, 3, 3],
      [4, 4, 4],
      [1, 2, 3],
    ];
    expect(roll(volkite, ...throws).need).toEqual({ title: 'Gun deflagrating: Wound Tests (3+)', dice: 2 });
    expect(roll(volkite, ...throws, [2, 3], [1]).result.target.modelsKilled).toBe(3);
  });

  it('Shock a Walker on a hit roll of 5, wound or not, and never Infantry', () => {
    const shock = (keywords, face) => roll(attack({ abilities: { shock: 'Stunned' } }, { keywords }), [face], [1]);
    const results = [shock(['Walker'], 5), shock(['Walker'], 4), shock(['Infantry'], 6)];
    expect(results.map(({ result }) => result.target.statuses)).toEqual([['Stunned'], [], []]);
  });

  it('take Fear from a Check as well as Pinning', () => {
    const feared = { ...needles, modifiers: { fear: 2 } };
    expect(roll(feared, [3, 2], [3], [5]).need.title).toContain('4 or less');
  });

  it('send Precision to the Sergeant, and then other wounds to him while he is hurt', () => {
    const groups = [{ models: 4 }, { wounds: 3, singledOut: true }];
    const shot = attack({ ap: 2, abilities: { precision: 6 } }, { models: undefined, groups });
    const twice = { ...shot, weapons: [...shot.weapons, ...shot.weapons] };
    expect(roll(twice, [6], [4], [3], [4]).result.target.groups).toEqual([
      { models: 4, woundsLost: 0 },
      { models: 1, woundsLost: 2 },
    ]);
  });
});

describe('Checks and orders', () => {
  const master = { wounds: 2, leadership: 8, cool: 8, command: true, instilOrder: true };
  const levy = { irregulars: true, statuses: ['Pinned'], groups: [{ models: 10, leadership: 5, cool: 4 }, master] };
  const order = (unit, to, more = {}): any => judgeOrder(pack, { unit, to, ...more });

  it("use the lowest value, unless a Sergeant's is better, and fail at 0 with no roll", () => {
    const test = (groups, penalty = 0) =>
      check({ to: 'test', characteristic: 'leadership', unit: { groups }, penalty });
    expect(test([6, 8, 10].map((leadership) => ({ leadership }))).need.title).toContain('6 or less');
    expect(test([{ leadership: 0 }, { leadership: 8, sergeant: true }]).need.title).toContain('8 or less');
    expect(test([{ leadership: 3 }], 4).result.passed).toBe(false);
  });

  it("use the majority's Leadership after a lost combat", () => {
    const lost = { to: 'lose-combat', penalty: 2, unit: { groups: [{ models: 5, leadership: 8 }, { leadership: 5 }] } };
    expect(check(lost, [3, 3]).result.passed).toBe(true);
    expect(check(lost, [3, 4]).result.unit.statuses).toEqual(['Routed']);
  });

  it('Instil Order', () => {
    const instil = { to: 'instil-order', status: 'Pinned', unit: levy };
    expect(check(instil, [4], [4, 4]).result).toMatchObject({ passed: true, unit: { modelsKilled: 2, statuses: [] } });
    expect(check({ ...instil, unit: { ...levy, irregulars: false } }).refused.detail).toContain('all Irregulars');
    expect(check({ ...instil, status: 'Routed' }).refused.code).toBe('check-barred');
  });

  it('at the edge, rally a unit but destroy Irregulars', () => {
    const edge = (irregulars) => ({ to: 'reach-edge', unit: { ...levy, irregulars, statuses: ['Routed'] } });
    expect(check(edge(false), [1, 1]).result.unit.statuses).toEqual(['Suppressed']);
    expect(check(edge(true)).result.unit.modelsKilled).toBe(11);
  });

  it('judge what a unit may do', () => {
    const riders = {
      models: 3,
      bulky: 2,
      outflank: true,
      amongTheRanks: true,
      officerOfTheLine: 3,
      keywords: ['Cavalry'],
    };
    expect(order(levy, 'charge').refused.detail).toContain('Pinned');
    expect(order(levy, 'react').ruling).toBe('It may react.');
    expect(order(levy, 'score').ruling).toContain('only 1 VP');
    expect(order({ ...levy, keywords: ['Cavalry'] }, 'score').refused).toBeDefined();
    expect([5, 6].map((capacity) => 'refused' in order(riders, 'embark', { capacity }))).toEqual([true, false]);
    expect([7, 7.1].map((nearestEnemy) => 'refused' in order(riders, 'outflank', { nearestEnemy }))).toEqual([
      true,
      false,
    ]);
    expect(order(riders, 'charge', { outflanked: true }).refused.detail).toContain('Outflank');
    expect(order(riders, 'deploy').ruling).toMatch(/3 units.*3 Auxiliary/);
    expect(order(riders, 'fall-back').ruling).toContain('two dice');
  });

  it('order a combat by Combat Initiative', () => {
    const { steps } = initiativeOrder({
      fighters: [
        { name: 'fist', initiative: 3, modifier: '-3' },
        { name: 'sabre', initiative: 3, modifier: '+1', duellistsEdge: 1 },
        { name: 'pinned', initiative: 5, modifier: 'x2', statuses: ['Pinned'] },
        { name: 'sword', initiative: 4, modifier: 'I' },
      ],
    });
    expect(steps.map(({ initiative, fighters }) => [initiative, ...fighters.map(({ name }) => name)])).toEqual([
      [4, 'sabre', 'sword'],
      [1, 'pinned'],
      [0, 'fist'],
    ]);
  });
});

it('rolls what the exact odds say, within sampling error', () => {
  const [int, TRIALS] = [(min, max) => fc.integer({ min, max }), 1500];
  const partly = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
  const weapon = fc.record({
    attacks: int(1, 5),
    skill: int(2, 10),
    strength: int(3, 9),
    ap: fc.option(int(2, 6)),
    damage: int(1, 3),
    abilities: partly({
      breaching: int(4, 6),
      rending: int(4, 6),
      shred: int(4, 6),
      poisoned: int(2, 6),
      precision: int(4, 6),
      deflagrate: int(2, 6),
    }),
    area: fc.constantFrom('none', 'none', 'blast', 'template'),
  });
  const group = fc.record({
    models: int(2, 4),
    wounds: int(1, 4),
    toughness: int(3, 6),
    save: fc.option(int(2, 6)),
    feelNoPain: fc.option(int(4, 6), { freq: 2 }),
    singledOut: fc.boolean(),
    command: fc.boolean(),
  });
  const few = (each) => fc.array(each, { minLength: 1, maxLength: 3 });
  let state = 7;
  const d6 = () => 1 + Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * 6);
  const more = (count) => Array.from({ length: count }, d6);
  const armours = fc.constantFrom(undefined, undefined, undefined, 10);
  for (const [weapons, groups, armour] of fc.sample(fc.tuple(few(weapon), few(group), armours), {
    seed: 30,
    numRuns: 25,
  })) {
    const what: any = {
      weapons: (weapons as any[]).map(({ area, abilities, ...rest }) => ({
        ...rest,
        kind: 'ranged',
        abilities: { ...abilities, [area]: true },
        ...{ none: {}, blast: { covers: 2, coversAfterScatter: 1 }, template: { covers: 2 } }[area as string],
      })),
      target: { groups, armour },
    };
    const exact: any = attackOdds(pack, what);
    const results = Array.from({ length: TRIALS }, () => (resolveAttack(pack, what, { more }) as any).result.target);
    for (const figure of ['woundsLost', 'modelsKilled']) {
      let atMost = 0;
      exact[`${figure}Distribution`].forEach((chance, count) => {
        atMost += chance;
        const seen = results.filter((result) => result[figure] <= count).length / TRIALS;
        expect(Math.abs(seen - atMost)).toBeLessThan(
          4.5 * Math.sqrt(Math.abs(atMost * (1 - atMost)) / TRIALS) + 2 / TRIALS,
        );
      });
      expect(atMost).toBeCloseTo(1, 10);
    }
  }
}, 60_000);

it('lets no Vehicle charge', () => {
  expect(judgeOrder(pack, { unit: { keywords: ['Vehicle'] }, to: 'charge' })).toMatchObject({
    refused: { detail: 'A Vehicle cannot charge.' },
  });
});
