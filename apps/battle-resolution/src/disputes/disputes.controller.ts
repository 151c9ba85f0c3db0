import { Body, Param, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { BattleScores, battleText } from '@warledger/contracts';
import { deposit } from '@warledger/ledger';
import { Asking, Caller, Changes, Creates, Field, LeagueController, type Receipt } from '@warledger/platform';
import { actingForce, Battles } from '../battle/battles';
import { ForOneSide } from '../battle/for-one-side';

const StatementText = battleText('Your case. Anyone who can see the league can read it.', 5_000);

class NewStatement {
  @Field(ForOneSide) forceId?: string;
  @Field(StatementText) statement!: string;
}

class NewDispute {
  @Field(ForOneSide) forceId?: string;
  @Field(StatementText) statement!: string;
  @Field(Type.Optional(BattleScores)) scores?: { forceId: string; vp: number; won?: boolean }[];
}

@LeagueController('battles/:battleId', 'Disputes')
export class DisputesController {
  constructor(private readonly battles: Battles) {}

  @Post('dispute')
  @Creates('player', 'Dispute a report or a concluded battle')
  open(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: NewDispute): Promise<Receipt> {
    const text = deposit('statement', body.statement);
    const disputeId = caller.newId('dispute');
    const data = {
      disputeId,
      statementId: caller.newId('statement'),
      statementDigest: text.digest,
      scores: body.scores,
    };
    return this.battles.run(
      caller,
      battleId,
      (scene) => ({
        type: 'OpenDispute',
        data: { ...data, forceId: actingForce(caller, scene, body.forceId).forceId },
        deposits: [text],
      }),
      disputeId,
    );
  }

  @Post('dispute/withdrawal')
  @Changes('player', 'Withdraw your dispute')
  withdraw(@Asking() caller: Caller, @Param('battleId') battleId: string): Promise<Receipt> {
    return this.battles.run(caller, battleId, ({ by }) => ({ type: 'WithdrawDispute', data: { by } }));
  }

  @Post('statements')
  @Creates('player', 'Answer the open dispute, or add to your case')
  answer(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: NewStatement): Promise<Receipt> {
    const text = deposit('statement', body.statement);
    const statementId = caller.newId('statement');
    return this.battles.run(
      caller,
      battleId,
      (scene) => ({
        type: 'MakeStatement',
        data: { forceId: actingForce(caller, scene, body.forceId).forceId, statementId, statementDigest: text.digest },
        deposits: [text],
      }),
      statementId,
    );
  }
}
