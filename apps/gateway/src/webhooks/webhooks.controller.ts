import { Body, Delete, Param, Post, Res } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { API, POSITIONS_HEADER, WebhookTerms, WebhookWithSecret, type Webhook } from '@warledger/contracts';
import { Asking, Caller, Creates, Field, LeagueController, Serves } from '@warledger/platform';
import type { FastifyReply } from 'fastify';
import { Consistency } from '../door/consistency';
import { answerOf, Upstreams } from '../proxy/upstreams';

const fields = WebhookTerms.properties;

class NewWebhook {
  @Field(fields.url) url!: string;
  @Field(fields.name) name?: string;
  @Field(fields.after) after?: number;
  @Field(fields.types) types?: string[];
  @Field(fields.forceId) forceId?: string | null;
  @Field(fields.topics) topics?: WebhookTerms['topics'];
  @Field(fields.linksTo) linksTo?: string;
}

/**
 * Adding and removing take two services: the chronicle keeps the webhook, and the league service records it. The
 * chronicle delivers only between the two events, so a request that is cut short leaves none running unrecorded.
 */
@LeagueController('webhooks', 'Webhooks')
export class WebhooksController {
  constructor(
    private readonly upstreams: Upstreams,
    private readonly consistency: Consistency,
  ) {}

  @Post()
  @Creates('organiser', "Send the league's events to a URL, or its news to a Discord channel", WebhookWithSecret)
  async add(@Asking() caller: Caller, @Body() terms: NewWebhook, @Res() reply: FastifyReply): Promise<FastifyReply> {
    const body = { id: caller.newId('webhook'), terms };
    const hook = await this.upstreams.ask<WebhookWithSecret>('chronicle', 'webhooks/keep', {
      principal: caller.principal,
      body,
    });
    const landed = await this.record(caller, 'AddWebhook', hook, reply);
    return reply
      .status(landed ? 201 : 202)
      .header('cache-control', 'no-store')
      .send({ ...hook, state: hook.state === 'pending' ? 'active' : hook.state });
  }

  @Delete(':webhookId')
  @Serves(200, 'organiser', 'Remove a webhook, with its delivery log', Type.Object({ id: Type.String() }))
  async remove(
    @Asking() caller: Caller,
    @Param('webhookId') id: string,
    @Res() reply: FastifyReply,
  ): Promise<FastifyReply> {
    const { league, principal } = caller;
    const path = `${API}/leagues/${league}/webhooks/${encodeURIComponent(id)}`;
    await this.record(caller, 'RemoveWebhook', await this.upstreams.read<Webhook>('chronicle', principal, path), reply);
    return reply.send(await this.upstreams.ask('chronicle', 'webhooks/drop', { principal, body: { id } }));
  }

  private async record(
    { principal }: Caller,
    type: string,
    { id, kind }: Webhook,
    reply: FastifyReply,
  ): Promise<boolean> {
    const response = await this.upstreams.forward(
      'league',
      { ...principal, internal: true },
      {
        method: 'POST',
        path: '/internal/webhooks',
        headers: { 'content-type': 'application/json', 'idempotency-key': `${type}-${id}` },
        body: JSON.stringify({ type, data: { webhookId: id, kind } }),
      },
    );
    await answerOf(response);
    return this.consistency.acknowledge(reply, response.headers[POSITIONS_HEADER]?.toString());
  }
}
