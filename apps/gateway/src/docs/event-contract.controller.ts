import { Controller, Get, Header, Param } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { asyncApiDocument, publicEvents, schemaDocument, type JsonSchema } from '@warledger/contracts';
import { Allow, found } from '@warledger/platform';

@Controller('api')
@ApiExcludeController()
export class EventContractController {
  private document: string | undefined;
  private schemas: ReadonlyMap<string, JsonSchema> | undefined;

  @Get('asyncapi.json')
  @Allow('probe')
  @Header('content-type', 'application/json; charset=utf-8')
  asyncApi(): string {
    return (this.document ??= JSON.stringify(asyncApiDocument()));
  }

  /** By an event's `type` or its `dataschema`. */
  @Get('schemas/:name')
  @Allow('probe')
  schema(@Param('name') name: string): JsonSchema {
    this.schemas ??= new Map(
      publicEvents().flatMap((event) => [event.type, event.dataschema].map((key) => [key, schemaDocument(event)])),
    );
    return found(this.schemas.get(name), 'schema');
  }
}
