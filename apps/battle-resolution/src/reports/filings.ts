import { Injectable } from '@nestjs/common';
import type { BattleScores, StatedReport } from '@warledger/contracts';
import { deposit, Refusal, type Order } from '@warledger/ledger';
import { Leagues, type Caller, type ForceFacts } from '@warledger/platform';
import { toBattle } from '../battle/battle.decider';
import { actingForce, Battles, partyOf, type Intent, type Scene } from '../battle/battles';
import type { Filing } from '../battle/inputs';
import { sideOf } from '../battle/state';
import { Cards, musterFrom } from '../cards/cards';
import { OwedRolls } from '../dice/owed-rolls';
import { mustBePlaying } from '../pacing/attendance';
import { GapLimit } from '../pacing/gap-limit';
import { SealedPicks } from '../preparation/sealed-picks';

/** A force of the league, or else a guest. */
export interface Entrant {
  readonly forceId?: string;
  readonly guest?: { readonly name: string; readonly faction: string };
  readonly team?: number;
  readonly vp?: number;
  readonly won?: boolean;
  readonly report?: StatedReport;
}

export interface BattleRequest {
  readonly size: string;
  readonly mission?: string;
  readonly skirmish?: boolean;
  readonly playedAt?: string;
  readonly forces: readonly Entrant[];
}

export interface SideRequest {
  readonly forceId?: string;
  readonly report: StatedReport;
  readonly scores?: BattleScores;
  readonly playedAt?: string;
}

/** Gathers the facts for a report, whether it is then filed or only tried. */
@Injectable()
export class Filings {
  constructor(
    private readonly battles: Battles,
    private readonly leagues: Leagues,
    private readonly cards: Cards,
    private readonly owedRolls: OwedRolls,
    private readonly picks: SealedPicks,
    private readonly gap: GapLimit,
  ) {}

  async newBattle(caller: Caller, request: BattleRequest): Promise<Order> {
    const { league } = caller;
    const { size, mission, skirmish = false, playedAt } = request;
    if (request.forces.some(({ forceId, guest }) => !forceId === !guest)) {
      throw new Refusal('bad-forces', 'Each entry in forces gives either a forceId or a guest.');
    }
    if (request.forces.some(({ guest, report }) => guest && report)) {
      throw new Refusal('bad-forces', 'A guest has no Order of Battle, and so no report.');
    }
    const members = request.forces.flatMap(({ forceId, ...entry }) => (forceId ? { forceId, ...entry } : []));
    const [facts, policy, { version: rules, rulebooks }] = await Promise.all([
      this.battles.forces(league, members),
      this.battles.policy(league),
      this.leagues.rules(league),
    ]);
    if (!facts[0]) throw new Refusal('bad-forces', 'A battle needs at least one force of the league.');
    const by = partyOf(caller, facts);
    const { seasonId, name } = facts[0];
    const stranger = facts.find((force) => force.seasonId !== seasonId);
    if (stranger) throw new Refusal('different-seasons', `${name} and ${stranger.name} belong to different seasons.`);
    const { kind } = await this.leagues.openSeason(league, seasonId);
    // An organiser may still record a game from before a force went away.
    if (!by.organiser || playedAt === undefined) mustBePlaying(facts);

    const battleId = caller.newId('battle');
    const filings = await Promise.all(
      facts.flatMap((force, index) => {
        const report = members[index]?.report;
        return report ? this.filing(caller, battleId, force, report, index) : [];
      }),
    );
    const visiting = request.forces.flatMap(({ guest, team, vp, won }, index) => {
      if (!guest) return [];
      const text = deposit('guest-name', guest.name.trim());
      const guestId = caller.newId('guest', index);
      return { text, entry: { guestId, faction: guest.faction.trim(), nameDigest: text.digest, team, vp, won } };
    });
    const shape = {
      forces: members.map(({ forceId, team, vp, won }) => ({ forceId, team, vp, won })),
      ...(visiting.length > 0 && { guests: visiting.map(({ entry }) => entry) }),
      ...(kind === 'matched-play' && { matchedPlay: true }),
    };
    const data = { battleId, seasonId, rules, size, mission, skirmish, playedAt, ...shape, filings, by, policy };
    const names = visiting.map(({ text }) => text);
    return this.gap.check(caller, facts, toBattle(rulebooks, battleId, { type: 'OpenBattle', data }, names));
  }

  async side(caller: Caller, scene: Scene, { forceId, report, scores, playedAt }: SideRequest): Promise<Intent> {
    const { battle, by, policy } = scene;
    const force = actingForce(caller, scene, forceId);
    const side = sideOf(battle, force.forceId);
    if (side.picks && !side.picks.agendas && by.forceIds.length > 0 && !by.forceIds.includes(force.forceId)) {
      throw new Refusal(
        'sealed-forbidden',
        `You play in this battle, and the Agendas of ${force.name} are still sealed.`,
      );
    }
    const filing = await this.filing(caller, battle.battleId, force, report);
    const opened = await this.picks.open(caller.league, [side]);
    const disputeId = caller.newId('dispute');
    return { type: 'FileSide', data: { filing, opened, scores, playedAt, disputeId, by, policy } };
  }

  private async filing(
    caller: Caller,
    battleId: string,
    force: ForceFacts,
    report: StatedReport,
    index: number = 0,
  ): Promise<Filing> {
    caller.mustControl(force);
    const [books] = await Promise.all([
      this.cards.current(caller.league, force),
      this.owedRolls.mustOweNone(caller.league, force, battleId),
    ]);
    const reportId = caller.newId('report', index);
    return { forceId: force.forceId, reportId, force: musterFrom(books, report.units), report };
  }
}
