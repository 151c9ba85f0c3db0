import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { ServiceName } from '@warledger/contracts';
import {
  PRINCIPAL_HEADER,
  principalSigner,
  Problem,
  SETTINGS,
  type Neighbour,
  type Principal,
  type ProblemBody,
  type Settings,
} from '@warledger/platform';
import { Agent, type Dispatcher } from 'undici';
import { GATEWAY_SETTINGS, type GatewaySettings } from '../gateway-settings';

export interface Forwarded {
  readonly method: string;
  readonly path: string;
  readonly headers?: Readonly<Record<string, string | undefined>>;
  readonly body?: Buffer | string;
  readonly timeoutMs?: number;
}

const TIMEOUT_MS = 60_000;

/** A service's answer. Its problem is thrown as ours. */
export async function answerOf<Answer>(response: Dispatcher.ResponseData): Promise<Answer> {
  const answer = await response.body.json();
  if (response.statusCode < 400) return answer as Answer;
  const { status, code, detail, errors } = answer as ProblemBody;
  throw new Problem(status, code, detail, { errors, retryAfterSeconds: Number(response.headers['retry-after'] ?? 1) });
}

/** The gateway's line to the services. Every request on it carries a freshly signed principal. */
@Injectable()
export class Upstreams implements OnApplicationShutdown {
  private readonly agent = new Agent();
  private readonly sign: ReturnType<typeof principalSigner>;

  constructor(
    @Inject(SETTINGS) { secret }: Settings,
    @Inject(GATEWAY_SETTINGS) private readonly settings: GatewaySettings,
  ) {
    this.sign = principalSigner(secret);
  }

  neighbour(service: ServiceName): Neighbour | undefined {
    const neighbour = this.settings.neighbours?.[service];
    return neighbour?.isRunning() ? neighbour : undefined;
  }

  async forward(service: ServiceName, principal: Principal, request: Forwarded): Promise<Dispatcher.ResponseData> {
    try {
      return await this.agent.request({
        origin: this.settings.upstreams[service],
        path: request.path,
        method: request.method as Dispatcher.HttpMethod,
        headers: { ...request.headers, [PRINCIPAL_HEADER]: this.sign(principal, service) },
        body: request.body,
        headersTimeout: request.timeoutMs ?? TIMEOUT_MS,
      });
    } catch {
      const detail = `The ${service} service did not answer. A change can be sent again with the same Idempotency-Key.`;
      throw new Problem(503, 'unavailable', detail, { retryAfterSeconds: 1 });
    }
  }

  /** Calls one of a service's `/internal/` routes: a POST if there is a body. */
  async ask<Answer>(
    service: ServiceName,
    path: string,
    { body, principal, timeoutMs }: { body?: object; principal?: Principal; timeoutMs?: number } = {},
  ): Promise<Answer> {
    const content = body && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
    const request = { method: body ? 'POST' : 'GET', path: `/internal/${path}`, timeoutMs, ...content };
    return answerOf(await this.forward(service, { ...principal, internal: true }, request));
  }

  /** Reads one of a service's public routes as the caller would. Its problem is thrown as ours. */
  async read<Answer>(service: ServiceName, principal: Principal, path: string): Promise<Answer> {
    return answerOf(await this.forward(service, principal, { method: 'GET', path }));
  }

  async onApplicationShutdown(): Promise<void> {
    await this.agent.destroy();
  }
}
