import { Body, Get, Header, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { Field, HostController, Reads, Serves } from '@warledger/platform';
import { AnyService, HostCondition } from './admin-schemas';
import { Operations } from './operations';

class RetryRequest {
  @Field(AnyService) service!: AnyService;

  @Field(Type.String({ maxLength: 300 })) leagueId!: string;

  @Field(Type.Optional(Type.String({ pattern: '^[0-9a-f]{64}$', description: 'An `arrivalId` to drop first.' })))
  discard?: string;
}

@HostController('admin', 'Hosting')
export class AdminController {
  constructor(private readonly operations: Operations) {}

  @Get('condition')
  @Header('cache-control', 'no-store')
  @Reads('admin', 'Show how far each service lags, and which leagues are parked and why', HostCondition)
  condition(): Promise<HostCondition> {
    return this.operations.condition();
  }

  @Post('retries')
  @Serves(
    202,
    'admin',
    'Try a parked league again, and have its sources resend what the service lacks',
    Type.Object({}),
  )
  async retry(@Body() { service, leagueId, discard }: RetryRequest): Promise<object> {
    await this.operations.retry(service, leagueId, discard);
    return {};
  }
}
