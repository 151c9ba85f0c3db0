import { Body, Get, Param, Post, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import {
  Asking,
  Caller,
  Changes,
  Creates,
  Field,
  found,
  LeagueController,
  PageSize,
  Receipt,
  Replays,
} from '@warledger/platform';
import { exact, label, listOf, RollProof, whole } from '@warledger/rules';
import { Action, LOG_LIMITS, type StatedAction } from '@warledger/rules/battle-log';
import { Battles } from '../battle/battles';
import { ForOneSide } from '../battle/for-one-side';
import { BattleLogs, type PlayRequest } from './battle-logs';
import type { BattleLog } from './log';
import { entrySummary, EntrySummary, entryView, EntryView, logView, LogView } from './views';

const { commitment, nonce } = RollProof.properties;
const From = whole('The first entry to take back. All later ones go with it.', 1, LOG_LIMITS.entries);

const OwnCp = exact({ forceId: id('the force'), startingCp: whole('Its CP to start with.', 0, 50) }, 'A side.');

class NewBattleLog {
  @Field(label('The edition: core-9e, core-10e or core-11e.')) pack!: string;
  @Field(Type.Optional(whole('The CP that each side starts with. None, unless stated.', 0, 50))) startingCp?: number;
  @Field(Type.Optional(listOf(OwnCp, 'Sides that start with other CP than that.', 2))) forces?: Static<typeof OwnCp>[];
}

class NewLogEntry implements PlayRequest {
  @Field(ForOneSide) forceId?: string;
  @Field(Action) action!: StatedAction;
  @Field(
    Type.Optional(exact({ commitment, nonce }, "For platform dice: the log's commitment, and a nonce of your own.")),
  )
  platform?: PlayRequest['platform'];
}

class UndoRequest {
  @Field(ForOneSide) forceId?: string;
  @Field(Type.Optional(From)) from?: number;
}

class UndoConsent {
  @Field(ForOneSide) forceId?: string;
  @Field(From) from!: number;
}

class UndoRefusal {
  @Field(ForOneSide) forceId?: string;
}

class LogRewind {
  @Field(From) from!: number;
  @Field(label('Why. The league can read it.')) reason!: string;
}

class LogEntrySearch {
  @Field(Type.Optional(Type.Integer({ minimum: 1, description: 'The `next` of the page before.' }))) before?: number;
  @Field(PageSize) limit?: number;
}

const MaybeLog = Type.Object({ log: Type.Optional(LogView) });
const EntryPage = Type.Object({
  entries: Type.Array(EntrySummary),
  next: Type.Optional(Type.Integer({ description: 'Pass it as `before` for the next page.' })),
});
const Readied = Type.Object({ ...Receipt.properties, commitment });

@LeagueController('battles/:battleId/log', 'Battle log')
export class BattleLogController {
  constructor(
    private readonly battles: Battles,
    private readonly logs: BattleLogs,
  ) {}

  @Post()
  @Creates('player', "Open a battle's log")
  open(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: NewBattleLog): Promise<Receipt> {
    return this.logs.open(caller, battleId, body);
  }

  @Get()
  @Replays('visitor', 'Show the table as the log has it. A battle with no log has no `log`', MaybeLog)
  async show(
    @Asking() { league, asOf }: Caller,
    @Param('battleId') battleId: string,
  ): Promise<Static<typeof MaybeLog>> {
    const [log] = await Promise.all([this.logs.get(league, battleId, asOf), this.battles.get(league, battleId)]);
    return { log: log && logView(log) };
  }

  @Post('entries')
  @Creates('player', 'Do something at the table')
  play(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: NewLogEntry): Promise<Receipt> {
    return this.logs.play(caller, battleId, body);
  }

  @Get('entries')
  @Replays('visitor', "List a log's entries, the latest first", EntryPage)
  async list(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Query() { before = Infinity, limit = 50 }: LogEntrySearch,
  ): Promise<Static<typeof EntryPage>> {
    const { entries } = await this.logOf(caller, battleId);
    const page = entries.slice(0, before - 1).slice(-limit);
    const next = page[0] && page[0].entry > 1 ? page[0].entry : undefined;
    return { entries: page.reverse().map(entrySummary), next };
  }

  @Get('entries/:entry')
  @Replays('visitor', 'Show an entry, with its traces and its proof', EntryView)
  async entry(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Param('entry') entry: string,
  ): Promise<Static<typeof EntryView>> {
    const log = await this.logOf(caller, battleId);
    return entryView(log, found(log.entries[Number(entry) - 1], 'entry'));
  }

  @Post('commitments')
  @Creates('player', 'Get the open commitment, replacing one whose seed a restore left behind', Readied)
  async readyDice(@Asking() caller: Caller, @Param('battleId') battleId: string): Promise<Static<typeof Readied>> {
    const receipt = await this.logs.readyDice(caller, battleId);
    return { ...receipt, commitment: (await this.logOf(caller, battleId)).commitment };
  }

  @Post('undo')
  @Changes('player', 'Ask to take back the last entry, or all from an earlier one')
  askToUndo(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Body() body: UndoRequest,
  ): Promise<Receipt> {
    return this.logs.asSide(caller, battleId, body.forceId, (forceId) => ({
      type: 'RequestUndo',
      data: { forceId, from: body.from },
    }));
  }

  @Post('undo/consent')
  @Changes('player', "Agree to your opponent's undo")
  agree(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: UndoConsent): Promise<Receipt> {
    return this.logs.asSide(caller, battleId, body.forceId, (forceId) => ({
      type: 'AgreeToUndo',
      data: { forceId, from: body.from },
    }));
  }

  @Post('undo/refusal')
  @Changes('player', "Decline your opponent's undo, or withdraw your own")
  decline(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: UndoRefusal): Promise<Receipt> {
    return this.logs.asSide(caller, battleId, body.forceId, (forceId) => ({ type: 'DropUndo', data: { forceId } }));
  }

  @Post('rewind')
  @Changes('organiser', 'Take back entries with no consent, giving a reason')
  rewind(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: LogRewind): Promise<Receipt> {
    return this.logs.rewind(caller, battleId, body.from, body.reason);
  }

  private async logOf({ league, asOf }: Caller, battleId: string): Promise<BattleLog> {
    return found(await this.logs.get(league, battleId, asOf), 'log');
  }
}
