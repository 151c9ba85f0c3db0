import { Controller, Get } from '@nestjs/common';
import { ApiExcludeController, type OpenAPIObject } from '@nestjs/swagger';
import { SERVICES } from '@warledger/contracts';
import { Allow, mergeDocuments, Runtime } from '@warledger/platform';
import { Upstreams } from '../proxy/upstreams';

@Controller('api')
@ApiExcludeController()
export class DocsController {
  private document: OpenAPIObject | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly upstreams: Upstreams,
  ) {}

  @Get('openapi.json')
  @Allow('probe')
  async openApi(): Promise<OpenAPIObject> {
    return (this.document ??= mergeDocuments([
      this.runtime.describe(),
      ...(await Promise.all(SERVICES.map((service) => this.upstreams.ask<OpenAPIObject>(service, 'openapi')))),
    ]));
  }
}
