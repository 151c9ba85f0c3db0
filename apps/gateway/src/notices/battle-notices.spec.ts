import { eventsOf } from '@warledger/ledger';
import { battleNotices } from './battle-notices';
import { sentenceOf } from './notice';
import type { Thread } from './thread';

const names = new Map([
  ['ash', 'Ashen Host'],
  ['iron', 'Iron Vow'],
]);
const scores = [
  { forceId: 'ash', vp: 60 },
  { forceId: 'iron', vp: 45 },
];
const day = (number: number) => `2025-06-${number + 10}T12:00:00.000Z`;
const opened = ['BattleOpened', { forces: scores }] as const;
const claimed = ['ResultClaimed', { forceId: 'ash', scores, confirmsAt: day(3) }] as const;
const confirmed = (by: string, playedAt = day(0)) =>
  ['BattleConfirmed', { by, result: { sides: scores, playedAt } }] as const;

/** The notices after some events, each committed on a day. */
function after(...steps: [number, readonly [string, object]][]) {
  let thread: Thread | undefined;
  for (const [position, [on, [type, data]]] of [[0, opened] as const, ...steps].entries()) {
    const events = [{ type, data: { battleId: 'battle', ...data } }];
    const commit = {
      source: 'battle-resolution',
      league: 'league',
      position,
      at: day(on),
      actor: { accountId: null },
      events,
    };
    for (const change of eventsOf(commit as never, position).flatMap((event) => battleNotices(event as never)))
      thread = change.apply(thread);
  }
  return thread!.notices.map((notice) => ({ ...notice, sentence: sentenceOf(notice.words, names, 'Europe/London') }));
}

it("asks the opponent, in the league's time zone, and reminds them a day before the deadline", () => {
  expect(after([0, claimed])).toMatchObject([
    {
      to: ['iron'],
      sentence: 'Ashen Host reported Ashen Host 60, Iron Vow 45. Confirm or dispute it by 13 June at 13:00 BST.',
    },
    { to: ['iron'], kind: 'deadline-near', at: day(2) },
  ]);
});

it('drops a reminder that is answered before it appears, and keeps one that has appeared', () => {
  expect(after([0, claimed], [1, confirmed('opponent')]).map(({ kind }) => kind)).toEqual([
    'result-reported',
    'result-confirmed',
  ]);
  expect(after([0, claimed], [3, confirmed('deadline')])).toMatchObject([
    { settled: true },
    { kind: 'deadline-near', settled: true },
    { kind: 'deadline-passed', to: ['ash', 'iron'] },
  ]);
});

it('keeps quiet about a result from long ago', () => {
  expect(after([0, confirmed('organiser', '2024-01-01T12:00:00Z')])[0].quiet).toBe(true);
  expect(after([0, confirmed('organiser')])[0].quiet).toBeUndefined();
});

it('tells both sides of a ruling, which settles the dispute', () => {
  const ruling = ['RulingMade', { verdict: 'voided', voided: true }] as const;
  expect(after([0, claimed], [1, ['DisputeOpened', { forceId: 'iron' }]], [1, ruling]).slice(1)).toMatchObject([
    { kind: 'dispute-opened', settled: true },
    {
      kind: 'ruling-made',
      to: ['ash', 'iron'],
      sentence: 'An organiser voided the battle of Ashen Host and Iron Vow.',
    },
  ]);
});

it('asks the opponent again when a reversal restarts the deadline', () => {
  const notices = after([0, claimed], [1, confirmed('organiser')], [4, ['DeadlineRestarted', { confirmsAt: day(5) }]]);
  expect(notices.slice(-2)).toMatchObject([
    { kind: 'result-reported', to: ['iron'] },
    { kind: 'deadline-near', at: '2025-06-15T00:00:00.000Z' },
  ]);
});

it('settles only the request for a witness whose side is filed', () => {
  const notices = after(
    [0, ['SideSubmitted', { forceId: 'ash' }]],
    [0, ['SideSubmitted', { forceId: 'iron' }]],
    [0, ['SideFiled', { forceId: 'ash' }]],
  );
  expect(notices.map(({ to, settled }) => [to, settled])).toEqual([
    [['iron'], true],
    [['ash'], undefined],
  ]);
});
