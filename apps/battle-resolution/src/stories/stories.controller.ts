import { Body, Param, Put } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { deposit } from '@warledger/ledger';
import { Asking, Caller, Changes, Field, LeagueController, type Receipt } from '@warledger/platform';
import { whole } from '@warledger/rules';
import { Battles } from '../battle/battles';

class BattleStory {
  @Field(Type.String({ maxLength: 20_000, description: 'The whole story, as plain text. Empty, it is cleared.' }))
  text!: string;
  @Field(Type.Optional(whole('The version that you edited, or 0. It is refused if there is a later one.')))
  replaces?: number;
}

class TextVisibility {
  @Field(Type.Boolean({ description: 'Whether readers are kept from seeing it.' })) hidden!: boolean;
}

@LeagueController('battles/:battleId', 'Battles')
export class StoriesController {
  constructor(private readonly battles: Battles) {}

  @Put('story')
  @Changes('player', "Write or edit the battle's story")
  write(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: BattleStory): Promise<Receipt> {
    const story = deposit('story', body.text);
    const data = { storyDigest: story.digest, replaces: body.replaces };
    return this.battles.run(caller, battleId, () => ({ type: 'WriteStory', data, deposits: [story] }));
  }

  @Put('story/visibility')
  @Changes('organiser', 'Hide the story, or show it again')
  hideStory(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Body() data: TextVisibility,
  ): Promise<Receipt> {
    return this.battles.run(caller, battleId, () => ({ type: 'ModerateText', data }));
  }

  @Put('statements/:statementId/visibility')
  @Changes('organiser', 'Hide a statement, or show it again')
  hideStatement(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Param('statementId') statementId: string,
    @Body() { hidden }: TextVisibility,
  ): Promise<Receipt> {
    return this.battles.run(caller, battleId, () => ({ type: 'ModerateText', data: { statementId, hidden } }));
  }
}
