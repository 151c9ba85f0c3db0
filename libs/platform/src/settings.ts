import { Type, type Static, type TObject } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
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

export const Logging = Type.Object({
  WARLEDGER_LOG_LEVEL: Type.Optional(
    Type.String({
      pattern: '^(trace|debug|info|warn|error|fatal|silent)$',
      expected: 'debug, info, warn, error or silent',
    }),
  ),
});

const MongoUri = Type.String({ pattern: '^mongodb(\\+srv)?://', expected: 'a mongodb:// address' });
const Brokers = Type.String({
  pattern: '^[^\\s,/]+:\\d{1,5}(\\s*,\\s*[^\\s,/]+:\\d{1,5})*$',
  expected: 'a list of host:port, separated by commas',
});

/** What any way of hosting takes. `warledger serve` starts the servers that are not named. */
export const Hosting = Type.Object({
  ...Logging.properties,
  MONGODB_URI: Type.Optional(MongoUri),
  KAFKA_BROKERS: Type.Optional(Brokers),
  WARLEDGER_DATABASE_PREFIX: Type.String({
    pattern: '^[\\w-]{1,40}$',
    expected: 'up to 40 letters, digits, dashes and underscores',
    default: 'warledger',
  }),
  WARLEDGER_TOPIC: Type.String({
    pattern: '^[\\w.-]{1,200}$',
    expected: 'up to 200 letters, digits, dots, dashes and underscores',
    default: 'warledger.commits',
  }),
  WARLEDGER_KAFKA_SESSION_MS: Type.Optional(Type.Integer({ minimum: 1000 })),
});

const Environment = Type.Object({
  ...Hosting.properties,
  MONGODB_URI: MongoUri,
  KAFKA_BROKERS: Brokers,
  WARLEDGER_SECRET: Type.String({ minLength: 32 }),
  WARLEDGER_HOST: Type.String({ default: '127.0.0.1' }),
  WARLEDGER_PORT: Type.Integer({ minimum: 0, maximum: 65_535, default: 3000 }),
});
export type Environment = Static<typeof Environment>;

/** An empty variable counts as unset. Throws, naming the variable and never its value, if one is missing or wrong. */
export function readSettings<Schema extends TObject>(schema: Schema, variables: NodeJS.ProcessEnv): Static<Schema> {
  const given = Object.entries(schema.properties).flatMap(([name, property]) => {
    const text = variables[name]?.trim();
    if (!text) return [];
    // TypeBox would read 6e4 as 6, and true as 1.
    const isMisread = property.type === 'integer' && !/^\d+$/.test(text);
    return [[name, isMisread ? text : Value.Convert(property, text)]];
  });
  const settings = Value.Default(schema, Object.fromEntries(given));
  const fault = Value.Errors(schema, settings).First();
  if (fault) throw new Error(describeFault('', fault).detail);
  return settings as Static<Schema>;
}

/** The settings of a service in a process of its own. */
export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  return readSettings(Environment, variables);
}
