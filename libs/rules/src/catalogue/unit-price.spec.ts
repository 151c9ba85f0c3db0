import { builtInPack } from '..';
import { blankDatasheet } from './datasheet';
import { relief } from './over-limit';
import { checkPrice, movedPrice } from './unit-price';

const listing = ({ base = 100, third = 120, cannon = 10, mantle = 15 } = {}) => ({
  datasheet: {
    ...blankDatasheet('Tank', 'Wardens'),
    sizes: [
      { minModels: 1, maxModels: 1, points: base },
      { minModels: 1, maxModels: 1, points: third, fromCopy: 3 },
    ],
    options: [{ name: 'Wargear', per: 'unit', gives: 'wargear', choices: [{ name: 'Cannon', points: cannon }] } as any],
  },
  enhancements: [{ name: 'Mantle', faction: 'Wardens', points: mantle }],
});
const tank = (points: number, more: object = {}) => ({ models: 1, weapons: [], wargear: [], points, ...more });
const armed = { weapons: ['cannon'] };

it.each([
  [tank(100), undefined],
  [tank(120), undefined],
  [tank(110), 'Tank with 1 model costs 100 or 120 points, not 110.'],
  [tank(100, armed), 'Tank with 1 model and these options costs 110 or 130 points, not 100.'],
  [tank(140, armed), undefined],
  [tank(100, { enhancement: 'Mantle' }), 'Tank with 1 model and Mantle costs 115 or 135 points, not 100.'],
  [tank(107, { enhancement: 'Unlisted' }), undefined],
])('checks the price of %j', (unit, detail) => {
  expect(checkPrice(listing(), unit)?.refused.detail).toBe(detail);
});

it.each([
  ['its size', tank(100), { base: 105 }, 105],
  ['its tier', tank(120), { base: 105, third: 130 }, 130],
  ['each of four cannons', tank(140, armed), { cannon: 15 }, 160],
  ['its Enhancement', tank(115, { enhancement: 'Mantle' }), { mantle: 30 }, 130],
  ['an Enhancement that is not listed', tank(107, { enhancement: 'Unlisted' }), { base: 90 }, 97],
  ['nothing of a price that was wrong', tank(3), { base: 105 }, 105],
])('reprices a unit by %s', (_, unit, update, points) => {
  expect(movedPrice({ listing: listing(), unit }, { listing: listing(update), unit })).toBe(points);
});

it.each([
  ['raise-limit', 990, 1030, { supply: 30, rp: 0 }],
  ['raise-limit', 1100, 1110, { supply: 10, rp: 0 }],
  ['advance-rp', 1000, 1201, { supply: 400, rp: 2 }],
  ['advance-rp', 900, 1000, { supply: 0, rp: 0 }],
  ['advance-rp', 1100, 1050, { supply: 0, rp: 0 }],
] as const)('under %s, relieves a force that goes from %d to %d', (policy, before, after, given) => {
  expect(relief(builtInPack('crusade-10e', 1)!, policy, { supplyLimit: 1000, before, after })).toEqual(given);
});
