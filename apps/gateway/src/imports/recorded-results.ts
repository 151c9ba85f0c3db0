import type { DomainEvent } from '@warledger/contracts';
import { update, put, type Projection } from '@warledger/ledger';
import { DateTime } from 'luxon';

export interface Score {
  /** Missing for a guest, who has a new id in each battle. */
  readonly forceId?: string;
  readonly vp: number;
}

interface Telling {
  readonly playedAt: string;
  readonly scores: string;
}

/** Every result that a battle has had, so that a row is still known after its game was amended or voided. */
export interface RecordedResult {
  readonly battleId: string;
  readonly seasonId: string;
  readonly tellings: readonly Telling[];
}

/** The same for the same forces and scores, in any order. */
export function scoresKey(scores: readonly Score[]): string {
  return scores
    .map(({ forceId, vp }) => `${forceId?.startsWith('force_') ? forceId : 'guest'}:${vp}`)
    .sort()
    .join();
}

function tellingOf({ type, data }: DomainEvent): (Telling & { battleId: string }) | undefined {
  if (type === 'ResultClaimed')
    return { battleId: data.battleId, playedAt: data.playedAt, scores: scoresKey(data.scores) };
  if ((type !== 'BattleConfirmed' && type !== 'RulingMade') || !data.result) return undefined;
  return { battleId: data.battleId, playedAt: data.result.playedAt, scores: scoresKey(data.result.sides) };
}

export const recordedResults: Projection<RecordedResult, DomainEvent> = {
  name: 'recorded-results',
  version: 1,
  indexes: [{ seasonId: 1 }],
  project(event) {
    if (event.type === 'BattleOpened') {
      const { battleId, seasonId } = event.data;
      return [put(battleId, { battleId, seasonId, tellings: [] })];
    }
    const told = tellingOf(event);
    if (!told) return [];
    const { battleId, ...telling } = told;
    const others = ({ playedAt, scores }: Telling): boolean =>
      playedAt !== telling.playedAt || scores !== telling.scores;
    return [update(battleId, (battle) => ({ ...battle, tellings: [...battle.tellings.filter(others), telling] }))];
  },
};

/** Matches rows to a season's battles, each battle to one row, so that two games with one score stay two. */
export class ResultMatcher {
  private readonly byScores = new Map<string, { battleId: string; playedAt: string; day?: string }[]>();
  private readonly taken = new Set<string>();

  constructor(
    battles: readonly RecordedResult[],
    private readonly timeZone: string,
  ) {
    for (const { battleId, tellings } of battles) {
      for (const { playedAt, scores } of tellings) {
        const same = this.byScores.get(scores) ?? [];
        same.push({ battleId, playedAt });
        this.byScores.set(scores, same);
      }
    }
  }

  /** Whether a battle that no other row has taken had these scores: on this day or, with none given, on any. */
  take(scores: readonly Score[], day: string | undefined): boolean {
    const match = this.byScores.get(scoresKey(scores))?.find((told) => {
      if (this.taken.has(told.battleId)) return false;
      told.day ??= DateTime.fromISO(told.playedAt, { zone: this.timeZone }).toISODate() ?? '';
      return day === undefined || told.day === day;
    });
    if (match) this.taken.add(match.battleId);
    return match !== undefined;
  }
}
