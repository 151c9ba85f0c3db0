import { Injectable } from '@nestjs/common';
import { Ledger, order, Refusal, type Commit, type Deposit, type Order } from '@warledger/ledger';
import { Commands, found, Leagues, type Caller } from '@warledger/platform';
import type { MissionPack } from '@warledger/rules/matched-play';
import { KnownBattles, partyIn, type KnownBattle } from '../battles/battles';
import { MissionPacks } from '../packs/mission-packs';
import { editionOf } from '../packs/pack.decider';
import { OVERTAKEN, type Party, type ScorecardInput } from './inputs';
import { scorecardDecider } from './scorecard.decider';
import type { Scorecard } from './state';

/** A scorecard as somebody finds it. */
export interface Scene {
  readonly league: string;
  readonly battle: KnownBattle;
  readonly card: Scorecard;
  readonly pack: MissionPack;
  readonly by: Party;
}

export type Intent = ScorecardInput & { readonly deposits?: readonly Deposit[] };

const ATTEMPTS = 4;

/** Gathers what every command about a scorecard needs, and lets only its players and organisers give one. */
@Injectable()
export class Scorecards {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly commands: Commands,
    private readonly battles: KnownBattles,
    private readonly packs: MissionPacks,
  ) {}

  async scene(caller: Caller, battleId: string, position: number | undefined = caller.asOf): Promise<Scene> {
    const { league } = caller;
    const { state } = await this.ledger.stateOf(scorecardDecider, league, battleId, position);
    const card = found(state.battleId ? state : undefined, 'scorecard');
    const [battle, pack] = await Promise.all([
      this.battles.get(league, battleId),
      this.packs.get(league, card.pack.id, card.pack.version),
    ]);
    return { league, battle, card, pack, by: partyIn(caller, battle) };
  }

  open(caller: Caller, battleId: string, packId: string, version?: number): Promise<Commit> {
    const { league } = caller;
    return this.commands.commit(caller, async () => {
      const battle = await this.battles.get(league, battleId);
      const by = partyIn(caller, battle);
      await this.mustBeOpenTo(league, battle, by);
      if (battle.reported) throw new Refusal('reported-conflict', 'This battle has been reported already.');
      const pack = await this.packs.get(league, packId, version);
      const data = { battleId, pack: editionOf(pack), sides: battle.sides, size: battle.size, by };
      return order(scorecardDecider, { id: battleId, rules: pack, input: { type: 'OpenScorecard', data } });
    });
  }

  async commit(caller: Caller, battleId: string, intend: (scene: Scene) => Intent | Promise<Intent>): Promise<Commit> {
    const prepare = async (): Promise<Order> => {
      const scene = await this.scene(caller, battleId);
      await this.mustBeOpenTo(scene.league, scene.battle, scene.by);
      const { deposits, ...input } = await intend(scene);
      return order(scorecardDecider, { id: battleId, rules: scene.pack, input, deposits });
    };
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.commands.commit(caller, prepare);
      } catch (error) {
        if (!(error instanceof Refusal && error.code === OVERTAKEN) || attempt === ATTEMPTS) throw error;
      }
    }
  }

  private async mustBeOpenTo(league: string, battle: KnownBattle, by: Party): Promise<void> {
    if (by.forceIds.length === 0 && !by.organiser) {
      throw new Refusal('battle-forbidden', 'Only the players in a battle, and organisers, can do that.');
    }
    if (battle.calledOff) throw new Refusal('called-off-conflict', 'This battle was called off.');
    if (battle.voided) throw new Refusal('voided-conflict', 'An organiser voided this battle.');
    await this.leagues.openSeason(league, battle.seasonId);
  }
}
