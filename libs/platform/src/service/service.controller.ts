import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiExcludeController, type OpenAPIObject } from '@nestjs/swagger';
import { Ledger, within, type Deposit, type ParkedLeague } from '@warledger/ledger';
import { Problem } from '../http/problem';
import { Allow } from '../http/routes';
import { consequencesIn, type ConsequencesAnswer, type ConsequencesQuestion } from './consequences';
import { Runtime } from './runtime';

export interface TextsQuestion {
  readonly league: string;
  readonly kinds: readonly string[];
  readonly digests: readonly string[];
}

const PING_MS = 2_000;

/** What every service answers, whatever its job. */
@Controller()
@ApiExcludeController()
export class ServiceController {
  constructor(
    private readonly ledger: Ledger,
    private readonly runtime: Runtime,
  ) {}

  @Get('health/live')
  @Allow('probe')
  live(): { status: string } {
    return { status: 'live' };
  }

  /** Kafka is reported but not required: reads and local commands go on without it. */
  @Get('health/ready')
  @Allow('probe')
  async ready(): Promise<{ status: string; transport: string; parkedLeagues: number }> {
    const parked = await within(
      PING_MS,
      this.ledger.inbox.parked().catch(() => undefined),
    );
    if (!parked) throw new Problem(503, 'not-ready', 'The database cannot be reached.');
    const transport = this.runtime.transport.isConnected() ? 'connected' : 'disconnected';
    return { status: 'ready', transport, parkedLeagues: parked.length };
  }

  @Get('internal/openapi')
  @Allow('gateway')
  openApi(): OpenAPIObject {
    return this.runtime.describe();
  }

  @Get('internal/parked')
  @Allow('gateway')
  parked(): Promise<ParkedLeague[]> {
    return this.ledger.inbox.parked();
  }

  /** For an owner's export: those of the vault's deposits that are of the kinds asked for. */
  @Post('internal/texts')
  @Allow('gateway')
  async texts(@Body() { league, kinds, digests }: TextsQuestion): Promise<Deposit[]> {
    return [...(await this.ledger.vault.getMany(league, digests)).values()].filter(({ kind }) => kinds.includes(kind));
  }

  @Post('internal/consequences')
  @Allow('gateway')
  consequences(@Body() question: ConsequencesQuestion): Promise<ConsequencesAnswer> {
    return consequencesIn(this.ledger, question);
  }
}
