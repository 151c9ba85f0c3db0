import { Type, type Static } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { pino, destination, type Logger } from 'pino';
import { describeFault } from './http/faults';

/** What every service is started with. */
export interface Settings {
  readonly host: string;
  readonly port: number;
  /** A service's database is this followed by its name. */
  readonly databasePrefix: string;
  /** Signs the principal that the gateway passes on. All services share it. */
  readonly secret: string;
}

export const SETTINGS = Symbol('settings');
export const LOGGER = Symbol('logger');

const Environment = Type.Object({
  MONGODB_URI: Type.String({ pattern: '^mongodb(\\+srv)?://', expected: 'a mongodb:// address' }),
  KAFKA_BROKERS: Type.String({ minLength: 1 }),
  WARLEDGER_SECRET: Type.String({ minLength: 32 }),
  WARLEDGER_HOST: Type.String({ default: '127.0.0.1' }),
  WARLEDGER_PORT: Type.Integer({ minimum: 0, maximum: 65_535, default: 3000 }),
  WARLEDGER_DATABASE_PREFIX: Type.String({ pattern: '^[\\w-]{1,40}$', default: 'warledger' }),
  WARLEDGER_TOPIC: Type.String({ pattern: '^[\\w.-]{1,200}$', default: 'warledger.commits' }),
  WARLEDGER_KAFKA_SESSION_MS: Type.Optional(Type.Integer({ minimum: 1000 })),
});
export type Environment = Static<typeof Environment>;

/** The settings of a service in a process of its own. Throws, naming the variable, if one is missing or wrong. */
export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  const environment = Value.Convert(Environment, Value.Default(Environment, { ...variables }));
  const fault = Value.Errors(Environment, environment).First();
  if (fault) throw new Error(describeFault('', fault).detail);
  return environment as Environment;
}

/** JSON lines on standard error, which leaves standard output to a command's result. */
export function createLogger(level: string = 'warn'): Logger {
  return pino({ level: process.env.WARLEDGER_LOG_LEVEL ?? level }, destination(2));
}
