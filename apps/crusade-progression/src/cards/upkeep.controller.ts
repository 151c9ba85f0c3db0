import { Body, Delete, Param, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import { Asking, Caller, Changes, Creates, Field, LeagueController, type Receipt } from '@warledger/platform';
import { CounterMove, label, listOf, Die, UnitReport } from '@warledger/rules';
import { Forces } from '../force/forces';

class NewBadge {
  @Field(label('The campaign badge.')) badge!: string;
}

class CounterChange {
  @Field(CounterMove.properties.counter) counter!: string;
  @Field(Type.Optional(id('the unit that keeps it'))) unitId?: string;
  @Field(CounterMove.properties.amount) amount!: number;
}

class SetbackChoice {
  @Field(UnitReport.properties.scar) scar?: string;
  @Field(Type.Optional(listOf(Die.properties.value, 'The dice rolled at the table for the scar.', 100)))
  scarDice?: number[];
  @Field(UnitReport.properties.loseHonour) loseHonour?: string;
}

@LeagueController('cards/:forceId', 'Crusade cards')
export class UpkeepController {
  constructor(private readonly forces: Forces) {}

  @Post('counters')
  @Changes('player', 'Move a faction counter')
  moveCounter(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() move: CounterChange,
  ): Promise<Receipt> {
    const choiceId = caller.newId('counter');
    return this.forces.command(caller, forceId, choiceId, () => ({ type: 'MoveCounter', fields: { choiceId, move } }));
  }

  @Post('units/:unitId/badges')
  @Creates('player', 'Give a unit a campaign badge')
  addBadge(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
    @Body() { badge }: NewBadge,
  ): Promise<Receipt> {
    return this.setBadge(caller, forceId, { unitId, badge, held: true });
  }

  @Delete('units/:unitId/badges/:badge')
  @Changes('player', 'Take a campaign badge off a card')
  removeBadge(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
    @Param('badge') badge: string,
  ): Promise<Receipt> {
    return this.setBadge(caller, forceId, { unitId, badge, held: false });
  }

  @Post('units/:unitId/setbacks')
  @Creates(
    'player',
    'Choose the scar or lost honour for a failed test, when a correction has ruled out the first choice',
  )
  settle(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
    @Body() choice: SetbackChoice,
  ): Promise<Receipt> {
    const choiceId = caller.newId('setback');
    const setback = { ...choice, scarDice: choice.scarDice?.map((value): Die => ({ value, source: 'table' })) };
    return this.forces.command(caller, forceId, choiceId, () => ({
      type: 'SettleSetback',
      fields: { choiceId, unitId, setback },
    }));
  }

  private setBadge(
    caller: Caller,
    forceId: string,
    badge: { unitId: string; badge: string; held: boolean },
  ): Promise<Receipt> {
    const choiceId = caller.newId('badge');
    return this.forces.command(caller, forceId, choiceId, () => ({ type: 'SetBadge', fields: { choiceId, ...badge } }));
  }
}
