import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KafkaTransport } from '@warledger/ledger';
import { findMongod, freePort, startServer, whyNoKafka } from '@warledger/local-stack';
import { readKafkaSecurity } from '@warledger/platform';
import { mongo } from 'mongoose';
import pino from 'pino';
import { findKafka } from '../../libs/local-stack/src/kafka/find-kafka';
import { newClusterId, startNode } from '../../libs/local-stack/src/kafka/node';
import { launch } from '../cli/command-line';
import { opaqueCommit, Received } from '../ledger/transport-contract';
import { afterTest, temporaryFolder, writeFile } from '../local-stack/support';
import { eventually } from '../support/warledger';

const PASSWORD = 'open-sesame';

/** Self-signed, so it is its own authority. Servers and clients both show it. */
function certify(dir: string) {
  const [key, cert] = [join(dir, 'key.pem'), join(dir, 'cert.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=warledger';
  const more = ['-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', cert];
  execFileSync('openssl', [...request.split(' '), ...more], { stdio: 'pipe' });
  return { key, cert, both: writeFile(join(dir, 'both.pem'), `${readFileSync(key)}${readFileSync(cert)}`) };
}

async function securedMongo(dir: string, { cert, both }: ReturnType<typeof certify>) {
  const port = await freePort();
  mkdirSync(join(dir, 'db'));
  const args = [
    ...['--dbpath', join(dir, 'db'), '--bind_ip', '127.0.0.1', '--port', `${port}`, '--nounixsocket'],
    ...['--replSet', 'rs0', '--keyFile', writeFile(join(dir, 'members.key'), 'members0only', 0o600)],
    ...['--tlsMode', 'requireTLS', '--tlsCertificateKeyFile', both, '--tlsCAFile', cert],
    '--tlsAllowConnectionsWithoutCertificates',
  ];
  const server = await startServer('MongoDB', dir, { command: await findMongod(), args });
  afterTest(() => server.kill());
  const address = `127.0.0.1:${port}/?tls=true&tlsCAFile=${cert}`;
  const client = new mongo.MongoClient(`mongodb://${address}&directConnection=true`, { heartbeatFrequencyMS: 500 });
  const admin = (await client.connect()).db('admin');
  await admin.command({ replSetInitiate: { _id: 'rs0', members: [{ _id: 0, host: `127.0.0.1:${port}` }] } });
  await eventually(() => admin.command({ createUser: 'warledger', pwd: PASSWORD, roles: ['readWriteAnyDatabase'] }));
  await client.close();
  return (password: string) => `mongodb://warledger:${password}@${address}&replicaSet=rs0`;
}

async function securedKafka(dir: string, { cert, both }: ReturnType<typeof certify>) {
  const [port, controllerPort, partnerPort] = [await freePort(), await freePort(), await freePort()];
  const overrides = `listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,PARTNER:SASL_SSL
super.users=User:ANONYMOUS;User:warledger
listener.name.partner.ssl.client.auth=required
ssl.keystore.type=PEM
ssl.keystore.location=${both}
ssl.truststore.type=PEM
ssl.truststore.location=${cert}
`;
  const node = { id: 1, dir, port, controllerPort, partnerPort, overrides };
  const install = await findKafka();
  const server = await startNode(install, node, { id: newClusterId(), nodes: [node] });
  afterTest(() => server.kill());
  const tool = ['-XX:TieredStopAtLevel=1', '-cp', install.classpath, 'kafka.admin.ConfigCommand', '--alter'];
  const login = ['--entity-type=users', '--entity-name=warledger', `--add-config=SCRAM-SHA-512=[password=${PASSWORD}]`];
  execFileSync(install.java, [...tool, `--bootstrap-server=127.0.0.1:${port}`, ...login], { stdio: 'pipe' });
  return `127.0.0.1:${partnerPort}`;
}

// KAFKA_BROKERS lets the other Kafka tests run on a machine that cannot start a broker of its own.
const itWithJava = whyNoKafka() === undefined || process.env.CI === 'true' ? it : it.skip;

itWithJava('reaches MongoDB and Kafka over TLS with a login, and not without', async () => {
  const pems = certify(temporaryFolder());
  const [mongoUri, broker] = [await securedMongo(temporaryFolder(), pems), await securedKafka(temporaryFolder(), pems)];
  const security = {
    KAFKA_TLS: 'true',
    KAFKA_TLS_CA_FILE: pems.cert,
    KAFKA_TLS_CERT_FILE: pems.cert,
    KAFKA_TLS_KEY_FILE: pems.key,
    KAFKA_SASL_USERNAME: 'warledger',
    KAFKA_SASL_PASSWORD: PASSWORD,
  };
  const scoring = (password: string) =>
    launch(process.execPath, ['dist/apps/scoring/src/main.js'], {
      ...security,
      MONGODB_URI: mongoUri(password),
      KAFKA_BROKERS: broker,
      WARLEDGER_SECRET: 's'.repeat(32),
      WARLEDGER_PORT: '0',
    });
  const open = (changes = {}) => {
    const transport = new KafkaTransport({
      brokers: [broker],
      topic: 'secured',
      clientId: 'test',
      logger: pino({ level: 'silent' }),
      partitions: 1,
      security: readKafkaSecurity({ ...security, ...changes }),
    });
    afterTest(() => transport.close());
    return transport;
  };

  const [, url] = await scoring(PASSWORD).says(/"url":"([^"]+)"/);
  await eventually(async () => {
    expect(await (await fetch(`${url}/health/ready`)).json()).toMatchObject({ transport: 'connected' });
  });
  const [transport, received, commits] = [open(), new Received(), [opaqueCommit('ash', 1, 'a battle')]];
  transport.subscribe('scoring', received.receive);
  await transport.publish('ash', commits);
  await received.expect('ash', commits);

  const refused = scoring('not-the-password').ended;
  await Promise.all([
    expect(open({ KAFKA_SASL_PASSWORD: 'wrong' }).publish('ash', commits)).rejects.toThrow(/authentication failed/i),
    expect(open({ KAFKA_TLS_CA_FILE: '' }).publish('ash', commits)).rejects.toThrow('self-signed certificate'),
  ]);
  expect(await refused).toMatchObject({ code: 1, stderr: expect.stringContaining('Authentication failed') });
  expect((await refused).stderr).not.toContain('not-the-password');
});
