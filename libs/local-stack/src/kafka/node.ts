import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isListening, LOOPBACK } from '../processes/ports';
import { startServer, type Server } from '../processes/server';
import { run } from '../programs';
import type { KafkaInstall } from './find-kafka';

/** Both broker and controller. */
export interface KafkaNode {
  readonly id: number;
  readonly dir: string;
  readonly port: number;
  readonly controllerPort: number;
  /** Where partners sign in with SCRAM, and may do only what an ACL allows. */
  readonly partnerPort?: number;
  /** Lines of `server.properties` that win over ours. */
  readonly overrides?: string;
}

export interface Quorum {
  /** Used only by a node whose folder is empty. */
  readonly id: string;
  readonly nodes: readonly KafkaNode[];
}

const PROPERTIES = 'server.properties';

// The broker shares a small machine with every service, so it gets the light collector and compiler.
const JVM = ['-Xmx512m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-Dlog4j2.level=WARN'];

// Everybody on the plain listeners is ANONYMOUS and may do anything, which is safe only on loopback.
const PARTNER_ACCESS = `listener.name.partner.sasl.enabled.mechanisms=SCRAM-SHA-512
listener.name.partner.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;
authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
super.users=User:ANONYMOUS
`;

export const newClusterId = (): string => randomBytes(16).toString('base64url');

/** Resolves once it serves, which takes a majority of its quorum. */
export async function startNode({ java, classpath }: KafkaInstall, node: KafkaNode, quorum: Quorum): Promise<Server> {
  const { dir } = node;
  const launch = (...args: string[]): { command: string; args: string[]; cwd: string } => ({
    command: java,
    args: [...JVM, '-cp', classpath, ...args],
    cwd: dir,
  });

  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, PROPERTIES), properties(node, quorum) + (node.overrides ?? ''));
  if (!existsSync(join(dir, 'data', 'meta.properties'))) {
    const format = launch('kafka.tools.StorageTool', 'format', `--cluster-id=${quorum.id}`, '--config', PROPERTIES);
    await run({ ...format, logFile: join(dir, 'format.log') });
  }

  const server = await startServer('Kafka', dir, launch('kafka.Kafka', PROPERTIES));
  // The broker opens its port only once it has recovered its logs and may serve.
  await server.until(() => isListening(node.port));
  return server;
}

function properties({ id, port, controllerPort, partnerPort }: KafkaNode, { nodes }: Quorum): string {
  const partners = partnerPort ? `,PARTNER://${LOOPBACK}:${partnerPort}` : '';
  return `# Written afresh at every start.
process.roles=broker,controller
node.id=${id}
controller.quorum.voters=${nodes.map((node) => `${node.id}@${LOOPBACK}:${node.controllerPort}`).join(',')}
controller.listener.names=CONTROLLER
listeners=PLAINTEXT://${LOOPBACK}:${port},CONTROLLER://${LOOPBACK}:${controllerPort}${partners}
advertised.listeners=PLAINTEXT://${LOOPBACK}:${port}${partners}
listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,PARTNER:SASL_PLAINTEXT
log.dirs=data
auto.create.topics.enable=false
offsets.topic.num.partitions=1
offsets.topic.replication.factor=${nodes.length}
offsets.retention.minutes=5256000
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
group.initial.rebalance.delay.ms=0
group.coordinator.append.linger.ms=0
group.min.session.timeout.ms=1000
log.cleaner.dedupe.buffer.size=16777216
${partnerPort ? PARTNER_ACCESS : ''}`;
}
