import { Readable } from 'node:stream';
import { Get, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { Type } from '@sinclair/typebox';
import { Allow, Asking, Caller, Field, LeagueController, Leagues, Problem } from '@warledger/platform';
import type { FastifyReply } from 'fastify';
import { ArchiveWriter } from './archive-writer';

const JSON_LINES = 'application/x-ndjson';
const MAX_DOWNLOADS = 16;
/** A reader who takes nothing for this long gives up their place. */
const STALL_MS = 60_000;

class ArchiveQuery {
  @Field(Type.Optional(Type.Boolean({ description: "With texts and names. The owner's has them unless it is false." })))
  texts?: boolean;
}

@LeagueController('archive', 'History')
export class ArchiveController {
  private downloads = 0;

  constructor(
    private readonly writer: ArchiveWriter,
    private readonly leagues: Leagues,
  ) {}

  @Get()
  @Allow('visitor')
  @ApiOperation({ summary: "Download the league's whole history, signed" })
  @ApiResponse({
    status: 200,
    description: 'JSON Lines that end in a signed checkpoint. `warledger verify` checks them.',
    content: { [JSON_LINES]: { schema: { type: 'string', format: 'binary' } } },
  })
  async download(@Asking() caller: Caller, @Query() query: ArchiveQuery, @Res() reply: FastifyReply): Promise<void> {
    const { texts = caller.is('owner') } = query;
    if (texts && !caller.is('owner')) {
      throw new Problem(403, 'role-forbidden', 'Only the owner of this league can export its texts and names.');
    }
    const { slug } = await this.leagues.get(caller.league);
    const lines = await this.writer.begin(caller, texts);
    if (this.downloads >= MAX_DOWNLOADS) {
      throw new Problem(503, 'unavailable', `${MAX_DOWNLOADS} archives are being sent.`, { retryAfterSeconds: 5 });
    }
    this.downloads++;
    const file = Readable.from(lines, { objectMode: false }).once('close', () => this.downloads--);
    reply.raw.setTimeout(STALL_MS, () => reply.raw.destroy());
    await reply
      .type(JSON_LINES)
      .headers({ 'content-disposition': `attachment; filename="${slug}.jsonl"`, 'cache-control': 'no-store' })
      .send(file);
  }
}
