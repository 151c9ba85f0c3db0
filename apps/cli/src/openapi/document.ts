import type { OpenAPIObject } from '@nestjs/swagger';
import { describeService, mergeDocuments } from '@warledger/platform';
import type { GatewaySettings } from '../../../gateway/src/gateway-settings';
import { gatewayService } from '../../../gateway/src/gateway.module';
import { services } from '../host/services';

/** What `/api/openapi.json` serves, without starting anything. */
export async function openApiDocument(): Promise<OpenAPIObject> {
  const gateway = gatewayService({ upstreams: {} } as GatewaySettings);
  return mergeDocuments(await Promise.all([gateway, ...Object.values(services)].map(describeService)));
}
