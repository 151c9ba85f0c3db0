import 'reflect-metadata';
import {
  Global,
  Module,
  type DynamicModule,
  type NestApplicationOptions,
  type Provider,
  type Type,
} from '@nestjs/common';
import { APP_GUARD, NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { OpenAPIObject } from '@nestjs/swagger';
import { Ledger, messageOf, type Blueprint, type Wiring } from '@warledger/ledger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { createConnection, type Connection } from 'mongoose';
import { AccessGuard } from '../access/access.guard';
import { Doorkeeper, SignedDoorkeeper } from '../access/principal';
import { acceptBodies } from '../http/bodies';
import { DtoPipe } from '../http/dto';
import { ProblemFilter, refuseUnreadable, sendProblem } from '../http/problem';
import { Leagues } from '../league/leagues';
import { describeRoutes } from '../openapi/describe';
import { LOGGER, SETTINGS, type Settings } from '../settings';
import { Commands } from './commands';
import { ConditionController } from './condition';
import { acceptHandovers, type Neighbour } from './handover';
import { mendDriver } from './mend-driver';
import { serveMetrics } from './metrics';
import { logRequests, requestIdOf } from './request-log';
import { Runtime } from './runtime';
import { ServiceController } from './service.controller';
import { eventVocabulary } from './vocabulary';

export interface Service {
  readonly blueprint: Blueprint;
  readonly module: Type | DynamicModule;
  /** Set by the gateway, whose module exports a `Doorkeeper` of its own. */
  readonly public?: { readonly trustProxy: string | false };
  /** Adds what Nest cannot declare, such as Fastify plugins. */
  configure?(app: NestFastifyApplication): Promise<void>;
}

/** What the process gives a service. The connection is to the server; the service opens its own database on it. */
export interface Surroundings extends Wiring {
  readonly settings: Settings;
}

export interface RunningService {
  readonly url: string;
  readonly app: NestFastifyApplication;
  readonly ledger: Ledger;
  readonly neighbour: Neighbour;
  stop(): Promise<void>;
}

@Global()
@Module({})
class PlatformModule {}

const SERVER_SELECTION_MS = 10_000;
/** Time for the largest upload on a slow line. Without a limit, a stalled request would keep its place for ever. */
const RECEIVE_MS = 300_000;
const DRAIN_MS = 5_000;

/** Nest throws what goes wrong, and neither prints it nor exits. */
function nestOptions(preview: boolean): NestApplicationOptions {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest declares plain options as a class
  return { logger: false, abortOnError: false, bodyParser: false, preview };
}

export async function connectToMongo(uri: string): Promise<Connection> {
  mendDriver();
  try {
    return await createConnection(uri, { serverSelectionTimeoutMS: SERVER_SELECTION_MS }).asPromise();
  } catch (cause) {
    throw new Error(`MONGODB_URI cannot be used: ${messageOf(cause)}`, { cause });
  }
}

export function databaseName(prefix: string, service: string): string {
  return `${prefix}-${service}`;
}

function platformFor(service: Service, values: readonly (readonly [symbol | object, unknown])[]): DynamicModule {
  const providers = [...values.map(([provide, useValue]) => ({ provide, useValue }) as Provider), Commands, Leagues];
  return {
    module: PlatformModule,
    imports: [service.module],
    controllers: [ServiceController, ConditionController],
    providers: [...providers, { provide: APP_GUARD, useClass: AccessGuard }],
    exports: providers,
  };
}

export async function startService(service: Service, surroundings: Surroundings): Promise<RunningService> {
  const { settings, transport } = surroundings;
  const { name, vocabulary } = service.blueprint;
  const logger = surroundings.logger.child({ service: name });
  const connection = surroundings.connection.useDb(databaseName(settings.databasePrefix, name));
  const ledger = new Ledger(
    { ...service.blueprint, vocabulary: { ...eventVocabulary, ...vocabulary } },
    { ...surroundings, connection, logger },
  );
  const database = connection.getClient().db(connection.name);
  const runtime = new Runtime(database, transport, () => describeRoutes(app));
  const platform = platformFor(service, [
    [Ledger, ledger],
    [Runtime, runtime],
    [SETTINGS, settings],
    [LOGGER, logger],
    ...(service.public ? [] : [[Doorkeeper, new SignedDoorkeeper(settings.secret, name)] as const]),
  ]);

  const adapter = new FastifyAdapter({
    trustProxy: service.public?.trustProxy,
    requestTimeout: RECEIVE_MS,
    genReqId: requestIdOf,
    routerOptions: { maxParamLength: 300 },
    // Fastify has answers of its own for these, which are not problems.
    frameworkErrors: (error: Error, _request: FastifyRequest, reply: FastifyReply) => sendProblem(reply, error, logger),
    clientErrorHandler: refuseUnreadable,
    return503OnClosing: false,
    // Nothing here uses Express-style middleware, whose runner would still parse every request's address.
    skipMiddie: true,
  });
  const app: NestFastifyApplication = await NestFactory.create<NestFastifyApplication>(
    platform,
    adapter,
    nestOptions(false),
  );
  acceptBodies(adapter.getInstance());
  const neighbour = acceptHandovers(adapter.getInstance(), ledger);
  logRequests(adapter.getInstance(), logger, service.public !== undefined);
  serveMetrics(adapter.getInstance(), ledger, transport, service.public !== undefined);
  app.useGlobalPipes(new DtoPipe()).useGlobalFilters(new ProblemFilter(logger));

  const stop = async (): Promise<void> => {
    const overdue = setTimeout(() => app.getHttpServer().closeAllConnections(), DRAIN_MS);
    await app.close();
    clearTimeout(overdue);
    await ledger.stop();
  };
  try {
    await service.configure?.(app);
    await ledger.start();
    await app.listen(settings.port, settings.host);
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: await app.getUrl(), app, ledger, neighbour, stop };
}

/** A service's routes, without starting it. */
export async function describeService(service: Service): Promise<OpenAPIObject> {
  const tokens = [Ledger, Runtime, SETTINGS, LOGGER, Doorkeeper].map((token) => [token, {}] as const);
  return describeRoutes(
    await NestFactory.create(platformFor(service, tokens), new FastifyAdapter(), nestOptions(true)),
  );
}
