import type { DomainEvent } from '@warledger/contracts';
import { put, update, type Change, type Logged } from '@warledger/ledger';
import { say, type Word } from './notice';
import { settle, tell, threadAbout, type Telling, type Thread } from './thread';

interface Pairing {
  readonly fixtureId: string;
  readonly forces: readonly { readonly forceId: string }[];
}

function versus({ forceIds = [] }: Pick<Thread, 'forceIds'>): Word[] {
  return forceIds.flatMap((forceId, index) => say`${index > 0 ? ' v ' : ''}${{ forceId }}`);
}

/** One event tells of a whole round, and each of its fixtures needs a notice id of its own. */
function tellPlayers(thread: Thread, event: Logged, kind: Telling['kind'], words: Word[]): Thread {
  const own = { ...event, id: `${event.id}/${thread.about.fixtureId ?? ''}` };
  return tell(thread, own, { kind, to: thread.forceIds ?? [], words });
}

function paired(event: Logged, seasonId: string, pairing: Pairing, heading: string, time: string): Change<Thread> {
  const { fixtureId, forces } = pairing;
  const thread = { ...threadAbout({ fixtureId, seasonId }, event), forceIds: forces.map(({ forceId }) => forceId) };
  const what = forces.length > 1 ? say`. Play and report it by ${{ time }}.` : say` has a bye.`;
  return put(fixtureId, tellPlayers(thread, event, 'fixture-made', say`${heading}: ${versus(thread)}${what}`));
}

function changed(event: Logged, fixtureId: string, how: Word[]): Change<Thread> {
  return update(fixtureId, (thread) =>
    tellPlayers(
      settle(thread, event, 'fixture-made'),
      event,
      'fixture-changed',
      say`The fixture ${versus(thread)} ${how}.`,
    ),
  );
}

export function fixtureNotices(event: Logged<DomainEvent>): Change<Thread>[] {
  const { type, data } = event;
  switch (type) {
    case 'RoundPublished':
      return data.fixtures.map((each) =>
        paired(event, data.seasonId, each, `${data.competition}, ${data.title}`, data.deadline),
      );
    case 'LadderChallengeMade':
      return [paired(event, data.seasonId, data, `A challenge in ${data.competition}`, data.deadline)];
    case 'RoundWithdrawn':
      return data.fixtureIds.map((fixtureId) => changed(event, fixtureId, say`is withdrawn`));
    case 'LadderChallengeWithdrawn':
      return [changed(event, data.fixtureId, say`is called off`)];
    case 'FixturesExtended':
      return data.fixtureIds.map((each) => changed(event, each, say`is now due by ${{ time: data.deadline }}`));
    case 'FixtureReopened':
      return [changed(event, data.fixtureId, say`is open again, and due by ${{ time: data.deadline }}`)];
    case 'FixtureOverdue':
      return [changed(event, data.fixtureId, say`is overdue`)];
    case 'FixtureForfeited': {
      const [forceId = '', other] = data.losers;
      return [changed(event, data.fixtureId, say`is forfeited by ${other ? 'both' : { forceId }}`)];
    }
    case 'FixtureReported':
    case 'FixturePlayed':
      return [update(data.fixtureId, (thread) => settle(thread, event, 'fixture-made', 'fixture-changed'))];
    default:
      return [];
  }
}
