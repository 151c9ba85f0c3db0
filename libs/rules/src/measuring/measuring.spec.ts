import fc from 'fast-check';
import { measure } from '.';
import { gap, overhang } from './geometry';
import { solidOf } from './pieces';

const shape = (kind, length, width, x, y, facing = 0) =>
  solidOf({ x, y, facing }, 1, { shape: kind, length, width }, 1);
const unit = (side, places, more = {}) => ({
  name: side,
  side,
  oc: 1,
  base: { shape: 'round', length: 25.4 },
  models: places.map(([x, y, z]) => ({ x, y, z })),
  ...more,
});
const row = (...xs) => xs.map((x) => [x, 0]);
const box = (x1, y1, x2, y2) => [
  { x: x1, y: y1 },
  { x: x2, y: y1 },
  { x: x2, y: y2 },
  { x: x1, y: y2 },
];
const both = (units, more = {}): any[] =>
  ['40k-10', '40k-11'].map((edition: any) => measure({ edition, units, ...more }));

describe('the gap between bases', () => {
  it.each([
    [shape('round', 2, 2, 0, 0), shape('round', 4, 4, 3, 4), 2],
    [shape('oval', 4, 2, 0, 0), shape('oval', 4, 2, 10, 0, 90), 7],
    [shape('rectangle', 2, 2, 0, 0), shape('rectangle', 2, 2, 5, 6), 5],
    [shape('rectangle', 2, 2, 0, 0, 45), shape('round', 2, 2, 5, 0), 4 - Math.SQRT2],
    [shape('oval', 8, 6, 0, 0, 45), shape('rectangle', 2, 40, 11, 0), 10 - Math.sqrt(12.5)],
    [shape('rectangle', 10, 1, 0, 0), shape('rectangle', 10, 1, 2, 2, 90), 0],
    [shape('oval', 10, 8, 0, 0), shape('round', 1, 1, 1, 1), 0],
  ])('is known in case %#', (a, b, distance) => expect(gap(a, b)).toBeCloseTo(distance, 7));

  it('is the widest strip that fits between them', () => {
    const tenths = (min, max) => fc.integer({ min, max }).map((n) => n / 10);
    const any = fc.tuple(
      fc.constantFrom('oval', 'rectangle'),
      tenths(5, 80),
      tenths(5, 80),
      tenths(-60, 60),
      tenths(-60, 60),
      fc.nat(359),
    );
    const { abs, cos, sin, hypot, PI, max } = Math;
    const reach = ([kind, length, width, , , facing], angle) => {
      const [u, v] = [length * cos(angle - (facing * PI) / 180), width * sin(angle - (facing * PI) / 180)];
      return (kind === 'oval' ? hypot(u, v) : abs(u) + abs(v)) / 2;
    };
    for (const [a, b] of fc.sample(fc.tuple(any, any), { seed: 1, numRuns: 300 }) as any) {
      const strip = (angle) =>
        (a[3] - b[3]) * cos(angle) + (a[4] - b[4]) * sin(angle) - reach(a, angle) - reach(b, angle);
      let best = 0;
      for (const span of [PI, 0.02, 1e-4, 1e-6]) {
        const from = best;
        for (let at = -300; at <= 300; at++)
          if (strip(from + (span * at) / 300) > strip(best)) best = from + (span * at) / 300;
      }
      expect(gap((shape as any)(...a), (shape as any)(...b))).toBeCloseTo(max(0, strip(best)), 6);
    }
  });
});

it.each([
  ['a lone model', row(0), true, true],
  ['exactly 2" apart', row(0, 3), true, true],
  ['just over', row(0, 3.001), false, false],
  [
    '5" up',
    [
      [0, 0],
      [3, 0, 5],
    ],
    true,
    true,
  ],
  [
    'higher',
    [
      [0, 0],
      [0, 0, 5.1],
    ],
    false,
    false,
  ],
  ['two pairs', row(0, 1, 6, 7), false, true],
  ['a line 9" long', row(0, 3, 6, 9, 10), true, true],
  ['a longer line of six', row(0, 3, 6, 9, 12, 15), true, false],
  ['seven, with one neighbour at an end', row(0, 1, 2, 3, 4, 5, 8), false, true],
  ['seven, close', row(0, 1, 2, 3, 4, 5, 6), true, true],
])('judges the coherency of %s', (_, places, tenth, eleventh) => {
  expect(both([unit('Red', places)]).map(({ units }) => units[0].coherency.holds)).toEqual([tenth, eleventh]);
});

it('names the stray and its distance, in inches, from a table in millimetres', () => {
  const { coherency } = both([unit('Red', row(0, 25.4, 101.7))], { positionsIn: 'mm' })[0].units[0];
  expect(coherency).toMatchObject({ models: [2], reason: expect.stringContaining('Model 3 is 2.01" from model 2') });
});

it('finds Engagement Range, and measures height to a hull', () => {
  const engaged = (place, more = {}) =>
    both([unit('Red', row(0), more), unit('Blue', [place])]).map(({ units }) => units[1].engagement.with.length);
  expect(
    [
      [2, 0],
      [3, 0],
      [3.01, 0],
      [2, 0, 6],
    ].map((place) => engaged(place)),
  ).toEqual([
    [1, 1],
    [0, 1],
    [0, 0],
    [0, 0],
  ]);
  expect(engaged([2, 0, 6], { base: { shape: 'round', length: 25.4, height: 25.4 } })).toEqual([1, 1]);
});

it('gives an objective to the higher sum', () => {
  const edge = 3.5 + 20 / 25.4;
  const holder = (blue, more = {}, objective = {}) =>
    both([unit('Red', row(edge)), unit('Blue', row(blue), more)], {
      objectives: [{ name: 'Well', marker: { x: 0, y: 0 }, ...objective }],
    })[0].objectives[0].controlledBy;
  expect([holder(-edge), holder(-edge - 0.01), holder(-1, { oc: 2 })]).toEqual([undefined, 'Red', 'Blue']);
  expect(holder(-1, { oc: 2, battleShocked: true })).toBe('Red');
  expect([holder(-1, {}, { securedBy: 'Red' }), holder(-1, { oc: 2 }, { securedBy: 'Red' })]).toEqual(['Red', 'Blue']);

  const ell = [
    [0, 0],
    [10, 0],
    [10, 2],
    [2, 2],
    [2, 10],
    [0, 10],
  ].map(([x, y]) => ({ x, y }));
  const [tenth, eleventh] = both([unit('Red', [[5, 2.4]]), unit('Blue', [[4, 4]], { oc: 5 })], {
    objectives: [{ name: 'Ruin', area: ell }],
  });
  expect(tenth.refused.detail).toContain('must be a marker');
  expect(eleventh.objectives[0].controlledBy).toBe('Red');
});

it.each([
  ['deep-strike', 30, 32, 2, false, true],
  ['deep-strike', 30, 32.01, 2, true, true],
  ['deep-strike', 30, 31, 2, false, false],
  ['deep-strike', 0.4, 22, 2, false, false],
  ['scouts', 30, 32, 1, false, true],
  ['scouts', 30, 32.01, 1, true, true],
  ['deployment', 5, 9.5, 1, true, true],
  ['deployment', 5, 9.51, 1, false, false],
  ['infiltrators', 5, 24.5, 1, false, true],
  ['reserves', 5.5, 22, 2, true, true],
  ['reserves', 5.51, 22, 2, false, false],
  ['reserves', 3, 33.6, 2, false, false],
  ['reserves', 3, 33.6, 3, true, true],
])('judges %s at %d, %d in round %d', (setUp, x, y, round, tenth, eleventh) => {
  const zones = [
    { side: 'Red', area: box(0, 0, 60, 10) },
    { side: 'Blue', area: box(0, 34, 60, 44) },
  ];
  const answers = both([unit('Red', [[x, y]], { setUp }), unit('Blue', [[30, 22, 20]])], {
    zones,
    round,
    battlefield: { width: 60, depth: 44 },
  });
  expect(answers.map(({ units }) => units[0].setUp.holds)).toEqual([tenth, eleventh]);
});

describe('disembarking', () => {
  const truck = unit('Red', row(0), { name: 'Truck', base: { shape: 'rectangle', length: 101.6, width: 50.8 } });
  const leave = (setUp, x, ...others) =>
    both([unit('Red', row(x), { setUp, transport: 'Truck' }), truck, ...others]).map(
      (answer) => answer.refused?.code ?? answer.units[0].setUp.holds,
    );

  it.each([
    [shape('round', 2, 2, 3, 4), shape('round', 4, 4, 0, 0), 4],
    [shape('rectangle', 2, 2, 3, 4), shape('rectangle', 2, 2, 0, 0), 5],
    [shape('oval', 4, 2, 0, 5), shape('rectangle', 40, 2, 0, 0), 5],
    [shape('rectangle', 2, 2, 5, 5, 17), shape('rectangle', 40, 40, 0, 0), 0],
    [shape('rectangle', 6, 8, 0, 0, 33), shape('round', 2, 2, 0, 0), 4],
  ])('measures to the far side of a base, in case %#', (a, b, far) => expect(overhang(a, b)).toBeCloseTo(far, 7));

  it('keeps the whole base near the Transport', () => {
    expect([leave('disembark', 4.5), leave('disembark', 4.51)]).toEqual([
      [true, true],
      [false, false],
    ]);
    expect([leave('emergency-disembark', 7.5), leave('emergency-disembark', 7.51)]).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  it("engages only the Transport's foes, and only in a Combat Disembark", () => {
    const [near, far] = [unit('Blue', [[3, 1.2]]), unit('Blue', row(5.5))];
    expect(leave('disembark', 4, near)).toEqual([false, false]);
    expect(leave('combat-disembark', 4, near)).toEqual(['invalid-table', true]);
    expect(leave('combat-disembark', 4, far)[1]).toBe(false);
  });
});

it.each([
  [[unit('Red', row(0), { base: { shape: 'round', length: 1.26 } })], 'Check basesIn'],
  [[unit('Red', row(0), { base: { shape: 'oval', length: 60 } })], 'needs a width'],
  [[unit('Red', row(0)), unit('Red', row(0))], 'Two units'],
  [[unit('Red', row(0)), unit('red ', row(5))], 'Spell each side one way'],
  [[unit('Red', row(0), { setUp: 'disembark', transport: 'Blue' }), unit('Blue', row(9))], 'give its transport'],
  [[unit('Red', row(0), { setUp: 'reserves' })], 'the battlefield and the round'],
  [[...'abcdef'].map((side) => unit(side, Array(100).fill([0, 0]))), 'up to 500'],
])('refuses table %#', (units, words) => expect(both(units)[0].refused.detail).toContain(words));
