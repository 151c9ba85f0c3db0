import { Body, Param, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { deposit, Ledger, Refusal } from '@warledger/ledger';
import { Asking, Caller, Creates, Field, found, LeagueController, Leagues, Receipt } from '@warledger/platform';
import { receiptOf } from '@warledger/platform';
import { RollProof } from '@warledger/rules';
import { actingForce, Battles, type Intent, type Scene } from '../battle/battles';
import { ForOneSide } from '../battle/for-one-side';
import type { Inputs } from '../battle/inputs';
import { sideOf } from '../battle/state';
import { Cards, musterFrom } from '../cards/cards';
import { rolledFor } from './dice.decider';
import { OwedRolls } from './owed-rolls';
import { nameOf, Purpose } from './purposes';

class BattleDiceCommitment {
  @Field(ForOneSide) forceId?: string;
}

class BattleDiceRequest {
  @Field(ForOneSide) forceId?: string;
  @Field(RollProof.properties.commitment) commitment!: string;
  @Field(RollProof.properties.nonce) nonce!: string;
  @Field(Type.Array(Purpose, { minItems: 1, maxItems: 100 })) purposes!: Static<typeof Purpose>[];
}

const Committed = Type.Object(
  { ...Receipt.properties, commitment: RollProof.properties.commitment },
  { title: 'BattleDiceCommitted', description: "The side's open commitment." },
);

const Rolled = Type.Object(
  { ...Receipt.properties, rolls: Type.Array(RollProof, { description: 'One for each purpose, in the order asked.' }) },
  { title: 'BattleDiceRolled', description: 'The dice. A purpose that was rolled before keeps its first roll.' },
);

@LeagueController('battles/:battleId/dice', 'Dice')
export class DiceController {
  constructor(
    private readonly battles: Battles,
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly cards: Cards,
    private readonly owedRolls: OwedRolls,
  ) {}

  @Post('commitments')
  @Creates('player', "Have the platform fix the seed of your side's next roll", Committed)
  async commit(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Body() body: BattleDiceCommitment,
  ): Promise<Static<typeof Committed>> {
    const seed = deposit('dice-seed', '');
    const commit = await this.battles.commit(caller, battleId, (scene) => ({
      type: 'CommitDice',
      data: { forceId: actingForce(caller, scene, body.forceId).forceId, commitment: seed.digest },
      deposits: [seed],
    }));
    const { forceId } = commit.input.data as Inputs['CommitDice'];
    const { commitment } = sideOf(await this.battles.get(caller.league, battleId, commit.position), forceId);
    return { ...receiptOf(commit), commitment: found(commitment, 'commitment') };
  }

  @Post('rolls')
  @Creates('player', 'Roll for one or more purposes, with a nonce of your own', Rolled)
  async roll(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Body() body: BattleDiceRequest,
  ): Promise<Static<typeof Rolled>> {
    const commit = await this.battles.commit(caller, battleId, (scene) => this.intend(caller, scene, body));
    const { forceId } = commit.input.data as Inputs['RollDice'];
    const battle = await this.battles.get(caller.league, battleId, commit.position);
    const pack = (await this.leagues.rules(caller.league)).rulebooks(battle.rules);
    const rolls = body.purposes.flatMap((each) => rolledFor(battle, nameOf(pack, battleId, forceId, each)) ?? []);
    return { ...receiptOf(commit), rolls };
  }

  private async intend(caller: Caller, scene: Scene, body: BattleDiceRequest): Promise<Intent> {
    const { league } = caller;
    const { battle, pack } = scene;
    const { commitment, nonce, purposes } = body;
    const acting = actingForce(caller, scene, body.forceId);
    const { forceId } = acting;
    const data = { forceId, force: musterFrom(await this.cards.current(league, acting), purposes), purposes, nonce };
    if (purposes.every((purpose) => rolledFor(battle, nameOf(pack, battle.battleId, forceId, purpose)))) {
      return { type: 'RollDice', data };
    }
    if (commitment !== sideOf(battle, forceId).commitment) {
      throw new Refusal('commitment-conflict', "That is not this side's open commitment. Ask for one, then roll.");
    }
    await this.owedRolls.mustOweNone(league, acting, battle.battleId);
    const { salt: seed } = found(await this.ledger.vault.get(league, commitment), 'commitment');
    return { type: 'RollDice', data: { ...data, seed } };
  }
}
