import { randomBytes } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readIfPresent } from '../files';
import { holdingFolder } from '../folder-lock';
import type { Exit } from '../processes/child';
import { freePort, isListening, isPortFree, LOOPBACK } from '../processes/ports';
import { endOrphan, startServer } from '../processes/server';
import { type Progress, run } from '../programs';
import { findKafka } from './find-kafka';

export interface KafkaOptions {
  /** Kafka keeps its files in a folder of its own inside this one. */
  readonly dataDir: string;
  readonly onProgress?: Progress;
}

export interface LocalKafka {
  readonly brokers: string[];
  /** Resolves when the broker ends, whether or not it was asked to. */
  readonly exited: Promise<Exit>;
  stop(): Promise<void>;
}

const PROPERTIES = 'server.properties';

// The broker shares a small machine with every service, so it gets the light collector and compiler.
const JVM = ['-Xmx512m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-Dlog4j2.level=WARN'];

/** Starts one Apache Kafka node in KRaft mode on loopback, or reopens the one kept in the folder. */
export function startKafka({ dataDir, onProgress }: KafkaOptions): Promise<LocalKafka> {
  const dir = resolve(dataDir, 'kafka');
  return holdingFolder(dir, async (lock) => {
    const { java, classpath } = await findKafka(onProgress);
    const launch = (...args: string[]): { command: string; args: string[]; cwd: string } => ({
      command: java,
      args: [...JVM, '-cp', classpath, ...args],
      cwd: dir,
    });

    onProgress?.('Starting Kafka');
    await endOrphan(dir);
    const port = await settlePort(dir);
    writeFileSync(join(dir, PROPERTIES), properties(port, await freePort()));
    if (!existsSync(join(dir, 'data', 'meta.properties'))) {
      const clusterId = `--cluster-id=${randomBytes(16).toString('base64url')}`;
      const format = launch('kafka.tools.StorageTool', 'format', clusterId, '--config', PROPERTIES);
      await run({ ...format, logFile: join(dir, 'format.log') });
    }

    const server = await startServer('Kafka', dir, launch('kafka.Kafka', PROPERTIES));
    // The broker opens its port only once it has recovered its logs and may serve.
    await server.until(() => isListening(port));
    return {
      brokers: [`${LOOPBACK}:${port}`],
      exited: server.exited,
      async stop() {
        await server.stop();
        lock.release();
      },
    };
  });
}

/** Keeps the address when it can, so that clients find a restarted broker. */
async function settlePort(dir: string): Promise<number> {
  const portFile = join(dir, 'port');
  const kept = Number(readIfPresent(portFile));
  const port = kept > 0 && (await isPortFree(kept)) ? kept : await freePort();
  writeFileSync(portFile, String(port));
  return port;
}

function properties(port: number, controllerPort: number): string {
  return `# Written afresh at every start.
process.roles=broker,controller
node.id=1
controller.quorum.voters=1@${LOOPBACK}:${controllerPort}
controller.listener.names=CONTROLLER
listeners=PLAINTEXT://${LOOPBACK}:${port},CONTROLLER://${LOOPBACK}:${controllerPort}
advertised.listeners=PLAINTEXT://${LOOPBACK}:${port}
listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
log.dirs=data
auto.create.topics.enable=false
offsets.topic.num.partitions=1
offsets.topic.replication.factor=1
offsets.retention.minutes=5256000
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
group.initial.rebalance.delay.ms=0
group.coordinator.append.linger.ms=0
group.min.session.timeout.ms=1000
log.cleaner.dedupe.buffer.size=16777216
`;
}
