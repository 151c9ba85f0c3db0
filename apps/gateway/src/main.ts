import { SERVICES } from '@warledger/contracts';
import { runService } from '@warledger/platform';
import { originOf, readPublicSettings, upstreamVariable, type GatewaySettings } from './gateway-settings';
import { gatewayService } from './gateway.module';

runService(() => {
  const addresses = SERVICES.map((name) => [
    name,
    originOf(upstreamVariable(name), process.env[upstreamVariable(name)]),
  ]);
  const upstreams = Object.fromEntries(addresses) as GatewaySettings['upstreams'];
  return gatewayService({ upstreams, ...readPublicSettings(process.env) });
});
