import { gapsIn, reconcile } from './reconcile';

const granted = (xp) => ({ type: 'XpGranted', version: 1, data: { xp } });
const commit = (position, xp, more = {}) => ({
  league: 'north',
  source: 'cards',
  position,
  stream: 'force/a',
  key: `command:${position}`,
  cause: null,
  events: [granted(xp)],
  ...more,
});
const receipt = (position, xp) => ({
  league: 'north',
  events: [{ id: `cards.${position}.0`, type: 'XpGranted', data: { xp } }],
});
const reaction = (position, cause) => commit(position, 1, { key: `cause:${position}`, cause });

describe('reconciling acknowledgements with the logs', () => {
  const battle = { source: 'battles', position: 7 };

  it('finds nothing when each has its commit', () => {
    const log = [commit(1, 5), reaction(2, battle), commit(3, 6)];
    expect(reconcile([receipt(1, 5), receipt(3, 6)], log)).toEqual({ lost: [], doubled: [], stragglers: [] });
  });

  it('finds a command that was rolled back, even if another took its place', () => {
    const { lost } = reconcile([receipt(1, 5), receipt(1, 6), receipt(2, 7)], [commit(1, 6)]);
    expect(lost).toEqual(['north cards.1.0', 'north cards.2.0']);
  });

  it('finds a command or a reaction that counted twice', () => {
    const log = [commit(1, 5), commit(2, 5), reaction(3, battle), reaction(4, battle)];
    expect(reconcile([receipt(2, 5)], log)).toEqual({
      lost: [],
      doubled: ['north cards.4', 'north cards.1'],
      stragglers: [],
    });
  });

  it('excuses only an attempt that was decided after its retry was sent, and only once', () => {
    const sent = (position, key, at) => commit(position, 1, { key: `command:${key}`, at });
    const log = [sent(1, 'early', '10:00'), sent(2, 'late', '10:02'), sent(3, 'late', '10:03')];
    const refusedAt = new Map([
      ['command:early', '10:01'],
      ['command:late', '10:01'],
    ]);
    expect(reconcile([], log, refusedAt)).toEqual({
      lost: [],
      doubled: ['north cards.1', 'north cards.3'],
      stragglers: ['north cards.2'],
    });
  });
});

describe("a partner's feed", () => {
  const log = [commit(1, 1), commit(2, 1), commit(3, 1)];
  const seen = (...pairs) => pairs.map(([number, position]) => ({ number, id: `cards.${position}.0` }));

  it.each([
    ['is whole', seen([1, 1], [2, 2], [3, 3]), 0],
    ['stops short', seen([1, 1], [2, 2]), 1],
    ['skips a number', seen([1, 1], [3, 2], [4, 3]), 1],
    ['repeats an event', seen([1, 1], [2, 2], [3, 2], [4, 3]), 1],
    ['holds an event that no log does', seen([1, 1], [2, 2], [3, 3], [4, 4]), 1],
  ])('that %s', (_, feed, gaps) => {
    expect(gapsIn(feed, log)).toBe(gaps);
  });
});
