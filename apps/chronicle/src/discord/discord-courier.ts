import { Inject, Injectable } from '@nestjs/common';
import type { DiscordTopic, DomainEvent } from '@warledger/contracts';
import { Leagues } from '@warledger/platform';
import { Checkpoints } from '../checkpoints/checkpoints';
import type { Chronicled } from '../order/history';
import { LeagueOrder } from '../order/league-order';
import type { Head } from '../order/marks';
import { Entries } from '../timeline/entries';
import type { Courier, Outcome, Parcel } from '../webhooks/courier';
import type { Hook } from '../webhooks/hook';
import type { Answer, Post } from '../webhooks/outbound';
import { WEBHOOK_SETTINGS, type WebhookSettings } from '../webhooks/webhook-settings';
import { judgeDiscord } from './answers';
import { checkpointEmbed, embedOf, fitsOneMessage, messageOf, type Embed } from './messages';
import { newsOf, topicOf } from './news';

const CHECKPOINT_EVERY_MS = 24 * 3_600_000;

interface Run {
  readonly topic: DiscordTopic;
  readonly events: Chronicled[];
  last: Chronicled;
}

const topicIn = (event: Chronicled): DiscordTopic | undefined => topicOf(event as DomainEvent, event.commit.at);

/** Neighbours that share a commit and a topic. */
function runsOf(events: readonly Chronicled[]): Run[] {
  const runs: Run[] = [];
  for (const event of events) {
    const [run, topic] = [runs.at(-1), topicIn(event)];
    if (run && run.topic === topic && run.last.mark.sequence === event.mark.sequence)
      run.events.push((run.last = event));
    else if (topic) runs.push({ topic, events: [event], last: event });
  }
  return runs;
}

/** Tells a channel the league's news. What has gathered since the last message shares the next one. */
@Injectable()
export class DiscordCourier implements Courier {
  constructor(
    private readonly leagues: Leagues,
    private readonly entries: Entries,
    private readonly order: LeagueOrder,
    private readonly checkpoints: Checkpoints,
    @Inject(WEBHOOK_SETTINGS) private readonly settings: WebhookSettings,
  ) {}

  wants({ topics = [] }: Hook, event: Chronicled): boolean {
    const topic = topicIn(event);
    return topic !== undefined && topics.includes(topic);
  }

  async pack(hook: Hook, events: readonly [Chronicled, ...Chronicled[]]): Promise<Parcel> {
    const home = await this.homeOf(hook);
    const embeds: Embed[] = [];
    let [[last], hasRuling] = [events, false];
    for (const run of runsOf(events)) {
      const names = await this.entries.namesIn(hook.league, run.events);
      const embed = embedOf(newsOf(run.topic, run.events as DomainEvent[], names), home);
      if (embeds.length > 0 && !fitsOneMessage([...embeds, embed])) break;
      embeds.push(embed);
      last = run.last;
      hasRuling ||= run.topic === 'rulings';
    }
    const isDue = hasRuling || Date.now() - (hook.checkpointedAt?.getTime() ?? 0) > CHECKPOINT_EVERY_MS;
    const parcel = await this.wrap(hook, embeds, isDue ? last.mark : undefined);
    return { ...parcel, events: { first: events[0].number, last: last.number } };
  }

  async ping(hook: Hook): Promise<Parcel> {
    const { name } = await this.leagues.get(hook.league);
    const news = { title: 'Ping', lines: [`This channel gets the news of ${name}.`], path: '' };
    return this.wrap(hook, [embedOf(news, await this.homeOf(hook))], await this.order.head(hook.league));
  }

  address(hook: Hook, { body }: Parcel): Post {
    const url = new URL(hook.url);
    // Without this, Discord answers before it has saved the message.
    url.searchParams.set('wait', 'true');
    return { url: url.href, headers: { 'content-type': 'application/json' }, body };
  }

  judge(answer: Answer): Outcome {
    return judgeDiscord(answer);
  }

  private async wrap({ league, topics }: Hook, news: readonly Embed[], head: Head | undefined): Promise<Parcel> {
    const checkpoint = head && topics?.includes('checkpoints') ? await this.checkpoints.sign(league, head) : undefined;
    const embeds = checkpoint ? [...news, checkpointEmbed(checkpoint)] : news;
    const about = [...new Set(embeds.map(({ title }) => title))].join(', ');
    return { about, body: messageOf(embeds), hasCheckpoint: checkpoint !== undefined };
  }

  private async homeOf({ league, linksTo }: Hook): Promise<string | undefined> {
    const origin = this.settings.publicUrl ?? linksTo;
    return origin && `${origin}/leagues/${(await this.leagues.get(league)).slug}`;
  }
}
