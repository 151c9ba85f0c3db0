import { Body, Inject, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { accepted, Field, HostController, Reads, SETTINGS, type Settings } from '@warledger/platform';
import { AttackRolled, Check, CheckRolled, Combat, heresy3e, InitiativeOrder, Order } from '@warledger/rules/heresy';
import { initiativeOrder, judgeOrder, resolveAttack, resolveCheck } from '@warledger/rules/heresy';
import { Ruling, TableAttack, Throws } from '@warledger/rules/heresy';
import { Platform, Proving, Roll, withDice, type DiceAsked } from './platform-dice';

const ProvedAttack = { ...AttackRolled, properties: { ...AttackRolled.properties, ...Proving.properties } };
const ProvedCheck = { ...CheckRolled, properties: { ...CheckRolled.properties, ...Proving.properties } };

class HeresyAttack {
  @Field(TableAttack) attack!: TableAttack;
  @Field(Type.Optional(Throws)) throws?: Throws;
  @Field(Type.Optional(Roll)) roll?: DiceAsked['roll'];
  @Field(Type.Optional(Platform)) platform?: DiceAsked['platform'];
}

class HeresyCheck {
  @Field(Check) check!: Check;
  @Field(Type.Optional(Throws)) throws?: Throws;
  @Field(Type.Optional(Roll)) roll?: DiceAsked['roll'];
  @Field(Type.Optional(Platform)) platform?: DiceAsked['platform'];
}

class HeresyCombat {
  @Field(Combat.properties.fighters) fighters!: Combat['fighters'];
}

class HeresyOrder {
  @Field(Order) order!: Order;
}

@HostController('heresy', 'Horus Heresy')
export class HeresyController {
  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  @Post('attacks')
  @Reads('anyone', 'Resolve an attack, as far as the dice go', ProvedAttack)
  attack(@Body() body: HeresyAttack): AttackRolled & Proving {
    return accepted(withDice(this.settings.secret, body, (dice) => resolveAttack(heresy3e, body.attack, dice)));
  }

  @Post('checks')
  @Reads('anyone', 'Resolve a Check, as far as the dice go', ProvedCheck)
  check(@Body() body: HeresyCheck): CheckRolled & Proving {
    return accepted(withDice(this.settings.secret, body, (dice) => resolveCheck(heresy3e, body.check, dice)));
  }

  @Post('combats')
  @Reads('anyone', 'Put a combat in order of Combat Initiative', InitiativeOrder)
  combat(@Body() body: HeresyCombat): InitiativeOrder {
    return initiativeOrder(body);
  }

  @Post('orders')
  @Reads('anyone', 'Ask whether a unit may do something', Ruling)
  order(@Body() { order }: HeresyOrder): Ruling {
    return accepted(judgeOrder(heresy3e, order));
  }
}
