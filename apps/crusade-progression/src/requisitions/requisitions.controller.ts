import { Body, Get, Param, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Asking, Caller, Creates, Field, LeagueController, Reads, type Receipt } from '@warledger/platform';
import { RequisitionOrder } from '@warledger/rules';
import { liveBattles } from '../battles/live-battles';
import { Forces } from '../force/forces';
import { PriceList, priceList } from './price-list';

const fields = RequisitionOrder.properties;

class NewRequisition implements RequisitionOrder {
  @Field(fields.requisition) requisition!: string;
  @Field(Type.Optional(id('the unit that it is for'))) unitId?: string;
  @Field(fields.scar) scar?: string;
  @Field(fields.enhancement) enhancement?: string;
  @Field(fields.replacesWeapon) replacesWeapon?: string;
  @Field(fields.path) path?: string;
  @Field(fields.replaces) replaces?: string;
  @Field(fields.points) points?: number;
  @Field(fields.models) models?: number;
  @Field(fields.composition) composition?: { name: string; count: number }[];
  @Field(fields.weapons) weapons?: string[];
  @Field(fields.wargear) wargear?: string[];
}

@LeagueController('cards/:forceId/requisitions', 'Requisitions')
export class RequisitionsController {
  constructor(
    private readonly forces: Forces,
    private readonly ledger: Ledger,
  ) {}

  @Get()
  @Reads('visitor', 'Price every requisition, for each unit too, or say why it is closed', PriceList)
  async prices(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<PriceList> {
    return priceList(await this.forces.read(caller, forceId), await this.inBattle(caller, forceId));
  }

  @Post()
  @Creates('player', 'Buy a requisition. One that changes a unit takes effect when the Order of Battle has applied it')
  buy(@Asking() caller: Caller, @Param('forceId') forceId: string, @Body() order: NewRequisition): Promise<Receipt> {
    const choiceId = caller.newId('requisition');
    return this.forces.command(caller, forceId, choiceId, async () => ({
      type: 'BuyRequisition',
      fields: { choiceId, order, inBattle: await this.inBattle(caller, forceId) },
    }));
  }

  private async inBattle({ league }: Caller, forceId: string): Promise<boolean> {
    return (await this.ledger.read(liveBattles).get(league, forceId)) !== undefined;
  }
}
