import { Body, Param, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import { deposit } from '@warledger/ledger';
import { Asking, Caller, Creates, Field, LeagueController, type Receipt } from '@warledger/platform';
import { Grant } from '@warledger/rules';
import { Forces } from '../force/forces';

export const Reason = Type.String({
  pattern: '\\S',
  maxLength: 2000,
  description: "Why. The league's members can read it.",
});

const fields = Grant.properties;

class NewGrant implements Grant {
  @Field(Reason) reason!: string;
  @Field(fields.rp) rp?: number;
  @Field(fields.supplyLimit) supplyLimit?: number;
  @Field(Type.Optional(id('the unit that the rest is for'))) unitId?: string;
  @Field(fields.xp) xp?: number;
  @Field(fields.honourDue) honourDue?: boolean;
  @Field(fields.honour) honour?: Grant['honour'];
  @Field(fields.otherHonour) otherHonour?: string;
  @Field(fields.removeHonour) removeHonour?: string;
  @Field(fields.scar) scar?: string;
  @Field(fields.removeScar) removeScar?: string;
}

@LeagueController('cards/:forceId/grants', 'Crusade cards')
export class GrantsController {
  constructor(private readonly forces: Forces) {}

  @Post()
  @Creates('organiser', 'Grant or take away XP, RP, supply, an honour or a scar, with a reason')
  grant(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() { reason, ...grant }: NewGrant,
  ): Promise<Receipt> {
    const choiceId = caller.newId('grant');
    const kept = deposit('reason', reason);
    return this.forces.command(caller, forceId, choiceId, () => ({
      type: 'MakeGrant',
      fields: { choiceId, grant, reasonDigest: kept.digest },
      deposits: [kept],
    }));
  }
}
