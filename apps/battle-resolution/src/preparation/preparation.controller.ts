import { Body, Param, Post, Put } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { StatedReport } from '@warledger/contracts';
import { Asking, Caller, Changes, Field, LeagueController, type Receipt } from '@warledger/platform';
import { Die, exact, label, listOf, UnitReport } from '@warledger/rules';
import { actingForce, Battles } from '../battle/battles';
import { ForOneSide } from '../battle/for-one-side';
import { Cards, musterFrom } from '../cards/cards';
import { SealedPicks } from './sealed-picks';

const LONGEST_GAME_HOURS = 12;

class MusteredArmy {
  @Field(ForOneSide) forceId?: string;
  @Field(listOf(exact({ unitId: UnitReport.properties.unitId }, 'A unit.'), 'The army.')) units!: { unitId: string }[];
  @Field(StatedReport.properties.faction) faction?: string;
  @Field(StatedReport.properties.detachment) detachment?: string;
  @Field(StatedReport.properties.warlord) warlord?: string;
}

class AgendaPicks {
  @Field(ForOneSide) forceId?: string;
  @Field(listOf(label("An Agenda's id."), 'Secret until every side has picked.', 20)) agendas!: string[];
  @Field(Type.Optional(listOf(label("A Blessing's id."), 'For the Underdog.', 20))) blessings?: string[];
}

class MissionChoice {
  @Field(Type.Optional(label("The agreed mission's id."))) mission?: string;
  @Field(Type.Optional(listOf(Die.properties.value, 'Or the dice rolled for it at the table.', 20))) dice?: number[];
}

class LivePlay {
  @Field(
    Type.Optional(
      Type.Number({
        exclusiveMinimum: 0,
        maximum: LONGEST_GAME_HOURS,
        description: `When it ends by itself. ${LONGEST_GAME_HOURS} hours on, unless stated.`,
      }),
    ),
  )
  hours?: number;
}

@LeagueController('battles/:battleId', 'Before the game')
export class PreparationController {
  constructor(
    private readonly battles: Battles,
    private readonly cards: Cards,
    private readonly picks: SealedPicks,
  ) {}

  @Put('muster')
  @Changes('player', 'Muster your army, which binds your report')
  muster(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: MusteredArmy): Promise<Receipt> {
    const { forceId: named, ...report } = body;
    return this.battles.run(caller, battleId, async (scene) => {
      const acting = actingForce(caller, scene, named);
      const force = musterFrom(await this.cards.current(caller.league, acting), report.units);
      return { type: 'MusterArmy', data: { forceId: acting.forceId, force, report } };
    });
  }

  @Put('picks')
  @Changes('player', 'Pick your Blessings and seal your Agendas. The last side to pick reveals them all')
  pick(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: AgendaPicks): Promise<Receipt> {
    return this.battles.run(caller, battleId, (scene) =>
      this.picks.seal(caller.league, scene, actingForce(caller, scene, body.forceId), body),
    );
  }

  @Put('mission')
  @Changes('player', 'Set the mission, as agreed or as rolled at the table')
  mission(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Body() data: MissionChoice,
  ): Promise<Receipt> {
    return this.battles.run(caller, battleId, () => ({ type: 'SetMission', data }));
  }

  @Post('beginning')
  @Changes('player', 'Begin live play, during which a force buys no requisition')
  begin(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: LivePlay): Promise<Receipt> {
    const { hours = LONGEST_GAME_HOURS } = body;
    return this.battles.run(caller, battleId, ({ by }) => ({ type: 'BeginPlay', data: { hours, by } }));
  }

  @Post('ending')
  @Changes('player', 'End live play')
  end(@Asking() caller: Caller, @Param('battleId') battleId: string): Promise<Receipt> {
    return this.battles.run(caller, battleId, ({ by }) => ({ type: 'EndPlay', data: { by } }));
  }

  @Post('cancellation')
  @Changes('player', 'Call off a battle that nobody has reported')
  callOff(@Asking() caller: Caller, @Param('battleId') battleId: string): Promise<Receipt> {
    return this.battles.run(caller, battleId, ({ by }) => ({ type: 'CallOff', data: { by } }));
  }
}
