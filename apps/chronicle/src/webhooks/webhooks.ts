import { Injectable } from '@nestjs/common';
import { DISCORD_TOPICS, type Webhook, type WebhookTerms, type WebhookWithSecret } from '@warledger/contracts';
import { Ledger, Refusal } from '@warledger/ledger';
import { found, type Caller } from '@warledger/platform';
import { LeagueOrder } from '../order/league-order';
import { knownNames } from '../timeline/entries';
import { AddressGuard } from './address-guard';
import { Dispatcher } from './dispatcher';
import type { Hook } from './hook';
import { Hooks } from './hooks';
import { Mandates } from './mandates';
import { newSecret } from './signatures';
import { readOptions, readTarget } from './terms';

const HOUR_MS = 3_600_000;

/** What organisers do with webhooks. */
@Injectable()
export class Webhooks {
  constructor(
    private readonly ledger: Ledger,
    private readonly hooks: Hooks,
    private readonly mandates: Mandates,
    private readonly order: LeagueOrder,
    private readonly guard: AddressGuard,
    private readonly dispatcher: Dispatcher,
  ) {}

  async keep(caller: Caller, _id: string, terms: WebhookTerms): Promise<WebhookWithSecret> {
    const { league, fingerprint } = caller.sender();
    const { url, kind } = readTarget(terms.url, this.guard);
    const head = await this.check(league, terms);
    const keeper = found(caller.memberId, 'member');
    if ((await this.mandates.of({ _id, league, keeper }, 0)) === 'removed') {
      throw new Refusal('webhook-conflict', 'This request added a webhook that has since been removed.');
    }
    const hook = await this.hooks.add({
      ...{ _id, league, kind, url, keeper, fingerprint, createdAt: new Date() },
      ...{ after: terms.after ?? head, failures: 0, revision: 0, moves: 0, attempts: 0 },
      ...(kind === 'signed'
        ? { name: new URL(url).host, secret: newSecret() }
        : { name: 'Discord', topics: DISCORD_TOPICS }),
      ...readOptions(kind, terms),
    });
    if (hook.fingerprint !== fingerprint) {
      throw new Refusal('idempotency-key-reused', 'This Idempotency-Key was used for another request.');
    }
    return { ...(await this.show(hook)), secret: hook.secret };
  }

  /** Whoever resumes a hook or points it elsewhere becomes its keeper. */
  async change(caller: Caller, id: string, terms: Partial<WebhookTerms> & { active?: boolean }): Promise<Webhook> {
    const { league, kind } = await this.hooks.get(caller.league, id);
    const { active, after } = terms;
    const target = terms.url === undefined ? undefined : readTarget(terms.url, this.guard);
    if (target && target.kind !== kind) {
      throw new Refusal('wrong-webhook-kind', 'A webhook cannot move to or from Discord. Add another one.');
    }
    await this.check(league, terms);
    const hook = await this.hooks.change(league, id, {
      ...readOptions(kind, terms),
      ...(after !== undefined && { after }),
      ...(target && { url: target.url }),
      ...((active === true || target) && { keeper: found(caller.memberId, 'member'), failures: 0 }),
      ...(active !== undefined && { stopped: active ? undefined : 'paused' }),
    });
    this.dispatcher.wake(id);
    return this.show(hook);
  }

  /** A retry gets the secret that it made before, or it would end the overlap of the one in use. */
  async rotate(caller: Caller, id: string, overlapHours: number): Promise<WebhookWithSecret> {
    const rotationId = caller.newId('rotation');
    for (;;) {
      const hook = await this.hooks.get(caller.league, id);
      if (!hook.secret) throw new Refusal('wrong-webhook-kind', 'A Discord webhook has no secret but its URL.');
      if (hook.rotation?.id === rotationId) return { ...(await this.show(hook)), secret: hook.secret };
      const until = new Date(Date.now() + overlapHours * HOUR_MS);
      await this.hooks.rotate(hook, {
        secret: newSecret(),
        rotation: { id: rotationId, previous: hook.secret, until },
      });
    }
  }

  async show(hook: Hook): Promise<Webhook> {
    const { _id: id, kind, name, keeper, forceId, stopped, after, failures, rotation } = hook;
    const head = await this.order.head(hook.league);
    const isPending = (await this.mandates.of(hook, head.sequence)) === 'pending';
    const state = stopped ? 'stopped' : isPending ? 'pending' : failures > 0 ? 'retrying' : 'active';
    return {
      ...{ id, kind, name, keeper, forceId, state, stopped, after, failures },
      origin: new URL(hook.url).origin,
      createdAt: hook.createdAt.toISOString(),
      types: hook.types && [...hook.types],
      topics: hook.topics && [...hook.topics],
      behind: Math.max(0, head.events - after),
      retryAt: state === 'retrying' && !hook.holder ? hook.dueAt?.toISOString() : undefined,
      previousSecretUntil: rotation && rotation.until > new Date() ? rotation.until.toISOString() : undefined,
    };
  }

  /** Refuses terms that would silently match nothing. Answers with the number of the league's latest event. */
  private async check(league: string, { after = 0, forceId }: Partial<WebhookTerms>): Promise<number> {
    const { events } = await this.order.head(league);
    if (after > events) throw new Refusal('no-such-event', `after is ${after}, and the league has ${events} events.`);
    if (forceId)
      found(
        forceId.startsWith('force_') ? await this.ledger.read(knownNames).get(league, forceId) : undefined,
        'force',
      );
    return events;
  }
}
