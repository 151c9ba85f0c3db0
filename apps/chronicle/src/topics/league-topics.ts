import { setTimeout as pause } from 'node:timers/promises';
import { Inject, Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { CLOUD_EVENT_JSON, type CloudEvent } from '@warledger/contracts';
import { Ledger, Pump, repeat, within, type OutletRecord, type Outlets } from '@warledger/ledger';
import { LOGGER, Runtime, SETTINGS, type Settings } from '@warledger/platform';
import type { Logger } from 'pino';
import { PublicFeed } from '../feed/public-feed';
import { LeagueOrder } from '../order/league-order';
import { TopicCursors } from './topic-cursors';
import { THE_SWITCH, topicSwitches } from './topic-switch';

/** On one host. Leagues that turned theirs on later wait for a place. */
const MAX_TOPICS = 1_000;
const EVENTS_AT_ONCE = 500;
const SWEEP_MS = 1_000;
/** How often every topic is looked at, in case the replica that was filling it died. */
const FULL_SWEEP_MS = 30_000;
const HELD_PAUSE_MS = 250;
const STOP_MS = 2_000;

function recordOf(league: string, event: CloudEvent): OutletRecord {
  const headers = { 'content-type': Buffer.from(`${CLOUD_EVENT_JSON}; charset=UTF-8`) };
  return { key: Buffer.from(league), value: Buffer.from(JSON.stringify(event)), headers };
}

/** Copies each league that asks for it to a topic of its own. It may repeat an event, but never skips one. */
@Injectable()
export class LeagueTopics implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly outlets: Outlets | undefined;
  private readonly opened = new Set<string>();
  private enabled = new Set<string>();
  private fullSweepAt = 0;
  private stop: (() => Promise<unknown>) | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly order: LeagueOrder,
    private readonly feed: PublicFeed,
    private readonly cursors: TopicCursors,
    runtime: Runtime,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.outlets = runtime.transport.outlets;
  }

  /** Undefined on a host without Kafka. */
  nameOf(league: string): string | undefined {
    return this.outlets && this.topicOf(league);
  }

  onApplicationBootstrap(): void {
    const { outlets, logger } = this;
    if (!outlets) return;
    const pump: Pump = new Pump("A league's topic", logger, async (league, failures) => {
      if (failures > 0) this.opened.delete(league);
      if (await this.publishPage(outlets, league)) pump.wake(league);
    });
    const news = this.ledger.inbox.intake.received.grown.subscribe((league) => {
      if (this.enabled.has(league)) pump.wake(league);
    });
    const stopSweeping = repeat(SWEEP_MS, logger, () => this.sweep(pump));
    this.stop = () => {
      news.unsubscribe();
      return Promise.all([stopSweeping(), pump.stop()]);
    };
  }

  /** A broker that does not answer must not hold up the shutdown. */
  async beforeApplicationShutdown(): Promise<void> {
    if (this.stop) await within(STOP_MS, this.stop());
  }

  private topicOf(league: string): string {
    return `${this.settings.databasePrefix}.events.${league}`;
  }

  private async sweep(pump: Pump): Promise<void> {
    const query = { where: { enabled: true }, sort: { at: 1 }, limit: MAX_TOPICS } as const;
    const before = this.enabled;
    this.enabled = new Set(
      (await this.ledger.read(topicSwitches).findAcrossLeagues(query)).map(({ league }) => league),
    );
    const isFull = Date.now() >= this.fullSweepAt;
    if (isFull) this.fullSweepAt = Date.now() + FULL_SWEEP_MS;
    for (const league of this.enabled) {
      if (!before.has(league)) this.opened.delete(league);
      if (isFull || !before.has(league)) pump.wake(league);
    }
  }

  /** Answers whether there may be more to do. */
  private async publishPage(outlets: Outlets, league: string): Promise<boolean> {
    const last = await this.lastToPublish(league);
    if (this.opened.has(league) && (await this.cursors.published(league)) >= last) return false;
    let published = await this.cursors.take(league);
    if (published === undefined) return pause(HELD_PAUSE_MS, true);

    const topic = this.topicOf(league);
    if (!this.opened.has(league)) {
      // A topic that has had fewer records than were published is a new one, and is filled from the beginning.
      if ((await outlets.open(topic)) < published) await this.cursors.move(league, (published = 0), { hasMore: true });
      this.opened.add(league);
    }
    const events = await this.feed.after(league, published, Math.min(EVENTS_AT_ONCE, last - published));
    await outlets.append(
      topic,
      events.map((event) => recordOf(league, event)),
    );
    published += events.length;
    await this.cursors.move(league, published, { hasMore: published < last });
    return published < last;
  }

  /** A topic that was turned off ends with the event that says so. */
  private async lastToPublish(league: string): Promise<number> {
    const head = await this.order.head(league);
    const switches = this.ledger.read(topicSwitches);
    await switches.reach(league, head.sequence);
    const latest = await switches.get(league, THE_SWITCH);
    if (!latest) return 0;
    return latest.enabled ? head.events : ((await this.order.at(league, latest)) ?? head).events;
  }
}
