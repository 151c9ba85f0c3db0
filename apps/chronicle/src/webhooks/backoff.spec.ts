import { askedWaitMs } from './backoff';
import { afterAttempt } from './rounds';

const parcel = { about: 'SideFiled', body: '{}', events: { first: 7, last: 7 } };

it('tries a failing event 14 times over three days, and never passes it', () => {
  const steps = Array.from({ length: 14 }, (_, failures) =>
    afterAttempt({ failures }, parcel, { result: 'failed' }, 0),
  );
  expect(steps.map(({ progress }) => progress.stopped)).toEqual([...Array(13).fill(undefined), 'failing']);
  expect(steps.filter(({ progress }) => 'after' in progress)).toEqual([]);
  expect(Math.floor(steps.reduce((sum, { waitMs }) => sum + waitMs, 0) / 86_400_000)).toBe(3);
});

it('waits as long as it is asked to, and passes a message that will never be taken', () => {
  expect(afterAttempt({ failures: 0 }, parcel, { result: 'failed', waitMs: 9000 }, 1).waitMs).toBe(9000);
  expect(afterAttempt({ failures: 3 }, parcel, { result: 'rejected' }, 0).progress).toEqual({ after: 7, failures: 0 });
});

it.each([
  ['120', 120_000],
  [0.25, 250],
  ['Thu, 01 Jan 1970 00:00:30 GMT', 30_000],
  ['99999999', 3_600_000],
  ['soon', undefined],
  [undefined, undefined],
])('reads a wait of %p', (asked, expected) => expect(askedWaitMs(asked, 0)).toBe(expected));
