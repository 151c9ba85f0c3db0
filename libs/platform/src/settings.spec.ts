import { readKafkaSecurity } from './service/kafka-settings';
import { readEnvironment } from './settings';

const least = { MONGODB_URI: 'mongodb://db/', KAFKA_BROKERS: 'a:9092, b:9092', WARLEDGER_SECRET: 's'.repeat(32) };

describe('settings', () => {
  it('take an empty variable for an unset one', () => {
    expect(readEnvironment({ ...least, WARLEDGER_PORT: '', WARLEDGER_TOPIC: ' ' })).toMatchObject({
      WARLEDGER_PORT: 3000,
      WARLEDGER_TOPIC: 'warledger.commits',
    });
  });

  it.each([
    ['WARLEDGER_SECRET', ''],
    ['WARLEDGER_SECRET', 'hunter2'],
    ['MONGODB_URI', 'postgres://warden:hunter2@db/'],
    ['KAFKA_BROKERS', 'kafka://hunter2:9092'],
    ['WARLEDGER_PORT', '70000'],
    ['WARLEDGER_LOG_LEVEL', 'loud'],
  ])('refuse %s=%s by name, without showing it', (name, value) => {
    expect(() => readEnvironment({ ...least, [name]: value })).toThrow(new RegExp(`^${name} (?!.*hunter2)`));
  });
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
