import type { Table } from '@warledger/rules/measuring';

const strip = (from: number, to: number): { x: number; y: number }[] => [
  { x: 0, y: from },
  { x: 30, y: from },
  { x: 30, y: to },
  { x: 0, y: to },
];

export const FIRST_TABLE: Table = {
  edition: '40k-11',
  battlefield: { width: 30, depth: 22 },
  round: 2,
  zones: [
    { side: 'Ash', area: strip(17, 22) },
    { side: 'Brass', area: strip(0, 5) },
  ],
  objectives: [{ name: 'The well', marker: { x: 15, y: 11 } }],
  units: [
    {
      name: 'Infantry',
      side: 'Ash',
      oc: 2,
      base: { shape: 'round', length: 32 },
      models: [9, 11, 13, 15, 17].map((x) => ({ x, y: 14.5 })),
    },
    {
      name: 'Bikes',
      side: 'Brass',
      oc: 2,
      base: { shape: 'oval', length: 75, width: 42 },
      models: [14, 16.5, 19].map((x) => ({ x, y: 7, facing: 90 })),
    },
    {
      name: 'Tank',
      side: 'Brass',
      oc: 3,
      setUp: 'reserves',
      base: { shape: 'rectangle', length: 115, width: 75 },
      models: [{ x: 27, y: 3.5, facing: 120 }],
    },
  ],
};
