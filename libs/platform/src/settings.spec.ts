import { readKafkaSecurity } from './service/kafka-settings';
import { connectToMongo } from './service/start';
import { readEnvironment } from './settings';

const least = { MONGODB_URI: 'mongodb://db/', KAFKA_BROKERS: 'a:9092, b:9092', WARLEDGER_SECRET: 's'.repeat(32) };

describe('settings', () => {
  it('take an empty variable for an unset one', () => {
    expect(readEnvironment({ ...least, WARLEDGER_PORT: '', WARLEDGER_TOPIC: ' ' })).toMatchObject({
      WARLEDGER_PORT: 3000,
      WARLEDGER_TOPIC: 'warledger.commits',
    });
  });

  it('read a number as one', () => {
    expect(readEnvironment({ ...least, WARLEDGER_PORT: ' 8080 ' }).WARLEDGER_PORT).toBe(8080);
  });

  it.each([
    ['WARLEDGER_SECRET', ''],
    ['WARLEDGER_SECRET', 'hunter2'],
    ['MONGODB_URI', 'postgres://warden:hunter2@db/'],
    ['KAFKA_BROKERS', 'kafka://hunter2:9092'],
    ['WARLEDGER_PORT', '70000'],
    ['WARLEDGER_PORT', 'true'],
    ['WARLEDGER_PORT', '3e3'],
    ['WARLEDGER_KAFKA_SESSION_MS', '10000.5'],
    ['WARLEDGER_LOG_LEVEL', 'loud'],
  ])('refuse %s=%s by name, without showing it', (name, value) => {
    expect(() => readEnvironment({ ...least, [name]: value })).toThrow(new RegExp(`^${name} (?!.*hunter2)`));
  });
});

it('names MONGODB_URI, and not its password, when the driver cannot read it', async () => {
  await expect(connectToMongo('mongodb://warden:hunter2:x@127.0.0.1/')).rejects.toThrow(/^MONGODB_URI (?!.*hunter2)/);
});

describe("Kafka's security", () => {
  const login = { KAFKA_SASL_USERNAME: 'warden', KAFKA_SASL_PASSWORD: 'hunter2' };

  it('is off unless asked for, and SCRAM-SHA-512 unless another is named', () => {
    expect(readKafkaSecurity({ KAFKA_TLS: 'false' })).toEqual({});
    expect(readKafkaSecurity(login).sasl.mechanism).toBe('scram-sha-512');
    expect(readKafkaSecurity({ ...login, KAFKA_TLS: 'true', KAFKA_SASL_MECHANISM: 'plain' })).toEqual({
      ssl: {},
      sasl: { mechanism: 'plain', username: 'warden', password: 'hunter2' },
    });
  });

  it.each([
    [{ KAFKA_TLS: 'yes please' }, 'KAFKA_TLS must be true or false.'],
    [{ KAFKA_TLS_CA_FILE: __filename }, 'KAFKA_TLS_CA_FILE needs KAFKA_TLS too.'],
    [{ KAFKA_TLS: 'true', KAFKA_TLS_CA_FILE: __dirname }, 'KAFKA_TLS_CA_FILE cannot be read'],
    [{ KAFKA_SASL_USERNAME: 'warden' }, 'KAFKA_SASL_USERNAME needs KAFKA_SASL_PASSWORD too.'],
    [{ ...login, KAFKA_SASL_MECHANISM: 'GSSAPI' }, 'must be SCRAM-SHA-512, SCRAM-SHA-256 or PLAIN'],
  ])('refuses %j', (variables, message) => {
    expect(() => readKafkaSecurity(variables)).toThrow(message);
  });
});
