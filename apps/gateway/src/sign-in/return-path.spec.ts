import fc from 'fast-check';
import { returnPath } from './return-path';

it('keeps a path of our own', () => {
  expect(returnPath('/leagues/demo?tab=battles#top')).toBe('/leagues/demo?tab=battles#top');
});

it.each([
  'https://other.test/',
  '//other.test',
  '/\\other.test',
  '/\t/other.test',
  '/.//other.test',
  'javascript:1',
  '',
  undefined,
  ['/a'],
])('goes home instead of to %j', (wanted) => expect(returnPath(wanted)).toBe('/'));

it('never leaves our origin, and never breaks a header', () => {
  const parts = fc.array(
    fc.constantFrom('/', '\\', '.', '..', '\t', '\r\n', '@', ':', '%2f', 'other.test', '?', '#', 'é'),
  );
  fc.assert(
    fc.property(parts, (each) => {
      const path = returnPath(`/${each.join('')}`);
      expect(new URL(path, 'https://ours.test').origin).toBe('https://ours.test');
      expect(path).toMatch(/^[\x20-\x7e]+$/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
