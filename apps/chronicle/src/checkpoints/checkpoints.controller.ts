import { createPublicKey } from 'node:crypto';
import { Body, Get, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Checkpoint, PublicKey, publicKeyOf } from '@warledger/archive';
import { Ledger, type ReceivedEntry } from '@warledger/ledger';
import {
  Allow,
  Asking,
  Caller,
  found,
  HostController,
  InternalController,
  LeagueController,
  Reads,
} from '@warledger/platform';
import { LeagueOrder } from '../order/league-order';
import { Checkpoints } from './checkpoints';

const SigningKey = Type.Object(
  {
    algorithm: Type.Literal('Ed25519'),
    publicKey: PublicKey,
    pem: Type.String({ description: 'The same key, for other tools.' }),
  },
  { title: 'SigningKey' },
);

@HostController('signing-key', 'History')
export class SigningKeyController {
  constructor(private readonly checkpoints: Checkpoints) {}

  @Get()
  @Reads('anyone', 'Show the key with which this host signs checkpoints', SigningKey)
  async show(): Promise<Static<typeof SigningKey>> {
    const key = createPublicKey(await this.checkpoints.key());
    const pem = key.export({ type: 'spki', format: 'pem' }).toString();
    return { algorithm: 'Ed25519', publicKey: publicKeyOf(key), pem };
  }
}

@LeagueController('checkpoints', 'History')
export class CheckpointsController {
  constructor(
    private readonly order: LeagueOrder,
    private readonly checkpoints: Checkpoints,
  ) {}

  @Get('latest')
  @Reads('visitor', "Get a signed receipt for the league's history so far", Checkpoint)
  async latest(@Asking() { league }: Caller): Promise<Checkpoint> {
    return this.checkpoints.sign(league, await this.order.head(league));
  }
}

/** What the gateway makes an archive from. */
@InternalController('archive')
export class ArchivePartsController {
  constructor(
    private readonly ledger: Ledger,
    private readonly order: LeagueOrder,
    private readonly checkpoints: Checkpoints,
  ) {}

  @Post('extent')
  @Allow('gateway')
  async extent(@Body() { league }: { league: string }): Promise<{ commits: number }> {
    return { commits: (await this.order.head(league)).sequence };
  }

  @Post('commits')
  @Allow('gateway')
  commits(
    @Body() { league, after, upTo }: { league: string; after: number; upTo: number },
  ): Promise<readonly ReceivedEntry[]> {
    return this.ledger.inbox.intake.received.read(league, after, upTo);
  }

  @Post('checkpoint')
  @Allow('gateway')
  async checkpoint(@Body() body: { league: string; commits: number; link: string }): Promise<Checkpoint> {
    const [mark] = await this.order.find(body.league, { sequence: body.commits }, {}, 1);
    return this.checkpoints.sign(body.league, found(mark, 'commit'), body.link);
  }
}
