import { Body, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, time } from '@warledger/contracts';
import { deposit, Ledger } from '@warledger/ledger';
import {
  Asking,
  Caller,
  Changes,
  Commands,
  Field,
  LeagueController,
  PageSize,
  Reads,
  type Receipt,
} from '@warledger/platform';
import { label, oneOf, type CrusadePack } from '@warledger/rules';
import type { ForceRequest } from '../force.decider';
import { Forces } from '../forces/forces';
import { After, Next, page } from '../paging';
import { doubtsAbout } from './doubts';
import { IMPORT_STATUSES, importRows, type ImportRow, type ImportStatus } from './imports.projection';
import { Warnings } from './preview';
import { asReviewed, ForcePast, ImportedUnits } from './reviewed-import';

const Status = oneOf(IMPORT_STATUSES, 'Where the import stands.');

class ImportSearch {
  @Field(Type.Optional(Status)) status?: ImportStatus;
  @Field(Type.Optional(id('a force'))) force?: string;
  @Field(After) after?: number;
  @Field(PageSize) limit?: number;
}

class ImportRejection {
  @Field(Type.Optional(Type.String({ maxLength: 2_000, description: 'Why. Readers of the league can see it.' })))
  reason?: string;
}

const SubmittedImport = Type.Object(
  {
    importId: id('the import'),
    forceId: id('its force'),
    forceName: label("Its force's name."),
    memberId: id("its force's player"),
    status: Status,
    submittedAt: time('When it was handed in.'),
    units: ImportedUnits,
    openingBalance: ForcePast,
    warnings: Warnings,
    reason: Type.Optional(Type.String({ description: 'Why it was rejected.' })),
  },
  { title: 'SubmittedImport' },
);

const ImportList = Type.Object({ imports: Type.Array(SubmittedImport), next: Next });

@LeagueController('forces', 'Imports')
export class ImportApprovalsController {
  constructor(
    private readonly commands: Commands,
    private readonly ledger: Ledger,
    private readonly forces: Forces,
  ) {}

  @Get('imports')
  @Reads('visitor', 'List the imports that brought an opening balance, the oldest first', ImportList)
  async list(@Asking() caller: Caller, @Query() search: ImportSearch): Promise<Static<typeof ImportList>> {
    const { after = 0, limit, status, force } = search;
    const filter = { ...(status && { status }), ...(force && { forceId: force }) };
    const query = { where: { ...filter, submitted: { $gt: after } }, sort: { submitted: 1 as const } };
    const { rows, next } = await page(
      (most) => this.ledger.read(importRows).find(caller.league, { ...query, limit: most }),
      (row) => row.submitted,
      limit,
    );
    const { pack } = await this.forces.standing(caller);
    return { imports: await Promise.all(rows.map((row) => this.show(caller, pack, row))), next };
  }

  @Post(':forceId/imports/:importId/approve')
  @Changes('organiser', 'Approve a waiting import: its units join, with their past')
  approve(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('importId') importId: string,
  ): Promise<Receipt> {
    const approval = async (): Promise<ForceRequest> => ({
      type: 'ApproveImport',
      data: { importId, hasHistory: await this.forces.hasHistory(caller, forceId) },
    });
    return this.forces.ask(caller, forceId, approval, importId);
  }

  @Post(':forceId/imports/:importId/reject')
  @Changes('organiser', 'Reject a waiting import')
  reject(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('importId') importId: string,
    @Body() { reason = '' }: ImportRejection,
  ): Promise<Receipt> {
    const kept = reason.trim() === '' ? [] : [deposit('reason', reason)];
    const rejection = (): ForceRequest => ({ type: 'RejectImport', data: { importId, reasonDigest: kept[0]?.digest } });
    return this.commands.run(caller, () => this.forces.order(caller, forceId, rejection, kept), importId);
  }

  @Delete(':forceId/imports/:importId')
  @Changes('player', 'Take back a waiting import')
  withdraw(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('importId') importId: string,
  ): Promise<Receipt> {
    return this.forces.ask(caller, forceId, () => ({ type: 'WithdrawImport', data: { importId } }), importId);
  }

  private async show(caller: Caller, pack: CrusadePack, row: ImportRow): Promise<Static<typeof SubmittedImport>> {
    const { importId, forceId, status, submittedAt, reasonDigest } = row;
    const force = await this.forces.get(caller, forceId);
    const warnings = status === 'waiting' ? doubtsAbout(pack, force, row).map((message) => ({ message })) : [];
    const reason = reasonDigest && (await this.ledger.vault.get(caller.league, reasonDigest))?.text;
    const whose = { forceId, forceName: force.name, memberId: force.memberId };
    return { importId, ...whose, status, submittedAt, ...asReviewed(row), warnings, reason };
  }
}
