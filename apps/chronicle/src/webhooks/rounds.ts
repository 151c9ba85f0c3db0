import { Injectable } from '@nestjs/common';
import { History, pageOf, type Chronicled } from '../order/history';
import { LeagueOrder } from '../order/league-order';
import { backoffMs } from './backoff';
import type { Outcome, Parcel } from './courier';
import { Deliveries } from './deliveries';
import { DeliveryLog } from './delivery-log';
import type { Hook } from './hook';
import { Hooks } from './hooks';
import { Mandates } from './mandates';

const EVENTS_AT_ONCE = 500;

/** What an attempt does to a hook, and how long it must then wait. */
export function afterAttempt(
  { failures }: Pick<Hook, 'failures'>,
  { events, hasCheckpoint }: Parcel,
  { result, waitMs = 0 }: Outcome,
  luck: number,
): { progress: Partial<Hook>; waitMs: number } {
  if (result === 'gone') return { progress: { stopped: 'gone' }, waitMs: 0 };
  if (result === 'throttled') return { progress: {}, waitMs };
  if (result === 'failed') {
    const backoff = backoffMs(failures + 1, luck);
    if (backoff === undefined) return { progress: { failures: failures + 1, stopped: 'failing' }, waitMs: 0 };
    return { progress: { failures: failures + 1 }, waitMs: Math.max(backoff, waitMs) };
  }
  const checkpoint = hasCheckpoint && result === 'delivered' && { checkpointedAt: new Date() };
  return { progress: { ...(events && { after: events.last }), failures: 0, ...checkpoint }, waitMs };
}

/** A hook is a cursor into the league's order, so it has no queue, and nothing but that order can fire it. */
@Injectable()
export class Rounds {
  constructor(
    private readonly hooks: Hooks,
    private readonly mandates: Mandates,
    private readonly order: LeagueOrder,
    private readonly history: History,
    private readonly deliveries: Deliveries,
    private readonly log: DeliveryLog,
  ) {}

  /** Delivers what a hook is owed, unless another replica does. Answers with when to come again, if it knows. */
  async make(id: string, isStopping: () => boolean): Promise<Date | undefined> {
    const held = await this.hooks.hold(id);
    if (!held) return undefined;
    const head = await this.order.head(held.league);
    const waitMs = held.stopped ? undefined : await this.deliver(held, head, isStopping);
    const hook = await this.hooks.release(held, waitMs === undefined ? undefined : new Date(Date.now() + waitMs));
    if (!hook || hook.stopped || hook.dueAt) return hook?.dueAt;
    // Whoever heard of later events while the hook was held has left them to this replica.
    return (await this.order.head(hook.league)).events > head.events ? new Date() : undefined;
  }

  async drop({ league, _id }: Pick<Hook, 'league' | '_id'>): Promise<void> {
    await this.hooks.remove(league, _id);
    await this.log.forget(_id);
  }

  /** One page of events. Answers with how long to wait before the next, or undefined if there is nothing to wait for. */
  private async deliver(
    held: Hook,
    head: { sequence: number },
    isStopping: () => boolean,
  ): Promise<number | undefined> {
    const courier = this.deliveries.courierOf(held);
    const { page, more } = await pageOf(this.history.after(held.league, held.after), EVENTS_AT_ONCE);
    const sequence = Math.max(head.sequence, page.at(-1)?.mark.sequence ?? 0);
    const events = wholeCommits(page, more);
    const wanted = events.filter((event) => courier.wants(held, event));
    const end = events.at(-1)?.number ?? held.after;

    for (let hook: Hook | undefined = held; !isStopping();) {
      if (!(await this.mayGoOn(hook, sequence))) return undefined;
      const { after } = hook;
      const [first, ...rest] = wanted.filter(({ number }) => number > after);
      if (!first) {
        if (end > after) await this.hooks.advance(hook, { after: end });
        return more ? 0 : undefined;
      }
      const parcel = await courier.pack(hook, [first, ...rest]);
      const outcome = await this.deliveries.attempt(hook, parcel, 'feed');
      const { progress, waitMs } = afterAttempt(hook, parcel, outcome, Math.random());
      hook = await this.hooks.advance(hook, progress);
      if (progress.stopped) return undefined;
      if (waitMs > 0) return waitMs;
      if (hook?.revision !== held.revision) break;
    }
    return 0;
  }

  private async mayGoOn(hook: Hook, sequence: number): Promise<boolean> {
    const mandate = await this.mandates.of(hook, sequence);
    if (mandate === 'removed') await this.drop(hook);
    if (mandate === 'access-lost') await this.hooks.advance(hook, { stopped: mandate });
    return mandate === 'granted';
  }
}

/** Leaves a commit that the page cuts through for the next page, so that it makes one Discord post. */
function wholeCommits(page: readonly Chronicled[], more: boolean): readonly Chronicled[] {
  const whole = more ? page.filter(({ mark }) => mark.events <= (page.at(-1)?.number ?? 0)) : page;
  return whole.length > 0 ? whole : page;
}
