import { PAIRING_LIMITS, type CompetitionFormat, type CompetitionTerms, type EventData } from '@warledger/contracts';
import { canonicalJson } from '@warledger/ledger';
import { refuse, type Refused } from '@warledger/rules';
import type { Decision } from '../programme/decision';
import { fixturesOf, podsIn, seedsOf, USUAL_TERMS, type Competition, type Programme } from '../programme/state';

interface Change {
  readonly competitionId: string;
  readonly terms: Partial<Omit<CompetitionTerms, 'format'>>;
}

type Entry = Pick<EventData<'CompetitionEntered'>, 'competitionId' | 'forceId' | 'pod'>;

export type CompetitionInput =
  | { readonly type: 'OpenCompetition'; readonly data: EventData<'CompetitionOpened'> }
  | { readonly type: 'ChangeCompetition'; readonly data: Change }
  | { readonly type: 'CancelCompetition'; readonly data: { readonly competitionId: string } }
  | { readonly type: 'EnterCompetition'; readonly data: Entry };

export function about({
  competitionId,
  seasonId,
  terms,
}: Competition): Record<'competitionId' | 'seasonId' | 'competition', string> {
  return { competitionId, seasonId, competition: terms.name };
}

/** A term of another format would do nothing, so it is refused and not ignored. */
function whyNotTerms(terms: CompetitionTerms): Refused | undefined {
  for (const [format, own] of Object.entries(USUAL_TERMS) as [CompetitionFormat, object][]) {
    const stray = format === terms.format ? undefined : Object.keys(own).find((term) => term in terms);
    if (stray) return refuse('term-of-other-format', `${stray} is for the ${format} format, not for ${terms.format}.`);
  }
  return undefined;
}

export function open({ competitions }: Programme, data: EventData<'CompetitionOpened'>): Decision {
  if (competitions.length >= PAIRING_LIMITS.competitions) {
    return refuse('too-many-competitions', `A season can have ${PAIRING_LIMITS.competitions} competitions.`);
  }
  return whyNotTerms(data.terms) ?? [{ type: 'CompetitionOpened', data }];
}

export function change({ competitionId, seasonId, terms: old }: Competition, changed: Change): Decision {
  const terms = { ...old, ...changed.terms };
  if (canonicalJson(terms) === canonicalJson(old)) return [];
  return whyNotTerms(terms) ?? [{ type: 'CompetitionChanged', data: { competitionId, seasonId, terms } }];
}

export function cancel(competition: Competition): Decision {
  return fixturesOf(competition).length > 0
    ? refuse('competition-conflict', `${competition.terms.name} has fixtures. Withdraw them first.`)
    : [{ type: 'CompetitionCancelled', data: about(competition) }];
}

export function enter(competition: Competition, { forceId, pod: wanted }: Entry): Decision {
  const { terms, entrants } = competition;
  if (seedsOf(competition).includes(forceId)) return [];
  if (terms.format === 'knockout') return refuse('bracket-conflict', "A knockout's entrants are fixed by its bracket.");
  if (entrants.length >= PAIRING_LIMITS.entrants) {
    return refuse('too-many-entrants', `A competition can have ${PAIRING_LIMITS.entrants} entrants.`);
  }
  const pods = terms.format === 'pods' ? podsIn(competition) : [];
  const pod = wanted ?? (pods.length || undefined);
  if (pod !== undefined) {
    const size = pods[pod - 1]?.length;
    if (size === undefined) return refuse('pod-not-found', `${terms.name} has no pod ${pod}.`);
    if (size >= PAIRING_LIMITS.podSize) return refuse('pod-full', `A pod can have ${PAIRING_LIMITS.podSize} forces.`);
  }
  return [{ type: 'CompetitionEntered', data: { ...about(competition), forceId, ...(pod && { pod }) } }];
}
