import type { DomainEvent } from '@warledger/contracts';
import { update, upsert, type Change, type Logged } from '@warledger/ledger';
import { say } from './notice';
import { settle, tell, threadAbout, type Telling, type Thread } from './thread';

/** An organiser's verdict on a matched-play list. The reason stays on the entrant's page. */
export function listNotices(event: Logged<DomainEvent>): Change<Thread>[] {
  if (event.type !== 'ListApproved' && event.type !== 'ListRejected' && event.type !== 'ListSubmitted') return [];
  const { forceId, seasonId } = event.data;
  const key = `list/${forceId}`;
  const answered = (thread: Thread): Thread => settle(thread, event, 'list-rejected');
  if (event.type === 'ListSubmitted') return [update(key, answered)];
  const verdict: Omit<Telling, 'to'> =
    event.type === 'ListApproved'
      ? { kind: 'list-approved', words: say`The list of ${{ forceId }} was approved.` }
      : { kind: 'list-rejected', words: say`The list of ${{ forceId }} was rejected. Submit another.` };
  const told = (thread: Thread): Thread => tell(answered(thread), event, { ...verdict, to: [forceId] });
  return [upsert(key, threadAbout({ forceId, seasonId }, event), told)];
}
