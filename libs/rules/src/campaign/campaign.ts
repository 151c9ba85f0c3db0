import { settled } from '../scoring/settled';
import { phaseSpans, type PhaseLimits, type PhaseSpan } from './phases';
import type { Site } from './plan';
import { holderAfter, type Contestant } from './territory';

export interface CampaignSide extends Contestant {
  readonly forceId: string;
  /** Its own share. */
  readonly campaignPoints: number;
}

export interface CampaignBattle {
  readonly battleId: string;
  readonly playedAt: number;
  readonly sides: readonly CampaignSide[];
  readonly siteId?: string;
  /** The phase that an organiser moved it to. */
  readonly movedTo?: number;
}

export interface CampaignRecord<Battle extends CampaignBattle> {
  readonly phases: readonly (PhaseLimits & { readonly strategicPoints: number })[];
  readonly sites: readonly Site[];
  /** Those that count, in order of play. */
  readonly battles: readonly Battle[];
  readonly now: number;
  /** Closing the season ends the phase under way. */
  readonly closedAt?: string;
}

export interface Holding<Battle> {
  readonly holderId?: string;
  /** The battle that took it, unless it is still with its first holder. */
  readonly takenIn?: Battle;
}

/** What one force's share of a battle, or one site's bonus, adds to a phase. */
export interface Credit<Battle> {
  readonly campaignPoints: number;
  readonly wins: number;
  readonly battle?: Battle;
  readonly side?: CampaignSide;
  readonly site?: Site;
}

export interface PhaseScore<Battle> {
  campaignPoints: number;
  wins: number;
  readonly credits: Credit<Battle>[];
}

export interface PhaseOutcome<Battle> extends PhaseSpan {
  played: number;
  readonly scores: Map<string, PhaseScore<Battle>>;
  /** Its winner, once it has ended. */
  leaderId?: string;
}

export interface Placing<Battle> {
  readonly battle: Battle;
  /** Neither is given for a battle after the last phase, unless it was moved. */
  readonly playedIn?: number;
  readonly phase?: number;
  readonly control?: { readonly before?: string; readonly after?: string };
}

export interface CampaignOutcome<Battle> {
  readonly phases: readonly PhaseOutcome<Battle>[];
  readonly placings: readonly Placing<Battle>[];
  readonly holdings: ReadonlyMap<string, Holding<Battle>>;
  readonly strategicPoints: ReadonlyMap<string, number>;
  readonly isOver: boolean;
  /** Once it is over. The rules give no tie-break, so those who are level share it. */
  readonly winnerIds: readonly string[];
}

function credit<Battle>({ scores }: PhaseOutcome<Battle>, contenderId: string, entry: Credit<Battle>): void {
  const score = scores.get(contenderId) ?? { campaignPoints: 0, wins: 0, credits: [] };
  score.campaignPoints += entry.campaignPoints;
  score.wins += entry.wins;
  score.credits.push(entry);
  scores.set(contenderId, score);
}

function creditBattle<Battle extends CampaignBattle>(phase: PhaseOutcome<Battle>, battle: Battle): void {
  const winners = battle.sides.filter(({ outcome }) => outcome === 'win').length;
  phase.played++;
  for (const side of battle.sides) {
    const wins = side.outcome === 'win' ? 1 / winners : 0;
    if (side.contenderId) credit(phase, side.contenderId, { campaignPoints: side.campaignPoints, wins, battle, side });
  }
}

/** Most campaign points, then most battles won. Still level, nobody. */
function leaderOf({ scores }: PhaseOutcome<unknown>): string | undefined {
  const ahead = (a: PhaseScore<unknown>, b: PhaseScore<unknown>): number =>
    settled(a.campaignPoints - b.campaignPoints) || settled(a.wins - b.wins);
  const [first, second] = [...scores].sort(([, a], [, b]) => ahead(b, a));
  return first && ahead(first[1], second?.[1] ?? { campaignPoints: 0, wins: 0, credits: [] }) > 0
    ? first[0]
    : undefined;
}

function spansOf({ phases, battles, now, closedAt }: CampaignRecord<CampaignBattle>): PhaseSpan[] {
  const playedAt = battles.map((battle) => battle.playedAt);
  const spans = phaseSpans(phases, playedAt, closedAt ? Date.parse(closedAt) : now);
  const current = spans.find(({ end }) => !end);
  return spans.map((span) => (closedAt && span === current ? { ...span, end: { by: 'season', at: closedAt } } : span));
}

/** The whole campaign, from its battles as they now stand. The order in which they were reported makes no difference. */
export function playCampaign<Battle extends CampaignBattle>(record: CampaignRecord<Battle>): CampaignOutcome<Battle> {
  const phases = spansOf(record).map((span): PhaseOutcome<Battle> => ({ ...span, played: 0, scores: new Map() }));
  const holdings = new Map<string, Holding<Battle>>(
    record.sites.map(({ siteId, startsWith }) => [siteId, { holderId: startsWith }]),
  );
  const placings: Placing<Battle>[] = [];

  function contest(battle: Battle): Placing<Battle>['control'] {
    const { siteId = '', sides } = battle;
    const holding = holdings.get(siteId);
    if (!holding) return undefined;
    const after = holderAfter(holding.holderId, sides);
    if (after !== holding.holderId) holdings.set(siteId, { holderId: after, takenIn: battle });
    return { before: holding.holderId, after };
  }

  function fight(battle: Battle, playedIn?: number): void {
    const phase = battle.movedTo && battle.movedTo <= phases.length ? battle.movedTo : playedIn;
    const counted = phase === undefined ? undefined : phases[phase - 1];
    if (counted) creditBattle(counted, battle);
    placings.push({ battle, playedIn, phase, control: counted && contest(battle) });
  }

  for (const [index, phase] of phases.entries()) {
    for (const battle of record.battles.slice(placings.length, phase.upTo)) fight(battle, index + 1);
    for (const site of phase.end ? record.sites : []) {
      const { holderId, takenIn: battle } = holdings.get(site.siteId) ?? {};
      const { campaignPoints } = site;
      if (holderId && campaignPoints) credit(phase, holderId, { campaignPoints, wins: 0, site, battle });
    }
  }
  for (const battle of record.battles.slice(placings.length)) fight(battle);

  const strategicPoints = new Map<string, number>();
  for (const [index, phase] of phases.entries()) {
    const leaderId = (phase.leaderId = leaderOf(phase));
    const prize = record.phases[index]?.strategicPoints ?? 0;
    if (phase.end && leaderId) strategicPoints.set(leaderId, (strategicPoints.get(leaderId) ?? 0) + prize);
  }
  const isOver = record.closedAt !== undefined || phases.every(({ end }) => end);
  const most = Math.max(1, ...strategicPoints.values());
  const winnerIds = isOver ? [...strategicPoints].filter(([, points]) => points === most).map(([id]) => id) : [];
  return { phases, placings, holdings, strategicPoints, isOver, winnerIds };
}
