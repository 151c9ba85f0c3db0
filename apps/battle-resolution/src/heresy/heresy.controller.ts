import { randomInt } from 'node:crypto';
import { Body, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { accepted, Field, HostController, Reads } from '@warledger/platform';
import { oneOf } from '@warledger/rules';
import { AttackRolled, Check, CheckRolled, Combat, heresy3e, InitiativeOrder, Order } from '@warledger/rules/heresy';
import { initiativeOrder, judgeOrder, resolveAttack, resolveCheck } from '@warledger/rules/heresy';
import { Ruling, TableAttack, Throws, type Dice } from '@warledger/rules/heresy';

const Roll = Type.Optional(oneOf(['next', 'rest'], 'After those throws, the platform rolls one more or all the rest.'));

class HeresyAttack {
  @Field(TableAttack) attack!: TableAttack;
  @Field(Type.Optional(Throws)) throws?: Throws;
  @Field(Roll) roll?: 'next' | 'rest';
}

class HeresyCheck {
  @Field(Check) check!: Check;
  @Field(Type.Optional(Throws)) throws?: Throws;
  @Field(Roll) roll?: 'next' | 'rest';
}

class HeresyCombat {
  @Field(Combat.properties.fighters) fighters!: Combat['fighters'];
}

class HeresyOrder {
  @Field(Order) order!: Order;
}

function diceFor({ throws, roll }: HeresyAttack | HeresyCheck): Dice {
  let left = roll ? { next: 1, rest: Infinity }[roll] : 0;
  return { throws, more: (count) => (left-- > 0 ? Array.from({ length: count }, () => randomInt(1, 7)) : undefined) };
}

@HostController('heresy', 'Horus Heresy')
export class HeresyController {
  @Post('attacks')
  @Reads('anyone', 'Resolve an attack, as far as the dice go', AttackRolled)
  attack(@Body() body: HeresyAttack): AttackRolled {
    return accepted(resolveAttack(heresy3e, body.attack, diceFor(body)));
  }

  @Post('checks')
  @Reads('anyone', 'Resolve a Check, as far as the dice go', CheckRolled)
  check(@Body() body: HeresyCheck): CheckRolled {
    return accepted(resolveCheck(heresy3e, body.check, diceFor(body)));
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
