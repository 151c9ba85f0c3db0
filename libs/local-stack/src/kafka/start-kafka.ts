import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readIfPresent } from '../files';
import { holdingFolder, isHeld } from '../folder-lock';
import type { Exit } from '../processes/child';
import { freePort, isPortFree, LOOPBACK } from '../processes/ports';
import { endOrphan } from '../processes/server';
import type { Progress } from '../programs';
import { findKafka } from './find-kafka';
import { newClusterId, startNode } from './node';

export interface KafkaOptions {
  /** Kafka keeps its files in a folder of its own inside this one. */
  readonly dataDir: string;
  readonly onProgress?: Progress;
}

export interface LocalKafka {
  readonly brokers: string[];
  /** The listener that asks for a SCRAM login, if `forPartners` was set. */
  readonly partnerBroker?: string;
  /** Resolves when the broker ends, whether or not it was asked to. */
  readonly exited: Promise<Exit>;
  stop(): Promise<void>;
}

/** Starts one Apache Kafka node in KRaft mode on loopback, or reopens the one kept in the folder. */
export function startKafka({
  dataDir,
  onProgress,
  forPartners,
}: KafkaOptions & { readonly forPartners?: boolean }): Promise<LocalKafka> {
  const dir = resolve(dataDir, 'kafka');
  return holdingFolder(dir, async (lock) => {
    const install = await findKafka(onProgress);
    onProgress?.('Starting Kafka');
    await endOrphan(dir);
    const partnerPort = forPartners ? await freePort() : undefined;
    const node = { id: 1, dir, port: await settlePort(dir), controllerPort: await freePort(), partnerPort };
    const server = await startNode(install, node, { id: newClusterId(), nodes: [node] });
    return {
      brokers: [`${LOOPBACK}:${node.port}`],
      partnerBroker: partnerPort ? `${LOOPBACK}:${partnerPort}` : undefined,
      exited: server.exited,
      async stop() {
        await server.stop();
        lock.release();
      },
    };
  });
}

/** The address of the Kafka that a running process has started in the folder, if one has. */
export function runningKafka(dataDir: string): string | undefined {
  const dir = resolve(dataDir, 'kafka');
  const port = Number(readIfPresent(join(dir, 'port')));
  return port > 0 && isHeld(dir) ? `${LOOPBACK}:${port}` : undefined;
}

/** Keeps the address when it can, so that clients find a restarted broker. */
async function settlePort(dir: string): Promise<number> {
  const portFile = join(dir, 'port');
  const kept = Number(readIfPresent(portFile));
  const port = kept > 0 && (await isPortFree(kept)) ? kept : await freePort();
  writeFileSync(portFile, String(port));
  return port;
}
