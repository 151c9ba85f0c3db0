import { Body, Delete, Param, Put } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { deposit, Ledger } from '@warledger/ledger';
import {
  Asking,
  Caller,
  Changes,
  Commands,
  Field,
  LeagueController,
  receiptOf,
  type Receipt,
} from '@warledger/platform';
import { forceDecider, type ForceRequest } from '../force.decider';
import { Forces } from '../forces/forces';

class RosterNotes {
  @Field(Type.String({ maxLength: 10_000, description: 'Readers of the league can see it. Empty text clears it.' }))
  text!: string;
}

@LeagueController('forces/:forceId', 'Forces')
export class NotesController {
  constructor(
    private readonly commands: Commands,
    private readonly ledger: Ledger,
    private readonly forces: Forces,
  ) {}

  @Put('notes')
  @Changes('player', "Replace a force's notes")
  writeOnForce(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() { text }: RosterNotes,
  ): Promise<Receipt> {
    return this.write(caller, text, forceId);
  }

  @Put('units/:unitId/notes')
  @Changes('player', "Replace a unit's notes")
  writeOnUnit(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
    @Body() { text }: RosterNotes,
  ): Promise<Receipt> {
    return this.write(caller, text, forceId, unitId);
  }

  @Delete('notes')
  @Changes('player', "Erase every version of a force's notes, from replays and archives too")
  eraseFromForce(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<Receipt> {
    return this.erase(caller, forceId);
  }

  @Delete('units/:unitId/notes')
  @Changes('player', "Erase every version of a unit's notes, from replays and archives too")
  eraseFromUnit(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
  ): Promise<Receipt> {
    return this.erase(caller, forceId, unitId);
  }

  private write(caller: Caller, text: string, forceId: string, unitId?: string): Promise<Receipt> {
    const kept = text.trim() === '' ? [] : [deposit('notes', text)];
    const writing = (): ForceRequest => ({ type: 'WriteNotes', data: { unitId, notesDigest: kept[0]?.digest } });
    return this.commands.run(caller, () => this.forces.order(caller, forceId, writing, kept), unitId);
  }

  /** The texts go after the commit, so a refusal erases nothing, and a retry finishes what a crash left. */
  private async erase(caller: Caller, forceId: string, unitId?: string): Promise<Receipt> {
    const erasing = (): ForceRequest => ({ type: 'EraseNotes', data: { unitId } });
    const commit = await this.commands.commit(caller, () => this.forces.order(caller, forceId, erasing));
    const history = await this.ledger.historyOf(forceDecider, caller.league, forceId, commit.position);
    const digests = history
      .flatMap(({ events }) => events)
      .flatMap(({ type, data }) => (type === 'NotesWritten' && data.unitId === unitId ? (data.notesDigest ?? []) : []));
    await this.ledger.vault.erase(caller.league, digests);
    return receiptOf(commit, unitId);
  }
}
