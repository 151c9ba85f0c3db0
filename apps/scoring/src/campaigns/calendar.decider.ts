import type { EventNamed, ScheduledPhase, SupplyRise } from '@warledger/contracts';
import { canonicalJson, type Decider } from '@warledger/ledger';

export interface Calendar {
  readonly phases: readonly ScheduledPhase[];
  /** It only grows: a void can put a campaign back into an earlier phase, but the next does not begin twice. */
  readonly begun: readonly SupplyRise[];
  /** The phase that was the last when it ended. */
  readonly endedWith: number;
}

export type CalendarInput =
  | {
      type: 'ReviewCalendar';
      /** `ended` is how many phases the battles so far have brought to an end. */
      data: { seasonId: string; phases?: ScheduledPhase[]; ended?: number };
    }
  | { type: 'AdmitForce'; data: { seasonId: string; forceId: string } };

export type CalendarEvent = EventNamed<'PhasesScheduled' | 'PhaseBegan' | 'LastPhaseEnded' | 'SupplyRisesOwed'>;

export const NO_CALENDAR: Calendar = { phases: [], begun: [], endedWith: 0 };

export function evolve(calendar: Calendar, { type, data: { seasonId, ...data } }: CalendarEvent): Calendar {
  if ('phases' in data) return { ...calendar, phases: data.phases };
  if ('supplyRise' in data) return { ...calendar, begun: [...calendar.begun, data] };
  return type === 'LastPhaseEnded' ? { ...calendar, endedWith: calendar.phases.length } : calendar;
}

/** The phase whose end has yet to be announced. */
export function underWay({ phases, begun, endedWith }: Calendar): ScheduledPhase | undefined {
  return endedWith < phases.length ? phases[Math.min(begun.length, phases.length) - 1] : undefined;
}

function due(calendar: Calendar, seasonId: string, ended: number, at: string): CalendarEvent | undefined {
  const { phases, begun } = calendar;
  const current = phases[Math.min(begun.length, phases.length) - 1];
  const isOver =
    ended >= Math.min(begun.length, phases.length) || (current?.endsAt !== undefined && current.endsAt <= at);
  if (!isOver) return undefined;
  const next = phases[begun.length];
  if (!next) return underWay(calendar) && { type: 'LastPhaseEnded', data: { seasonId, phase: phases.length } };
  const { name, supplyRise } = next;
  return { type: 'PhaseBegan', data: { seasonId, phase: begun.length + 1, name, supplyRise } };
}

/** One stream for each season, so a deadline and a last battle that come together begin one phase. */
export const calendarDecider: Decider<undefined, Calendar, CalendarInput, CalendarEvent> = {
  kind: 'calendar',
  initial: NO_CALENDAR,
  evolve,
  decide(_rules, calendar, { type, data }, { at }) {
    if (type === 'AdmitForce') {
      const rises = calendar.begun.filter(({ supplyRise }) => supplyRise > 0);
      return rises.length > 0 ? [{ type: 'SupplyRisesOwed', data: { ...data, rises } }] : [];
    }
    const { seasonId, phases = [...calendar.phases], ended = 0 } = data;
    const isNew = canonicalJson(phases) !== canonicalJson(calendar.phases);
    const events: CalendarEvent[] = isNew ? [{ type: 'PhasesScheduled', data: { seasonId, phases } }] : [];
    for (;;) {
      const next = due(events.reduce(evolve, calendar), seasonId, ended, at);
      if (!next) return events;
      events.push(next);
    }
  },
};
