import type { DomainEvent, ScheduledPhase } from '@warledger/contracts';
import { order, upsert, type Ledger, type Order, type Projection, type Reaction, type Timer } from '@warledger/ledger';
import { CampaignPlans, type CampaignFacts } from '@warledger/platform';
import { deadlineOf, phaseSpans } from '@warledger/rules/campaign';
import { calendarDecider, evolve, NO_CALENDAR, underWay, type Calendar, type CalendarInput } from './calendar.decider';
import { openBook } from './campaign-book';
import { battleLineUps } from './projections';

/** Sorts after every time, so a campaign that waits for no date is never due. */
const NEVER = 'never';

interface Deadline {
  readonly seasonId: string;
  readonly calendar: Calendar;
  readonly dueAt: string;
}

const toCalendar = (input: CalendarInput): Order =>
  order(calendarDecider, { id: input.data.seasonId, rules: undefined, input });

export const phaseDeadlines: Projection<Deadline, DomainEvent> = {
  name: 'phase-deadlines',
  version: 1,
  indexesAcrossLeagues: [{ dueAt: 1 }],
  project(event) {
    if (event.type !== 'PhasesScheduled' && event.type !== 'PhaseBegan' && event.type !== 'LastPhaseEnded') return [];
    const { seasonId } = event.data;
    return [
      upsert<Deadline>(seasonId, { seasonId, calendar: NO_CALENDAR, dueAt: NEVER }, (was) => {
        const calendar = evolve(was.calendar, event);
        return { seasonId, calendar, dueAt: underWay(calendar)?.endsAt ?? NEVER };
      }),
    ];
  },
};

export const phaseTimer: Timer<Deadline> = {
  projection: phaseDeadlines,
  order: ({ seasonId }) => toCalendar({ type: 'ReviewCalendar', data: { seasonId } }),
};

function scheduleOf({ phases, timeZone, closedAt }: CampaignFacts): ScheduledPhase[] {
  return (closedAt ? [] : phases).map((phase) => {
    const { name, games, supplyRise = 0 } = phase;
    const endsAt = deadlineOf(phase, timeZone);
    return { name, supplyRise, ...(endsAt && { endsAt }), ...(games && { games }) };
  });
}

interface News {
  readonly replanned?: true;
  readonly forceId?: string;
  /** When each of the commit's battles was played, unless it does not count. The log does not have them yet. */
  readonly battles?: Map<string, string | undefined>;
}

async function newsOf(ledger: Ledger, league: string, events: readonly DomainEvent[]): Promise<Map<string, News>> {
  const news = new Map<string, News>();
  const tell = (seasonId: string, more: News): unknown => news.set(seasonId, { ...news.get(seasonId), ...more });
  for (const { type, data } of events) {
    if (type === 'LeagueSettingsChanged') {
      for (const id of await new CampaignPlans(ledger).seasonsWithPhases(league)) tell(id, { replanned: true });
    } else if (type === 'PhasesSet' || type === 'SeasonClosed' || type === 'SeasonReopened') {
      tell(data.seasonId, { replanned: true });
    } else if (type === 'ForceStarted') {
      tell(data.seasonId, { forceId: data.forceId });
    } else if (type === 'BattleConfirmed' || type === 'RulingMade') {
      const { seasonId } = data.result ?? (await ledger.read(battleLineUps).get(league, data.battleId)) ?? {};
      if (!seasonId) continue;
      tell(seasonId, { battles: new Map(news.get(seasonId)?.battles).set(data.battleId, data.result?.playedAt) });
    }
  }
  return news;
}

async function timesOfPlay(ledger: Ledger, league: string, seasonId: string, { battles }: News): Promise<number[]> {
  const book = await openBook(ledger, league, seasonId, (await ledger.log.last(league))?.sequence ?? 0);
  const known = [...book.battles].flatMap(([id, { scored }]) => (scored && !battles?.has(id) ? [scored.playedAt] : []));
  const fresh = [...(battles?.values() ?? [])].flatMap((playedAt) => (playedAt ? [Date.parse(playedAt)] : []));
  return [...known, ...fresh].sort((a, b) => a - b);
}

async function ordersFor(ledger: Ledger, league: string, seasonId: string, news: News): Promise<Order[]> {
  const plans = new CampaignPlans(ledger);
  if (!(await plans.hasHadPhases(league, seasonId))) return [];
  if (news.forceId) return [toCalendar({ type: 'AdmitForce', data: { seasonId, forceId: news.forceId } })];
  const phases = scheduleOf(await plans.get(league, seasonId));
  const counts = phases.some(({ games }) => games !== undefined);
  if (!counts && !news.replanned) return [];
  const spans = counts ? phaseSpans(phases, await timesOfPlay(ledger, league, seasonId, news), Date.now()) : [];
  const ended = spans.filter(({ end }) => end).length;
  return [toCalendar({ type: 'ReviewCalendar', data: { seasonId, ended, ...(news.replanned && { phases }) } })];
}

export const calendarReaction: Reaction<DomainEvent> = {
  to: [
    'PhasesSet',
    'LeagueSettingsChanged',
    'SeasonClosed',
    'SeasonReopened',
    'ForceStarted',
    'BattleConfirmed',
    'RulingMade',
  ],
  async orders({ league, events }, ledger) {
    const seasons = [...(await newsOf(ledger, league, events))];
    return (await Promise.all(seasons.map(([seasonId, news]) => ordersFor(ledger, league, seasonId, news)))).flat();
  },
};
