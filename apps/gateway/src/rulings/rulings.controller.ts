import { Body, Post, Res } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { POSITIONS_HEADER, PREVIEWED_AT_HEADER, PreviewToken, ProposedRuling } from '@warledger/contracts';
import { RulingPreview, STALE_PREVIEW } from '@warledger/contracts';
import { Asking, Caller, Creates, Field, LeagueController, Problem, Reads, type Receipt } from '@warledger/platform';
import type { FastifyReply } from 'fastify';
import { Consistency } from '../door/consistency';
import { answerOf, Upstreams } from '../proxy/upstreams';
import { RulingPreviews } from './previews';

const fields = ProposedRuling.properties;

class RulingTerms {
  @Field(fields.battleId) battleId!: string;
  @Field(fields.verdict) verdict!: ProposedRuling['verdict'];
  @Field(fields.sides) sides?: ProposedRuling['sides'];
  @Field(fields.scores) scores?: ProposedRuling['scores'];
  @Field(fields.playedAt) playedAt?: string;
  @Field(fields.size) size?: string;
  @Field(fields.mission) mission?: string;
  @Field(fields.reverses) reverses?: string;
  @Field(fields.letStand) letStand?: string[];
}

class RulingToPreview extends RulingTerms {
  @Field(fields.reason) reason?: string;
}

class NewRuling extends RulingTerms {
  @Field(Type.Required(ProposedRuling).properties.reason) reason!: string;
  @Field(PreviewToken) token!: string;
}

@LeagueController('rulings', 'Disputes')
export class RulingsController {
  constructor(
    private readonly previews: RulingPreviews,
    private readonly upstreams: Upstreams,
    private readonly consistency: Consistency,
  ) {}

  @Post('preview')
  @Reads('organiser', 'Show every consequence of a ruling, and record nothing', RulingPreview)
  async preview(@Asking() caller: Caller, @Body() proposed: RulingToPreview): Promise<RulingPreview> {
    return (await this.previews.gather(caller, proposed)).preview;
  }

  /** A stale ruling is sent on unstamped, since only battle-resolution knows whether it is the retry of one it took. */
  @Post()
  @Creates('organiser', 'Uphold, amend or void a battle, or reverse a ruling')
  async rule(@Asking() caller: Caller, @Body() body: NewRuling, @Res() reply: FastifyReply): Promise<FastifyReply> {
    const { token, ...proposed } = body;
    let failure: unknown;
    const now = await this.previews.gather(caller, proposed).catch((error: unknown) => void (failure = error));
    const headers = {
      'content-type': 'application/json',
      'idempotency-key': reply.request.headers['idempotency-key']?.toString(),
      [PREVIEWED_AT_HEADER]: now?.preview.token === token ? String(now.position) : undefined,
    };
    const response = await this.upstreams.forward(
      'battle-resolution',
      { ...caller.principal, internal: true },
      { method: 'POST', path: '/internal/rulings', headers, body: JSON.stringify(proposed) },
    );
    const receipt = await answerOf<Receipt>(response).catch((error: unknown) => {
      throw error instanceof Problem && error.code === STALE_PREVIEW.code ? (failure ?? error) : error;
    });
    const landed = await this.consistency.acknowledge(reply, response.headers[POSITIONS_HEADER]?.toString());
    return reply.status(landed ? 201 : 202).send(receipt);
  }
}
