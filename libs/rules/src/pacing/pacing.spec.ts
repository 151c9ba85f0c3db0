import fc from 'fast-check';
import { checkGap, endOfPeriod, isDay, nextLeavePay, periodAt, placesLeft, type GameCap } from '.';

const weekly: GameCap = { startsOn: '2027-03-22', period: 'week', timeZone: 'Europe/London', gamesPerPeriod: 2 };
const inWeek = (week: number) => new Date(Date.UTC(2027, 2, 24 + 7 * (week - 1))).toISOString();

describe('periods', () => {
  it.each([
    ['2027-01-01T00:00:00Z', 1],
    ['2027-03-22T00:00:00Z', 1],
    // The clocks go forward on 28 March, so London's Monday begins at 23:00 UTC.
    ['2027-03-28T22:59:59Z', 1],
    ['2027-03-28T23:00:00Z', 2],
  ])('put %s in week %i', (time, week) => expect(periodAt(weekly, time)).toBe(week));

  it("end at midnight in the league's time zone", () => {
    expect(endOfPeriod(weekly, 1)).toBe('2027-03-28T23:00:00.000Z');
    expect(endOfPeriod({ ...weekly, period: 'fortnight', timeZone: 'Asia/Tokyo' }, 1)).toBe('2027-04-04T15:00:00.000Z');
  });

  it('keep their day of the month after a short one', () => {
    const monthly = { startsOn: '2027-01-31', period: 'month', timeZone: 'UTC' } as const;
    expect([1, 2].map((month) => endOfPeriod(monthly, month).slice(0, 10))).toEqual(['2027-02-28', '2027-03-31']);
    const days = ['02-27', '02-28', '03-30', '03-31'];
    expect(days.map((day) => periodAt(monthly, `2027-${day}T12:00:00Z`))).toEqual([1, 2, 2, 3]);
  });

  it('begin on real days only', () => {
    expect(['2028-02-29', '2027-02-29', '2027-31-01'].map(isDay)).toEqual([true, false, false]);
  });
});

describe('pay on leave', () => {
  it('falls due at the same local time, whatever the clocks do', () => {
    const since = '2027-03-24T19:00:00.000Z';
    expect(nextLeavePay(weekly, since, since)).toBe('2027-03-31T18:00:00.000Z');
    expect(nextLeavePay(weekly, since, '2027-03-31T18:00:00.000Z')).toBe('2027-04-07T18:00:00.000Z');
  });

  it('always moves on, so that its timer never sticks', () => {
    const zones = fc.constantFrom('UTC', 'Europe/London', 'America/Santiago', 'Australia/Lord_Howe');
    const periods = fc.constantFrom('day', 'week', 'fortnight', 'month');
    const law = fc.property(zones, periods, fc.nat(365 * 48), (timeZone, period, halfHours) => {
      const since = new Date(Date.UTC(2027, 0, 1) + halfHours * 1_800_000).toISOString();
      for (let time = since, paid = 0; paid < 14; paid++) {
        const next = nextLeavePay({ period, timeZone }, since, time);
        expect(next > time).toBe(true);
        time = next;
      }
    });
    const aroundClockChanges = [3, 4, 9, 10].flatMap((month) =>
      [0, 2, 3, 7, 8, 31].map((halfHour) => ((month - 1) * 30.5 + 24) * 48 + halfHour),
    );
    const examples = aroundClockChanges.map((start): any => ['Europe/London', 'day', start]);
    fc.assert(law, { seed: 38, numRuns: 80, examples });
  });
});

describe('rewarded games', () => {
  it.each([
    [[], 1, 2],
    [[], 3, 6],
    [[1, 2, 2], 2, 1],
    [[1, 2, 2, 2], 2, 0],
    [[1, 1], 1, 0],
    // Week 1 had room, but week 2 has used it up.
    [[2, 2, 2, 2], 1, 0],
    [[2, 2, 2], 1, 1],
    [[1, 1, 1], 1, 0],
  ])('after games in weeks %j leave, in week %i, %i places', (weeks, week, left) => {
    expect(placesLeft(weekly, weeks.map(inWeek), inWeek(week))).toBe(left);
  });

  it('never pass the cap of any week, in whatever order they are reported', () => {
    const law = fc.property(fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 14 }), (reported) => {
      const paid: number[] = [];
      for (const week of reported) {
        const fits = [1, 2, 3, 4].every((by) => [...paid, week].filter((each) => each <= by).length <= 2 * by);
        expect(placesLeft(weekly, paid.map(inWeek), inWeek(week)) > 0).toBe(fits);
        if (fits) paid.push(week);
      }
    });
    fc.assert(law, { seed: 26, numRuns: 50 });
  });
});

it('refuses only the stronger army, and only past the gap', () => {
  expect([checkGap(10, 'Host', 12, 2), checkGap(10, 'Host', 0, 30)]).toEqual([undefined, undefined]);
  expect(checkGap(10, 'Host', 13, 2)?.refused.detail).toContain('Field 12 or fewer');
});
