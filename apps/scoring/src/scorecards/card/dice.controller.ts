import { Body, Param, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { ScorecardRoll } from '@warledger/contracts';
import { deposit, Ledger, Refusal } from '@warledger/ledger';
import { Asking, Caller, Creates, Field, found, LeagueController, Receipt, receiptOf } from '@warledger/platform';
import { RollProof } from '@warledger/rules';
import { Scorecards } from './scorecards';

class ScorecardDiceRequest {
  @Field(RollProof.properties.commitment) commitment!: string;
  @Field(RollProof.properties.nonce) nonce!: string;
  @Field(ScorecardRoll) for!: ScorecardRoll;
}

const Committed = Type.Object(
  { ...Receipt.properties, commitment: RollProof.properties.commitment },
  { title: 'ScorecardDiceCommitted', description: "The scorecard's open commitment." },
);

@LeagueController('scorecards/:battleId/dice', 'Scorecards')
export class ScorecardDiceController {
  constructor(
    private readonly scorecards: Scorecards,
    private readonly ledger: Ledger,
  ) {}

  @Post('commitments')
  @Creates('player', "Have the platform fix the seed of the scorecard's next roll", Committed)
  async commit(@Asking() caller: Caller, @Param('battleId') battleId: string): Promise<Static<typeof Committed>> {
    const seed = deposit('dice-seed', '');
    const commit = await this.scorecards.commit(caller, battleId, async ({ league, card, by }) => {
      const kept = card.commitment && (await this.ledger.vault.get(league, card.commitment));
      const data = { commitment: seed.digest, lost: kept ? undefined : card.commitment, by };
      return { type: 'CommitDice', data, deposits: [seed] };
    });
    const { card } = await this.scorecards.scene(caller, battleId, commit.position);
    return { ...receiptOf(commit), commitment: found(card.commitment, 'commitment') };
  }

  @Post('rolls')
  @Creates('player', 'Roll for the mission or roll off, with a nonce of your own')
  async roll(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Body() { commitment, ...terms }: ScorecardDiceRequest,
  ): Promise<Receipt> {
    const commit = await this.scorecards.commit(caller, battleId, async ({ league, card, by }) => {
      const seed = commitment === card.commitment && (await this.ledger.vault.get(league, commitment));
      if (seed) return { type: 'RollDice', data: { ...terms, seed: seed.salt, by } };
      throw new Refusal('commitment-conflict', "That is not this scorecard's open commitment. Ask for one, then roll.");
    });
    return receiptOf(commit);
  }
}
