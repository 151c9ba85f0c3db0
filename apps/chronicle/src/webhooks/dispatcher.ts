import { setTimeout as pause } from 'node:timers/promises';
import { Inject, Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { Ledger, Pump, repeat, within } from '@warledger/ledger';
import { LOGGER } from '@warledger/platform';
import type { Logger } from 'pino';
import type { Subscription } from 'rxjs';
import { Hooks } from './hooks';
import { Outbound } from './outbound';
import { Rounds } from './rounds';

/** News is gathered for this long, so that a busy host asks which hooks it concerns in one query. */
const GATHER_MS = 200;
const SWEEP_MS = 5_000;
const GRACE_MS = 2_000;

/** Wakes each hook when it has something to do. They run side by side, and an idle one has no timer and no query. */
@Injectable()
export class Dispatcher implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly pump: Pump;
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly grown = new Set<string>();
  private readonly news: Pump;
  private subscription: Subscription | undefined;
  private stopSweeping: (() => Promise<void>) | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly hooks: Hooks,
    private readonly outbound: Outbound,
    rounds: Rounds,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.pump = new Pump('A webhook', logger, async (id) => {
      const again = await rounds.make(id, () => this.pump.stopped);
      if (again) this.wakeAt(id, again);
    });
    this.news = new Pump('Waking webhooks', logger, () => this.spreadNews());
  }

  async onApplicationBootstrap(): Promise<void> {
    this.subscription = this.ledger.inbox.intake.received.grown.subscribe((league) => {
      this.grown.add(league);
      this.news.wake('any');
    });
    // This finds the long waits, and what a replica held when it died.
    this.stopSweeping = repeat(SWEEP_MS, this.logger, async () => {
      for (const id of await this.hooks.due()) this.wake(id);
    });
    for (const id of await this.hooks.idle()) this.wake(id);
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.subscription?.unsubscribe();
    const stopped = Promise.all([this.pump.stop(), this.news.stop(), this.stopSweeping?.()]);
    await within(GRACE_MS, stopped);
    await this.outbound.close();
    await stopped;
    for (const timer of this.timers.values()) clearTimeout(timer);
  }

  wake(id: string): void {
    clearTimeout(this.timers.get(id));
    this.timers.delete(id);
    this.pump.wake(id);
  }

  private wakeAt(id: string, time: Date): void {
    const waitMs = time.getTime() - Date.now();
    if (waitMs > 2 * SWEEP_MS) return;
    clearTimeout(this.timers.get(id));
    // A timer can ring a moment early, when the hook could not yet be held.
    this.timers.set(
      id,
      setTimeout(() => this.wake(id), Math.max(0, waitMs + 5)),
    );
  }

  private async spreadNews(): Promise<void> {
    await pause(GATHER_MS);
    const leagues = [...this.grown];
    if (leagues.length === 0) return;
    this.grown.clear();
    try {
      for (const id of await this.hooks.idle(leagues)) this.wake(id);
    } catch (error) {
      for (const league of leagues) this.grown.add(league);
      throw error;
    }
  }
}
