import { Injectable } from '@nestjs/common';
import { Ledger, Refusal, type Commit, type Deposit, type Order } from '@warledger/ledger';
import { Commands, forceFacts, found, Leagues, receiptOf } from '@warledger/platform';
import type { Caller, ForceFacts, Receipt } from '@warledger/platform';
import type { CrusadePack } from '@warledger/rules';
import { settle, settling } from '../closing/settlement';
import { GapLimit } from '../pacing/gap-limit';
import { battleDecider, toBattle } from './battle.decider';
import { OVERTAKEN, type BattleInput, type Party, type Policy } from './inputs';
import type { Battle, Happening } from './state';

/** A battle as a participant or an organiser finds it. */
export interface Scene {
  readonly battle: Battle;
  readonly pack: CrusadePack;
  readonly forces: readonly ForceFacts[];
  readonly by: Party;
  readonly policy: Policy;
}

export type Intent = BattleInput & { readonly deposits?: readonly Deposit[] };
export type Intend = (scene: Scene) => Intent | Promise<Intent>;

const ATTEMPTS = 3;

export function partyOf(caller: Caller, forces: readonly ForceFacts[]): Party {
  const forceIds = forces.filter(({ memberId }) => memberId === caller.memberId).map(({ forceId }) => forceId);
  const organiser = caller.is('organiser');
  if (forceIds.length === 0 && !organiser) {
    throw new Refusal('battle-forbidden', 'Only the players in a battle, and organisers, can do that.');
  }
  return { organiser, forceIds };
}

/** The force that the caller acts for: the one named, or else their own. */
export function actingForce(caller: Caller, { forces, by }: Scene, forceId: string | undefined): ForceFacts {
  const wanted = forceId ?? (by.forceIds.length === 1 ? by.forceIds[0] : undefined);
  if (wanted === undefined) throw new Refusal('force-needed', 'Name the force that you act for, in forceId.');
  const force = forces.find((each) => each.forceId === wanted);
  if (!force) throw new Refusal('not-in-battle', `The force ${wanted} is not in this battle.`);
  caller.mustControl(force);
  return force;
}

/** Gathers what every command about a battle needs, and lets only its players and organisers give one. */
@Injectable()
export class Battles {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly commands: Commands,
    private readonly gap: GapLimit,
  ) {}

  async get(league: string, battleId: string, position?: number): Promise<Battle> {
    const { state } = await this.ledger.stateOf(battleDecider, league, battleId, position);
    return found(state.battleId ? state : undefined, 'battle');
  }

  async forces(league: string, wanted: readonly { forceId: string }[]): Promise<ForceFacts[]> {
    const ids = wanted.map(({ forceId }) => forceId);
    const known = await this.ledger.read(forceFacts).getMany(league, ids);
    return ids.map((id) =>
      found(
        known.find(({ forceId }) => forceId === id),
        'force',
      ),
    );
  }

  async policy(league: string): Promise<Policy> {
    const { confirmationHours, holdRewards, countGuestBattles } = await this.leagues.get(league);
    return { confirmationHours, holdRewards, countGuestBattles };
  }

  async order(caller: Caller, battleId: string, intend: Intend): Promise<Order> {
    const { league } = caller;
    const battle = await this.get(league, battleId);
    const [forces, policy, { rulebooks }] = await Promise.all([
      this.forces(league, battle.sides),
      this.policy(league),
      this.leagues.rules(league),
    ]);
    const scene = { battle, pack: rulebooks(battle.rules), forces, by: partyOf(caller, forces), policy };
    await this.leagues.openSeason(league, battle.seasonId);
    const { deposits, ...input } = await intend(scene);
    return this.gap.check(caller, forces, toBattle(rulebooks, battleId, input, deposits));
  }

  async record(caller: Caller, prepare: () => Promise<Order>): Promise<Commit<Happening>> {
    const commit = (await this.commands.commit(caller, prepare)) as Commit<Happening>;
    await this.settleIfClosed(caller, commit);
    return commit;
  }

  /** A season can close between a command's checks and its commit, too late for closing to see it. It is settled here. */
  async settleIfClosed(caller: Caller, commit: Commit): Promise<void> {
    const { league } = caller;
    const { state: battle } = await this.ledger.stateOf(battleDecider, league, receiptOf(commit).id);
    const { seasons } = await this.leagues.get(league);
    const isClosed = seasons.some(({ seasonId, closedAt }) => closedAt && seasonId === battle.seasonId);
    if (!isClosed || settle(battle).length === 0) return;
    const key = `settle/${commit.position}`;
    caller.reached(league, await this.ledger.execute({ ...settling(battle), league, actor: { accountId: null }, key }));
  }

  async commit(caller: Caller, battleId: string, intend: Intend): Promise<Commit<Happening>> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.record(caller, () => this.order(caller, battleId, intend));
      } catch (error) {
        if (!(error instanceof Refusal && error.code === OVERTAKEN) || attempt === ATTEMPTS) throw error;
      }
    }
  }

  /** The receipt's id is the battle's, unless the command made something inside it. */
  async run(caller: Caller, battleId: string, intend: Intend, id?: string): Promise<Receipt> {
    return receiptOf(await this.commit(caller, battleId, intend), id);
  }
}
